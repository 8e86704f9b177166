import { cellAt, flood, type GridSize, isInside } from '../../../engine/space/grid.ts'

export interface Cell {
  x: number
  y: number
}

export interface Canvas extends GridSize {
  cells: Uint8Array
}

/** Sets cells to `entry`. The ends may lie off the board. */
export type Shape = (canvas: Canvas, from: Cell, to: Cell, entry: number) => void

export const drawLine: Shape = (canvas, from, to, entry) => {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y))
  for (let step = 0; step <= steps; step++) {
    const along = (start: number, end: number): number => Math.round(start + ((end - start) * step) / (steps || 1))
    const [x, y] = [along(from.x, to.x), along(from.y, to.y)]
    if (isInside(canvas, x, y)) canvas.cells[cellAt(canvas, x, y)] = entry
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
export const fill: Shape = (canvas, { x, y }, _to, entry) => {
  const { cells } = canvas
  const start = cellAt(canvas, x, y)
  const old = cells[start]
  if (old === entry || !isInside(canvas, x, y)) return
  cells[start] = entry
  flood(canvas, [start], (cell) => {
    if (cells[cell] !== old) return false
    cells[cell] = entry
    return true
  })
}
