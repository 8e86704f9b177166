import { defineGame, GENERATED, type SetupOptions } from 'myriad-arcade/engine'
import { audit } from './audit.ts'
import { blindBot, carefulBot } from './bots.ts'
import { activeClone } from './cast.ts'
import { checkLevel } from './check-level.ts'
import { commands } from './commands.ts'
import { COMPONENTS } from './components.ts'
import { mazeConfig } from './config.ts'
import { dailyLevel } from './daily.ts'
import { generatedSettings, LEGEND, validateLevel } from './level.ts'
import { entities, stats, text } from './observe.ts'
import { paint } from './paint.ts'
import { reindex, resources, setup, size } from './setup.ts'
import { solve } from './solver/solve.ts'
import { arrival, collision } from './systems/collision.ts'
import { doors, plates } from './systems/doors.ts'
import { ghostThroughWalls } from './systems/ghost-through-walls.ts'
import { movement, refillSteps, switching } from './systems/movement.ts'
import { chasing, patrolling, walking } from './systems/walking.ts'

export const game = defineGame({
  id: 'maze',
  components: COMPONENTS,
  config: mazeConfig,
  resources,
  setup,
  systems: {
    // The player moves,
    switching,
    movement,
    arrival,
    // then the ghosts,
    ghostThroughWalls,
    walking,
    collision,
    // and then the house shows what the next turn holds.
    plates,
    doors,
    patrolling,
    chasing,
    refillSteps,
  },
  // In real time the player moves between ticks, and the ghosts do not.
  instant: ['switching', 'movement', 'arrival', 'plates', 'doors', 'patrolling', 'chasing'],
  pace: (config) => (config.mode === 'realtime' ? config.ticksPerSecond : undefined),
  isWaiting: (world) => activeClone(world) === undefined,

  size,
  reindex,
  indexed: ['terrain'],
  audit,

  presets: import.meta.glob('../../../maps/maze/presets/*.json', { import: 'default', eager: true }),
  levels: import.meta.glob('../../../maps/maze/*.txt', { query: '?raw', import: 'default', eager: true }),
  seededLevels: { daily: dailyLevel },
  legend: LEGEND,
  validateLevel,
  checkLevel,
  generatedSettings,

  commands,
  stats,
  text,
  entities,
  paint,

  bots: { careful: () => carefulBot(), blind: blindBot },
  solve: ({ world }) => solve(world),
  stress: {
    maxEntities: 4_000_000,
    options(count): SetupOptions {
      // About one ghost to four cells, which makes a million of them 2048×2048.
      const side = Math.max(16, Math.ceil(2.048 * Math.sqrt(count)))
      return { level: GENERATED.name, config: { width: side, height: side, extraGhosts: count - 1, endless: true } }
    },
  },
})
