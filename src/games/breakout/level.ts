import {
  type GridLevel,
  grid,
  InputError,
  type Legend,
  placeOfCell,
  pluralize,
  quote,
  type Warning,
} from 'myriad-arcade/engine'
import type { BreakoutConfig } from './config.ts'
import { EMPTY, isBreakable, KINDS, TILE } from './kinds.ts'
import { type Layout, layOut, type WallShape } from './layout.ts'
import { sealedCells } from './reach.ts'
import { RUN_WALL } from './run/walls.ts'

export const LEGEND: Legend = {
  maxSide: 2048,
  entries: KINDS.map(({ symbol, name, label }) => ({ symbol, name, label })),
  annotationKeys: ['wall'],
}

/** A wall of bricks: a pattern, repeated as often as it takes to fill the shape. */
export interface Wall extends WallShape {
  pattern: Pick<GridLevel, 'width' | 'height' | 'cells'>
}

const RAINBOW = [TILE.red, TILE.orange, TILE.green, TILE.cyan, TILE.blue].flatMap((kind) => [kind, kind])

export function validateLevel(level: GridLevel): void {
  for (const { value, place } of level.annotations) {
    if (value.toLowerCase() !== 'repeat') throw new InputError(`wall can only be "repeat", not ${quote(value)}.`, place)
  }
  if (level.cells.some(isBreakable)) return
  const place = { file: level.source.name, line: level.rowLines[0] ?? level.source.firstLine }
  throw new InputError('The level has nothing to break: add a brick, such as R.', place)
}

export function isRun({ run, endless }: BreakoutConfig, level: GridLevel | undefined): boolean {
  return run.enabled && !endless && !level
}

/** A level is its own wall, unless `; wall: repeat` makes it a pattern. The generated level is the rainbow, or room for a run's walls. */
export function wallOf(config: BreakoutConfig, level: GridLevel | undefined): Wall {
  const { rows, columns } = config
  if (isRun(config, level))
    return { ...RUN_WALL, drawn: true, pattern: { width: 1, height: 1, cells: Uint8Array.of(TILE.red) } }
  if (level?.annotations.length === 0) return { columns: level.width, rows: level.height, drawn: true, pattern: level }
  const pattern = level ?? { width: 1, height: RAINBOW.length, cells: Uint8Array.from(RAINBOW) }
  return { columns, rows, drawn: false, pattern }
}

export function kindAt({ pattern, columns }: Wall, cell: number): number {
  const row = Math.floor(cell / columns)
  return pattern.cells[grid.cellAt(pattern, (cell - row * columns) % pattern.width, row % pattern.height)]
}

/** Counted from the pattern, so that a wall over the limit is refused at once. */
export function countBricks({ pattern, columns, rows }: Wall): number {
  const { width, height, cells } = pattern
  const copiesOf = (cell: number): number =>
    Math.ceil((columns - grid.xOf(pattern, cell)) / width) * Math.ceil((rows - grid.yOf(pattern, cell)) / height)
  return cells.reduce((count, kind, cell) => (kind === EMPTY ? count : count + copiesOf(cell)), 0)
}

export function checkLevel(level: GridLevel, config: BreakoutConfig): Warning[] {
  let layout: Layout
  try {
    layout = layOut(config, wallOf(config, level))
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return [{ reason: error.reason, place: { file: level.source.name, line: level.rowLines[0] } }]
  }
  if (config.rescue) return []
  const sealed = sealedCells(
    { ...layout, columns: level.width, rows: level.height, wall: level },
    level.cells,
    config.blastRadius,
  )
  if (sealed.length === 0) return []
  const reason = `No ball can clear this level: ${pluralize(sealed.length, 'brick is', 'bricks are')} sealed in by unbreakable ones. Open a way, or add "; rescue: true".`
  return [{ reason, place: placeOfCell(level, sealed[0]) }]
}
