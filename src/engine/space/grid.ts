export interface GridSize {
  width: number
  height: number
}

export const UNREACHED = -1

/** Up, right, down and left: clockwise, so that a quarter turn is one step through the list. */
export const STEP_X = [0, 1, 0, -1] as const
export const STEP_Y = [-1, 0, 1, 0] as const

export function cellAt({ width }: GridSize, x: number, y: number): number {
  return y * width + x
}

export function xOf({ width }: GridSize, cell: number): number {
  return cell % width
}

export function yOf({ width }: GridSize, cell: number): number {
  return (cell / width) | 0
}

export function isInside({ width, height }: GridSize, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height
}

/** The cell one step away in a direction from 0 to 3, or -1 off the board. */
export function neighbour({ width, height }: GridSize, cell: number, direction: number): number {
  const x = (cell % width) + STEP_X[direction]
  const next = cell + STEP_Y[direction] * width + STEP_X[direction]
  return x < 0 || x >= width || next < 0 || next >= width * height ? -1 : next
}

/**
 * Spreads four ways from some cells, and lists all that it reaches, nearest first. `enter` is asked of each neighbour,
 * and must refuse one that it has taken before. The list is the front of `queue`, which many floods can share.
 */
export function flood(
  { width, height }: GridSize,
  sources: ArrayLike<number>,
  enter: (cell: number, from: number) => boolean,
  queue: Int32Array = new Int32Array(width * height),
): Int32Array {
  const lastRow = width * (height - 1)
  let queued = sources.length
  queue.set(sources)
  for (let index = 0; index < queued; index++) {
    const cell = queue[index]
    const x = cell % width
    if (cell >= width && enter(cell - width, cell)) queue[queued++] = cell - width
    if (x < width - 1 && enter(cell + 1, cell)) queue[queued++] = cell + 1
    if (cell < lastRow && enter(cell + width, cell)) queue[queued++] = cell + width
    if (x > 0 && enter(cell - 1, cell)) queue[queued++] = cell - 1
  }
  return queue.subarray(0, queued)
}

/** Each cell's steps from the nearest source, moving four ways through open cells. Linear in the board's size. */
export function distancesFrom(
  grid: GridSize,
  sources: Iterable<number>,
  isOpen: (cell: number) => boolean,
): Int32Array {
  const distances = new Int32Array(grid.width * grid.height).fill(UNREACHED)
  const starts: number[] = []
  for (const cell of sources) {
    if (distances[cell] === UNREACHED) starts.push(cell)
    distances[cell] = 0
  }
  flood(grid, starts, (cell, from) => {
    if (distances[cell] !== UNREACHED || !isOpen(cell)) return false
    distances[cell] = distances[from] + 1
    return true
  })
  return distances
}

/** The direction that leads one step nearer a source, or -1 at a source or where none can be reached. */
export function downhill(grid: GridSize, distances: Int32Array, cell: number): number {
  for (let direction = 0; direction < 4 && distances[cell] > 0; direction++) {
    const next = neighbour(grid, cell, direction)
    if (next >= 0 && distances[next] === distances[cell] - 1) return direction
  }
  return -1
}

/** The cells that hold `value`, in reading order. */
export function cellsHolding(cells: Uint8Array, value: number): number[] {
  const found: number[] = []
  for (let cell = cells.indexOf(value); cell !== -1; cell = cells.indexOf(value, cell + 1)) found.push(cell)
  return found
}

/** The same, for a value that fills much of a big board. */
export function manyCellsHolding(cells: Uint8Array, value: number): Int32Array {
  const found = new Int32Array(countCells(cells, value))
  for (let cell = 0, count = 0; cell < cells.length; cell++) if (cells[cell] === value) found[count++] = cell
  return found
}

export function countCells(cells: Uint8Array, value: number): number {
  let count = 0
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === value) count++
  return count
}
