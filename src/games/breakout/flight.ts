import { getEntityComponents, hasComponent, removeComponent } from 'bitecs'
import { despawn, query } from 'myriad-arcade/engine'
import { emitAtBall, veer } from './balls.ts'
import { breakBrick, hitBrick } from './bricks.ts'
import type { BreakoutWorld } from './components.ts'
import { endLegAtBrick, endLegAtCell, endLegAtPaddle, endLegAtWall, SKIN } from './impact.ts'
import { EMPTY, TILE } from './kinds.ts'
import { centreY, clamp, firstColumn, firstRow, lastColumn, lastRow } from './layout.ts'
import { isSpare } from './queries.ts'
import { chargeAtBrick } from './run/charge.ts'

/** A ball rattling in a gap of nearly its own width gives up the rest of the tick after this many. */
export const MAX_BOUNCES = 256

/**
 * Flies a ball for its `flightLeft`, from one contact to the next, bouncing off walls and bricks.
 * It stops against the paddle with the rest of its flight in hand, for `paddleBounce`.
 */
export function fly(world: BreakoutWorld, id: number): void {
  const { ball } = world.components
  for (let bounces = 0; ball.flightLeft[id] > 0 && bounces < MAX_BOUNCES; ) {
    flyLeg(world, id)
    const { endsAt } = world.leg
    if (endsAt === 'paddle') return
    if (endsAt === 'nothing') continue
    if (endsAt === 'brick') bounceOffBricks(world, id)
    else bounceOffWall(world, id)
    bounces++
    if (world.tick - ball.idleSince[id] > world.config.loopTicks) veer(world, id)
  }
  ball.flightLeft[id] = 0
}

function flyLeg(world: BreakoutWorld, id: number): void {
  const { leg, config } = world
  const { radius } = world.layout
  const { position, velocity, ball } = world.components
  leg.ticks = ball.flightLeft[id]
  leg.endsAt = 'nothing'
  endLegAtWall(world, id)
  endLegAtBrick(world, id)
  endLegAtPaddle(world, id)
  position.x[id] = clamp(position.x[id] + velocity.x[id] * leg.ticks, radius, config.width - radius)
  position.y[id] = clamp(position.y[id] + velocity.y[id] * leg.ticks, radius, config.height - radius)
  ball.flightLeft[id] -= leg.ticks
}

function bounceOffWall(world: BreakoutWorld, id: number): void {
  const { velocity, ball } = world.components
  const { endsAt } = world.leg
  if (endsAt === 'floor' && !world.config.endless && !isSavedFromFloor(world, id)) {
    ball.flightLeft[id] = 0
    if (!isSpare(world, id)) emitAtBall(world, 'ballLost', id)
    despawn(world, id)
    world.values.ballsJustLost++
    return
  }
  if (endsAt === 'side') velocity.x[id] *= -1
  else velocity.y[id] *= -1
  emitAtBall(world, 'wall', id)
}

/** Hits every brick that the ball is running into at this instant, and reverses each axis at most once. */
function bounceOffBricks(world: BreakoutWorld, id: number): void {
  const { layout, grid } = world
  const { position, velocity } = world.components
  const reach = layout.radius + SKIN
  const left = firstColumn(layout, position.x[id] - reach)
  const right = lastColumn(layout, position.x[id] + reach)
  const bottom = lastRow(layout, position.y[id] + reach)
  let signX = 1
  let signY = 1
  for (let row = firstRow(layout, position.y[id] - reach); row <= bottom; row++) {
    const dy = centreY(layout, row) - position.y[id]
    const isTopOrBottom = dy * velocity.y[id] > 0 && Math.abs(dy) >= layout.brickHeight / 2 + layout.radius - SKIN
    for (let column = left; column <= right; column++) {
      const cell = row * layout.columns + column
      if (grid.tiles[cell] === EMPTY || !endLegAtCell(world, id, column, row)) continue
      if (goesThrough(world, id, cell)) continue
      // A brick that still stands must reflect by its face, or the ball would go on into it.
      if (isTopOrBottom || (world.config.bounce === 'vertical' && grid.tiles[cell] === EMPTY)) signY = -1
      else signX = -1
    }
  }
  velocity.x[id] *= signX
  velocity.y[id] *= signY
}

/** Hits a brick, and gives whether the ball flies on without bouncing. */
function goesThrough(world: BreakoutWorld, id: number, cell: number): boolean {
  const { ball, energized, piercing } = world.components
  const { tiles } = world.grid
  const burns = tiles[cell] !== TILE.unbreakable && hasComponent(world, id, energized)
  if (burns) {
    world.values.ticksWithoutHit = 0
    breakBrick(world, cell)
  } else if (!hitBrick(world, cell, 1 + world.traits.damage)) return false
  ball.idleSince[id] = world.tick
  if (world.isRun) chargeAtBrick(world, 'hit', cell)
  if (burns) return true
  if (tiles[cell] !== EMPTY || !hasComponent(world, id, piercing)) return false
  if (piercing.bricks[id] > 1) piercing.bricks[id]--
  else removeComponent(world, id, piercing)
  return true
}

function isSavedFromFloor(world: BreakoutWorld, id: number): boolean {
  if (isSpare(world, id)) return world.random.chance(world.traits.floorBounce)
  const [net] = query(world, [world.components.net])
  if (net === undefined) return false
  // The inspector can put a net on a brick or the paddle, which must outlive it.
  if (getEntityComponents(world, net).length === 1) despawn(world, net)
  else removeComponent(world, net, world.components.net)
  emitAtBall(world, 'net', id)
  return true
}
