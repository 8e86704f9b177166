/** However far the entities are spread, there are at most about this many cells for each. */
const MAX_CELLS_PER_ENTITY = 4
const MIN_CELLS = 1024

/**
 * Finds neighbours in continuous space. Fill it from a query at the start of a system, and then ask. It holds a copy
 * of the positions and no state of the game, and its answers depend only on those positions and their order.
 */
export class SpatialIndex {
  private cellSize = 1
  private left = 0
  private top = 0
  private columns = 0
  private rows = 0
  /** Where each cell's entries begin. The entries lie cell by cell, and the cells row by row. */
  private starts = new Int32Array(0)
  private cells = new Int32Array(0)
  private ids = new Int32Array(0)
  private xs = new Float64Array(0)
  private ys = new Float64Array(0)

  /** `spacing` is about the radius that will be asked for. It changes the speed, and the order of the answers. */
  constructor(private readonly spacing: number) {
    if (!(spacing > 0)) throw new RangeError(`A spatial index needs a spacing above 0, not ${spacing}.`)
  }

  fill(ids: ArrayLike<number>, x: ArrayLike<number>, y: ArrayLike<number>): this {
    const count = ids.length
    this.fitAround(ids, x, y)
    const { starts, cells, xs, ys, ids: entries, columns, left, top } = this
    const scale = 1 / this.cellSize
    const cellCount = columns * this.rows
    starts.fill(0, 0, cellCount + 1)
    for (let index = 0; index < count; index++) {
      const id = ids[index]
      const cell = (((y[id] - top) * scale) | 0) * columns + (((x[id] - left) * scale) | 0)
      cells[index] = cell
      starts[cell]++
    }
    for (let cell = 1; cell <= cellCount; cell++) starts[cell] += starts[cell - 1]
    for (let index = count - 1; index >= 0; index--) {
      const id = ids[index]
      const entry = --starts[cells[index]]
      entries[entry] = id
      xs[entry] = x[id]
      ys[entry] = y[id]
    }
    return this
  }

  /** The entities that were within `radius` of a point when it was filled, and no more than `limit` of them. */
  near(x: number, y: number, radius: number, limit = Number.POSITIVE_INFINITY): number[] {
    const found: number[] = []
    const { starts, ids, xs, ys, columns } = this
    const firstColumn = Math.max(0, this.columnOf(x - radius))
    const lastColumn = Math.min(columns - 1, this.columnOf(x + radius))
    const lastRow = firstColumn <= lastColumn ? Math.min(this.rows - 1, this.rowOf(y + radius)) : -1
    for (let row = Math.max(0, this.rowOf(y - radius)); row <= lastRow; row++) {
      const end = starts[row * columns + lastColumn + 1]
      for (let entry = starts[row * columns + firstColumn]; entry < end && found.length < limit; entry++) {
        const dx = xs[entry] - x
        const dy = ys[entry] - y
        if (dx * dx + dy * dy <= radius * radius) found.push(ids[entry])
      }
    }
    return found
  }

  /** The entity that was nearest to a point, or 0 if none was within `radius`. */
  nearest(x: number, y: number, radius = Number.POSITIVE_INFINITY): number {
    const { starts, ids, xs, ys, columns, rows } = this
    let best = 0
    let bestSquared = radius * radius
    // Ever wider squares, until one holds the whole circle through the best so far.
    for (let reach = this.cellSize; rows > 0; reach *= 2) {
      const firstColumn = Math.max(0, this.columnOf(x - reach))
      const lastColumn = Math.min(columns - 1, this.columnOf(x + reach))
      const lastRow = firstColumn <= lastColumn ? Math.min(rows - 1, this.rowOf(y + reach)) : -1
      for (let row = Math.max(0, this.rowOf(y - reach)); row <= lastRow; row++) {
        for (let entry = starts[row * columns + firstColumn]; entry < starts[row * columns + lastColumn + 1]; entry++) {
          const squared = (xs[entry] - x) * (xs[entry] - x) + (ys[entry] - y) * (ys[entry] - y)
          if (!(squared < bestSquared || (best === 0 && squared === bestSquared))) continue
          best = ids[entry]
          bestSquared = squared
        }
      }
      if (!(reach * reach < bestSquared)) break
    }
    return best
  }

  private columnOf(x: number): number {
    return Math.floor((x - this.left) * (1 / this.cellSize))
  }

  private rowOf(y: number): number {
    return Math.floor((y - this.top) * (1 / this.cellSize))
  }

  private fitAround(ids: ArrayLike<number>, x: ArrayLike<number>, y: ArrayLike<number>): void {
    const count = ids.length
    let left = Number.POSITIVE_INFINITY
    let top = left
    let right = -left
    let bottom = -left
    let sum = 0
    for (let index = 0; index < count; index++) {
      const across = x[ids[index]]
      const down = y[ids[index]]
      if (across < left) left = across
      if (across > right) right = across
      if (down < top) top = down
      if (down > bottom) bottom = down
      sum += across + down
    }
    if (!Number.isFinite(sum)) throw new RangeError('A position in the spatial index is not a finite number.')
    Object.assign(this, { left, top, columns: 0, rows: 0 })
    for (let cellSize = this.spacing; count > 0; cellSize *= 2) {
      this.cellSize = cellSize
      this.columns = this.columnOf(right) + 1
      this.rows = this.rowOf(bottom) + 1
      if (this.columns * this.rows <= MIN_CELLS + MAX_CELLS_PER_ENTITY * count) break
    }
    if (this.starts.length <= this.columns * this.rows) this.starts = new Int32Array(2 * this.columns * this.rows + 1)
    if (this.ids.length >= count) return
    this.cells = new Int32Array(2 * count)
    this.ids = new Int32Array(2 * count)
    this.xs = new Float64Array(2 * count)
    this.ys = new Float64Array(2 * count)
  }
}
