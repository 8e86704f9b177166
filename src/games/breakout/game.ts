import type { Game } from '../../engine/simulation/game.ts'
import { shippedLevels } from '../../engine/simulation/level.ts'
import { type Preset, type SetupOptions, shippedPresets } from '../../engine/simulation/setup.ts'
import type { GridLevel } from '../../engine/text/grid-level.ts'
import { audit } from './audit.ts'
import { act, type BreakoutCommand, parse } from './commands.ts'
import type { BreakoutWorld } from './components.ts'
import { breakoutConfig } from './config.ts'
import { carry, create, reindex, requireFit, size } from './create.ts'
import { checkLevel, LEGEND, readLevel } from './level.ts'
import { entities, stats, text } from './observe.ts'
import { type BreakoutHud, paint } from './paint.ts'
import { nextLine, solve } from './pilot.ts'
import { autopilot } from './systems/autopilot.ts'
import { collision } from './systems/collision.ts'
import { lightning } from './systems/lightning.ts'
import { movement } from './systems/movement.ts'
import { paddleBounce } from './systems/paddle-bounce.ts'
import { powerUps } from './systems/power-ups.ts'
import { referee } from './systems/referee.ts'
import { regrowth } from './systems/regrowth.ts'
import { rescue } from './systems/rescue.ts'

export const game: Game<BreakoutWorld, GridLevel, BreakoutCommand, BreakoutHud> = {
  id: 'breakout',
  rules: 1,
  config: breakoutConfig,
  presets: shippedPresets(
    import.meta.glob<Preset>('../../../maps/breakout/presets/*.json', { import: 'default', eager: true }),
  ),
  levels: shippedLevels(
    import.meta.glob<string>('../../../maps/breakout/*.txt', { query: '?raw', import: 'default', eager: true }),
  ),
  legend: LEGEND,
  readLevel,
  requireFit,
  checkLevel,
  size,
  create,
  reindex,
  campaign: { continues: (config) => config.campaign, carry },
  parse,
  act,
  systems: { autopilot, movement, collision, paddleBounce, powerUps, regrowth, lightning, rescue, referee },
  pace: (config) => 1000 / config.timeStep,
  stats,
  text,
  entities,
  paint,
  audit,
  bots: { autopilot: () => nextLine },
  solve,
  stress: {
    maxEntities: 4_000_000,
    options(count): SetupOptions {
      // The storm at another scale: ten bricks to a ball, each 16 by 8 pixels and 1 apart.
      const columns = Math.max(12, Math.round(1.2 * Math.sqrt(count)))
      const rows = Math.max(1, Math.round(count / 1.1 / columns))
      const balls = Math.max(1, count - 1 - rows * columns)
      return { preset: 'storm', config: { columns, rows, balls, width: 17 * columns + 1, height: 16 * rows + 300 } }
    },
  },
}
