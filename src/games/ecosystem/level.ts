// A level is a text grid of species symbols, in which earlier in reading order is older.
// Two optional header keys say what a grid cannot:
//
//   ; organism: X Y [STRENGTH]   One line to an organism, counting cells from 0. Those listed are the oldest, in the
//                                order listed, and the rest follow in reading order. STRENGTH is its present strength.
//   ; immortal: TURNS            The turns of Immortality that the human has left.
import { InputError } from '../../engine/errors.ts'
import type { LevelSource } from '../../engine/simulation/level.ts'
import {
  type Annotation,
  type GridLevel,
  type Legend,
  placeOfCell,
  readGridLevel,
} from '../../engine/text/grid-level.ts'
import { quote } from '../../engine/text/wording.ts'
import { MAX_SIDE } from './board.ts'
import { ecosystemConfig } from './config.ts'
import { EMPTY, HUMAN, SPECIES } from './species.ts'

export const LEGEND: Legend = {
  maxSide: MAX_SIDE,
  caseMatters: true,
  annotationKeys: ['organism', 'immortal'],
  entries: [
    { symbol: '.', name: 'empty', label: 'Empty' },
    ...SPECIES.map(({ id, symbol, label }) => ({ symbol, name: id, label })),
  ],
}

/** What a world starts with, whether it was read or sown. */
export interface Layout extends Pick<GridLevel, 'width' | 'height' | 'cells'> {
  /** The oldest organisms in order, by their place in `cells`, with their strength if it is given. */
  elders: Map<number, number | undefined>
  immortalTurns: number
}

export type EcosystemLevel = GridLevel & Layout

export function readLevel(source: LevelSource): EcosystemLevel {
  const level: EcosystemLevel = {
    ...readGridLevel(source, LEGEND, ecosystemConfig),
    elders: new Map(),
    immortalTurns: 0,
  }
  if (level.height === 0) throw new InputError('The level is empty: it has no rows.', { file: source.name })
  const secondHuman = level.cells.indexOf(HUMAN, level.cells.indexOf(HUMAN) + 1)
  if (secondHuman !== -1) {
    throw new InputError('This is a second human (H): a world has at most one.', placeOfCell(level, secondHuman))
  }
  for (const annotation of level.annotations) {
    if (annotation.key === 'organism') readOrganism(level, annotation)
    else readImmortality(level, annotation)
  }
  return level
}

function readOrganism({ width, height, cells, elders }: Layout, { value, place }: Annotation): void {
  const match = /^(\d{1,9})\s+(\d{1,9})(?:\s+(\d{1,9}))?$/.exec(value)
  if (!match) {
    throw new InputError(
      `Write "organism: X Y" or "organism: X Y STRENGTH" in whole numbers, not ${quote(value)}.`,
      place,
    )
  }
  const [x, y] = [Number(match[1]), Number(match[2])]
  const index = y * width + x
  if (x >= width || y >= height) throw new InputError(`${x} ${y} is off the ${width}×${height} board.`, place)
  if (cells[index] === EMPTY) throw new InputError(`There is no organism at ${x} ${y}.`, place)
  if (elders.has(index)) throw new InputError(`The organism at ${x} ${y} is listed twice.`, place)
  elders.set(index, match[3] === undefined ? undefined : Number(match[3]))
}

function readImmortality(level: Layout, { value, place }: Annotation): void {
  if (!/^\d{1,9}$/.test(value)) throw new InputError(`immortal must be a number of turns, not ${quote(value)}.`, place)
  level.immortalTurns = Number(value)
  if (level.immortalTurns > 0 && !level.cells.includes(HUMAN)) {
    throw new InputError('There is no human (H) to be immortal.', place)
  }
}
