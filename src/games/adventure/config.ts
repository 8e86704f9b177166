import * as z from 'zod'
import { decimal, integer } from '../../engine/config/keys.ts'

const MAX_ROOMS = 500_000

export const adventureConfig = z.strictObject({
  startingScore: decimal(100, [-1_000_000, 1_000_000], { help: 'The score before any room is counted.', live: true }),
  puzzleValue: decimal(10, [0, 1_000_000], { help: 'Points for each puzzle solved.', live: true }),
  maxItems: integer(10, [0, 1_000_000], { help: 'The most items you can carry.' }),
  rooms: integer(100, [1, MAX_ROOMS], { help: 'Rooms in the generated level.', group: 'Generated story' }),
})

export type AdventureConfig = z.output<typeof adventureConfig>
