import { addComponent, hasComponent } from 'bitecs'
import type { BreakoutWorld } from '../components.ts'
import { traitsOf } from '../run/progress.ts'
import { fitPaddle } from '../steer.ts'

/** Sums the perks held into `world.traits`, and fits the paddle out to match. */
export function perks(world: BreakoutWorld): void {
  if (!world.isRun) return
  const { laser } = world.components
  const { paddle } = world
  world.traits = traitsOf(world)
  if (paddle !== 0 && world.traits.lasers > 0 && !hasComponent(world, paddle, laser)) addComponent(world, paddle, laser)
  fitPaddle(world)
}
