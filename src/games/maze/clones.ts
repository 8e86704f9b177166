import { type MazeWorld, NO_CLONE, PASSIVE_CLONE } from './components.ts'

export function cellOf(world: MazeWorld, id: number): number {
  const { x, y } = world.components.position
  return y[id] * world.width + x[id]
}

/** The entity that the player controls, once there is one. */
export function activeClone(world: MazeWorld): number | undefined {
  const index = world.values.activeClone
  return index === NO_CLONE ? undefined : world.pools.clones.ids[index]
}

export function cloneCells(world: MazeWorld): number[] {
  return world.pools.clones.list().map((id) => cellOf(world, id))
}

export function activate(world: MazeWorld, index: number): void {
  const previous = activeClone(world)
  if (previous !== undefined) world.obstacles[cellOf(world, previous)] |= PASSIVE_CLONE
  world.values.activeClone = index
  world.obstacles[cellOf(world, world.pools.clones.ids[index])] &= ~PASSIVE_CLONE
}

export function markObstacles(world: MazeWorld): void {
  world.obstacles.set(world.layers.terrain)
  const active = activeClone(world)
  for (const clone of world.pools.clones.list()) {
    if (clone !== active) world.obstacles[cellOf(world, clone)] |= PASSIVE_CLONE
  }
}
