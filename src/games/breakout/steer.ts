import type { BreakoutWorld } from './components.ts'
import { SKIN } from './impact.ts'
import { keepInField, movePaddle, paddleReach, paddleX } from './paddle.ts'
import { ballsOf } from './queries.ts'
import { paddleBounce } from './systems/paddle-bounce.ts'

/** Moves the paddle at once, and bounces any ball that it lands on, so the two are never seen to overlap. */
export function steer(world: BreakoutWorld, x: number): void {
  movePaddle(world, x)
  paddleBounce(world)
}

/** Makes room for a paddle that a setting or a perk has resized. It leaves one that fits alone. */
export function fitPaddle(world: BreakoutWorld): void {
  const x = paddleX(world)
  if (Math.abs(keepInField(world, x) - x) > SKIN || ballsOf(world).some((id) => isInPaddle(world, id))) steer(world, x)
}

export function isInPaddle(world: BreakoutWorld, id: number): boolean {
  const { x, y } = world.components.position
  const { paddleTop, paddleHeight, radius } = world.layout
  const isLevel = y[id] + radius > paddleTop + SKIN && y[id] - radius < paddleTop + paddleHeight - SKIN
  return world.paddle !== 0 && isLevel && Math.abs(x[id] - paddleX(world)) < paddleReach(world) - SKIN
}
