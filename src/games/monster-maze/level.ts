import { type GridLevel, grid, InputError, type Legend, MAX_MAZE_SIDE, placeOfCell } from 'myriad-arcade/engine'
import { EXIT, FLOOR, WALL } from './components.ts'

export const LEVELS = import.meta.glob<string>('../../../maps/monster-maze/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** A shipped level's number, from 1, or 0 for any other level. */
export function numberOfLevel({ source }: GridLevel): number {
  return Object.keys(LEVELS).findIndex((path) => path.endsWith(`/${source.name}.txt`)) + 1
}

export const LEGEND: Legend = {
  maxSide: MAX_MAZE_SIDE,
  entries: [
    { symbol: '.', name: 'floor', label: 'Corridor' },
    { symbol: '#', name: 'wall', label: 'Wall' },
    { symbol: 'X', name: 'exit', label: 'Exit' },
  ],
}

export function validateLevel(level: GridLevel): void {
  const { cells } = level
  const place = { file: level.source.name, line: level.source.firstLine }
  if (level.height === 0) throw new InputError('The maze is empty: it has no rows.', place)
  const exit = cells.indexOf(EXIT)
  if (exit < 0) throw new InputError('The maze has no exit: add an X.', place)
  const secondExit = cells.indexOf(EXIT, exit + 1)
  if (secondExit >= 0)
    throw new InputError('The maze has more than one exit: keep one X.', placeOfCell(level, secondExit))

  // The shuffle may put the player on any corridor, so each must lead out.
  const unreached = cells.slice()
  grid.flood(level, [exit], (cell) => {
    if (unreached[cell] !== FLOOR) return false
    unreached[cell] = WALL
    return true
  })
  const cutOff = unreached.indexOf(FLOOR)
  if (cutOff < 0) return
  throw new InputError(
    'This corridor is cut off from the exit, which is unreachable from it. Open a way, or fill it with #.',
    placeOfCell(level, cutOff),
  )
}
