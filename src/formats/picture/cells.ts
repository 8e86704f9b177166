// Finds where the cells of a picture are, from where its walls start and stop.
import { cellsHolding } from '../../engine/space/grid.ts'
import { pluralize } from '../../engine/text/wording.ts'
import { CELL, type ForeignMaze } from '../maze.ts'
import { greatestDivisor } from '../text-maze/layout.ts'

export interface Grid {
  label: string
  note: string
  /** The value of the key that picks it. */
  cellPixels: number
  /** The pixel at the middle of each cell. */
  columns: Int32Array
  rows: Int32Array
}

/** Fewer cells than this in a row could fit by chance. */
const FEWEST_CELLS = 3
const SMALLEST_RULED_CELL = 5
/** How far from its cell's side a ruled line or a blurred edge may reach, as a share of the cell. */
const RULE_SHARE = 0.15

/** The likeliest first. `wanted` is the size of a cell that was asked for, or 0. */
export function findGrids(pixels: ForeignMaze, wanted: number): Grid[] {
  const sides = [pixels.width, pixels.height]
  const edges = edgesOf(pixels)
  // Thin walls and ruled lines look alike. Taken for the wrong one, they leave no floor or no walls.
  const [thin, ruled] = [findThinWalls(edges, sides), findRuled(edges, sides)]
  const measured = edges.map((along) => along.reduce(greatestDivisor))
  const exact = findExact(wanted && wanted !== measured[0] ? [wanted, wanted] : measured, sides)
  const fitted = [thin, ruled && ruled.cellPixels > measured[0] ? ruled : undefined].filter(
    (grid) => grid !== undefined,
  )
  if (!wanted) return [...fitted, exact]
  const picked = fitted.filter(({ cellPixels }) => cellPixels === wanted)
  return picked.length > 0 ? picked : [exact]
}

/** `cell` is a cell's width and height, which may differ. */
function findExact(cell: readonly number[], sides: readonly number[]): Grid {
  const sizes = cell.map((size, axis) => Math.min(size, sides[axis]))
  const [columns, rows] = sizes.map((size, axis) =>
    middles(Math.ceil((sides[axis] - (size >> 1)) / size), (index) => index * size + (size >> 1)),
  )
  const [cellPixels] = sizes
  const label = `${pluralize(cellPixels, 'pixel')} a cell`
  return { label, note: `Each cell is ${sizes.join('×')} pixels.`, cellPixels, columns, rows }
}

/** Square cells with lines between them, or at a scale that is no whole number: the largest that fit every edge. */
function findRuled(edges: readonly number[][], sides: readonly number[]): Grid | undefined {
  for (let across = FEWEST_CELLS; across * SMALLEST_RULED_CELL <= sides[0]; across++) {
    const size = sides[0] / across
    const counts = sides.map((side) => Math.round(side / size))
    const pitches = sides.map((side, axis) => side / counts[axis])
    const reach = Math.max(1, RULE_SHARE * size)
    const fits = (pitch: number, axis: number): boolean =>
      Math.abs(pitch - size) <= reach / 2 &&
      edges[axis].every((edge) => Math.abs(edge - pitch * Math.round(edge / pitch)) <= reach)
    if (!pitches.every(fits)) continue
    const [columns, rows] = counts.map((count, axis) => middles(count, (index) => (index + 0.5) * pitches[axis]))
    const cellPixels = Math.round(size)
    return { label: 'ruled cells', note: `Each cell is about ${cellPixels} pixels wide.`, cellPixels, columns, rows }
  }
  return undefined
}

function findThinWalls(edges: readonly number[][], sides: readonly number[]): Grid | undefined {
  const thin = edges[0][0]
  const first = Math.min(...edges.map((along) => along[1] ?? Infinity))
  if (!(first > 2 * thin && Math.max(...sides) > FEWEST_CELLS * first)) return undefined
  // At a scale that is no whole number, an edge may be a pixel out.
  const slack = first >= 2 * SMALLEST_RULED_CELL ? 1.5 : 0
  const [columns, rows] = sides.map((side, axis) => {
    const along = edges[axis]
    const fits = (pitch: number): boolean =>
      Math.abs(pitch - first) <= slack &&
      along.every((edge) => [edge, edge - thin].some((at) => Math.abs(at - pitch * Math.round(at / pitch)) <= slack))
    const rooms = [Math.round((side - thin) / first), along.length >> 1].find((count) => fits((side - thin) / count))
    if (!rooms) return undefined
    const pitch = (side - thin) / rooms
    const wallAt = (at: number): number => (at && along.find((edge) => Math.abs(edge - at) <= slack)) ?? at
    return middles(2 * rooms + 1, (index) =>
      index % 2 === 0 ? wallAt((index / 2) * pitch) + ((thin - 1) >> 1) : (index / 2) * pitch + thin / 2,
    )
  })
  const note = `The walls are ${pluralize(thin, 'pixel')} wide and the rooms ${first - thin}: each is one cell.`
  return columns && rows && { label: 'thin walls', note, cellPixels: first, columns, rows }
}

function middles(count: number, middle: (index: number) => number): Int32Array {
  return Int32Array.from({ length: count }, (_, index) => middle(index))
}

/** The columns, and the rows, at which a wall starts or stops anywhere. The far side of the picture is the last. */
function edgesOf({ width, height, cells }: ForeignMaze): number[][] {
  const [across, down] = [new Uint8Array(width + 1), new Uint8Array(height + 1)]
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      const isWall = cells[cell] === CELL.wall
      if (x > 0 && isWall !== (cells[cell - 1] === CELL.wall)) across[x] = 1
      if (y > 0 && isWall !== (cells[cell - width] === CELL.wall)) down[y] = 1
    }
  }
  across[width] = down[height] = 1
  return [cellsHolding(across, 1), cellsHolding(down, 1)]
}
