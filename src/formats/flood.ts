import { type GridSize, neighbour } from '../engine/space/grid.ts'

/**
 * Lists connected open cells, nearest first. One queue serves every search, so a map of a million pockets
 * still takes linear time, and each result is valid only until the next search.
 */
export class Flood {
  private readonly queue: Int32Array
  private readonly seen: Uint8Array

  constructor(
    private readonly grid: GridSize,
    private readonly isOpen: (cell: number) => boolean,
  ) {
    this.seen = new Uint8Array(grid.width * grid.height)
    this.queue = new Int32Array(this.seen.length)
  }

  from(sources: readonly number[]): Int32Array {
    this.seen.fill(0)
    return this.queue.subarray(0, this.spread(sources))
  }

  /** The largest region, or the largest that holds one of `seeds`. It is listed from its first cell or seed. */
  largestRegion(seeds?: readonly number[]): Int32Array {
    this.seen.fill(0)
    let [bestSeed, bestSize] = [0, 0]
    for (let index = 0; index < (seeds ?? this.seen).length; index++) {
      const seed = seeds ? seeds[index] : index
      if (this.seen[seed] || !this.isOpen(seed)) continue
      const size = this.spread([seed])
      if (size > bestSize) [bestSeed, bestSize] = [seed, size]
    }
    return this.from([bestSeed])
  }

  private spread(sources: readonly number[]): number {
    const { grid, queue, seen } = this
    queue.set(sources)
    for (const cell of sources) seen[cell] = 1
    let queued = sources.length
    for (let index = 0; index < queued; index++) {
      for (let direction = 0; direction < 4; direction++) {
        const next = neighbour(grid, queue[index], direction)
        if (next < 0 || seen[next] || !this.isOpen(next)) continue
        seen[next] = 1
        queue[queued++] = next
      }
    }
    return queued
  }
}
