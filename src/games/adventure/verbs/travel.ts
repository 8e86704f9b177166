import type { Outcome } from 'myriad-arcade/engine'
import { type AdventureWorld, NONE } from '../components.ts'
import { describeExits, describeLatch, say, the } from '../describe.ts'
import { featuresHere } from '../items.ts'
import { nounWords } from '../parser/words.ts'
import type { Direction } from '../position.ts'
import { findRoute } from '../routes.ts'
import { here, holds, isPassable, isVisited, latchOf, setLatch, tell } from '../state.ts'
import { type Exit, exitOf, LATCH, type Thing } from '../story/story.ts'
import type { Order } from './handling.ts'

export function go(world: AdventureWorld, direction: Direction): Outcome {
  const exit = exitOf(world.story.rooms[here(world)], direction)
  if (!exit) return say(world, `You can't go ${direction} from here. ${describeExits(world)}`, 'none')
  return isPassable(world, exit) ? follow(world, [exit]) : say(world, whyBarred(world, exit), 'none')
}

function whyBarred(world: AdventureWorld, { door, when, blocked, direction }: Exit): string {
  const told = tell(world, blocked)
  if (told) return told
  return door !== undefined && holds(world, when) ? describeLatch(world, door) : `The way ${direction} is blocked.`
}

/** Sets out along a route, opening any doors. The movement system completes the journey. */
export function follow(world: AdventureWorld, route: Exit[]): Outcome {
  for (const { door, to } of route) {
    world.components.intent.room[world.player] = to
    if (door === undefined || latchOf(world, door) === LATCH.open) continue
    setLatch(world, door, LATCH.open)
    say(world, `You open ${the(world, door)}.`)
  }
  return 'turn'
}

export function peer(world: AdventureWorld, direction: Direction): Outcome {
  const { rooms } = world.story
  const exit = exitOf(rooms[here(world)], direction)
  if (!exit) return say(world, 'Nothing leads that way.')
  if (!isPassable(world, exit)) return say(world, whyBarred(world, exit))
  return say(world, isVisited(world, exit.to) ? `That way: ${rooms[exit.to].name}.` : 'You have not been that way yet.')
}

export function goBack(world: AdventureWorld): Outcome {
  const previous = world.components.traveller.previous[world.player]
  const route = previous === NONE ? undefined : knownRoute(world, (room) => room === previous)
  return route?.length ? follow(world, route) : say(world, `There is no way back. ${describeExits(world)}`, 'none')
}

/** Takes the only door, or else the only way that a feature leads. */
export function goIn(world: AdventureWorld): Outcome {
  const doors = world.story.rooms[here(world)].exits.flatMap(({ door, direction }) =>
    door === undefined ? [] : direction,
  )
  const leads = featuresHere(world).flatMap((feature) => world.story.things[feature].leads ?? [])
  const [only, another] = new Set(doors.length > 0 ? doors : leads)
  return only && !another ? go(world, only) : whichWay(world)
}

/** Takes the only exit, not counting stairs if there is another. */
export function leave(world: AdventureWorld): Outcome {
  const { exits } = world.story.rooms[here(world)]
  const outer = exits.filter(({ direction }) => direction !== 'up' && direction !== 'down')
  const [only, another] = outer.length > 0 ? outer : exits
  return only && !another ? go(world, only.direction) : whichWay(world)
}

/** Leaving the room's namesake or a way out is leaving the room, and "leave the teapot" is not. */
export function leaveThing(world: AdventureWorld, thing: number): Outcome {
  const { words, leads, opens } = world.story.things[thing]
  const isRoom = nounWords(world.story.rooms[here(world)].name).some((word) => words.has(word))
  return isRoom || leads || opens === 'door' ? leave(world) : say(world, `You leave ${the(world, thing)} alone.`)
}

export function whichWay(world: AdventureWorld): Outcome {
  return say(world, `Which way? ${describeExits(world)}`, 'none')
}

/** Walks to a room by its name, if it has been explored or is next door. */
export function goToRoom(world: AdventureWorld, words: string[]): Outcome | undefined {
  const { rooms } = world.story
  const isNamed = (room: number): boolean => words.every((word) => nounWords(rooms[room].name).includes(word))
  const door = rooms[here(world)].exits.find(({ to }) => isNamed(to))
  if (door && !isNamed(here(world))) return go(world, door.direction)
  const route = knownRoute(world, (room) => isVisited(world, room) && isNamed(room))
  return route?.length ? follow(world, route) : undefined
}

/** Walks to the nearest explored room that has a feature of that name. */
export function goToFeature(world: AdventureWorld, words: string[]): Outcome | undefined {
  const { rooms, things } = world.story
  const isNamed = ({ kind, when, words: own }: Thing): boolean =>
    kind === 'feature' && holds(world, when) && words.every((word) => own.has(word))
  const route = knownRoute(
    world,
    (room) => isVisited(world, room) && rooms[room].features.some((feature) => isNamed(things[feature])),
  )
  return route?.length ? follow(world, route) : undefined
}

function knownRoute(world: AdventureWorld, isWanted: (room: number) => boolean): Exit[] | undefined {
  return findRoute(world, isWanted, { isAllowed: (room) => isVisited(world, room) })
}

/** Goes through a door, up a ladder or over a bridge. */
export function enter(world: AdventureWorld, { verb, phrase, particle, thing }: Order): Outcome {
  const { exits } = world.story.rooms[here(world)]
  const direction = exits.find(({ door }) => door === thing)?.direction ?? world.story.things[thing].leads
  // "Move the ladder" is no wish to climb it, though "move church" is short for going there.
  const isShifted = phrase === 'move' && !particle && world.story.things[thing].kind !== 'scenery'
  if (direction && !isShifted) return go(world, direction)
  const name = the(world, thing)
  if (phrase === 'move') return say(world, `Moving ${name} would turn up nothing.`, 'none')
  return say(world, verb === 'go' ? `You are near enough to ${name} already.` : `You cannot ${phrase} ${name}.`, 'none')
}
