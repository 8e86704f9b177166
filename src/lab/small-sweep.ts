import { requireField } from '../engine/config/settings.ts'
import { plainNumber, type Range, readInteger } from '../engine/config/typed-number.ts'
import { InputError } from '../engine/errors.ts'
import type { Game } from '../engine/simulation/game.ts'
import { findPreset, planGame } from '../engine/simulation/setup.ts'
import { formatCount } from '../engine/text/wording.ts'
import { type Axis, combine, readAxis } from './axes.ts'
import { type Row, readStats } from './columns.ts'
import { checkLineCount } from './summary.ts'
import { checkCombinations, chooseBot, rowsOfRun, runsOf, type Sweep, type SweepRun } from './sweep.ts'
import { readCondition } from './until.ts'

export const SWEEP_FIELDS = [
  ...(['key', 'values', 'key2', 'values2', 'seeds', 'ticks', 'every', 'until', 'stats'] as const),
  ...(['level', 'preset', 'bot'] as const),
]

/** A sweep of one or two keys as someone typed it. A field left empty is as a flag left out. */
export type SweepForm = Record<(typeof SWEEP_FIELDS)[number], string>

type Problems = Partial<SweepForm>

export interface SmallSweep {
  sweep: Sweep
  axes: Axis[]
  stats?: string[]
  runs: SweepRun[]
  /** In the largest of its worlds. */
  entities: number
  /** The command line that gives the same rows. */
  command: string
}

const MAX_VALUES = 50
const SEED_RANGE: Range = [1, 200]
const TICK_RANGE: Range = [1, 100_000]
/** The page holds them all, to export and to keep over a reload. */
const MAX_ROWS = 100_000
/** The most that a sweep's workers may hold between them. */
export const MAX_SWEEP_ENTITIES = 500_000

/** Reads a count from a field, where people also write `10,000` and `10 000`. */
export function readCount(what: string, text: string, range: Range): number {
  return readInteger(what, plainNumber(text, true), range)
}

/** The sweep that a form asks for, or else what is wrong with each of its fields. */
export function readSweepForm(game: Game, form: SweepForm): { plan?: SmallSweep; problems: Problems } {
  const problems: Problems = {}
  function at<Result>(field: keyof SweepForm, read: (text: string) => Result): Result | undefined {
    try {
      return read(form[field].trim())
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      problems[field] ??= error.message
      return undefined
    }
  }
  const isWrong = (): boolean => Object.keys(problems).length > 0
  const [level, preset] = [form.level || undefined, form.preset || undefined]
  const seeds = at('seeds', (text) => readCount('Seeds', text, SEED_RANGE)) ?? 1
  const ticks = at('ticks', (text) => readCount('Ticks', text, TICK_RANGE)) ?? 1
  const every = at('every', (text) => (text ? readCount('Every', text, TICK_RANGE) : undefined))
  const bot = at('bot', (text) => chooseBot(game, text || undefined))
  if (preset) at('preset', () => findPreset(game, preset))
  const setup = problems.preset ? undefined : at('level', () => planGame(game, { level, preset }))
  const lists = KEY_FIELDS.filter(([keyField]) => form[keyField] !== '').flatMap(([keyField, valuesField]) => {
    const field = at(keyField, (key) => requireField(game.config, key))
    return (field && at(valuesField, (text) => readValues(game, field.key, text))) ?? []
  })
  const axes = lists.map(({ axis }) => axis)
  const combinations = at('key2', () => combine(axes))
  if (!setup || !combinations || problems.key || problems.values || problems.key2 || problems.values2)
    return { problems }

  const entities = at('values', () => checkCombinations(game, setup, combinations)) ?? 0
  at('values', () => checkSize('That needs', entities, 'entities', MAX_SWEEP_ENTITIES))
  const rows = combinations.length * seeds * (every ? Math.ceil(ticks / every) + 1 : 1)
  at(every ? 'every' : 'seeds', () => checkSize('That may give', rows, 'rows', MAX_ROWS))
  at('every', () => checkLineCount(axes, every))
  if (isWrong()) return { problems }

  const runs = [...runsOf(combinations, seeds, { index: 1, count: 1 })]
  const sample = (): Row => sampleOf(game, form, { setup, ticks: 0 }, runs[0])
  const until = at('until', (text) => (text ? [readCondition(sample(), text.replace(/(?<=\d),(?=\d)/, '.'))] : []))
  const stats = at('stats', (text) => (text ? readStats(sample(), [text]) : undefined))
  if (isWrong()) return { problems }

  const command = commandLine(game, [
    ['level', level],
    ['preset', preset],
    ...lists.map(({ text }): Flag => ['vary', text]),
    ['seeds', seeds],
    ['ticks', ticks],
    ['every', every],
    ['until', until?.map(({ stat, comparison, value }) => stat + comparison + value)[0]],
    ['stats', stats?.join(',')],
    ['bot', form.bot],
  ])
  return { plan: { sweep: { setup, ticks, bot, every, until }, axes, stats, runs, entities, command }, problems }
}

const KEY_FIELDS = [
  ['key', 'values'],
  ['key2', 'values2'],
] as const

/** Where a comma is the decimal mark, lists are written with semicolons: `0,5; 1,5`, or `0,1:0,5:0,1`. */
function readValues(game: Game, key: string, typed: string): { axis: Axis; text: string } {
  if (typed === '') throw new InputError('Give some values, as a,b,c or from:to:step.')
  const hasDecimalCommas =
    requireField(game.config, key).kind === 'decimal' &&
    /;|^-?\d+(,\d+)?:(-?\d+,\d+:[\d,]+|0,\d+:.*|-?\d+:0,\d+)$/.test(typed)
  const isText = requireField(game.config, key).kind === 'phrase'
  const list = hasDecimalCommas ? typed.replaceAll(',', '.') : typed
  const text = `${key}=${isText ? list : list.replaceAll(';', ',')}`
  const axis = readAxis(game.config, text)
  checkSize('That is', axis.values.length, 'values', MAX_VALUES)
  return { axis, text }
}

function checkSize(lead: string, count: number, noun: string, limit: number): void {
  if (count <= limit) return
  const counts = `${formatCount(count)} ${noun}; the limit here is ${formatCount(limit)}`
  throw new InputError(`${lead} ${counts}. The command "myriad sweep" takes more.`)
}

let lastSample: { of: string; row: Row } | undefined

/** Only a world can say which stats it has. One is kept, or each letter typed would build another. */
function sampleOf(game: Game, { level, preset, key, key2 }: SweepForm, sweep: Sweep, run: SweepRun): Row {
  const of = JSON.stringify([game.id, level, preset, key, key2])
  if (lastSample?.of !== of) lastSample = { of, row: rowsOfRun(game, sweep, run)[0] }
  return lastSample.row
}

type Flag = [name: string, value: string | number | undefined]

function commandLine(game: Game, flags: Flag[]): string {
  const word = (text: string): string => (/^[\w.,:=/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`)
  const words = flags.flatMap(([name, value]) => (value ? [`--${name}`, word(String(value))] : []))
  return ['myriad sweep', game.id, ...words].join(' ')
}
