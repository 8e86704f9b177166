import { breakBrick, emitAtBrick } from '../bricks.ts'
import type { BreakoutWorld } from '../components.ts'
import { isBreakable } from '../kinds.ts'

/** Ends a dull hunt: when the last few bricks have gone unhit for a while, lightning breaks the highest. */
export function lightning(world: BreakoutWorld): void {
  const { values, grid } = world
  if (!isLightningNear(world) || ++values.ticksWithoutHit < world.config.lightning.ticks) return
  values.ticksWithoutHit = 0
  strike(world, grid.tiles.findIndex(isBreakable))
}

export function strike(world: BreakoutWorld, cell: number): void {
  emitAtBrick(world, 'lightning', cell)
  breakBrick(world, cell)
}

export function isLightningNear({ config, values, grid }: BreakoutWorld): boolean {
  return !config.endless && !values.serving && grid.standing > 0 && grid.standing <= config.lightning.bricks
}
