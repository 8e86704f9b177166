import { flightPerTick } from './balls.ts'
import type { BreakoutWorld } from './components.ts'
import { EMPTY } from './kinds.ts'
import { centreX, centreY, firstColumn, firstRow, lastColumn, lastRow } from './layout.ts'
import { paddleReach } from './paddle.ts'

/** Surfaces this close, in pixels, are touching. Far more than rounding error, and far less than anyone can see. */
export const SKIN = 1e-7
/** A path that spends less of a tick than this inside a box has only grazed its corner, or is leaving it. */
const GRAZE = 1e-10

/**
 * Ticks until a moving point enters a box, or Infinity if it never does. The box is centred (dx, dy) from the
 * point. A square ball meets a solid just when its centre enters that solid grown by the ball's radius.
 */
function timeToBox(dx: number, dy: number, halfX: number, halfY: number, vx: number, vy: number): number {
  const aheadX = vx < 0 ? -dx : dx
  const aheadY = vy < 0 ? -dy : dy
  const speedX = Math.abs(vx)
  const speedY = Math.abs(vy)
  // Dividing by a speed of 0 gives just the infinities needed.
  const enter = Math.max((aheadX - halfX) / speedX, (aheadY - halfY) / speedY, 0)
  const leave = Math.min((aheadX + halfX) / speedX, (aheadY + halfY) / speedY)
  const isOutside = Math.max(aheadX - halfX, aheadY - halfY) >= -SKIN
  return isOutside && leave - enter > GRAZE ? enter : Infinity
}

// Each of these cuts `world.leg` short at the first thing of its kind in a ball's way. A tie goes to the later call.

export function endLegAtWall({ leg, layout: { radius }, config, components }: BreakoutWorld, id: number): void {
  const { position, velocity } = components
  const vx = velocity.x[id]
  const vy = velocity.y[id]
  const toSide = ((vx < 0 ? radius : config.width - radius) - position.x[id]) / vx
  const toEnd = ((vy < 0 ? radius : config.height - radius) - position.y[id]) / vy
  if (vy !== 0 && toEnd <= leg.ticks) {
    leg.ticks = toEnd
    leg.endsAt = vy < 0 ? 'ceiling' : 'floor'
  }
  if (vx !== 0 && toSide <= leg.ticks) {
    leg.ticks = toSide
    leg.endsAt = 'side'
  }
}

export function endLegAtPaddle(world: BreakoutWorld, id: number): void {
  const { leg, layout } = world
  const { position, velocity } = world.components
  if (position.y[id] + Math.abs(velocity.y[id]) * flightPerTick(world) + layout.radius + SKIN < layout.paddleTop) return
  const { paddle } = world
  if (paddle === 0) return
  const dx = position.x[paddle] - position.x[id]
  const dy = position.y[paddle] - position.y[id]
  const halfY = layout.paddleHeight / 2 + layout.radius
  const ticks = timeToBox(dx, dy, paddleReach(world), halfY, velocity.x[id], velocity.y[id])
  if (ticks > leg.ticks) return
  leg.ticks = ticks
  leg.endsAt = 'paddle'
}

export function endLegAtBrick(world: BreakoutWorld, id: number): void {
  const { leg, layout } = world
  const { position, velocity } = world.components
  const y = position.y[id]
  const reach = layout.radius + SKIN
  if (Math.min(y, y + velocity.y[id] * leg.ticks) - reach > layout.bottom) return
  // Short legs keep the cells to search few, however fast the ball.
  const longest = layout.pitchX / Math.max(Math.abs(velocity.x[id]), Math.abs(velocity.y[id]))
  if (longest < leg.ticks) {
    leg.ticks = longest
    leg.endsAt = 'nothing'
  }
  const x = position.x[id]
  const toX = x + velocity.x[id] * leg.ticks
  const toY = y + velocity.y[id] * leg.ticks
  const left = firstColumn(layout, Math.min(x, toX) - reach)
  const right = lastColumn(layout, Math.max(x, toX) + reach)
  const bottom = lastRow(layout, Math.max(y, toY) + reach)
  for (let row = firstRow(layout, Math.min(y, toY) - reach); row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      if (world.grid.tiles[row * layout.columns + column] !== EMPTY) endLegAtCell(world, id, column, row)
    }
  }
}

/** Gives whether the ball's path runs into the brick at all, within the leg or after it. */
export function endLegAtCell(
  { leg, layout, components }: BreakoutWorld,
  id: number,
  column: number,
  row: number,
): boolean {
  const { position, velocity } = components
  const dx = centreX(layout, column) - position.x[id]
  const dy = centreY(layout, row) - position.y[id]
  const halfX = layout.brickWidth / 2 + layout.radius
  const halfY = layout.brickHeight / 2 + layout.radius
  const ticks = timeToBox(dx, dy, halfX, halfY, velocity.x[id], velocity.y[id])
  if (ticks <= leg.ticks) {
    leg.ticks = ticks
    leg.endsAt = 'brick'
  }
  return ticks < Infinity
}
