import { defineGame, type SetupOptions } from 'myriad-arcade/engine'
import { audit } from './audit.ts'
import { commands } from './commands.ts'
import { COMPONENTS } from './components.ts'
import { breakoutConfig } from './config.ts'
import { carry, reindex, requireFit, resources, setup, size } from './create.ts'
import { checkLevel, LEGEND, validateLevel } from './level.ts'
import { entities, locate, stats, text } from './observe.ts'
import { paint } from './paint.ts'
import { follower, nextLine, solve } from './pilot.ts'
import { fieldSettings } from './run/walls.ts'
import { autopilot } from './systems/autopilot.ts'
import { collision } from './systems/collision.ts'
import { bolts, lasers } from './systems/lasers.ts'
import { lightning, rescue, thunder } from './systems/lightning.ts'
import { movement } from './systems/movement.ts'
import { paddleBounce } from './systems/paddle-bounce.ts'
import { perks } from './systems/perks.ts'
import { energy, powerUps } from './systems/power-ups.ts'
import { referee } from './systems/referee.ts'
import { regrowth } from './systems/regrowth.ts'
import { triggers } from './systems/triggers.ts'
import { walls } from './systems/walls.ts'

export const game = defineGame({
  id: 'breakout',
  components: COMPONENTS,
  config: breakoutConfig,
  presets: import.meta.glob('../../../maps/breakout/presets/*.json', { import: 'default', eager: true }),
  levels: import.meta.glob('../../../maps/breakout/*.txt', { query: '?raw', import: 'default', eager: true }),
  legend: LEGEND,
  validateLevel,
  requireFit,
  checkLevel,
  generatedSettings: fieldSettings,
  size,
  resources,
  setup,
  reindex,
  indexed: [
    'brick.cell',
    'brick.kind',
    'brick.hitsLeft',
    'broken',
    'paddle.width',
    'perk.kind',
    'wall.number',
    'offered',
    'previous',
    'ball',
    'powerUp',
    'bolt',
  ],
  campaign: { continues: (config) => config.campaign, carry },
  commands,
  terminalHelp: false,
  systems: {
    autopilot,
    perks,
    walls,
    movement,
    collision,
    paddleBounce,
    lasers,
    bolts,
    triggers,
    energy,
    powerUps,
    regrowth,
    thunder,
    lightning,
    rescue,
    referee,
  },
  pace: (config) => 1000 / config.timeStep,
  stats,
  text,
  entities,
  locate,
  paint,
  audit,
  bots: { autopilot: () => nextLine, follower },
  solve,
  stress: {
    maxEntities: 4_000_000,
    options(count): SetupOptions {
      // The storm at another scale: ten bricks to a ball, each 16 by 8 pixels and 1 apart.
      const columns = Math.max(12, Math.round(1.2 * Math.sqrt(count)))
      const rows = Math.max(1, Math.round(count / 1.1 / columns))
      const balls = Math.max(1, count - 1 - rows * columns)
      const field = { width: 17 * columns + 1, height: 16 * rows + 300 }
      // Balls that tunnel into the wall, or gather speed, would make later ticks dearer than the first.
      return { preset: 'storm', config: { columns, rows, balls, ...field, regrowTicks: 16, speedUp: 0 } }
    },
  },
})
