import { grid, type Random } from 'myriad-arcade/engine'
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

/** A set of directions is a byte, with a bit for each. These give its size, and its members from `8 * set` on. */
const SET_SIZES = new Uint8Array(256)
const SET_MEMBERS = new Uint8Array(256 * 8)
for (let set = 0; set < 256; set++) {
  for (let direction = 0; direction < 8; direction++) {
    if (set & (1 << direction)) SET_MEMBERS[8 * set + SET_SIZES[set]++] = direction
  }
}

/** A random one of a set of directions, which must not be empty. No die is thrown when there is no choice. */
export function pickDirection(set: number, random: Random): number {
  const size = SET_SIZES[set]
  return SET_MEMBERS[8 * set + (size === 1 ? 0 : random.below(size))]
}

/** 1 for `EMPTY`, which is 0, without a branch that the processor could not predict. */
const isEmpty = (kind: number): number => (kind - 1) >>> 31

/** Who stands where. A cell is an index into arrays with a margin of `EDGE`, and a neighbour is `cell + step`. */
export class Board {
  /** The species in each cell: one byte, because most questions about a neighbour end here. */
  readonly kinds: Uint8Array
  /** The entity in each cell. It means nothing where the cell is empty. */
  readonly occupants: Int32Array
  /** Whether each edge leads to the opposite one. */
  wraps = false
  /** The offsets of a cell's one to three neighbours in the row above. */
  readonly stepsToRowAbove: readonly number[]
  /** By distance, the offset of a move in each direction. */
  private readonly offsets: Int32Array[]
  /** The same, in one table with a row of 8 for each distance. */
  private readonly leaps = new Int32Array(8 * (MAX_JUMP + 1))
  private readonly directions: number
  private readonly wrappedOffsets: Int32Array
  private readonly moves: Steps[string][]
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
    const length = height * this.stride + 2 * this.origin
    // `BoardOrder` reads 32 cells at a time. The few that it reads beyond the end are the neighbours of no organism.
    this.kinds = new Uint8Array(new ArrayBuffer(32 * Math.ceil(length / 32)), 0, length)
    this.occupants = new Int32Array(this.kinds.length)
    this.moves = Object.values(DIRECTIONS[grid])
    this.offsets = Array.from({ length: MAX_JUMP + 1 }, (_, distance) =>
      Int32Array.from(this.moves, ([columns, rows]) => distance * (rows * this.stride + columns)),
    )
    for (const [distance, offsets] of this.offsets.entries()) this.leaps.set(offsets, 8 * distance)
    this.stepsToRowAbove = Array.from(this.offsets[1]).filter((_, direction) => this.moves[direction][1] < 0)
    this.directions = this.moves.length
    this.wrappedOffsets = new Int32Array(this.moves.length)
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
    return grid.isInside(this, x, y)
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

  /** How many moves from this cell are sure to stay on the board. */
  stepsToEdge(cell: number): number {
    const x = this.xOf(cell)
    const y = this.yOf(cell)
    return Math.min(x, y, this.width - 1 - x, this.height - 1 - y)
  }

  /** How far right of its column a row is drawn. */
  shiftOf(y: number): number {
    return (y & this.shear) / 2
  }

  /** Reads the rows around these entities' cells, to draw them into the processor's cache. The sum means nothing. */
  touch(ids: Int32Array, start: number, end: number, cells: Int32Array): number {
    const { kinds, stride } = this
    let sum = 0
    for (let place = start; place < end; place++) {
      const cell = cells[ids[place]]
      sum ^= kinds[cell - stride] ^ kinds[cell] ^ kinds[cell + stride]
    }
    return sum
  }

  /** The offset of a step in each of `DIRECTIONS`, if it meets no edge. */
  get plainSteps(): Int32Array {
    return this.offsets[1]
  }

  /** The offset of a move from this cell in each of `DIRECTIONS`. The next call may overwrite the array. */
  stepsFrom(cell: number, distance = 1): Int32Array {
    return this.wraps === true ? this.wrappedStepsFrom(cell, distance) : this.offsets[distance]
  }

  /** The set of directions in which the next cell is empty. */
  freeAround(cell: number): number {
    const { kinds, stride } = this
    // The square boards are written out, which takes a third of the loop's instructions.
    if (this.directions === 6 || this.wraps === true) return this.freeAroundAnyCell(cell)
    const above = cell - stride
    const below = cell + stride
    const vertical = isEmpty(kinds[above]) | (isEmpty(kinds[below]) << 1)
    const straight = vertical | (isEmpty(kinds[cell - 1]) << 2) | (isEmpty(kinds[cell + 1]) << 3)
    if (this.directions === 4) return straight
    const upper = (isEmpty(kinds[above - 1]) << 4) | (isEmpty(kinds[above + 1]) << 5)
    return straight | upper | (isEmpty(kinds[below - 1]) << 6) | (isEmpty(kinds[below + 1]) << 7)
  }

  private freeAroundAnyCell(cell: number): number {
    const { kinds } = this
    const steps = this.stepsFrom(cell)
    let free = 0
    for (let direction = 0; direction < steps.length; direction++)
      free |= isEmpty(kinds[cell + steps[direction]]) << direction
    return free
  }

  randomFreeNeighbour(cell: number, random: Random): number {
    const free = this.freeAround(cell)
    return free === 0 ? NO_CELL : this.randomAmong(free, cell, random)
  }

  /** The neighbour in a random one of a set of directions, which must not be empty. */
  randomAmong(directions: number, cell: number, random: Random): number {
    return cell + this.stepsFrom(cell)[pickDirection(directions, random)]
  }

  /** A random cell on the board that is `distance` away in a straight line. */
  randomCellAt(distance: number, cell: number, random: Random): number {
    const direction = random.below(this.directions)
    const to = cell + this.leaps[8 * distance + direction]
    return this.kinds[to] === EDGE ? this.meetEdge(distance, cell, direction, random) : to
  }

  /** A move that cannot wrap is drawn again among those that stay on the board, which keeps the odds even. */
  private meetEdge(distance: number, cell: number, drawn: number, random: Random): number {
    const { kinds } = this
    const steps = this.stepsFrom(cell, distance)
    if (kinds[cell + steps[drawn]] !== EDGE) return cell + steps[drawn]
    let onBoard = 0
    for (let direction = 0; direction < steps.length; direction++) {
      if (kinds[cell + steps[direction]] !== EDGE) onBoard |= 1 << direction
    }
    return onBoard === 0 ? NO_CELL : cell + steps[pickDirection(onBoard, random)]
  }

  /** The cells on the board beside this one, for code off the hot path. */
  neighboursOf(cell: number): number[] {
    return Array.from(this.stepsFrom(cell), (step) => cell + step).filter((other) => this.kinds[other] !== EDGE)
  }

  /** The cells within `reach` steps, nearest first, each with its steps. Nothing blocks the way. Off the hot path. */
  stepsWithin(from: number, reach: number): Map<number, number> {
    const steps = new Map([[from, 0]])
    for (const [cell, distance] of steps) {
      if (distance === reach) break
      for (const step of this.stepsFrom(cell)) {
        if (this.kinds[cell + step] !== EDGE && !steps.has(cell + step)) steps.set(cell + step, distance + 1)
      }
    }
    return steps
  }

  private wrappedStepsFrom(cell: number, distance: number): Int32Array {
    const { kinds, width, height, shear, moves, wrappedOffsets } = this
    const offsets = this.offsets[distance]
    for (let direction = 0; direction < offsets.length; direction++) {
      let to = cell + offsets[direction]
      if (kinds[to] === EDGE) {
        const [columns, rows] = moves[direction]
        const row = this.yOf(cell)
        const laps = Math.floor((row + distance * rows) / height)
        const y = row + distance * rows - laps * height
        const x = this.xOf(cell) + distance * columns + shear * ((y >> 1) - (row >> 1) + laps * (height >> 1))
        to = this.cellAt(x - width * Math.floor(x / width), y)
      }
      // A move that comes right round to its start is no move, so it leads to cell 0, which is in the margin.
      wrappedOffsets[direction] = to === cell ? -cell : to - cell
    }
    return wrappedOffsets
  }
}
