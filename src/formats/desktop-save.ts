import { InputError } from '../engine/errors.ts'
import type { LevelSource } from '../engine/simulation/level.ts'
import { xOf, yOf } from '../engine/space/grid.ts'
import type { Annotation } from '../engine/text/grid-level.ts'
import { formatCount, pluralize, quote } from '../engine/text/wording.ts'
import { writeGridLevel } from '../engine/text/write-grid.ts'
import { entryIndex, filledLines, type Job, type Line } from './foreign.ts'

const SIDE = 11
const BOARD = { width: SIDE, height: SIDE }
const LARGEST_VALUE = 999_999_999
/** The desktop game numbers them from 1. */
const SPECIES = [
  'human',
  'sheep',
  'wolf',
  'antelope',
  'turtle',
  'fox',
  'cyberSheep',
  'grass',
  'sowThistle',
  'guarana',
  'belladonna',
  'hogweed',
]

interface Organism {
  species: string
  cell: number
  strength: number
  immortalTurns: number
}

export function convert(source: LevelSource, { legend, report }: Job): string {
  const organisms = readOrganisms(source)
  const count = pluralize(organisms.length, 'organism')
  report.note(`The file holds no ages or turn count: the world starts at turn 0, its ${count} oldest first as listed.`)
  const claimed = new Set(organisms.map(({ cell }) => cell))
  const cells = new Uint8Array(SIDE * SIDE)
  const annotations: Annotation[] = []
  for (const { species, cell: wanted, strength, immortalTurns } of organisms) {
    // The desktop game lets an immortal human stand on another organism, which no cell here allows.
    const cell = cells[wanted] === 0 ? wanted : nearestFree(wanted, claimed)
    claimed.add(cell)
    cells[cell] = entryIndex(legend, species)
    if (cell !== wanted) {
      const { label } = legend.entries[cells[cell]]
      report.note(
        `Two organisms share (${xy(wanted).join(', ')}): the ${label.toLowerCase()} was moved to (${xy(cell).join(', ')}).`,
      )
    }
    annotations.push({ key: 'organism', value: `${xy(cell).join(' ')} ${strength}` })
    if (immortalTurns > 0) annotations.push({ key: 'immortal', value: String(immortalTurns) })
  }
  return writeGridLevel({ ...BOARD, cells, annotations }, legend)
}

function xy(cell: number): [x: number, y: number] {
  return [xOf(BOARD, cell), yOf(BOARD, cell)]
}

function nearestFree(from: number, claimed: ReadonlySet<number>): number {
  const [fromX, fromY] = xy(from)
  const distance = (cell: number): number => Math.abs(xy(cell)[0] - fromX) + Math.abs(xy(cell)[1] - fromY)
  const free = [...Array(SIDE * SIDE).keys()].filter((cell) => !claimed.has(cell))
  return free.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best))
}

function readOrganisms(source: LevelSource): Organism[] {
  const organisms: Organism[] = []
  for (const values of readRecords(source)) {
    const [{ place }] = values
    const species = SPECIES[readValue(values[0], 'species', 1, SPECIES.length) - 1]
    const cell = readValue(values[1], 'row', 0, SIDE - 1) * SIDE + readValue(values[2], 'column', 0, SIDE - 1)
    const strength = readValue(values[3], 'strength', 0, LARGEST_VALUE)
    if (organisms.length === SIDE * SIDE) throw new InputError('There are more organisms than cells.', place)
    if (species === 'human' && organisms.some((other) => other.species === species)) {
      throw new InputError('This is a second human.', place)
    }
    if (values[4] && species !== 'human') throw notAnEnd(values[4])
    const immortalTurns = values[4] ? readValue(values[4], "human's immortal turns", 0, LARGEST_VALUE) : 0
    organisms.push({ species, cell, strength, immortalTurns })
  }
  return organisms
}

/** The four or five values of each organism. */
function* readRecords(source: LevelSource): Generator<Line[]> {
  let values: Line[] = []
  let hasEnded = false
  for (const line of filledLines(source)) {
    if (hasEnded) throw new InputError(`"--" ends the save, but ${quote(line.text)} follows it.`, line.place)
    hasEnded = line.text === '--'
    if (line.text !== '-' && !hasEnded) {
      if (values.push(line) > 5) throw notAnEnd(line)
    } else if (values.length > 0) {
      if (values.length < 4) throw new InputError('An organism needs a species, row, column and strength.', line.place)
      yield values
      values = []
    }
  }
  if (!hasEnded) throw new InputError('The save is cut short: it does not end with "--".')
}

function notAnEnd({ text, place }: Line): InputError {
  return new InputError(`Expected "-" to end the organism, not ${quote(text)}.`, place)
}

function readValue({ text, place }: Line, name: string, least: number, most: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : Number.NaN
  if (value >= least && value <= most) return value
  const range = `a whole number from ${least} to ${formatCount(most)}`
  throw new InputError(`The ${name} must be ${range}, not ${quote(text)}.`, place)
}
