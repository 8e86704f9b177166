// The shape of a maze: its open regions and its outer wall.
import { countCells, flood, type GridSize } from '../engine/space/grid.ts'

export interface Cells extends GridSize {
  cells: Uint8Array
}

/** `x` and `y` are where it starts in the whole. */
interface Cut extends Cells {
  x: number
  y: number
}

/** Walls that take this much of the border are an outer wall. */
export const OUTER_WALL_SHARE = 0.6
/** An outer wall that takes this much did not come about by chance. */
export const CLOSED_SHARE = 0.8
/** Walls round fewer open cells than this are an obstacle, and no maze with a margin. */
const SMALLEST_ROOM = 4
/** A wall in the cells that are given, and in their copy also a cell that has been reached. */
const BLOCKED = 1

/**
 * Gives a function that lists the open cells joined to some others, nearest first, and that lists no cell twice.
 * Its calls share one queue, so a map of a million pockets takes linear time, and a list is valid only until the next.
 */
function startSearch(grid: Cells): { marks: Uint8Array; spread(sources: readonly number[]): Int32Array } {
  const [marks, queue] = [grid.cells.slice(), new Int32Array(grid.cells.length)]
  const enter = (cell: number): boolean => {
    if (marks[cell] === BLOCKED) return false
    marks[cell] = BLOCKED
    return true
  }
  return { marks, spread: (sources) => flood(grid, sources.filter(enter), enter, queue) }
}

export function cellsJoinedTo(grid: Cells, sources: readonly number[]): Int32Array {
  return startSearch(grid).spread(sources)
}

/** The cells of the largest region, or of the largest that holds one of `seeds`, from its first cell or seed. */
export function cellsOfLargest(grid: Cells, seeds?: readonly number[]): Int32Array {
  const { marks, spread } = startSearch(grid)
  let [best, bestSeed, lastSeed]: [Int32Array, number, number] = [new Int32Array(), 0, 0]
  for (let index = 0, count = (seeds ?? marks).length; index < count; index++) {
    const seed = seeds ? seeds[index] : index
    if (marks[seed] === BLOCKED) continue
    lastSeed = seed
    const region = spread([seed])
    if (region.length > best.length) [best, bestSeed] = [region, seed]
  }
  // Most mazes are one region, which is then still in the queue.
  return bestSeed === lastSeed ? best : cellsJoinedTo(grid, [bestSeed])
}

interface Region {
  size: number
  /** How much of the floor lies outside it. */
  splitShare: number
  /** Its farthest empty cell. */
  farEnd?: number
}

const largestRegions = new WeakMap<Uint8Array, Region>()

/** It is remembered, since several steps ask and maps may be huge. */
export function largestRegion(maze: Cells): Region {
  const { cells } = maze
  let found = largestRegions.get(cells)
  if (found) return found
  const region = cellsOfLargest(maze)
  const splitShare = 1 - region.length / (cells.length - countCells(cells, BLOCKED))
  found = { size: region.length, splitShare, farEnd: region.findLast((cell) => cells[cell] === 0) }
  largestRegions.set(cells, found)
  return found
}

/** The cells round the edge, clockwise from the top left. */
export function borderCells({ width, height }: GridSize): number[] {
  const run = (from: number, step: number, length: number): number[] =>
    Array.from({ length }, (_, index) => from + index * step)
  if (width === 1 || height === 1) return run(0, 1, width * height)
  return [
    ...run(0, 1, width - 1),
    ...run(width - 1, width, height - 1),
    ...run(width * height - 1, -1, width - 1),
    ...run(width * (height - 1), -width, height - 1),
  ]
}

export function borderShare(maze: Cells): number {
  const border = borderCells(maze)
  return border.filter((cell) => maze.cells[cell] === BLOCKED).length / border.length
}

export function hasOuterWall(maze: Cells): boolean {
  return borderShare(maze) >= OUTER_WALL_SHARE
}

/** A maze cut down to its outer wall, if it has one with a margin round it. */
export function withoutMargin(whole: Cells): Cut {
  const cut = cutToWalls(whole)
  if (cut.cells === whole.cells) return cut
  const isRoom = hasOuterWall(cut) && cut.cells.length - countCells(cut.cells, BLOCKED) >= SMALLEST_ROOM
  return isRoom ? cut : { ...whole, x: 0, y: 0 }
}

/** The smallest rectangle that holds every wall. */
export function cutToWalls({ width, height, cells }: Cells): Cut {
  const [top, bottom] = [cells.indexOf(BLOCKED), cells.lastIndexOf(BLOCKED)].map((cell) => Math.floor(cell / width))
  let [left, right] = [width, 0]
  for (let y = top; y <= bottom; y++) {
    const row = cells.subarray(y * width, (y + 1) * width)
    if (row.includes(BLOCKED)) left = Math.min(left, row.indexOf(BLOCKED))
    right = Math.max(right, row.lastIndexOf(BLOCKED))
  }
  const size = { width: right - left + 1, height: bottom - top + 1 }
  if (top < 0 || size.width * size.height === cells.length) return { width, height, cells, x: 0, y: 0 }
  const cut = { ...size, cells: new Uint8Array(size.width * size.height), x: left, y: top }
  for (let y = top; y <= bottom; y++) {
    cut.cells.set(cells.subarray(y * width + left, y * width + right + 1), (y - top) * size.width)
  }
  return cut
}
