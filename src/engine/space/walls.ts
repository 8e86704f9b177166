import { haveSameBytes } from '../ecs/columns.ts'
import { distancesFrom, type GridSize, UNREACHED } from './grid.ts'
import type { Vectors } from './spatial-index.ts'

/** One number for all, or a column of a component. */
type PerEntity = number | ArrayLike<number>

/** A circle moves at most this share of its radius at a time, so its centre never enters a wall. */
const LONGEST_STEP = 0.9
/** Bounds the time that an absurd speed takes. Such a circle falls short. */
const MAX_STEPS = 4096
const TOLERANCE = 1e-4
const NOT_WORKED_OUT = -2

/**
 * A grid of walls, for circles that move freely among them. It reads `cells` afresh at each call, in which 0 is
 * floor, and keeps no state of the game. Beyond its edges there is wall.
 */
export class Walls {
  private readonly width: number
  private readonly height: number
  /** The circle being moved, in cells: its centre and radius. Fractions passed between functions would be allocated. */
  private readonly circle = new Float64Array(new ArrayBuffer(24))
  private field: { target: number; cells: Uint8Array; distances: Int32Array; next: Int32Array } | undefined = undefined

  /** `cellSize` is the side of a cell, in the units of the positions. */
  constructor(
    { width, height }: GridSize,
    private readonly cells: Uint8Array,
    private readonly cellSize = 1,
  ) {
    if (cells.length !== width * height) throw new RangeError(`${width}×${height} walls need ${width * height} cells.`)
    this.width = width
    this.height = height
  }

  /** Moves each circle by its velocity. It slides along walls, and passes through none at any speed. */
  move(ids: ArrayLike<number>, { x, y }: Vectors, { x: vx, y: vy }: Vectors, radius: PerEntity): void {
    const { circle, cellSize } = this
    const scale = 1 / cellSize
    for (let index = 0; index < ids.length; index++) {
      const id = ids[index]
      const reach = (typeof radius === 'number' ? radius : radius[id]) * scale
      if (!(reach > 0)) throw new RangeError(`The radius of entity ${id} must be above 0.`)
      let stepX = vx[id] * scale
      let stepY = vy[id] * scale
      let steps = 1
      const longest = LONGEST_STEP * reach
      if (stepX * stepX + stepY * stepY > longest * longest) {
        steps = Math.ceil(Math.sqrt(stepX * stepX + stepY * stepY) / longest)
        stepX /= steps
        stepY /= steps
      }
      circle[0] = x[id] * scale
      circle[1] = y[id] * scale
      circle[2] = reach
      for (let step = 0; step < steps && step < MAX_STEPS; step++) {
        const fromX = circle[0]
        const fromY = circle[1]
        circle[0] = fromX + stepX
        circle[1] = fromY + stepY
        if (reach <= 0.5 ? this.pushOutOfNeighbours() : this.pushOutOfAll()) continue
        circle[0] = fromX
        circle[1] = fromY
        break
      }
      x[id] = circle[0] * cellSize
      y[id] = circle[1] * cellSize
    }
  }

  /** Sets each one's velocity to `speed` along the shortest way round the walls to a point, or to 0 if there is no way. */
  steer(
    ids: ArrayLike<number>,
    { x, y }: Vectors,
    velocity: Vectors,
    target: { x: number; y: number },
    speed: PerEntity,
  ): void {
    const { width, cellSize } = this
    const { x: vx, y: vy } = velocity
    const scale = 1 / cellSize
    const targetCell = this.cellAt(Math.floor(target.x * scale), Math.floor(target.y * scale))
    const { distances, next } = this.fieldTowards(targetCell)
    for (let index = 0; index < ids.length; index++) {
      const id = ids[index]
      const cell = this.cellAt(Math.floor(x[id] * scale), Math.floor(y[id] * scale))
      if (cell >= 0 && next[cell] === NOT_WORKED_OUT) next[cell] = this.stepDown(distances, cell)
      const to = cell < 0 ? -1 : next[cell]
      const row = (to / width) | 0
      const dx = (to === targetCell ? target.x : (to - row * width + 0.5) * cellSize) - x[id]
      const dy = (to === targetCell ? target.y : (row + 0.5) * cellSize) - y[id]
      const length = Math.sqrt(dx * dx + dy * dy)
      const share = to < 0 || length === 0 ? 0 : (typeof speed === 'number' ? speed : speed[id]) / length
      vx[id] = dx * share
      vy[id] = dy * share
    }
  }

  /** -1 beyond the edges. */
  private cellAt(column: number, row: number): number {
    return column >= 0 && row >= 0 && column < this.width && row < this.height ? (row * this.width + column) | 0 : -1
  }

  private isWall(column: number, row: number): boolean {
    return (
      column < 0 || row < 0 || column >= this.width || row >= this.height || this.cells[row * this.width + column] !== 0
    )
  }

  /** For a circle that fits in a cell, and so can touch only two sides and a corner. False if its centre is in a wall. */
  private pushOutOfNeighbours(): boolean {
    const { circle } = this
    const radius = circle[2]
    const column = Math.floor(circle[0]) | 0
    const row = Math.floor(circle[1]) | 0
    if (this.isWall(column, row)) return false
    // The nearest corner of its cell, and the way out through it.
    const right = +(circle[0] - column > 0.5)
    const down = +(circle[1] - row > 0.5)
    const sideX = 2 * right - 1
    const sideY = 2 * down - 1
    const isWallBeside = this.isWall(column + sideX, row)
    const isWallBeyond = this.isWall(column, row + sideY)
    const gapX = sideX * (column + right - circle[0])
    const gapY = sideY * (row + down - circle[1])
    if (isWallBeside && gapX < radius) circle[0] = column + right - sideX * radius
    if (isWallBeyond && gapY < radius) circle[1] = row + down - sideY * radius
    if (isWallBeside || isWallBeyond || !this.isWall(column + sideX, row + sideY)) return true
    const gap = Math.sqrt(gapX * gapX + gapY * gapY)
    if (gap >= radius) return true
    circle[0] = column + right - (sideX * gapX * radius) / gap
    circle[1] = row + down - (sideY * gapY * radius) / gap
    return gap > 0
  }

  /** For a wider circle: out of the deepest overlap, until there is none. False if it is wedged in a gap. */
  private pushOutOfAll(): boolean {
    const { circle } = this
    const radius = circle[2]
    for (let push = 0; push < 4; push++) {
      let nearest = radius * (1 - TOLERANCE)
      let awayX = 0
      let awayY = 0
      for (let row = Math.floor(circle[1] - radius); row <= circle[1] + radius; row++) {
        for (let column = Math.floor(circle[0] - radius); column <= circle[0] + radius; column++) {
          if (!this.isWall(column, row)) continue
          const dx = circle[0] - Math.max(column, Math.min(column + 1, circle[0]))
          const dy = circle[1] - Math.max(row, Math.min(row + 1, circle[1]))
          const gap = Math.sqrt(dx * dx + dy * dy)
          if (gap === 0) return false
          if (gap >= nearest) continue
          nearest = gap
          awayX = dx
          awayY = dy
        }
      }
      if (awayX === 0 && awayY === 0) return true
      circle[0] += (awayX * (radius - nearest)) / nearest
      circle[1] += (awayY * (radius - nearest)) / nearest
    }
    return false
  }

  /** Each cell's distance from the target, worked out again only when the target's cell or a wall has changed. */
  private fieldTowards(target: number): { distances: Int32Array; next: Int32Array } {
    const { cells, width, height } = this
    if (this.field?.target === target && haveSameBytes(cells, this.field.cells)) return this.field
    const distances = distancesFrom({ width, height }, target < 0 ? [] : [target], (cell) => cells[cell] === 0)
    this.field = { target, distances, cells: cells.slice(), next: new Int32Array(cells.length).fill(NOT_WORKED_OUT) }
    return this.field
  }

  /** The nearest to the target among a cell and the eight around it, cutting no wall's corner. -1 if there is no way. */
  private stepDown(distances: Int32Array, cell: number): number {
    if (distances[cell] === UNREACHED) return -1
    const [column, row] = [cell % this.width, Math.floor(cell / this.width)]
    let best = cell
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        if (this.isWall(column + dx, row + dy) || this.isWall(column + dx, row) || this.isWall(column, row + dy))
          continue
        const other = cell + dy * this.width + dx
        if (distances[other] < distances[best]) best = other
      }
    }
    return best
  }
}
