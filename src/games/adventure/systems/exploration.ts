import { query } from 'myriad-arcade/engine'
import { type AdventureWorld, NO_ENTITY } from '../components.ts'
import { announce } from '../describe.ts'

/** Puts each traveller's room on the map. A room counts once. */
export function exploration(world: AdventureWorld): void {
  const { traveller, explored } = world.components
  for (const id of query(world, [traveller])) {
    const room = world.roomIds[traveller.room[id]] ?? NO_ENTITY
    if (room === NO_ENTITY || explored.visited[room]) continue
    explored.visited[room] = 1
    world.values.roomsVisited++
    if (id === world.player) announce(world, 'discover')
  }
}
