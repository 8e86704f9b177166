import type { BreakoutWorld } from './components.ts'
import { clamp } from './layout.ts'

export function paddleOf(world: BreakoutWorld): number {
  return world.pools.paddles.ids[0]
}

export function paddleX(world: BreakoutWorld): number {
  return world.components.position.x[paddleOf(world)]
}

export function paddleWidth(world: BreakoutWorld): number {
  const { config, components } = world
  return Math.min(components.paddle.width[paddleOf(world)] * config.paddleWidth, config.width)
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
  const { position, ball } = world.components
  const { ids, count } = world.pools.balls
  const { radius } = world.layout
  const from = paddleX(world)
  const to = keepInField(world, x)
  const reach = paddleReach(world)
  position.x[paddleOf(world)] = to
  for (let index = 0; index < count; index++) {
    const id = ids[index]
    if (ball.heldFor[id] === 0) continue
    position.x[id] = clamp(to + clamp(position.x[id] - from, -reach, reach), radius, world.config.width - radius)
  }
}
