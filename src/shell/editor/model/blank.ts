import type { Legend } from '../../../engine/text/grid-level.ts'
import { drawGrid } from '../../../engine/text/write-grid.ts'
import { entryIndex, hasEntries } from '../../../formats/foreign.ts'
import { drawRectangle } from './shapes.ts'

const WIDTH = 15
const HEIGHT = 11

/** The editor knows a maze, as the importers do, only by the names in its legend. */
export function isMaze(legend: Legend): boolean {
  return hasEntries(legend, ['wall', 'exit'])
}

/** An empty board, which for a maze is a walled room with a way out. */
export function blankLevel(legend: Legend): string {
  const board = { width: WIDTH, height: HEIGHT, cells: new Uint8Array(WIDTH * HEIGHT) }
  if (isMaze(legend)) {
    drawRectangle(board, { x: 0, y: 0 }, { x: WIDTH - 1, y: HEIGHT - 1 }, entryIndex(legend, 'wall'))
    board.cells[(HEIGHT - 1) * WIDTH - 1] = entryIndex(legend, 'exit')
    board.cells[WIDTH + 1] = Math.max(0, entryIndex(legend, 'player'))
  }
  return drawGrid(board, legend)
}
