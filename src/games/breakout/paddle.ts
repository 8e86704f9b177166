import type { BreakoutWorld } from './components.ts'
import { clamp } from './layout.ts'
import { ballsOf } from './queries.ts'

export function paddleX(world: BreakoutWorld): number {
  return world.components.position.x[world.paddle]
}

export function paddleWidth(world: BreakoutWorld): number {
  const { config, components, traits } = world
  return Math.min(components.paddle.width[world.paddle] * config.paddleWidth * traits.paddleWidth, config.width)
}

/** How far sideways from the paddle's centre a ball's centre can be and still touch it. */
export function paddleReach(world: BreakoutWorld): number {
  return paddleWidth(world) / 2 + world.layout.radius
}

/** The nearest place to `x` at which the whole paddle is in the field. */
export function keepInField(world: BreakoutWorld, x: number): number {
  const half = paddleWidth(world) / 2
  return clamp(x, half, world.config.width - half)
}

/** Moves the paddle and the balls that it holds. It may land on others, so `paddleBounce` must follow. */
export function movePaddle(world: BreakoutWorld, x: number): void {
  if (world.paddle === 0) return
  const { position, ball } = world.components
  const ids = ballsOf(world)
  const { radius } = world.layout
  const from = paddleX(world)
  const to = keepInField(world, x)
  const reach = paddleReach(world)
  const carriesAll = world.isRun && world.values.serving
  position.x[world.paddle] = to
  for (let index = 0; index < ids.length; index++) {
    const id = ids[index]
    if (ball.heldFor[id] === 0 && !carriesAll) continue
    position.x[id] = clamp(to + clamp(position.x[id] - from, -reach, reach), radius, world.config.width - radius)
  }
}
