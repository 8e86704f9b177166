import type { Random } from '../../engine/random.ts'
import { EDGE, EMPTY } from './species.ts'

export const GRIDS = ['square4', 'square8', 'hex'] as const
export type GridKind = (typeof GRIDS)[number]

export const MAX_SIDE = 2048
/** Also the width of the margin, so that no move needs a bounds check. */
export const MAX_JUMP = 4
export const NO_CELL = -1

type Steps = Readonly<Record<string, readonly [columns: number, rows: number]>>

const STRAIGHT: Steps = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }

/** Each grid's moves by name. Hex rows are stored sheared, so that a move is the same from odd and even rows. */
export const DIRECTIONS: Record<GridKind, Steps> = {
  square4: STRAIGHT,
  square8: { ...STRAIGHT, 'up-left': [-1, -1], 'up-right': [1, -1], 'down-left': [-1, 1], 'down-right': [1, 1] },
  hex: {
    left: [-1, 0],
    right: [1, 0],
    'up-left': [0, -1],
    'up-right': [1, -1],
    'down-left': [-1, 1],
    'down-right': [0, 1],
  },
}

/** Who stands where. A cell is an index into arrays with a margin of `EDGE`, and a neighbour is `cell + step`. */
export class Board {
  /** The species in each cell: one byte, because most questions about a neighbour end here. */
  readonly kinds: Uint8Array
  /** The entity in each cell. It means nothing where the cell is empty. */
  readonly occupants: Int32Array
  /** The offset to each neighbour, in the order of `DIRECTIONS`. */
  readonly steps: Int32Array
  /** Scratch for the cells that a random choice is made among. */
  readonly choices = new Int32Array(8)
  private readonly stride: number
  private readonly origin: number
  /** 1 where every second row is stored a cell further left, and otherwise 0. */
  private readonly shear: number

  constructor(
    readonly width: number,
    readonly height: number,
    readonly grid: GridKind,
  ) {
    this.shear = grid === 'hex' ? 1 : 0
    this.stride = width + MAX_JUMP + this.shear
    this.origin = MAX_JUMP * (this.stride + 1)
    this.kinds = new Uint8Array(height * this.stride + 2 * this.origin)
    this.occupants = new Int32Array(this.kinds.length)
    this.steps = Int32Array.from(Object.values(DIRECTIONS[grid]), ([columns, rows]) => rows * this.stride + columns)
    this.clear()
  }

  clear(): void {
    this.kinds.fill(EDGE)
    for (let y = 0; y < this.height; y++) this.row(y).fill(EMPTY)
  }

  /** The species along one row, as a view. */
  row(y: number): Uint8Array {
    return this.kinds.subarray(this.cellAt(0, y), this.cellAt(this.width, y))
  }

  /** The species row by row, with no margin. */
  toCells(): Uint8Array {
    const cells = new Uint8Array(this.width * this.height)
    for (let y = 0; y < this.height; y++) cells.set(this.row(y), y * this.width)
    return cells
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height
  }

  cellAt(x: number, y: number): number {
    return this.origin + y * this.stride - (y >> 1) * this.shear + x
  }

  xOf(cell: number): number {
    return cell - this.cellAt(0, this.yOf(cell))
  }

  yOf(cell: number): number {
    return Math.floor((2 * (cell - this.origin)) / (2 * this.stride - this.shear))
  }

  /** How far right of its column a row is drawn. */
  shiftOf(y: number): number {
    return (y & this.shear) / 2
  }

  /** Reads a cell and the rows around it, to draw them into the processor's cache. The sum means nothing. */
  touch(cell: number): number {
    const { kinds, stride } = this
    return kinds[cell - stride] + kinds[cell] + kinds[cell + stride]
  }

  /** One of the first `count` of `choices`, or `NO_CELL` if there are none. */
  choose(count: number, random: Random): number {
    return count === 0 ? NO_CELL : this.choices[count === 1 ? 0 : random.below(count)]
  }

  randomFreeNeighbour(cell: number, random: Random): number {
    const { kinds, steps, choices } = this
    let count = 0
    for (let index = 0; index < steps.length; index++) {
      const neighbour = cell + steps[index]
      choices[count] = neighbour
      // Adds 1 for `EMPTY`, which is 0, without a branch that the processor could not predict.
      count += (kinds[neighbour] - 1) >>> 31
    }
    return this.choose(count, random)
  }

  /** A random cell on the board that is `distance` away in a straight line. */
  randomCellAt(distance: number, cell: number, random: Random): number {
    const { kinds, steps, choices } = this
    const first = cell + distance * steps[random.below(steps.length)]
    if (kinds[first] !== EDGE) return first
    // Drawing again among those that exist keeps the odds even.
    let count = 0
    for (let index = 0; index < steps.length; index++) {
      if (kinds[cell + distance * steps[index]] !== EDGE) choices[count++] = cell + distance * steps[index]
    }
    return this.choose(count, random)
  }
}
