import { emitAtBall, scaleSpeed, sharpen, speedOf, turn } from '../balls.ts'
import type { BreakoutWorld } from '../components.ts'
import { fly, MAX_BOUNCES } from '../flight.ts'
import { SKIN } from '../impact.ts'
import { clamp } from '../layout.ts'
import { paddleReach, paddleX } from '../paddle.ts'
import { ballsOf, isSpare } from '../queries.ts'
import { charge } from '../run/charge.ts'

/** Each ball that touches the paddle is put clear of it and sent upward, and flies what is left of its tick. */
export function paddleBounce(world: BreakoutWorld): void {
  const { y } = world.components.position
  const { flightLeft } = world.components.ball
  const ids = ballsOf(world)
  const highestTouch = world.layout.paddleTop - world.layout.radius - SKIN
  const next = (start: number): number => nextBelow(highestTouch, y, ids, start)
  for (let index = next(0); index < ids.length; index = next(index + 1)) {
    const id = ids[index]
    // A fast enough ball is back within the same tick.
    for (let bounces = 0; isTouching(world, id); bounces++) {
      rebound(world, id)
      if (flightLeft[id] === 0 || bounces === MAX_BOUNCES) break
      fly(world, id)
    }
    flightLeft[id] = 0
  }
}

/** A loop with no calls in it is several times as fast. */
function nextBelow(line: number, y: ArrayLike<number>, ids: Int32Array, start: number): number {
  let index = start
  while (index < ids.length && y[ids[index]] < line) index++
  return index
}

function isTouching(world: BreakoutWorld, id: number): boolean {
  const { x, y } = world.components.position
  const { paddleTop, paddleHeight, radius } = world.layout
  return (
    Math.abs(x[id] - paddleX(world)) <= paddleReach(world) + SKIN &&
    Math.abs(y[id] - paddleTop - paddleHeight / 2) <= paddleHeight / 2 + radius + SKIN &&
    world.alive[id] === 1 &&
    world.paddle !== 0
  )
}

function rebound(world: BreakoutWorld, id: number): void {
  const { position, velocity } = world.components
  const { paddleTop, paddleHeight, radius } = world.layout
  const above = paddleTop - radius
  const below = paddleTop + paddleHeight + radius
  if (position.y[id] >= below - SKIN && !(world.isRun && velocity.y[id] < 0)) {
    // A ball coming up from an endless floor is turned back. One that a net has saved is let through.
    position.y[id] = below
    velocity.y[id] = Math.abs(velocity.y[id])
    return
  }
  const side = position.x[id] < paddleX(world) ? -1 : 1
  const beside = paddleX(world) + side * paddleReach(world)
  const hasRoom = beside > 2 * radius && beside < world.config.width - 2 * radius
  const isBeside = hasRoom && position.y[id] > above + SKIN && Math.abs(position.x[id] - beside) <= SKIN
  if (isBeside) {
    position.x[id] = beside
    velocity.x[id] = side * Math.abs(velocity.x[id])
  } else {
    // This also lifts out a ball that the paddle was moved onto, or has pinned to a wall.
    position.y[id] = above
  }
  if (velocity.y[id] <= 0) return
  sendUp(world, id)
  if (world.values.stickyPaddle > 0 && !isBeside && !isSpare(world, id)) hold(world, id)
}

function sendUp(world: BreakoutWorld, id: number): void {
  const { config, values } = world
  const { position, velocity } = world.components
  const offset = (position.x[id] - paddleX(world)) / paddleReach(world)
  if (config.bounce === 'aimed') turn(world, id, offset * config.edgeSlope, -1)
  else velocity.y[id] *= -1
  if (!config.endless) {
    const limit = config.maxSpeed * (values.slowBall > 0 ? config.powerUps.slowFactor : 1)
    scaleSpeed(world, id, clamp(limit / speedOf(world, id), 1, 1 + config.speedUp))
  }
  sharpen(world, id)
  if (isSpare(world, id)) return
  if (world.isRun) charge(world, 'return', position.x[id], position.y[id])
  values.combo = Math.floor(values.combo * world.traits.comboKept)
  values.returns++
  emitAtBall(world, 'paddle', id)
}

function hold(world: BreakoutWorld, id: number): void {
  const { ball } = world.components
  ball.heldFor[id] = world.config.powerUps.holdTicks
  ball.flightLeft[id] = 0
  emitAtBall(world, 'stick', id)
}
