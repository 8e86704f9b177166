import { emit } from '../../../engine/events.ts'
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
  const { x, y } = world.components.position
  const { ids, count } = world.pools.ghosts
  for (let index = 0; index < count; index++) {
    if (x[ids[index]] === cellX && y[ids[index]] === cellY) return true
  }
  return false
}
