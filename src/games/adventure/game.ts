import { defineGame, GENERATED } from 'myriad-arcade/engine'
import { explorer, wanderer } from './bots.ts'
import { act, narrate, parse } from './commands.ts'
import { audit, entities, locate, stats } from './observe.ts'
import { paint } from './paint.ts'
import { withCorrection } from './parser/follow-ups.ts'
import { RULES } from './rules.ts'
import { checkStory } from './solver/check.ts'
import { solve } from './solver/walkthrough.ts'
import { storySchema } from './story/schema.ts'
import { HELP } from './verbs/meta.ts'

/** Each generated room comes with a feature, and one in ten with an item. */
const ENTITIES_PER_ROOM = 2.1

export const game = defineGame({
  ...RULES,
  presets: import.meta.glob('../../../maps/adventure/presets/*.json', { import: 'default', eager: true }),
  levels: import.meta.glob('../../../maps/adventure/*.yaml', { query: '?raw', import: 'default', eager: true }),
  earlierEditions: { '01-no-such-place': ['5cb4d00cd8aef9e3', 'e22d0901c1191de3'] },
  levelSchema: storySchema,
  checkLevel: checkStory,
  terminalHelp: HELP,
  expand: withCorrection,
  parse,
  act,
  // A turn costs the same in any story, and a snapshot grows with it.
  snapshotInterval: 1024,
  narrate,
  stats,
  text: (world) => world.reply,
  entities,
  locate,
  paint,
  audit,
  bots: { explorer, wanderer },
  solve,
  stress: {
    maxEntities: 1_000_000,
    options: (count) => ({ level: GENERATED.name, config: { rooms: Math.ceil(count / ENTITIES_PER_ROOM) } }),
    driver: wanderer,
  },
})
