// The shape of a maze: its open regions and its outer wall.
import { countCells, flood, type GridSize } from '../engine/space/grid.ts'

interface Cells extends GridSize {
  cells: Uint8Array
}

/** Walls that take this much of the border are an outer wall. */
export const OUTER_WALL_SHARE = 0.6
/** Walls round fewer open cells than this are an obstacle, and no maze with a margin. */
const SMALLEST_ROOM = 4
/** A wall in the cells that are given, and in their copy also a cell that has been reached. */
const BLOCKED = 1

/**
 * Lists connected open cells, nearest first. One queue serves every search, so a map of a million pockets
 * still takes linear time, and each result is valid only until the next search.
 */
export class Regions {
  private readonly marks: Uint8Array
  private readonly queue: Int32Array
  private readonly enter: (cell: number) => boolean

  constructor(private readonly grid: Cells) {
    const marks = new Uint8Array(grid.cells.length)
    this.marks = marks
    this.queue = new Int32Array(marks.length)
    this.enter = (cell): boolean => {
      if (marks[cell] === BLOCKED) return false
      marks[cell] = BLOCKED
      return true
    }
  }

  from(sources: readonly number[]): Int32Array {
    this.marks.set(this.grid.cells)
    return this.spread(sources)
  }

  /** The largest region, or the largest that holds one of `seeds`. It is listed from its first cell or seed. */
  largest(seeds?: readonly number[]): Int32Array {
    const { marks, queue } = this
    marks.set(this.grid.cells)
    let [bestSeed, bestSize, lastSeed] = [0, 0, 0]
    for (let index = 0, count = (seeds ?? marks).length; index < count; index++) {
      const seed = seeds ? seeds[index] : index
      if (marks[seed] === BLOCKED) continue
      lastSeed = seed
      const size = this.spread([seed]).length
      if (size > bestSize) [bestSeed, bestSize] = [seed, size]
    }
    // Most mazes are one region, which is then still in the queue.
    return bestSeed === lastSeed ? queue.subarray(0, bestSize) : this.from([bestSeed])
  }

  private spread(sources: readonly number[]): Int32Array {
    for (const cell of sources) this.marks[cell] = BLOCKED
    return flood(this.grid, sources, this.enter, this.queue)
  }
}

const largestRegions = new WeakMap<Uint8Array, { size: number; farEnd?: number }>()

/** The size of the largest region, and its farthest empty cell. It is remembered, since several steps ask and maps may be huge. */
export function largestRegion(maze: Cells): { size: number; farEnd?: number } {
  const { cells } = maze
  let found = largestRegions.get(cells)
  if (found) return found
  const region = new Regions(maze).largest()
  found = { size: region.length, farEnd: region.findLast((cell) => cells[cell] === 0) }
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

/** A maze cut down to its outer wall, if it has one with a margin round it. `x` and `y` are where the cut starts. */
export function withoutMargin(whole: Cells): Cells & { x: number; y: number } {
  const { width, height, cells } = whole
  const uncut = { width, height, cells, x: 0, y: 0 }
  const [top, bottom] = [cells.indexOf(BLOCKED), cells.lastIndexOf(BLOCKED)].map((cell) => Math.floor(cell / width))
  if (top < 0) return uncut
  let [left, right] = [width, 0]
  for (let y = top; y <= bottom; y++) {
    const row = cells.subarray(y * width, (y + 1) * width)
    if (row.includes(BLOCKED)) left = Math.min(left, row.indexOf(BLOCKED))
    right = Math.max(right, row.lastIndexOf(BLOCKED))
  }
  const size = { width: right - left + 1, height: bottom - top + 1 }
  if (size.width * size.height === cells.length) return uncut
  const cut = { ...size, cells: new Uint8Array(size.width * size.height), x: left, y: top }
  for (let y = top; y <= bottom; y++) {
    cut.cells.set(cells.subarray(y * width + left, y * width + right + 1), (y - top) * size.width)
  }
  return hasOuterWall(cut) && cut.cells.length - countCells(cut.cells, BLOCKED) >= SMALLEST_ROOM ? cut : uncut
}
