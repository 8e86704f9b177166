import { InputError } from '../engine/errors.ts'
import type { LevelSource } from '../engine/simulation/level.ts'
import type { Annotation, Legend } from '../engine/text/grid-level.ts'
import { countOf, formatCount, quote } from '../engine/text/wording.ts'
import { writeGridLevel } from '../engine/text/write-grid.ts'
import { type Conversion, entryIndex, filledLines, type Line } from './foreign.ts'

const SIDE = 11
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

export function convert(source: LevelSource, legend: Legend): Conversion {
  const cells = new Uint8Array(SIDE * SIDE)
  const annotations: Annotation[] = []
  const human = entryIndex(legend, 'human')
  let organisms = 0
  for (const values of readRecords(source)) {
    const [{ place }] = values
    const species = entryIndex(legend, SPECIES[readValue(values[0], 'species', 1, SPECIES.length) - 1])
    const y = readValue(values[1], 'row', 0, SIDE - 1)
    const x = readValue(values[2], 'column', 0, SIDE - 1)
    const strength = readValue(values[3], 'strength', 0, LARGEST_VALUE)
    if (cells[y * SIDE + x] !== 0) throw new InputError(`Row ${y}, column ${x} already holds an organism.`, place)
    if (species === human && cells.includes(human)) throw new InputError('This is a second human.', place)
    if (values[4] && species !== human) throw notAnEnd(values[4])
    cells[y * SIDE + x] = species
    organisms++
    annotations.push({ key: 'organism', value: `${x} ${y} ${strength}` })
    const immortalTurns = values[4] && readValue(values[4], "human's immortal turns", 0, LARGEST_VALUE)
    if (immortalTurns) annotations.push({ key: 'immortal', value: String(immortalTurns) })
  }
  const count = countOf(organisms, 'organism')
  return {
    text: writeGridLevel({ width: SIDE, height: SIDE, cells, annotations }, legend),
    notes: [`The file holds no ages or turn count: the world starts at turn 0, its ${count} oldest first as listed.`],
  }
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
