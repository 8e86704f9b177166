import type { Settings } from '../config/settings.ts'
import type { Level } from '../simulation/level.ts'
import { type Annotation, HEADER_FIELDS, type Legend } from './grid-level.ts'

interface WritableGrid extends Partial<Pick<Level, 'title' | 'plot' | 'author'>> {
  width: number
  height: number
  cells: Uint8Array
  settings?: Settings
  annotations?: readonly Annotation[]
}

const NEWLINE = '\n'.charCodeAt(0)

/** The text that `readGridLevel` reads back as the same level. */
export function writeGridLevel(grid: WritableGrid, legend: Legend): string {
  const header = [
    ...HEADER_FIELDS.map((field) => [field, grid[field] ?? '']),
    ...Object.entries(grid.settings ?? {}),
    ...(grid.annotations ?? []).map(({ key, value }) => [key, value]),
  ]
    .filter(([, value]) => value !== '')
    .map(([key, value]) => `; ${key}: ${String(value).replace(/\s+/g, ' ')}\n`)
  return header.join('') + drawGrid(grid, legend)
}

/** The rows of a grid as text, each ended by a newline. */
export function drawGrid({ width, height, cells }: WritableGrid, legend: Legend): string {
  const codes = Uint8Array.from(legend.entries, (entry) => entry.symbol.charCodeAt(0))
  const bytes = new Uint8Array((width + 1) * height)
  for (let y = 0, cell = 0; y < height; y++) {
    for (const end = cell + width; cell < end; cell++) bytes[cell + y] = codes[cells[cell]]
    bytes[cell + y] = NEWLINE
  }
  return new TextDecoder().decode(bytes)
}
