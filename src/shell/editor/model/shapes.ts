import { type GridSize, neighbour } from '../../../engine/space/grid.ts'

export interface Cell {
  x: number
  y: number
}

export interface Canvas extends GridSize {
  cells: Uint8Array
}

/** Sets cells to `entry`. The ends may lie off the board. */
export type Shape = (canvas: Canvas, from: Cell, to: Cell, entry: number) => void

export function isOnBoard({ width, height }: GridSize, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < width && y < height
}

export const drawLine: Shape = (canvas, from, to, entry) => {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))
  for (let step = 0; step <= steps; step++) {
    const along = (start: number, end: number): number => Math.round(start + ((end - start) * step) / (steps || 1))
    const cell = { x: along(from.x, to.x), y: along(from.y, to.y) }
    if (isOnBoard(canvas, cell)) canvas.cells[cell.y * canvas.width + cell.x] = entry
  }
}

export const drawRectangle: Shape = (canvas, from, to, entry) => {
  for (const corner of [
    { x: from.x, y: to.y },
    { x: to.x, y: from.y },
  ]) {
    drawLine(canvas, from, corner, entry)
    drawLine(canvas, corner, to, entry)
  }
}

export const drawBlock: Shape = ({ width, height, cells }, from, to, entry) => {
  const left = Math.max(0, Math.min(from.x, to.x))
  const right = Math.min(width, Math.max(from.x, to.x, -1) + 1)
  const bottom = Math.min(height - 1, Math.max(from.y, to.y))
  for (let y = Math.max(0, Math.min(from.y, to.y)); y <= bottom; y++)
    cells.fill(entry, y * width + left, y * width + right)
}

/** Floods the like cells that touch `from` side by side. */
export const flood: Shape = (canvas, from, _to, entry) => {
  const { width, cells } = canvas
  const start = from.y * width + from.x
  const old = cells[start]
  if (old === entry || !isOnBoard(canvas, from)) return
  const queue = new Int32Array(cells.length)
  queue[0] = start
  cells[start] = entry
  for (let index = 0, queued = 1; index < queued; index++) {
    for (let direction = 0; direction < 4; direction++) {
      const next = neighbour(canvas, queue[index], direction)
      if (next < 0 || cells[next] !== old) continue
      cells[next] = entry
      queue[queued++] = next
    }
  }
}
