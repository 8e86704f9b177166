import { hasComponent } from 'bitecs'
import { emit } from '../../../engine/simulation/events.ts'
import { activeClone, cellOf } from '../clones.ts'
import { EXIT, type MazeWorld } from '../components.ts'

/** Settles what the active clone shares its cell with: an exit wins, and a ghost catches it. */
export function collision(world: MazeWorld): void {
  const clone = activeClone(world)
  if (clone === undefined) return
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
  // A native search of one column is faster than a loop over the pool.
  for (let id = position.y.indexOf(cellY); id !== -1; id = position.y.indexOf(cellY, id + 1)) {
    if (position.x[id] === cellX && world.alive[id] === 1 && hasComponent(world, id, ghost)) return true
  }
  return false
}
