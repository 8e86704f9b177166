import type { Column } from '../ecs/columns.ts'
import type { Random } from '../random.ts'
import type { GridSize } from './grid.ts'

export interface GridShape extends GridSize {
  /** The cells that are one step away: 4, 8 (unless given), or 6 for hexagons whose odd rows are shifted right. */
  neighbours?: 4 | 6 | 8
  /** Each edge leads to the opposite one. */
  wrap?: boolean
}

/** By radius and then by class of cell, only this many lists of offsets are remembered. */
const MAX_REMEMBERED = 4096

/** Which cells of a grid lie within some steps of each other. */
export class Neighbourhoods {
  private readonly width: number
  private readonly height: number
  private readonly neighbours: number
  private readonly wraps: boolean
  /**
   * By radius, the offsets for each class of cell. Cells are of one class if they are equally near the edges, or well
   * away from them, and on rows of the same parity.
   */
  private readonly offsets: Int32Array[][] = []
  private readonly listed = { count: 0, cells: new Int32Array(0) }

  constructor({ width, height, neighbours = 8, wrap = false }: GridShape) {
    if (![width, height].every((side) => Number.isInteger(side) && side > 0))
      throw new RangeError(`A grid needs a whole width and height above 0, not ${width} and ${height}.`)
    if (![4, 6, 8].includes(neighbours)) throw new RangeError(`A cell has 4, 6 or 8 neighbours, not ${neighbours}.`)
    if (neighbours === 6 && wrap && height % 2 === 1) throw new RangeError('Hexagons that wrap need an even height.')
    this.width = width
    this.height = height
    this.neighbours = neighbours
    this.wraps = wrap
  }

  hasShape({ width, height, neighbours = 8, wrap = false }: GridShape): boolean {
    return width === this.width && height === this.height && neighbours === this.neighbours && wrap === this.wraps
  }

  /** What to add to the cell at (x, y) to get each other cell within `radius` steps. */
  private offsetsAt(x: number, y: number, radius: number): Int32Array {
    const sides = 2 * radius + 1
    const kind = 2 * (classOf(y, this.height, radius) * sides + classOf(x, this.width, radius)) + (y & 1)
    return this.offsets[radius]?.[kind] ?? this.workOut(x, y, radius, kind)
  }

  list(cell: number, radius: number): { count: number; cells: Int32Array } {
    const { listed } = this
    const y = (cell / this.width) | 0
    const offsets = this.offsetsAt(cell - y * this.width, y, radius)
    if (listed.cells.length < offsets.length) listed.cells = new Int32Array(offsets.length)
    for (let index = 0; index < offsets.length; index++) listed.cells[index] = cell + offsets[index]
    listed.count = offsets.length
    return listed
  }

  count(cell: number, radius: number, layer: Column, value: number): number {
    const { width } = this
    const y = (cell / width) | 0
    const x = cell - y * width
    const isInside = x >= radius && y >= radius && x < width - radius && y < this.height - radius
    let count = 0
    if (isInside && this.neighbours === 8 && radius >>> 0 === radius) {
      // A square is read row by row, which takes half the time.
      const last = cell + radius * (width + 1)
      for (let start = cell - radius * (width + 1); start <= last; start += width) {
        for (let other = start + 2 * radius; other >= start; other--) count += +(layer[other] === value)
      }
      return count - +(layer[cell] === value)
    }
    const offsets = this.offsetsAt(x, y, radius)
    for (let index = 0; index < offsets.length; index++) count += +(layer[cell + offsets[index]] === value)
    return count
  }

  /** A random cell one step away, or -1. */
  pick(cell: number, random: Random): number {
    const y = (cell / this.width) | 0
    const offsets = this.offsetsAt(cell - y * this.width, y, 1)
    return offsets.length === 0 ? -1 : cell + offsets[random.below(offsets.length)]
  }

  private workOut(x: number, y: number, radius: number, kind: number): Int32Array {
    const { width, height, wraps } = this
    if (!(Number.isInteger(radius) && radius >= 0))
      throw new RangeError(`A radius is a whole number of steps, not ${radius}.`)
    if (!(x >= 0 && y >= 0 && y < height)) throw new RangeError(`The grid has no cell at ${x}, ${y}.`)
    const cells = new Set<number>()
    const reach = Math.min(radius, width + height)
    for (let row = y - reach; row <= y + reach; row++) {
      for (let column = x - reach; column <= x + reach; column++) {
        const isInside = column >= 0 && row >= 0 && column < width && row < height
        if ((isInside || wraps) && this.stepsBetween(x, y, column, row) <= radius)
          cells.add(modulo(row, height) * width + modulo(column, width))
      }
    }
    cells.delete(y * width + x)
    const offsets = Int32Array.from(cells, (cell) => cell - (y * width + x))
    const kinds = 2 * (2 * radius + 1) * (2 * radius + 1)
    this.offsets[radius] ??= new Array(Math.min(kinds, MAX_REMEMBERED)).fill(undefined)
    if (kind < MAX_REMEMBERED) this.offsets[radius][kind] = offsets
    return offsets
  }

  private stepsBetween(x: number, y: number, column: number, row: number): number {
    const down = row - y
    if (this.neighbours === 8) return Math.max(Math.abs(column - x), Math.abs(down))
    if (this.neighbours === 4) return Math.abs(column - x) + Math.abs(down)
    const across = column - (row >> 1) - (x - (y >> 1))
    return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down))
  }
}

/** 0 well away from both edges, and otherwise a number up to twice the radius that tells the position. */
function classOf(position: number, side: number, radius: number): number {
  return position < radius ? position + 1 : position >= side - radius ? radius + side - position : 0
}

function modulo(value: number, divisor: number): number {
  return value - divisor * Math.floor(value / divisor)
}
