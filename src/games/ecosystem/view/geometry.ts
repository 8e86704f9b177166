import type { Point } from 'myriad-arcade/phaser'
import { DIRECTIONS, type GridKind } from '../board.ts'

/** Rows are drawn one unit apart. Those of regular hexagons would be this far apart. */
const HEX_ROW_HEIGHT = Math.sqrt(3) / 2

/** The sprites that make one empty cell, each with how far down it is drawn. */
export const GROUND_PIECES: Record<GridKind, { sprite: 'empty' | 'hexTop' | 'hexBottom'; top: number }[]> = {
  square4: [{ sprite: 'empty', top: 0 }],
  square8: [{ sprite: 'empty', top: 0 }],
  hex: [
    { sprite: 'hexTop', top: -0.5 },
    { sprite: 'hexBottom', top: 0.5 },
  ],
}

/** How far right a grid's odd rows are drawn. */
export function oddRowShiftOf(grid: GridKind): number {
  return grid === 'hex' ? 0.5 : 0
}

export function centreOf({ x, y }: Point, grid: GridKind): Point {
  return { x: x + 0.5 + (y & 1) * oddRowShiftOf(grid), y: y + 0.5 }
}

/** The cell drawn at a point, which may be off the board. A hexagon's tips reach into the rows beside it. */
export function cellUnder(point: Point, grid: GridKind): Point {
  const inRow = (y: number): Point => ({ x: Math.floor(point.x - (y & 1) * oddRowShiftOf(grid)), y })
  if (grid !== 'hex') return inRow(Math.floor(point.y))
  const distanceTo = (cell: Point): number => {
    const { x, y } = centreOf(cell, grid)
    return Math.hypot(point.x - x, (point.y - y) * HEX_ROW_HEIGHT)
  }
  const above = inRow(Math.floor(point.y - 0.5))
  const below = inRow(above.y + 1)
  return distanceTo(above) <= distanceTo(below) ? above : below
}

/** The cells under a straight drag, at most `spacing` apart, so that a quick stroke leaves no holes. */
export function cellsAlong(from: Point, to: Point, spacing: number, grid: GridKind): Point[] {
  const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / spacing))
  return Array.from({ length: steps }, (_, step) => {
    const share = (step + 1) / steps
    return cellUnder({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }, grid)
  })
}

/** The grid's move that is nearest in angle to a swipe. */
export function directionOf(dx: number, dy: number, grid: GridKind): string {
  const likeness = (direction: string): number => {
    const [columns, rows] = DIRECTIONS[grid][direction]
    const across = columns + rows * oddRowShiftOf(grid)
    return (dx * across + dy * rows) / Math.hypot(across, rows)
  }
  return Object.keys(DIRECTIONS[grid]).reduce((best, other) => (likeness(other) > likeness(best) ? other : best))
}
