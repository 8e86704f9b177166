import type { GridSize } from './grid.ts'

/** However far the entities are spread, there are at most about this many cells for each. */
const MAX_CELLS_PER_ENTITY = 4
const MIN_CELLS = 1024
/** An entity in a heap is pushed by about twice this many at most, so that the cost stays linear. */
const MAX_PUSHES = 8

type Numbers = { [id: number]: number; readonly length: number }

/** Two columns by entity id, such as a `position` or a `velocity` component. */
export interface Vectors {
  x: Numbers
  y: Numbers
}

/** What a search found: the first `count` of each array. The next search overwrites it. */
export interface Neighbours {
  count: number
  ids: Int32Array
  /** The offset to each, by the shortest way in a space that wraps. */
  dx: Float64Array
  dy: Float64Array
}

/**
 * Finds neighbours in continuous space. Fill it from a query at the start of a system, and then ask. It holds a copy
 * of the positions and no state of the game, so saves and undo need not know of it.
 */
export class SpatialIndex {
  private x: Numbers = []
  private y: Numbers = []
  private left = 0
  private top = 0
  /** Cells to a unit of length. */
  private scaleX = 1
  private scaleY = 1
  private columns = 0
  private rows = 0
  private count = 0
  /**
   * Where each cell's entries begin. They lie cell by cell, and the cells row by row. Each row ends with one more
   * "cell", of spare places, so that `move` shifts no more than two rows.
   */
  private starts = new Int32Array(0)
  private ids = new Int32Array(0)
  private xs = new Float64Array(0)
  private ys = new Float64Array(0)
  /** By entity id, its cell plus 1, once `move` has been used since the last fill. */
  private cellsById = new Int32Array(0)
  private isMovable = false
  private cells = new Int32Array(0)
  private readonly found: Neighbours = { count: 0, ids: this.ids, dx: this.xs, dy: this.ys }
  /** The centre and the radius of the search under way. Fractions passed between functions would be allocated. */
  private readonly search = new Float64Array(new ArrayBuffer(24))
  private readonly wrap: GridSize | undefined

  /**
   * `spacing` is about the radius that will be asked for. It changes the speed, and the order of the answers.
   * With `wrap`, positions are from 0 up to its `width` and `height`, and each edge leads to the opposite one.
   */
  constructor(
    private readonly spacing: number,
    { wrap }: { wrap?: GridSize } = {},
  ) {
    if (!(spacing > 0)) throw new RangeError(`A spatial index needs a spacing above 0, not ${spacing}.`)
    if (wrap && !(wrap.width > 0 && wrap.height > 0)) throw new RangeError('"wrap" needs a width and a height above 0.')
    this.wrap = wrap && { width: wrap.width, height: wrap.height }
  }

  fill(ids: ArrayLike<number>, x: Numbers, y: Numbers): this {
    this.x = x
    this.y = y
    this.isMovable = false
    this.fitAround(ids)
    this.sortIntoCells(ids, false)
    return this
  }

  /** Call this after writing an entity's position, for later searches to find it there. It wraps the position, if need be. */
  move(id: number): void {
    const { x, y, wrap } = this
    if (wrap !== undefined && !(x[id] >= 0 && x[id] < wrap.width && y[id] >= 0 && y[id] < wrap.height))
      this.wrapRound(id)
    if (this.isMovable === false) this.sortIntoCells(this.listed(), true)
    const { starts, ids } = this
    const from = this.cellsById[id] - 1
    if (!(from >= 0)) throw new RangeError(`Entity ${id} was not in the list that the spatial index was filled from.`)
    if (Number.isNaN(x[id] + y[id])) throw new RangeError(`The position of entity ${id} is not a number.`)
    const to = this.cellOf(id)
    let entry = starts[from]
    while (ids[entry] !== id) entry++
    if (to !== from) entry = this.relocate(entry, from, to)
    if (entry < 0) return
    this.xs[entry] = x[id]
    this.ys[entry] = y[id]
  }

  /** The others within `radius` of an entity, with the offset to each. It makes no garbage. */
  neighboursOf(id: number, radius: number): Neighbours {
    this.search[0] = this.x[id]
    this.search[1] = this.y[id]
    this.search[2] = radius
    return this.collect(id)
  }

  /** The entities within `radius` of a point, and no more than `limit` of them, in a new array. */
  near(x: number, y: number, radius: number, limit = Number.POSITIVE_INFINITY): number[] {
    this.search.set([x, y, radius])
    const { ids, count } = this.collect(0, limit)
    return Array.from(ids.subarray(0, Math.min(count, limit)))
  }

  /** The entity nearest to a point, other than `except`, or 0 if none is within `radius`. */
  nearest(x: number, y: number, radius = Number.POSITIVE_INFINITY, except = 0): number {
    const { search } = this
    search[0] = x
    search[1] = y
    // Ever wider circles, until one holds somebody.
    for (let reach = 1 / this.scaleX; this.count > 0; reach *= 2) {
      search[2] = Math.min(reach, radius)
      const { count, ids, dx, dy } = this.collect(except)
      let best = 0
      for (let index = 1; index < count; index++) {
        if (dx[index] * dx[index] + dy[index] * dy[index] < dx[best] * dx[best] + dy[best] * dy[best]) best = index
      }
      if (count > 0) return ids[best]
      if (!(reach < radius) || (this.count === 1 && this.listed()[0] === except)) break
    }
    return 0
  }

  /**
   * Pushes apart each pair that is nearer than `distance`, by adding half of their overlap, times `strength`, to each
   * one's place in `into`. That may be the position, or a velocity that walls will then stop.
   */
  pushApart(distance: number, into: Vectors, strength = 1): void {
    if (this.wrap !== undefined) throw new RangeError('pushApart does not wrap. Use neighboursOf for that.')
    const { starts, columns, rows, ids, found } = this
    const stride = columns + 1
    const [reachX, reachY] = [Math.ceil(distance * this.scaleX), Math.ceil(distance * this.scaleY)]
    const end = starts[rows * stride]
    found.dx.fill(0, 0, end)
    found.dy.fill(0, 0, end)
    this.search[1] = strength / 2
    this.search[2] = distance
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const cell = row * stride + column
        if (starts[cell] === starts[cell + 1]) continue
        const before = Math.min(column, reachX)
        const after = Math.min(columns - 1 - column, reachX) + 1
        for (let entry = starts[cell]; entry < starts[cell + 1]; entry++) {
          // Each pair once: the rest of this row, and then the rows below.
          this.pushFrom(entry, entry + 1, starts[cell + after])
          for (let below = 1; below <= reachY && row + below < rows; below++)
            this.pushFrom(entry, starts[cell + below * stride - before], starts[cell + below * stride + after])
        }
      }
    }
    const { x, y } = into
    for (let row = 0; row < rows; row++) {
      for (let entry = starts[row * stride]; entry < starts[row * stride + columns]; entry++) {
        x[ids[entry]] += found.dx[entry]
        y[ids[entry]] += found.dy[entry]
      }
    }
  }

  private pushFrom(entry: number, start: number, end: number): void {
    const { xs, ys, search } = this
    const { dx: pushX, dy: pushY } = this.found
    const distance = search[2]
    for (let other = start, pushes = 0; other < end && pushes < MAX_PUSHES; other++) {
      let dx = xs[other] - xs[entry]
      let dy = ys[other] - ys[entry]
      if (dx * dx + dy * dy >= distance * distance) continue
      // Two on one spot part in a direction that varies, so that a heap spreads out all round.
      if (dx === 0 && dy === 0) {
        dx = (((entry + other) % 5) - 1.5) * 1e-9
        dy = ((other % 7) - 3) * 1e-9
      }
      const gap = Math.sqrt(dx * dx + dy * dy)
      const share = (search[1] * (distance - gap)) / gap
      pushX[entry] -= dx * share
      pushY[entry] -= dy * share
      pushX[other] += dx * share
      pushY[other] += dy * share
      pushes++
    }
  }

  /** Fills `found` from `search`. It may stop once it has `limit`. */
  private collect(except: number, limit = 0x3fffffff): Neighbours {
    const { found, search, starts, ids, xs, ys, columns, rows, wrap } = this
    const { ids: foundIds, dx: foundX, dy: foundY } = found
    const width = wrap === undefined ? 0 : wrap.width
    const height = wrap === undefined ? 0 : wrap.height
    const x = wrap === undefined ? search[0] : search[0] - width * Math.floor(search[0] / width)
    const y = wrap === undefined ? search[1] : search[1] - height * Math.floor(search[1] / height)
    const radius = search[2]
    const squared = radius * radius
    if (wrap !== undefined && (2 * radius >= width || 2 * radius >= height)) return this.collectFromAll(except)
    // The edge cells also hold those who have moved beyond them.
    const firstColumn = limited((x - radius - this.left) * this.scaleX, columns, wrap)
    const lastColumn = limited((x + radius - this.left) * this.scaleX, columns, wrap)
    const lastRow = rows === 0 ? -1 : limited((y + radius - this.top) * this.scaleY, rows, wrap)
    let count = 0
    for (let row = rows === 0 ? 0 : limited((y - radius - this.top) * this.scaleY, rows, wrap); row <= lastRow; row++) {
      // A row or a column beyond an edge that wraps is one from the other side, seen from a centre moved by one lap.
      const lapY = row < 0 ? -1 : row >= rows ? 1 : 0
      const rowStart = (row - lapY * rows) * (columns + 1)
      const centreY = y - lapY * height
      for (let lapX = firstColumn < 0 ? -1 : 0; lapX <= (lastColumn >= columns ? 1 : 0); lapX++) {
        const centreX = x - lapX * width
        const end = starts[rowStart + Math.min(columns, lastColumn + 1 - lapX * columns)]
        for (
          let entry = starts[rowStart + Math.max(0, firstColumn - lapX * columns)];
          entry < end && count < limit;
          entry++
        ) {
          const dx = xs[entry] - centreX
          const dy = ys[entry] - centreY
          // With no branch, which the processor would mispredict.
          foundIds[count] = ids[entry]
          foundX[count] = dx
          foundY[count] = dy
          count += +(dx * dx + dy * dy <= squared) & +(ids[entry] !== except)
        }
      }
    }
    found.count = count
    return found
  }

  /** For a circle so wide that it would meet itself. */
  private collectFromAll(except: number): Neighbours {
    const { found, search, starts, ids, xs, ys, columns } = this
    const { width, height } = this.wrap as GridSize
    found.count = 0
    for (let row = 0; row < this.rows; row++) {
      for (let entry = starts[row * (columns + 1)]; entry < starts[row * (columns + 1) + columns]; entry++) {
        const dx = xs[entry] - search[0] - width * Math.round((xs[entry] - search[0]) / width)
        const dy = ys[entry] - search[1] - height * Math.round((ys[entry] - search[1]) / height)
        if (!(dx * dx + dy * dy <= search[2] * search[2]) || ids[entry] === except) continue
        found.ids[found.count] = ids[entry]
        found.dx[found.count] = dx
        found.dy[found.count++] = dy
      }
    }
    return found
  }

  private cellOf(id: number): number {
    const column = limited((this.x[id] - this.left) * this.scaleX, this.columns, undefined)
    return limited((this.y[id] - this.top) * this.scaleY, this.rows, undefined) * (this.columns + 1) + column
  }

  private wrapRound(id: number): void {
    const { x, y } = this
    const { width, height } = this.wrap as GridSize
    x[id] -= width * Math.floor(x[id] / width)
    y[id] -= height * Math.floor(y[id] / height)
    // A tiny negative number rounds up to the far edge.
    if (x[id] >= width) x[id] = 0
    if (y[id] >= height) y[id] = 0
  }

  /** Moves an entry to another cell, and returns its new place, or -1 if that took sorting everything again. */
  private relocate(entry: number, from: number, to: number): number {
    const { starts, ids, columns } = this
    const id = ids[entry]
    const fromSpare = from - (from % (columns + 1)) + columns
    const toSpare = to - (to % (columns + 1)) + columns
    if (fromSpare !== toSpare && starts[toSpare] === starts[toSpare + 1]) {
      this.sortIntoCells(this.listed(), true)
      return -1
    }
    // A gap travels through the cells between, each of which moves one entry from one of its ends to the other.
    let gap = entry
    const isSameRow = fromSpare === toSpare
    for (let cell = from; cell < (isSameRow ? to : fromSpare); cell++) gap = this.fillGap(gap, --starts[cell + 1])
    if (!isSameRow) gap = starts[toSpare]
    for (let cell = isSameRow ? from : toSpare; cell > to; cell--) gap = this.fillGap(gap, starts[cell]++)
    ids[gap] = id
    this.cellsById[id] = to + 1
    return gap
  }

  /** Returns the new gap. */
  private fillGap(gap: number, entry: number): number {
    this.ids[gap] = this.ids[entry]
    this.xs[gap] = this.xs[entry]
    this.ys[gap] = this.ys[entry]
    return entry
  }

  private listed(): Int32Array {
    const { starts, columns } = this
    const listed = new Int32Array(this.count)
    for (let row = 0, count = 0; row < this.rows; row++) {
      for (let entry = starts[row * (columns + 1)]; entry < starts[row * (columns + 1) + columns]; entry++)
        listed[count++] = this.ids[entry]
    }
    return listed
  }

  /** A counting sort, which keeps the order of `ids` within a cell. */
  private sortIntoCells(ids: ArrayLike<number>, isMovable: boolean): void {
    const { starts, cells, xs, ys, ids: entries, x, y, count, rows } = this
    const stride = this.columns + 1
    starts.fill(0, 0, rows * stride + 1)
    for (let index = 0; index < count; index++) {
      cells[index] = this.cellOf(ids[index])
      starts[cells[index]]++
    }
    const spare = isMovable ? Math.ceil(count / rows / 2) + 1 : 0
    for (let row = 1; row <= rows; row++) starts[row * stride - 1] = spare
    for (let cell = 1; cell <= rows * stride; cell++) starts[cell] += starts[cell - 1]
    for (let row = 1; row <= rows; row++) starts[row * stride - 1] -= spare
    for (let index = count - 1; index >= 0; index--) {
      const id = ids[index]
      const entry = --starts[cells[index]]
      entries[entry] = id
      xs[entry] = x[id]
      ys[entry] = y[id]
    }
    this.isMovable = isMovable
    if (!isMovable) return
    let highest = 0
    for (let index = 0; index < count; index++) highest = Math.max(highest, ids[index])
    if (this.cellsById.length <= highest) this.cellsById = new Int32Array(highest + (highest >> 2) + 1)
    else this.cellsById.fill(0)
    for (let index = 0; index < count; index++) this.cellsById[ids[index]] = cells[index] + 1
  }

  private fitAround(ids: ArrayLike<number>): void {
    const { x, y, wrap } = this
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
    if (wrap && (left < 0 || top < 0 || right >= wrap.width || bottom >= wrap.height)) {
      for (let index = 0; index < count; index++) this.wrapRound(ids[index])
    }
    this.left = wrap ? 0 : left
    this.top = wrap ? 0 : top
    this.count = count
    this.columns = this.rows = 0
    for (let size = this.spacing; count > 0; size *= 2) {
      // Cells that wrap must divide the space exactly.
      this.columns = wrap ? Math.max(1, Math.floor(wrap.width / size)) : Math.floor((right - left) * (1 / size)) + 1
      this.rows = wrap ? Math.max(1, Math.floor(wrap.height / size)) : Math.floor((bottom - top) * (1 / size)) + 1
      this.scaleX = wrap ? this.columns / wrap.width : 1 / size
      this.scaleY = wrap ? this.rows / wrap.height : 1 / size
      if (this.columns * this.rows <= MIN_CELLS + MAX_CELLS_PER_ENTITY * count) break
    }
    this.reserve((this.columns + 1) * this.rows + 1, 2 * count + 2 * this.rows + 1)
  }

  private reserve(cells: number, entries: number): void {
    if (this.starts.length < cells) this.starts = new Int32Array(2 * cells)
    if (this.ids.length >= entries) return
    const length = entries + (entries >> 2)
    this.cells = new Int32Array(length)
    this.ids = new Int32Array(length)
    this.xs = new Float64Array(length)
    this.ys = new Float64Array(length)
    Object.assign(this.found, {
      ids: new Int32Array(length),
      dx: new Float64Array(length),
      dy: new Float64Array(length),
    })
  }
}

/** The row or column at a position counted in cells. Unless the space wraps, it is kept among the `count` that exist. */
function limited(position: number, count: number, wrap: GridSize | undefined): number {
  if (wrap !== undefined) return Math.floor(position) | 0
  return position >= count ? count - 1 : position > 0 ? position | 0 : 0
}
