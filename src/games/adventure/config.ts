import { decimal, integer } from 'myriad-arcade/engine'
import * as z from 'zod'

const MAX_ROOMS = 500_000

export const adventureConfig = z.strictObject({
  startingScore: decimal(100, [-1_000_000, 1_000_000], {
    help: 'The score before any room is counted.',
    name: 'Starting score',
    words: 'points begin initial base',
    tryFirst: 3,
    live: true,
  }),
  puzzleValue: decimal(10, [0, 1_000_000], {
    help: 'Points for each puzzle solved.',
    name: 'Points for a puzzle',
    words: 'score reward bonus worth',
    tryFirst: 2,
    live: true,
  }),
  maxItems: integer(10, [0, 1_000_000], {
    help: 'The most items you can carry.',
    name: 'Carrying limit',
    words: 'inventory size bag pockets hands capacity hold things',
    tryFirst: 1,
  }),
  rooms: integer(100, [1, MAX_ROOMS], {
    help: 'Rooms in the generated level.',
    name: 'Number of rooms',
    words: 'map world size big small length',
    group: 'Generated story',
  }),
})

export type AdventureConfig = z.output<typeof adventureConfig>
