// A level is a text grid of species symbols, in which earlier in reading order is older.
// Besides a scenario's keys, two optional header keys say what a grid cannot:
//
//   ; organism: X Y [STRENGTH]   One line to an organism, counting cells from 0. Those listed are the oldest, in the
//                                order listed, and the rest follow in reading order. STRENGTH is its present strength.
//   ; immortal: TURNS            The turns of Immortality that the human has left.
import {
  type Annotation,
  atPlace,
  type GridLevel,
  grid,
  InputError,
  type Legend,
  type LevelSource,
  linesOf,
  normalizeText,
  type Place,
  placeOfCell,
  quote,
  readGridLevel,
  refuseMisspeltEntry,
  resolveConfig,
  type Settings,
} from 'myriad-arcade/engine'
import { MAX_SIDE } from './board.ts'
import { ecosystemConfig } from './config.ts'
import { readScenario, SCENARIO_KEYS, type Scenario } from './scenario.ts'
import { EMPTY, HUMAN, SHIPPED_SPECIES, type Species, tintedSpriteOf } from './species.ts'
import { speciesOf } from './species-table.ts'

export const LEGEND = legendOf(SHIPPED_SPECIES)

export function legendOf(species: readonly Species[]): Legend {
  return {
    maxSide: MAX_SIDE,
    caseMatters: true,
    annotationKeys: ['organism', 'immortal', ...SCENARIO_KEYS],
    entries: [
      { symbol: '.', name: 'empty', label: 'Empty' },
      ...species.map((row) => ({ symbol: row.symbol, name: row.id, label: row.label, ...tintedSpriteOf(row) })),
    ],
  }
}

export function legendFor(settings: Settings): Legend {
  return legendOf(speciesUnder(settings))
}

/** Shares only say how to sow a board, so a level is read the same whether or not they add up. */
function speciesUnder(settings: Settings): readonly Species[] {
  const own = Object.entries(settings).filter(([key]) => key.startsWith('species.') && !key.endsWith('.share'))
  return own.length === 0 ? SHIPPED_SPECIES : speciesOf(resolveConfig(ecosystemConfig, Object.fromEntries(own)))
}

/** What a world starts with, whether it was read or sown. */
export interface Layout extends Pick<GridLevel, 'width' | 'height' | 'cells'> {
  /** The oldest organisms in order, by their place in `cells`, with their strength if it is given. */
  elders: Map<number, number | undefined>
  immortalTurns: number
  scenario?: Scenario
}

type EcosystemLevel = GridLevel & Layout

/** `settings` are the player's, which may add species that the grid uses. */
export function readLevel(source: LevelSource, settings: Settings = {}): EcosystemLevel {
  const species = speciesIn(source, settings)
  const grid = readGridLevel(source, legendOf(species), ecosystemConfig)
  const level: EcosystemLevel = {
    ...grid,
    elders: new Map(),
    immortalTurns: 0,
    scenario: readScenario(grid.annotations, species),
  }
  if (level.height === 0) throw new InputError('The level is empty: it has no rows.', { file: source.name })
  const secondHuman = level.cells.indexOf(HUMAN, level.cells.indexOf(HUMAN) + 1)
  if (secondHuman !== -1) {
    throw new InputError('This is a second human (H): a world has at most one.', placeOfCell(level, secondHuman))
  }
  for (const annotation of level.annotations) {
    if (annotation.key === 'organism') readOrganism(level, annotation)
    if (annotation.key === 'immortal') readImmortality(level, annotation)
  }
  return level
}

/** The header says what the grid's symbols mean, so it is read first, alone. */
function speciesIn(source: LevelSource, settings: Settings): readonly Species[] {
  if (!/species\./i.test(source.text)) return speciesUnder(settings)
  const lines = Array.from(linesOf(normalizeText(source.text)), (line) =>
    line.trimStart().startsWith(';') ? line : '',
  )
  const own = readGridLevel({ ...source, text: lines.join('\n') }, LEGEND, ecosystemConfig).settings
  const symbols = Object.entries(own).filter(([key]) => key.endsWith('.symbol'))
  const all = { ...own, ...settings, ...Object.fromEntries(symbols) }
  const placeOf = (key: string): Place | undefined => {
    const index = lines.findIndex((line) => line.toLowerCase().includes(key.toLowerCase()))
    if (index === -1) return undefined
    const column = lines[index].toLowerCase().indexOf(key.toLowerCase()) + 1
    return { file: source.name, line: index + (source.firstLine ?? 1), column }
  }
  for (const key of Object.keys(own)) atPlace(placeOf(key), () => refuseMisspeltEntry(ecosystemConfig, key, all))
  try {
    return speciesUnder(all)
  } catch (error) {
    // Such a message begins with the key at fault.
    throw error instanceof InputError ? new InputError(error.reason, placeOf(error.reason.split(' ')[0])) : error
  }
}

function readOrganism(level: Layout, { value, place }: Annotation): void {
  const { width, height, cells, elders } = level
  const match = /^(\d{1,9})\s+(\d{1,9})(?:\s+(\d{1,9}))?$/.exec(value)
  if (!match) {
    throw new InputError(
      `Write "organism: X Y" or "organism: X Y STRENGTH" in whole numbers, not ${quote(value)}.`,
      place,
    )
  }
  const [x, y] = [Number(match[1]), Number(match[2])]
  const index = grid.cellAt(level, x, y)
  if (!grid.isInside(level, x, y)) throw new InputError(`${x} ${y} is off the ${width}×${height} board.`, place)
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
