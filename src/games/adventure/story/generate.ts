import type { Random } from 'myriad-arcade/engine'
import { nounWords } from '../parser/words.ts'
import type { Direction } from '../position.ts'
import type { Room } from './story.ts'
import { type Action, HOLDER, plainProse, type Story, type Thing } from './story.ts'

const ROOMS_PER_CURIO = 10
const LOOP_CHANCE = 0.3

function thing(kind: Thing['kind'], name: string, description: string): Thing {
  const words = new Set(nounWords(name))
  return { kind, name, words, parts: new Set(), description: plainProse(description), replies: new Map() }
}

// Every room of a kind shares its text and its feature, so that a huge store takes little memory.
const BAYS = [
  ['u', 'Umbrella Bay', 'A rack runs the whole way round.', 'rack', 'Every peg is labelled, and every label is wet.'],
  ['g', 'Glove Bay', 'A bin stands in the middle.', 'bin', 'Left hands only.'],
  ['h', 'Hat Bay', 'A shelf sags overhead.', 'shelf', 'Sorted by size, and then by regret.'],
  ['t', 'Trunk Bay', 'A trolley has been abandoned here.', 'trolley', 'It pulls to the left.'],
].map(([symbol, name, description, feature, closer]) => ({
  symbol,
  name,
  description: plainProse(description),
  feature: thing('feature', feature, closer),
}))

const CURIOS = ['mitten', 'thimble', 'monocle', 'whistle', 'slipper'].map((name) =>
  thing('item', name, 'Somebody is still looking for this.'),
)

export function measureGenerated(rooms: number): { width: number; height: number; things: number } {
  const width = Math.ceil(Math.sqrt(rooms))
  // Besides a feature to a room and the curios, there are the hatch and the ticket.
  return { width, height: Math.ceil(rooms / width), things: rooms + Math.floor(rooms / ROOMS_PER_CURIO) + 2 }
}

/** A lost-property store of any size: find the ticket, and hand it in at the far corner. */
export function generateStory(count: number, random: Random): Story {
  const { width, height } = measureGenerated(count)
  const rooms: Room[] = []
  const things: Thing[] = []
  for (let index = 0; index < count; index++) {
    const { symbol, name, description, feature } = random.pick(BAYS)
    things.push(feature)
    rooms.push({
      name,
      symbol,
      x: index % width,
      y: Math.floor(index / width),
      description,
      exits: [],
      features: [index],
    })
    joinToEarlierRooms(rooms, width, random)
  }
  const hatch = things.push(thing('feature', 'hatch', 'Tickets are to be handed in here.')) - 1
  const last = rooms[count - 1]
  Object.assign(last, { name: 'Claims', symbol: 'C', description: plainProse('There is a hatch.'), features: [hatch] })
  const firstItem = things.length
  const scatter = (item: Thing): number =>
    things.push({ ...item, start: { holder: HOLDER.room, index: random.below(count) } }) - 1
  const ticket = scatter(thing('item', 'ticket', 'It entitles the bearer to one way out.'))
  for (let left = Math.floor(count / ROOMS_PER_CURIO); left > 0; left--) scatter(random.pick(CURIOS))
  return {
    title: 'Lost Property',
    intro: 'You have been handed in. Find your ticket and take it to Claims, at the far end of the store.',
    width,
    height,
    start: 0,
    rooms,
    things,
    firstItem,
    everywhere: [],
    replies: new Map(),
    actions: [claim(hatch, ticket)],
    changes: [],
  }
}

/** The newest room always joins one before it, so every room can be reached. */
function joinToEarlierRooms(rooms: Room[], width: number, random: Random): void {
  const index = rooms.length - 1
  const { x, y } = rooms[index]
  const join = (other: number, direction: Direction, back: Direction): void => {
    rooms[index].exits.push({ direction, to: other })
    rooms[other].exits.push({ direction: back, to: index })
  }
  const joinsBoth = random.chance(LOOP_CHANCE)
  const prefersNorth = x === 0 || (y > 0 && random.chance(0.5))
  if (y > 0 && (joinsBoth || prefersNorth)) join(index - width, 'north', 'south')
  if (x > 0 && (joinsBoth || !prefersNorth)) join(index - 1, 'west', 'east')
}

function claim(hatch: number, ticket: number): Action {
  return {
    id: 'claim',
    isPuzzle: true,
    isOnce: true,
    verbs: ['show'],
    on: hatch,
    tool: ticket,
    when: [],
    say: plainProse('The hatch slides up. Someone checks you against the ticket, and you are returned to your owner.'),
    effects: [{ change: 'win', target: 0 }],
    hints: ['The ticket lies in one of the bays.', 'Claims is the last room of the bottom row.'].map(plainProse),
  }
}
