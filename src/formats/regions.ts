import { flood, type GridSize } from '../engine/space/grid.ts'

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

  constructor(private readonly grid: GridSize & { cells: Uint8Array }) {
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
