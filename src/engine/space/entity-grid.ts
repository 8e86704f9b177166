import { asBuffer, type QueryTerm } from 'bitecs'
import type { Column } from '../ecs/columns.ts'
import { query } from '../ecs/query.ts'
import { perWorld, type World } from '../ecs/world.ts'
import { type GridShape, Neighbourhoods } from './neighbourhoods.ts'
import type { Vectors } from './spatial-index.ts'

export interface GridOptions extends GridShape {
  /** It is an error for two entities to share a cell. */
  single?: boolean
  /** The columns of whole numbers that say where each entity is. By default, `world.components.position`. */
  position?: Vectors
}

/** A random cell is tried this often before the empty ones are listed. */
const TRIES_FOR_EMPTY = 128

const gridsIn = perWorld(() => ({ system: -1, used: 0, grids: [] as EntityGrid[] }))

/**
 * Who is in which cell, among the entities that match a query. Ask for it at the start of a system: it is filled from
 * their positions and lasts until the system ends, so saves and undo need not know of it.
 */
export function entityGrid(world: World, terms: readonly QueryTerm[], options: GridOptions): EntityGrid {
  // Each call in a system has a grid of its own, whose memory the next system reuses.
  const held = gridsIn(world)
  if (held.system !== world.entities.systemCount) held.used = 0
  held.system = world.entities.systemCount
  const place = held.used++
  const grid = held.grids[place]?.hasShape(options) ? held.grids[place] : new EntityGrid(world, options)
  if (place < 8) held.grids[place] = grid
  return grid.fill(query(world, terms, asBuffer), options)
}

/** Cells are numbered row by row, as in `grid`. An entity that has been despawned is gone from it at once. */
export class EntityGrid {
  readonly width: number
  readonly height: number
  private readonly around: Neighbourhoods
  private x!: Vectors['x']
  private y!: Vectors['y']
  private isSingle = false
  /** Each cell's first entity, or 0. The others follow in a list that is linked both ways. */
  private readonly firsts: Int32Array
  private nexts = new Int32Array(0)
  private previous = new Int32Array(0)
  /** By id, its cell plus 1, or 0 if it is not on the grid. */
  private cells = new Int32Array(0)
  /** How many of the world's entities had been removed in this step when the grid last dropped them. */
  private removals = 0
  /** Every empty cell, and some that are no longer empty. It is made only when the grid is nearly full. */
  private vacated: Set<number> | undefined = undefined
  private vacatedList: number[] = []
  private readonly found = { count: 0, ids: new Int32Array(64) }

  constructor(
    private readonly world: World,
    shape: GridShape,
  ) {
    this.around = new Neighbourhoods(shape)
    this.width = shape.width
    this.height = shape.height
    this.firsts = new Int32Array(shape.width * shape.height)
  }

  hasShape(shape: GridShape): boolean {
    return this.around.hasShape(shape)
  }

  fill(ids: Int32Array, { position = this.world.components.position as never, single = false }: GridOptions): this {
    if (!position?.x || !position.y) throw new TypeError('A grid needs a "position" with the fields x and y.')
    const { x, y } = position
    const { width, height } = this
    this.x = x
    this.y = y
    this.isSingle = single
    this.vacated = undefined
    this.removals = this.world.entities.ids.removedCount
    this.firsts.fill(0)
    this.cells.fill(0)
    this.reserve(this.world.entities.ids.highest)
    // The youngest first, so that each cell lists the oldest first.
    for (let index = ids.length - 1; index >= 0; index--) {
      const id = ids[index]
      if (!(x[id] >= 0 && y[id] >= 0 && x[id] < width && y[id] < height))
        throw new RangeError(`Entity ${id} is at ${x[id]}, ${y[id]}, which is off the ${width}×${height} grid.`)
      this.link(id, (y[id] | 0) * width + (x[id] | 0))
    }
    return this
  }

  /** The cell of an entity that is on the grid, or -1. */
  cellOf(id: number): number {
    return id < this.cells.length ? this.cells[id] - 1 : -1
  }

  /** An entity in a cell, or 0 if it is empty or off the grid. `next` gives the others. */
  at(cell: number): number {
    return this.livingFrom(this.firsts[cell] | 0)
  }

  /** The entity after this one in its cell, or 0. */
  next(id: number): number {
    return this.livingFrom(this.nexts[id] | 0)
  }

  /** Puts an entity in a cell and writes its position, whether or not it was on the grid. A cell of -1 leaves it be. */
  move(id: number, cell: number): void {
    if (cell === -1) return
    if (!(cell >= 0 && cell < this.firsts.length)) throw new RangeError(`The grid has no cell ${cell}.`)
    if (id >= this.cells.length) this.reserve(id)
    if (this.cells[id] !== 0) this.unlink(id)
    this.link(id, cell)
    const row = (cell / this.width) | 0
    this.x[id] = cell - row * this.width
    this.y[id] = row
  }

  /** The cells within `radius` steps of a cell, itself left out: the first `count` of `cells`, until the next call. */
  cellsAround(cell: number, radius = 1): { count: number; cells: Int32Array } {
    if (!(cell >= 0 && cell < this.firsts.length)) throw new RangeError(`The grid has no cell ${cell}.`)
    return this.around.list(cell, radius)
  }

  /** A random cell beside this one, or -1 if there is none. */
  randomNeighbour(cell: number): number {
    return cell === -1 ? -1 : this.around.pick(cell, this.world.random)
  }

  /** A random empty cell, or -1 if there is none. */
  randomEmpty(): number {
    const { random } = this.world
    for (let tries = 0; tries < TRIES_FOR_EMPTY && this.vacated === undefined; tries++) {
      const cell = random.below(this.firsts.length)
      if (this.at(cell) === 0) return cell
    }
    this.dropRemoved()
    if (!this.vacated) {
      this.vacatedList = [...this.firsts.keys()].filter((cell) => this.firsts[cell] === 0)
      this.vacated = new Set(this.vacatedList)
    }
    for (const list = this.vacatedList; list.length > 0; ) {
      const index = random.below(list.length)
      if (this.firsts[list[index]] === 0) return list[index]
      this.vacated.delete(list[index])
      list[index] = list[list.length - 1]
      list.pop()
    }
    return -1
  }

  /** The others in an entity's cell and within `radius` steps of it: the first `count` of `ids`, until the next call. */
  neighboursOf(id: number, radius = 1): { count: number; ids: Int32Array } {
    const { found } = this
    const own = this.requireCell(id)
    const { count, cells } = this.around.list(own, radius)
    found.count = 0
    for (let index = -1; index < count; index++) {
      for (let other = this.at(index < 0 ? own : cells[index]); other !== 0; other = this.next(other)) {
        if (found.count === found.ids.length) found.ids = grown(found.ids, 2 * found.count)
        if (other !== id) found.ids[found.count++] = other
      }
    }
    return found
  }

  /** How many of `cellsAround` hold a value in a layer, which is any array with a number for each cell. */
  countAround(cell: number, radius: number, layer: Column, value: number): number {
    if (layer.length !== this.firsts.length)
      throw new RangeError(`The layer has ${layer.length} cells, and the grid ${this.firsts.length}.`)
    return this.around.count(cell, radius, layer, value)
  }

  private requireCell(id: number): number {
    const cell = this.cellOf(id)
    if (cell < 0) throw new RangeError(`Entity ${id} is not on this grid.`)
    return cell
  }

  private livingFrom(first: number): number {
    const { alive } = this.world
    let id = first
    while (id !== 0 && alive[id] !== 1) {
      this.unlink(id)
      id = this.nexts[id]
    }
    return id
  }

  private dropRemoved(): void {
    const { ids } = this.world.entities
    if (this.removals === ids.removedCount) return
    this.removals = ids.removedCount
    for (const id of ids.listRemoved()) if (this.cellOf(id) >= 0) this.unlink(id)
  }

  private link(id: number, cell: number): void {
    if (this.isSingle === true && this.at(cell) !== 0)
      throw new RangeError(`Entities ${this.at(cell)} and ${id} cannot share a cell of a "single" grid.`)
    const first = this.firsts[cell]
    this.nexts[id] = first
    this.previous[id] = 0
    this.previous[first] = id
    this.firsts[cell] = id
    this.cells[id] = cell + 1
  }

  private unlink(id: number): void {
    const cell = this.cells[id] - 1
    if (cell < 0) return
    const before = this.previous[id]
    const after = this.nexts[id]
    if (before === 0) this.firsts[cell] = after
    else this.nexts[before] = after
    this.previous[after] = before
    this.cells[id] = 0
    if (this.vacated === undefined || this.vacated.has(cell)) return
    this.vacated.add(cell)
    this.vacatedList.push(cell)
  }

  private reserve(id: number): void {
    if (id < this.cells.length) return
    const length = id + (id >> 1) + 16
    this.cells = grown(this.cells, length)
    this.nexts = grown(this.nexts, length)
    this.previous = grown(this.previous, length)
  }
}

function grown(array: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const bigger = new Int32Array(length)
  bigger.set(array)
  return bigger
}
