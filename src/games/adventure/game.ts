import type { Game } from '../../engine/simulation/game.ts'
import { GENERATED, shippedLevels } from '../../engine/simulation/level.ts'
import { type Preset, shippedPresets } from '../../engine/simulation/setup.ts'
import { explorer, wanderer } from './bots.ts'
import { type AdventureCommand, act, narrate, parse } from './commands.ts'
import type { AdventureWorld } from './components.ts'
import { adventureConfig } from './config.ts'
import { create, size } from './create.ts'
import { indexContents } from './items.ts'
import { audit, entities, stats } from './observe.ts'
import { type AdventureHud, paint } from './paint.ts'
import { checkStory } from './solver/check.ts'
import { solve } from './solver/walkthrough.ts'
import { readStory } from './story/read-story.ts'
import { storySchema } from './story/schema.ts'
import type { StoryLevel } from './story/story.ts'
import { SYSTEMS } from './systems/turn.ts'
import { HELP } from './verbs/meta.ts'

/** Each generated room comes with a feature, and one in ten with an item. */
const ENTITIES_PER_ROOM = 2.1

export const game: Game<AdventureWorld, StoryLevel, AdventureCommand, AdventureHud> = {
  id: 'adventure',
  rules: 1,
  config: adventureConfig,
  presets: shippedPresets(
    import.meta.glob<Preset>('../../../maps/adventure/presets/*.json', { import: 'default', eager: true }),
  ),
  levels: shippedLevels(
    import.meta.glob<string>('../../../maps/adventure/*.yaml', { query: '?raw', import: 'default', eager: true }),
  ),
  levelSchema: storySchema,
  readLevel: readStory,
  checkLevel: checkStory,
  size,
  create,
  reindex: indexContents,
  terminalHelp: HELP,
  parse,
  act,
  systems: SYSTEMS,
  // A turn costs the same in any story, and a snapshot grows with it.
  snapshotInterval: 1024,
  narrate,
  stats,
  text: (world) => world.reply,
  entities,
  paint,
  audit,
  bots: { explorer, wanderer },
  solve,
  stress: {
    maxEntities: 1_000_000,
    options: (count) => ({ level: GENERATED.name, config: { rooms: Math.ceil(count / ENTITIES_PER_ROOM) } }),
    driver: wanderer,
  },
}
