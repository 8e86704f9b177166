import type { AdventureWorld } from './components.ts'
import type { Exit } from './room.ts'
import { here, isPassable } from './state.ts'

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
