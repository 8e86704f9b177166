import { defineGame, GENERATED, MAX_MAZE_SIDE, type SetupOptions } from 'myriad-arcade/engine'
import { explorer } from './bots/explorer.ts'
import { commands } from './commands.ts'
import { COMPONENTS } from './components.ts'
import { monsterMazeConfig } from './config.ts'
import { settingsAtDepth } from './generate.ts'
import { LEGEND, LEVELS, validateLevel } from './level.ts'
import { audit, caption, entities, stats, text } from './observe.ts'
import { paint } from './paint.ts'
import { requireLanding } from './placement.ts'
import { carry, finish, reindex, replacementSize, resources, setup, size } from './setup.ts'
import { solve } from './solve.ts'
import { encounter } from './systems/encounter.ts'
import { ghostJump } from './systems/ghost-jump.ts'
import { hunt } from './systems/hunt.ts'
import { light } from './systems/light.ts'
import { movement, reachExit } from './systems/movement.ts'
import { remember } from './systems/remember.ts'
import { zombieChase } from './systems/zombie-chase.ts'

export const game = defineGame({
  id: 'monster-maze',
  components: COMPONENTS,
  config: monsterMazeConfig,
  presets: import.meta.glob('../../../maps/monster-maze/presets/*.json', { import: 'default', eager: true }),
  levels: LEVELS,
  legend: LEGEND,
  validateLevel,
  requireFit: (level, config) => void (replacementSize(config, level) ?? requireLanding(level, config)),
  generatedSettings: settingsAtDepth,
  size,
  resources,
  setup,
  reindex,
  indexed: ['terrain', 'position.x', 'position.y', 'ghost', 'zombie'],
  campaign: { carry, finish },
  commands,
  systems: { movement, reachExit, ghostJump, zombieChase, hunt, encounter, light, remember },
  stats,
  text,
  caption,
  entities,
  paint,
  audit,
  bots: {
    explorer: (random) => explorer(random),
    bright: (random) => explorer(random, 'bright'),
    dark: (random) => explorer(random, 'dark'),
  },
  solve,
  stress: {
    maxEntities: 4_000_000,
    options(count): SetupOptions {
      // 200,000 monsters make it 2048×2048. Past 800,000 the maze can grow no more, and fills up.
      const side = Math.min(MAX_MAZE_SIDE, Math.max(16, Math.ceil(4.579 * Math.sqrt(count))))
      const zombies = Math.floor(count / 2)
      const monsters = { zombies, ghosts: Math.max(0, count - 1 - zombies), ghostSpeed: 1, zombieSpeed: 1 }
      return { level: GENERATED.name, config: { width: side, height: side, endless: true, ...monsters } }
    },
    // Turning is always a move, and can never reach the exit and so end the run.
    driver: () => () => 'left',
  },
})
