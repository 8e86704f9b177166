import { despawn, emit, query, spawn } from 'myriad-arcade/engine'
import { hitBrick } from '../bricks.ts'
import type { BreakoutWorld } from '../components.ts'
import { EMPTY } from '../kinds.ts'
import { firstRow, lastRow } from '../layout.ts'
import { paddleWidth } from '../paddle.ts'
import { chargeAtBrick } from '../run/charge.ts'

const RELOAD_TICKS = 220
const BOLT_SPEED = 8

/** Whatever has a laser fires a volley from its ends, as long as a ball is in play and there are bricks to hit. */
export function lasers(world: BreakoutWorld): void {
  if (world.values.serving || world.grid.standing === 0) return
  const { position, laser } = world.components
  for (const id of query(world, [position, laser])) {
    if (laser.readyIn[id]-- > 0) continue
    laser.readyIn[id] = RELOAD_TICKS * world.traits.reload
    const count = Math.max(1, world.traits.lasers)
    for (let place = 0; place < count; place++) {
      const across = count === 1 ? 0 : place / (count - 1) - 0.5
      const from = { x: position.x[id] + across * (paddleWidth(world) - 2 * world.layout.radius), y: position.y[id] }
      spawn(world, { position: from, previous: from, bolt: {} })
    }
    emit(world, 'laser', position.x[id], position.y[id])
  }
}

/** Bolts fly straight up, and hit the first brick in their way. */
export function bolts(world: BreakoutWorld): void {
  const { position, previous, bolt } = world.components
  for (const id of query(world, [position, previous, bolt])) {
    previous.y[id] = position.y[id]
    position.y[id] -= BOLT_SPEED
    const cell = firstBrickAbove(world, position.x[id], previous.y[id], position.y[id])
    if (cell !== undefined && hitBrick(world, cell, 1 + world.traits.boltDamage) && world.isRun)
      chargeAtBrick(world, 'bolt', cell)
    if (cell !== undefined || position.y[id] < 0) despawn(world, id)
  }
}

function firstBrickAbove({ layout, grid }: BreakoutWorld, x: number, fromY: number, toY: number): number | undefined {
  const column = Math.floor((x - layout.left) / layout.pitchX)
  if (column < 0 || column >= layout.columns) return undefined
  for (let row = lastRow(layout, fromY); row >= firstRow(layout, toY); row--) {
    if (grid.tiles[row * layout.columns + column] !== EMPTY) return row * layout.columns + column
  }
  return undefined
}
