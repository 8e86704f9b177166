import { hasComponent, removeComponent } from 'bitecs'
import { emit, highestId, query } from 'myriad-arcade/engine'
import { EXIT } from '../board.ts'
import { cellOf } from '../cast.ts'
import type { MazeWorld } from '../components.ts'

/** A clone meets what is in the cell that it stepped into. No ghost has moved yet, so the two can never swap cells. */
export function arrival(world: MazeWorld): void {
  const { position, arrived } = world.components
  for (const id of query(world, [position, arrived])) {
    removeComponent(world, id, arrived)
    settle(world, id)
  }
}

/** Settles what the active clone shares its cell with: an exit wins, and a ghost catches it. */
export function collision(world: MazeWorld): void {
  const { position, active } = world.components
  for (const id of query(world, [position, active])) settle(world, id)
}

function settle(world: MazeWorld, clone: number): void {
  const x = world.components.position.x[clone]
  const y = world.components.position.y[clone]
  if (world.layers.terrain[cellOf(world, clone)] === EXIT) {
    world.status = 'won'
    emit(world, 'escape', x, y)
  } else if (isHaunted(world, x, y)) {
    world.values.catches++
    if (!world.config.endless) world.status = 'lost'
    emit(world, 'catch', x, y)
  }
}

function isHaunted(world: MazeWorld, cellX: number, cellY: number): boolean {
  const { position, ghost } = world.components
  // The array's own search is several times as quick as a loop over a million ghosts.
  const rows = position.y.subarray(0, highestId(world) + 1)
  for (let id = rows.indexOf(cellY); id !== -1; id = rows.indexOf(cellY, id + 1)) {
    if (position.x[id] === cellX && hasComponent(world, id, ghost) && hasComponent(world, id, position)) return true
  }
  return false
}
