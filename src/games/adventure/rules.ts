import { type Origin, Random, spawn, spawner } from 'myriad-arcade/engine'
import { type AdventureResources, type AdventureWorld, COMPONENTS, NONE } from './components.ts'
import { type AdventureConfig, adventureConfig } from './config.ts'
import { describeOpening } from './describe.ts'
import { moveItem, receiveItem } from './items.ts'
import { buildLexicon } from './lexicon.ts'
import { reindex } from './reindex.ts'
import { generateStory, measureGenerated } from './story/generate.ts'
import { readStory } from './story/read-story.ts'
import { HOLDER, LATCH, type StoryLevel } from './story/story.ts'
import { ending, exploration, movement } from './systems.ts'

/** The world and its systems, without the parser. The game is these and more, and the solver searches in these alone. */
export const RULES = {
  id: 'adventure',
  config: adventureConfig,
  components: COMPONENTS,
  // With the parser's memory left out, "n" and "move north" lead to one hash, and "look" leaves it alone.
  unhashed: ['mentioned', 'lastCommand', 'question', 'choices', 'typo', 'suggestion', 'mistyped'],
  readLevel: readStory,
  size,
  resources,
  setup,
  reindex,
  indexed: ['part.number', 'explored', 'latch', 'whereabouts.holder', 'whereabouts.index', 'traveller', 'intent'],
  systems: { movement, exploration, ending },
}

function size(config: AdventureConfig, level: StoryLevel | undefined): { entities: number; cells: number } {
  const { width, height, things } = level
    ? { ...level.story, things: level.story.things.length }
    : measureGenerated(config.rooms)
  return { entities: (level?.story.rooms.length ?? config.rooms) + things + 1, cells: width * height }
}

function resources({ level, config, seed }: Origin<AdventureConfig, StoryLevel>): AdventureResources {
  const story = level?.story ?? generateStory(config.rooms, new Random(`story/${seed}`))
  return {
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
    story,
    lexicon: buildLexicon(story),
    player: 0,
    roomIds: new Int32Array(story.rooms.length),
    thingIds: new Int32Array(story.things.length),
    contents: new Map(),
  }
}

function setup(world: AdventureWorld): void {
  const { story } = world
  const { part, position, explored, latch, whereabouts } = world.components
  // A generated story has up to a million parts.
  const spawnRoom = spawner(world, [part, position, explored])
  const spawnFeature = spawner(world, [part, latch])
  const spawnItem = spawner(world, [part, whereabouts])
  for (const [room, { x, y }] of story.rooms.entries()) {
    const id = spawnRoom()
    world.roomIds[room] = id
    part.number[id] = room + 1
    position.x[id] = x
    position.y[id] = y
  }
  world.player = spawn(world, { traveller: { room: story.start, previous: NONE }, intent: { room: NONE } })
  for (const [thing, { start, latch: state = LATCH.open }] of story.things.entries()) {
    const id = start ? spawnItem() : spawnFeature()
    world.thingIds[thing] = id
    part.number[id] = thing + 1
    if (!start) latch.state[id] = state
    else if (start.holder === HOLDER.player) receiveItem(world, thing)
    else moveItem(world, thing, start)
  }
  exploration(world)
  world.reply = describeOpening(world)
}
