import type { AdventureWorld } from '../components.ts'
import { announce } from '../describe.ts'
import { here, isVisited } from '../state.ts'

/** Puts the player's room on the map. A room counts once. */
export function exploration(world: AdventureWorld): void {
  const room = here(world)
  if (isVisited(world, room)) return
  world.components.explored.visited[world.pools.rooms.ids[room]] = 1
  world.values.roomsVisited++
  announce(world, 'discover')
}
