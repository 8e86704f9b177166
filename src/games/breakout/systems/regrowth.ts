import { removeComponent } from 'bitecs'
import { queueRegrowth } from '../bricks.ts'
import type { BreakoutWorld } from '../components.ts'
import { EMPTY, KINDS } from '../kinds.ts'
import { firstColumn, firstRow, lastColumn, lastRow } from '../layout.ts'
import { ballsOf } from '../queries.ts'

/** Bricks grow in batches, since each batch costs a pass over the balls. */
const TICKS_PER_BATCH = 8
/** Marks a cell during this system alone. */
const GROWING = 255

/** In an endless game the bricks that are due grow back. One with a ball in its place waits another turn. */
export function regrowth(world: BreakoutWorld): void {
  const { regrowing, grid, tick } = world
  if (regrowing.count === 0 || tick % TICKS_PER_BATCH !== 0) return
  const { brick, broken } = world.components
  const { ids } = regrowing
  let due = 0
  for (; due < regrowing.count; due++) {
    const id = ids[(regrowing.head + due) % ids.length]
    if (brick.regrowsAt[id] > tick) break
    grid.tiles[brick.cell[id]] = GROWING
  }
  if (due > 0) unmarkUnderBalls(world)
  for (; due > 0; due--) {
    const id = ids[regrowing.head]
    regrowing.head = (regrowing.head + 1) % ids.length
    regrowing.count--
    if (grid.tiles[brick.cell[id]] === GROWING) {
      grid.tiles[brick.cell[id]] = brick.kind[id]
      brick.hitsLeft[id] = KINDS[brick.kind[id]].hits
      brick.regrowsAt[id] = 0
      removeComponent(world, id, broken)
      grid.standing++
    } else {
      queueRegrowth(world, id)
    }
  }
}

function unmarkUnderBalls(world: BreakoutWorld): void {
  const { layout } = world
  const { tiles } = world.grid
  const { x, y } = world.components.position
  const ids = ballsOf(world)
  const { radius, columns } = layout
  for (let index = 0; index < ids.length; index++) {
    const id = ids[index]
    if (y[id] - radius > layout.bottom) continue
    const left = firstColumn(layout, x[id] - radius)
    const right = lastColumn(layout, x[id] + radius)
    const bottom = lastRow(layout, y[id] + radius)
    for (let row = firstRow(layout, y[id] - radius); row <= bottom; row++) {
      for (let cell = row * columns + left; cell <= row * columns + right; cell++) {
        if (tiles[cell] === GROWING) tiles[cell] = EMPTY
      }
    }
  }
}
