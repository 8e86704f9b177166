import { createWorld, type Origin } from '../../engine/ecs/world.ts'
import { Random } from '../../engine/random.ts'
import { type AdventureWorld, COMPONENTS, NONE, POOLS } from './components.ts'
import type { AdventureConfig } from './config.ts'
import { describeOpening } from './describe.ts'
import { moveItem, receiveItem } from './items.ts'
import { buildLexicon } from './lexicon.ts'
import { generateStory, measureGenerated } from './story/generate.ts'
import { HOLDER, LATCH, type StoryLevel } from './story/story.ts'
import { exploration } from './systems/exploration.ts'

export function size(config: AdventureConfig, level: StoryLevel | undefined): { entities: number; cells: number } {
  const { width, height, things } = level
    ? { ...level.story, things: level.story.things.length }
    : measureGenerated(config.rooms)
  return { entities: (level?.story.rooms.length ?? config.rooms) + things + 1, cells: width * height }
}

export function create(origin: Origin<AdventureConfig, StoryLevel>): AdventureWorld {
  const story = origin.level?.story ?? generateStory(origin.config.rooms, new Random(`story/${origin.seed}`))
  const world: AdventureWorld = createWorld(
    origin,
    { capacity: size(origin.config, origin.level).entities, components: COMPONENTS, pools: POOLS },
    {
      layers: { done: new Uint8Array(story.actions.length), hintsGiven: new Uint8Array(story.actions.length) },
      values: {
        inventory: [],
        roomsVisited: 0,
        puzzlesSolved: 0,
        mentioned: [],
        lastCommand: '',
        question: '',
        choices: [],
        typo: '',
        suggestion: '',
        mistyped: '',
      },
      // The parser's memory, so that "n" and "move north" lead to one hash, and "look" leaves it alone.
      unhashed: ['mentioned', 'lastCommand', 'question', 'choices', 'typo', 'suggestion', 'mistyped'],
      story,
      lexicon: buildLexicon(story),
      contents: new Map(),
    },
  )
  spawnRoomsAndPlayer(world)
  spawnThings(world)
  exploration(world)
  world.reply = describeOpening(world)
  return world
}

function spawnRoomsAndPlayer({ story, pools, components }: AdventureWorld): void {
  const { position, traveller, intent } = components
  for (const { x, y } of story.rooms) {
    const id = pools.rooms.spawn()
    position.x[id] = x
    position.y[id] = y
  }
  const player = pools.player.spawn()
  traveller.room[player] = story.start
  traveller.previous[player] = NONE
  intent.room[player] = NONE
}

function spawnThings(world: AdventureWorld): void {
  const { story, pools, components } = world
  for (const [thing, { start, latch = LATCH.open }] of story.things.entries()) {
    if (!start) {
      components.latch.state[pools.features.spawn()] = latch
      continue
    }
    pools.items.spawn()
    if (start.holder === HOLDER.player) receiveItem(world, thing)
    else moveItem(world, thing, start)
  }
}
