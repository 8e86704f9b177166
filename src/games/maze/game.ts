import type { Game } from '../../engine/simulation/game.ts'
import { GENERATED, shippedLevels } from '../../engine/simulation/level.ts'
import { type Preset, type SetupOptions, shippedPresets } from '../../engine/simulation/setup.ts'
import type { GridLevel } from '../../engine/text/grid-level.ts'
import { audit } from './audit.ts'
import { blindBot, carefulBot } from './bots.ts'
import { act, type MazeCommand, parse, USAGES } from './commands.ts'
import { type MazeWorld, NO_CLONE } from './components.ts'
import { mazeConfig } from './config.ts'
import { create, reindex, size } from './create.ts'
import { checkLevel, generatedSettings, LEGEND, readLevel } from './level.ts'
import { entities, stats, text } from './observe.ts'
import { type MazeHud, paint } from './paint.ts'
import { solve } from './solver/solve.ts'
import { collision } from './systems/collision.ts'
import { ghostThroughWalls } from './systems/ghost-through-walls.ts'
import { movement } from './systems/movement.ts'
import { refillSteps } from './systems/refill-steps.ts'

export const game: Game<MazeWorld, GridLevel, MazeCommand, MazeHud> = {
  id: 'maze',
  rules: 1,
  config: mazeConfig,
  presets: shippedPresets(
    import.meta.glob<Preset>('../../../maps/maze/presets/*.json', { import: 'default', eager: true }),
  ),
  levels: shippedLevels(
    import.meta.glob<string>('../../../maps/maze/*.txt', { query: '?raw', import: 'default', eager: true }),
  ),
  legend: LEGEND,
  readLevel,
  checkLevel,
  generatedSettings,
  size,
  create,
  reindex,
  terminalHelp: USAGES.join(', '),
  parse,
  act,
  systems: { movement, ghostThroughWalls, collision, refillSteps },
  pace: (config) => (config.mode === 'realtime' ? config.ticksPerSecond : undefined),
  isWaiting: (world) => world.values.activeClone === NO_CLONE,
  stats,
  text,
  entities,
  paint,
  audit,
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
}
