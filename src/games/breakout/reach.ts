import { grid } from 'myriad-arcade/engine'
import { isBreakable, TILE } from './kinds.ts'
import { cellsAround, type Layout } from './layout.ts'

/** The breakable bricks that no ball and no chain of explosions can get at, even with an energy ball from the wall. */
export function sealedCells(layout: Layout, tiles: Uint8Array, blastRadius: number): number[] {
  let reached = reachOfBlasts(layout, tiles, blastRadius, (tile) => tile === TILE.unbreakable || tile === TILE.shield)
  if (tiles.some((tile, cell) => tile === TILE.energyBall && reached[cell]))
    reached = reachOfBlasts(layout, tiles, blastRadius, (tile) => tile === TILE.unbreakable)
  return Array.from(tiles.keys()).filter((cell) => isBreakable(tiles[cell]) && !reached[cell])
}

function reachOfBlasts(
  layout: Layout,
  tiles: Uint8Array,
  radius: number,
  stops: (tile: number) => boolean,
): Uint8Array {
  const reached = reachOfBall(layout, tiles, stops)
  const fuses = Array.from(tiles.keys()).filter((cell) => tiles[cell] === TILE.explosive && reached[cell])
  for (const fuse of fuses) {
    for (const cell of cellsAround(layout, fuse, radius)) {
      if (!reached[cell] && tiles[cell] === TILE.explosive) fuses.push(cell)
      reached[cell] = 1
    }
  }
  return reached
}

/** Floods up from below, through a frame of open cells wherever the field leaves room around the wall. */
function reachOfBall(layout: Layout, tiles: Uint8Array, stops: (tile: number) => boolean): Uint8Array {
  const { columns, rows, left, top, radius } = layout
  const framed = { width: columns + 2, height: rows + 2 }
  const isOpen = (cell: number): boolean => {
    const [x, y] = [grid.xOf(framed, cell) - 1, grid.yOf(framed, cell) - 1]
    if (y === rows) return true
    if (x < 0 || x === columns) return left > 2 * radius
    return y < 0 ? top > 2 * radius : !stops(tiles[y * columns + x])
  }
  const distances = grid.distancesFrom(framed, [framed.width * framed.height - 1], isOpen)
  return tiles.map((_, cell) => {
    const framedCell = grid.cellAt(framed, grid.xOf(layout.wall, cell) + 1, grid.yOf(layout.wall, cell) + 1)
    return distances[framedCell] === grid.UNREACHED ? 0 : 1
  })
}
