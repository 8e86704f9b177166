import { removeComponent } from 'bitecs'
import { emit, query } from 'myriad-arcade/engine'
import { activate } from '../cast.ts'
import type { MazeWorld } from '../components.ts'

/** The chosen clone becomes the active one. */
export function switching(world: MazeWorld): void {
  const { position, chosen } = world.components
  for (const id of query(world, [position, chosen])) {
    removeComponent(world, id, chosen)
    activate(world, id)
    emit(world, 'switch', position.x[id], position.y[id])
  }
}
