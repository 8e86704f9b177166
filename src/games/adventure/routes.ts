import type { AdventureWorld } from './components.ts'
import { here, isPassable } from './state.ts'
import type { Exit, Story } from './story/story.ts'

/** The fewest exits from one room to the nearest that is wanted, passing only through rooms that are allowed. */
export function findRoute(
  world: AdventureWorld,
  isWanted: (room: number) => boolean,
  { from = here(world), isAllowed = (_room: number): boolean => true } = {},
): Exit[] | undefined {
  const arrivals = new Map<number, { from: number; exit: Exit } | undefined>([[from, undefined]])
  // A map visits the keys added while it is being read, which makes it the queue too.
  for (const room of arrivals.keys()) {
    if (isWanted(room)) {
      const route: Exit[] = []
      for (let step = arrivals.get(room); step; step = arrivals.get(step.from)) route.push(step.exit)
      return route.reverse()
    }
    if (!isAllowed(room)) continue
    for (const exit of world.story.rooms[room].exits) {
      if (!arrivals.has(exit.to) && isPassable(world, exit)) arrivals.set(exit.to, { from: room, exit })
    }
  }
  return undefined
}

/** Every room that the player can walk to now. One search answers the thousands of questions that a solver asks. */
export class Reach {
  private readonly rooms: number[]
  /** For each room, its place in `rooms` from 1, or 0 if it is out of reach. */
  private readonly ranks: Int32Array

  constructor(world: AdventureWorld) {
    const { rooms } = world.story
    this.rooms = [here(world)]
    this.ranks = new Int32Array(rooms.length)
    this.ranks[here(world)] = 1
    for (const room of this.rooms) {
      for (const exit of rooms[room].exits) {
        if (this.ranks[exit.to] === 0 && isPassable(world, exit)) this.ranks[exit.to] = this.rooms.push(exit.to)
      }
    }
  }

  /** The nearest first. */
  all(): readonly number[] {
    return this.rooms
  }

  nearest(candidates: readonly number[]): number | undefined {
    const { ranks } = this
    let best: number | undefined
    for (const room of candidates) if (ranks[room] > 0 && (best === undefined || ranks[room] < ranks[best])) best = room
    return best
  }
}

const knownHomes = new WeakMap<Story, number[][]>()

/** For each feature, the rooms that have it. Play needs none of this, so it is worked out on demand. */
export function homesOf(story: Story): number[][] {
  const known = knownHomes.get(story)
  if (known) return known
  const homes = Array.from({ length: story.firstItem }, (): number[] => [])
  for (const [room, { features }] of story.rooms.entries()) for (const feature of features) homes[feature].push(room)
  knownHomes.set(story, homes)
  return homes
}
