import type { GridSize } from '../engine/space/grid.ts'

/** The value that blocks the way, in the cells that a flood is given and in its own copy of them. */
const BLOCKED = 1

/**
 * Lists the connected cells that do not hold 1, nearest first, and remembers them until the next search.
 * It works on a copy with a blocked frame, so a step needs no test for the edge. One queue serves every search,
 * so a map of a million pockets still takes linear time.
 */
export class Flood {
  private readonly stride: number
  private readonly framed: Uint8Array
  private readonly queue: Int32Array
  /** How many cells the last search reached. */
  size = 0

  constructor(private readonly grid: GridSize & { cells: Uint8Array }) {
    this.stride = grid.width + 1
    this.framed = new Uint8Array(this.stride * (grid.height + 2))
    this.queue = new Int32Array(grid.cells.length + 1)
  }

  /** One of the cells reached, by its place in order of distance. */
  cellAt(place: number): number {
    const framed = this.queue[place]
    return framed - this.stride - (Math.floor(framed / this.stride) - 1)
  }

  from(sources: readonly number[]): this {
    this.reset()
    for (const [place, cell] of sources.entries()) this.queue[place] = this.frame(cell)
    this.spread(sources.length)
    return this
  }

  /** Searches the largest region, or the largest that holds one of `seeds`, from its first cell or seed. */
  largestRegion(seeds?: readonly number[]): this {
    this.reset()
    const { framed, queue } = this
    const starts = seeds?.map((cell) => this.frame(cell))
    let [best, bestSize, last] = [0, 0, 0]
    for (let index = 0, count = (starts ?? framed).length; index < count; index++) {
      const start = starts ? starts[index] : index
      if (framed[start] === BLOCKED) continue
      queue[0] = last = start
      this.spread(1)
      if (this.size > bestSize) [best, bestSize] = [start, this.size]
    }
    if (best === last) return this
    this.reset()
    queue[0] = best
    this.spread(1)
    return this
  }

  private frame(cell: number): number {
    return cell + this.stride + Math.floor(cell / this.grid.width)
  }

  private reset(): void {
    const { width, height, cells } = this.grid
    this.framed.fill(BLOCKED)
    for (let y = 0; y < height; y++) this.framed.set(cells.subarray(y * width, (y + 1) * width), (y + 1) * this.stride)
    this.size = 0
  }

  /** The order of the steps, clockwise from up, decides where a start and an exit are put. */
  private spread(sources: number): void {
    const { framed, queue, stride } = this
    let queued = sources
    for (let place = 0; place < sources; place++) framed[queue[place]] = BLOCKED
    for (let place = 0; place < queued; place++) {
      const cell = queue[place]
      queued = enqueue(framed, queue, queued, cell - stride)
      queued = enqueue(framed, queue, queued, cell + 1)
      queued = enqueue(framed, queue, queued, cell + stride)
      queued = enqueue(framed, queue, queued, cell - 1)
    }
    this.size = queued
  }
}

/** Gives the queue's new length. It writes even a blocked cell, past the end, since a maze defeats branch prediction. */
function enqueue(framed: Uint8Array, queue: Int32Array, length: number, cell: number): number {
  const isOpen = Number(framed[cell] !== BLOCKED)
  framed[cell] = BLOCKED
  queue[length] = cell
  return length + isOpen
}
