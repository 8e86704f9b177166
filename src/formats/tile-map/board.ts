import { InputError } from '../../engine/errors.ts'
import { cellsHolding, type GridSize, xOf, yOf } from '../../engine/space/grid.ts'
import { formatCount } from '../../engine/text/wording.ts'
import { CELL } from '../maze.ts'

export interface Point {
  x: number
  y: number
}

/** An object, measured in cells. */
export interface Shape {
  corners: Point[]
  /** A line, which has no inside. */
  isOpen: boolean
  /** The middle line of a thin bar that slopes, which may pass between the middles of all its cells. */
  spine?: Point[]
}

export interface Area extends Point, GridSize {}

/** Decoded tiles at their place on the map. */
export interface Stamp extends Area {
  /** The kind of each tile, and 0 where there is none. */
  kinds: Uint8Array
}

/** Four times the largest board. Shapes may overlap without end, so their total needs a limit of its own. */
const MAX_SHAPE_STEPS = 2 ** 26
const LARGEST_TILE = 256

/** The smallest area that holds every point added to it. */
export class Bounds {
  private left = Infinity
  private top = Infinity
  private right = -Infinity
  private bottom = -Infinity

  add(x: number, y: number): void {
    this.left = Math.min(this.left, x)
    this.top = Math.min(this.top, y)
    this.right = Math.max(this.right, x)
    this.bottom = Math.max(this.bottom, y)
  }

  addStamp({ x, y, width, height, kinds }: Stamp): void {
    for (let row = 0, start = 0; row < height; row++, start += width) {
      let [first, last] = [0, width - 1]
      while (first < width && kinds[start + first] === 0) first++
      if (first === width) continue
      while (kinds[start + last] === 0) last--
      this.add(x + first, y + row)
      this.add(x + last, y + row)
    }
  }

  /** Its width and height are the distances between the outermost points, and negative while it is empty. */
  get area(): Area {
    return { x: this.left, y: this.top, width: this.right - this.left, height: this.bottom - this.top }
  }
}

export function areaOf({ corners }: Shape): Area {
  const bounds = new Bounds()
  for (const { x, y } of corners) bounds.add(x, y)
  return bounds.area
}

export function middleCell(shape: Shape): Point {
  const { x, y, width, height } = areaOf(shape)
  return { x: Math.floor(x + width / 2), y: Math.floor(y + height / 2) }
}

/** The cells that the shapes of one tile would wall. */
export function cellsUnder(shapes: readonly Shape[]): Point[] {
  const bounds = areaOf({ corners: shapes.flatMap(({ corners }) => corners), isOpen: false })
  if (Math.max(bounds.width, bounds.height) > LARGEST_TILE) {
    throw new InputError(`A tile is over the limit of ${LARGEST_TILE} cells a side.`)
  }
  const [x, y] = [Math.floor(bounds.x), Math.floor(bounds.y)]
  const area = { x, y, width: Math.ceil(bounds.width) + 1, height: Math.ceil(bounds.height) + 1 }
  const grid = new TileGrid(area)
  for (const shape of shapes) grid.wall(shape)
  return cellsHolding(grid.cells, CELL.wall).map((cell) => ({ x: x + xOf(area, cell), y: y + yOf(area, cell) }))
}

/** The cells of a maze, addressed as on the map. Walls go on first, and a marker may then take a wall's cell. */
export class TileGrid {
  readonly cells: Uint8Array
  readonly counts = { outside: 0, onWalls: 0, onMarkers: 0 }
  private shapeSteps = 0

  constructor(readonly area: Area) {
    this.cells = new Uint8Array(area.width * area.height)
  }

  put(mapX: number, mapY: number, thing: number): void {
    const { area, cells, counts } = this
    const x = mapX - area.x
    const y = mapY - area.y
    if (x < 0 || y < 0 || x >= area.width || y >= area.height) {
      counts.outside++
      return
    }
    const cell = y * area.width + x
    if (cells[cell] === thing) return
    if (cells[cell] === CELL.wall) counts.onWalls++
    if (cells[cell] === CELL.floor || cells[cell] === CELL.wall) cells[cell] = thing
    else counts.onMarkers++
  }

  isWall(mapX: number, mapY: number): boolean {
    const { x, y, width, height } = this.area
    const isOnMap = mapX >= x && mapY >= y && mapX < x + width && mapY < y + height
    return !isOnMap || this.cells[(mapY - y) * width + mapX - x] === CELL.wall
  }

  /** Walls the cells that each tile covers, for the kinds that `covers` lists. */
  wallCovered({ x, y, width, kinds }: Stamp, covers: readonly (Point[] | undefined)[]): void {
    for (let tile = 0; tile < kinds.length; tile++) {
      const cells = covers[kinds[tile]]
      if (!cells) continue
      this.spend(cells.length)
      for (const cell of cells) this.put(x + (tile % width) + cell.x, y + Math.floor(tile / width) + cell.y, CELL.wall)
    }
  }

  /** Puts `thing` under each tile of a kind at which `chosen` holds 1. */
  stamp({ x, y, width, height, kinds }: Stamp, chosen: Uint8Array, thing: number): void {
    const { area, cells } = this
    const isOnMap = x >= area.x && y >= area.y && x + width <= area.x + area.width && y + height <= area.y + area.height
    for (let row = 0, tile = 0; row < height; row++) {
      if (thing === CELL.wall && isOnMap) {
        // No marker is down yet, so this needs no branch, which a maze would make a coin's toss.
        let cell = (y + row - area.y) * area.width + x - area.x
        for (const end = tile + width; tile < end; tile++) cells[cell++] |= chosen[kinds[tile]]
      } else {
        for (let column = 0; column < width; column++) if (chosen[kinds[tile++]]) this.put(x + column, y + row, thing)
      }
    }
  }

  /** Walls every cell whose middle is inside. A line, or a shape too thin for that, walls the cells along it. */
  wall(shape: Shape): void {
    const { corners, isOpen, spine } = shape
    if (isOpen) this.traceAll(corners)
    else if (spine) {
      this.fill(shape)
      this.traceAll(spine.map(({ x, y }) => ({ x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 })))
    } else if (this.fill(shape) === 0) {
      const { x, y, width, height } = areaOf(shape)
      const [insetX, insetY] = [Math.min(0.5, width / 2), Math.min(0.5, height / 2)]
      if (Math.min(width, height) > 1) this.traceAll([...corners, corners[0]])
      else this.trace({ x: x + insetX, y: y + insetY }, { x: x + width - insetX, y: y + height - insetY })
    }
  }

  private traceAll(points: readonly Point[]): void {
    for (let index = 1; index < points.length; index++) this.trace(points[index - 1], points[index])
  }

  private fill(shape: Shape): number {
    const { area } = this
    const { corners } = shape
    const { y: top, height } = areaOf(shape)
    let walled = 0
    for (let y = Math.max(area.y, Math.floor(top)); y < Math.min(area.y + area.height, top + height); y++) {
      const crossings = crossingsAt(corners, y + 0.5)
      for (let index = 0; index < crossings.length; index += 2) {
        const from = Math.max(area.x, Math.round(crossings[index]))
        const to = Math.min(area.x + area.width, Math.round(crossings[index + 1]))
        if (to <= from) continue
        const rowStart = (y - area.y) * area.width - area.x
        this.cells.fill(CELL.wall, rowStart + from, rowStart + to)
        walled += to - from
      }
      this.spend(corners.length)
    }
    this.spend(walled)
    return walled
  }

  private trace(from: Point, to: Point): void {
    const steps = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1))
    this.spend(steps)
    // A line along the map's right or bottom edge belongs to the last cells, as one along the left does to the first.
    const cellAt = (at: number, edge: number): number => (at === edge ? edge - 1 : Math.floor(at))
    const { x, y, width, height } = this.area
    for (let step = 0; step <= steps; step++) {
      const column = cellAt(from.x + ((to.x - from.x) * step) / steps, x + width)
      this.put(column, cellAt(from.y + ((to.y - from.y) * step) / steps, y + height), CELL.wall)
    }
  }

  private spend(steps: number): void {
    this.shapeSteps += steps
    if (this.shapeSteps <= MAX_SHAPE_STEPS) return
    throw new InputError(`The wall objects cover more than the limit of ${formatCount(MAX_SHAPE_STEPS)} cells in all.`)
  }
}

/** Where the edges of a polygon cross a level line, from left to right. */
function crossingsAt(corners: readonly Point[], y: number): number[] {
  const crossings: number[] = []
  let from = corners[corners.length - 1]
  for (const to of corners) {
    if (from.y < y !== to.y < y) crossings.push(from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y))
    from = to
  }
  return crossings.sort((a, b) => a - b)
}
