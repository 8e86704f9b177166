import { type ConfigOf, defineConfig } from 'myriad-arcade/engine'

const MAX_ROOMS = 500_000

export const adventureConfig = defineConfig({
  startingScore: {
    default: 100,
    min: -1_000_000,
    max: 1_000_000,
    decimal: true,
    help: 'The score before any room is counted.',
    name: 'Starting score',
    words: 'points begin initial base',
    tryFirst: 3,
    live: true,
  },
  puzzleValue: {
    default: 10,
    min: 0,
    max: 1_000_000,
    decimal: true,
    help: 'Points for each puzzle solved.',
    name: 'Points for a puzzle',
    words: 'score reward bonus worth',
    tryFirst: 2,
    live: true,
  },
  maxItems: {
    default: 10,
    min: 0,
    max: 1_000_000,
    help: 'The most items you can carry.',
    name: 'Carrying limit',
    words: 'inventory size bag pockets hands capacity hold things',
    tryFirst: 1,
  },
  rooms: {
    default: 100,
    min: 1,
    max: MAX_ROOMS,
    help: 'Rooms in the generated level.',
    name: 'Number of rooms',
    words: 'map world size big small length',
    group: 'Generated story',
  },
})

export type AdventureConfig = ConfigOf<typeof adventureConfig>
