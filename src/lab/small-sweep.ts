import { requireField, type Settings } from '../engine/config/settings.ts'
import { InputError } from '../engine/errors.ts'
import type { Game } from '../engine/simulation/game.ts'
import { findPreset, planGame } from '../engine/simulation/setup.ts'
import { type Range, readInteger } from '../engine/text/integer.ts'
import { formatCount } from '../engine/text/wording.ts'
import { type Axis, combine, readAxis } from './axes.ts'
import { checkCombinations, chooseBot, runsOf, type Sweep, type SweepRun } from './sweep.ts'

/** A sweep of one key as someone typed it. An empty level, preset or bot is the game's default. */
export type SweepForm = Record<'key' | 'values' | 'seeds' | 'ticks' | 'level' | 'preset' | 'bot', string>

type Problems = Partial<SweepForm>

export interface SmallSweep {
  sweep: Sweep
  axis: Axis
  runs: SweepRun[]
  /** In the largest of its worlds. */
  entities: number
}

const MAX_VALUES = 50
const SEED_RANGE: Range = [1, 200]
const TICK_RANGE: Range = [1, 100_000]
/** The most that a sweep's workers may hold between them. */
export const MAX_SWEEP_ENTITIES = 500_000
const USE_THE_TERMINAL = 'The command "myriad sweep" takes more.'

/** Reads a count from a field, where people also write `10,000` and `10 000`. */
export function readCount(what: string, text: string, range: Range): number {
  return readInteger(what, text.replace(/(?<=\d)[,\s](?=\d{3}(?!\d))/g, ''), range)
}

/** The sweep that a form asks for, or else what is wrong with each of its fields. It builds no world. */
export function readSweepForm(game: Game, form: SweepForm): { plan?: SmallSweep; problems: Problems } {
  const problems: Problems = {}
  function at<Result>(field: keyof SweepForm, read: () => Result): Result | undefined {
    try {
      return read()
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      problems[field] = error.message
      return undefined
    }
  }
  const [level, preset] = [form.level || undefined, form.preset || undefined]
  const seeds = at('seeds', () => readCount('Seeds', form.seeds, SEED_RANGE))
  const ticks = at('ticks', () => readCount('Ticks', form.ticks, TICK_RANGE))
  const bot = at('bot', () => chooseBot(game, form.bot || undefined))
  if (preset) at('preset', () => findPreset(game, preset))
  const setup = problems.preset ? undefined : at('level', () => planGame(game, { level, preset }))
  const isKnown = at('key', () => requireField(game.config, form.key))
  const axis = isKnown && at('values', () => readValues(game, form))
  if (!setup || !axis) return { problems }

  const combinations = combine([axis])
  const entities = at('values', () => largestWorld(game, setup, combinations))
  if (!seeds || !ticks || entities === undefined || problems.bot) return { problems }
  const runs = [...runsOf(combinations, seeds, { index: 1, count: 1 })]
  return { plan: { sweep: { setup, ticks, bot }, axis, runs, entities }, problems }
}

function readValues(game: Game, { key, values }: SweepForm): Axis {
  if (values.trim() === '') throw new InputError('Give some values, as a,b,c or from:to:step.')
  const axis = readAxis(game.config, `${key}=${values}`)
  if (axis.values.length <= MAX_VALUES) return axis
  const count = formatCount(axis.values.length)
  throw new InputError(`That is ${count} values; the limit here is ${MAX_VALUES}. ${USE_THE_TERMINAL}`)
}

function largestWorld(game: Game, setup: Sweep['setup'], combinations: readonly Settings[]): number {
  const entities = checkCombinations(game, setup, combinations)
  if (entities <= MAX_SWEEP_ENTITIES) return entities
  const counts = `${formatCount(entities)} entities; the limit here is ${formatCount(MAX_SWEEP_ENTITIES)}`
  throw new InputError(`That needs ${counts}. ${USE_THE_TERMINAL}`)
}

/** The command line that plays the same runs. */
export function sweepCommand(game: Game, form: SweepForm, { sweep, axis, runs }: SmallSweep): string {
  const word = (text: string): string => (/^[\w.,:=/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`)
  const flags = {
    level: form.level,
    preset: form.preset,
    vary: `${axis.key}=${form.values.trim()}`,
    seeds: String(runs.length / axis.values.length),
    ticks: String(sweep.ticks),
    bot: form.bot,
  }
  const words = Object.entries(flags).flatMap(([name, value]) => (value ? [`--${name}`, word(value)] : []))
  return ['myriad sweep', game.id, ...words].join(' ')
}
