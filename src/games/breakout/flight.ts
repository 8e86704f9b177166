import { emitAtBall, veer } from './balls.ts'
import { hitBrick } from './bricks.ts'
import type { BreakoutWorld } from './components.ts'
import { EMPTY } from './kinds.ts'
import { centreX, centreY, clamp, firstColumn, firstRow, lastColumn, lastRow } from './layout.ts'
import { paddleOf, paddleReach } from './paddle.ts'
import { SKIN, timeToBox } from './sweep.ts'

/** A ball rattling in a gap of nearly its own width gives up the rest of the tick after this many. */
export const MAX_BOUNCES = 256

/**
 * Flies a ball for its `flightLeft`, from one contact to the next, bouncing off walls and bricks.
 * It stops against the paddle with the rest of its flight in hand, for `paddleBounce`.
 */
export function fly(world: BreakoutWorld, id: number): void {
  const { layout, grid } = world
  const { position, velocity, ball } = world.components
  const { width, height } = world.config
  const { radius, columns } = layout
  const halfX = layout.brickWidth / 2 + radius
  const halfY = layout.brickHeight / 2 + radius
  const paddle = paddleOf(world)

  for (let bounces = 0; ball.flightLeft[id] > 0 && bounces < MAX_BOUNCES; ) {
    const x = position.x[id]
    const y = position.y[id]
    const vx = velocity.x[id]
    const vy = velocity.y[id]
    const toSide = vx === 0 ? Infinity : ((vx < 0 ? radius : width - radius) - x) / vx
    const toEnd = vy === 0 ? Infinity : ((vy < 0 ? radius : height - radius) - y) / vy
    let time = Math.min(ball.flightLeft[id], toSide, toEnd)

    let toPaddle = Infinity
    if (Math.max(y, y + vy * time) + radius + SKIN >= layout.paddleTop) {
      const halfHeight = layout.paddleHeight / 2 + radius
      toPaddle = timeToBox(position.x[paddle] - x, position.y[paddle] - y, paddleReach(world), halfHeight, vx, vy)
      time = Math.min(time, toPaddle)
    }

    let toBrick = Infinity
    if (Math.min(y, y + vy * time) - radius - SKIN <= layout.bottom) {
      // Short legs keep the cells to search few, however fast the ball.
      time = Math.min(time, layout.pitchX / Math.max(Math.abs(vx), Math.abs(vy)))
      const left = firstColumn(layout, Math.min(x, x + vx * time) - radius - SKIN)
      const right = lastColumn(layout, Math.max(x, x + vx * time) + radius + SKIN)
      const bottom = lastRow(layout, Math.max(y, y + vy * time) + radius + SKIN)
      for (let row = firstRow(layout, Math.min(y, y + vy * time) - radius - SKIN); row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
          if (grid.tiles[row * columns + column] === EMPTY) continue
          const toThis = timeToBox(centreX(layout, column) - x, centreY(layout, row) - y, halfX, halfY, vx, vy)
          toBrick = Math.min(toBrick, toThis)
        }
      }
      time = Math.min(time, toBrick)
    }

    position.x[id] = clamp(x + vx * time, radius, width - radius)
    position.y[id] = clamp(y + vy * time, radius, height - radius)
    ball.flightLeft[id] -= time
    if (time === toPaddle) return
    if (time === toBrick) bounceOffBricks(world, id)
    else if (time === toSide || time === toEnd) bounceOffWall(world, id, time === toSide)
    else continue
    bounces++
    if (world.tick - ball.idleSince[id] > world.config.loopTicks) veer(world, id)
  }
  ball.flightLeft[id] = 0
}

function bounceOffWall(world: BreakoutWorld, id: number, isSide: boolean): void {
  const { velocity, ball } = world.components
  if (!isSide && velocity.y[id] > 0 && !world.config.endless) {
    ball.flightLeft[id] = 0
    world.pools.balls.release(id)
    emitAtBall(world, 'ballLost', id)
    return
  }
  if (isSide) velocity.x[id] *= -1
  else velocity.y[id] *= -1
  emitAtBall(world, 'wall', id)
}

/** Hits every brick that the ball is running into at this instant, and reverses each axis at most once. */
function bounceOffBricks(world: BreakoutWorld, id: number): void {
  const { layout, grid } = world
  const { position, velocity, ball } = world.components
  const x = position.x[id]
  const y = position.y[id]
  const vx = velocity.x[id]
  const vy = velocity.y[id]
  const halfX = layout.brickWidth / 2 + layout.radius
  const halfY = layout.brickHeight / 2 + layout.radius
  const reach = layout.radius + SKIN
  const left = firstColumn(layout, x - reach)
  const right = lastColumn(layout, x + reach)
  const bottom = lastRow(layout, y + reach)
  for (let row = firstRow(layout, y - reach); row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const cell = row * layout.columns + column
      const dy = centreY(layout, row) - y
      if (grid.tiles[cell] === EMPTY) continue
      if (timeToBox(centreX(layout, column) - x, dy, halfX, halfY, vx, vy) === Infinity) continue
      if (hitBrick(world, cell)) ball.idleSince[id] = world.tick
      const struckTopOrBottom = dy * vy > 0 && Math.abs(dy) >= halfY - SKIN
      // A brick that still stands must reflect by its face, or the ball would go on into it.
      if (struckTopOrBottom || (world.config.bounce === 'vertical' && grid.tiles[cell] === EMPTY)) velocity.y[id] = -vy
      else velocity.x[id] = -vx
    }
  }
}
