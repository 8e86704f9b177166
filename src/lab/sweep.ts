import type { Settings } from '../engine/config/settings.ts'
import type { World } from '../engine/ecs/world.ts'
import { InputError } from '../engine/errors.ts'
import { playBot } from '../engine/simulation/bots.ts'
import { Campaign } from '../engine/simulation/campaign.ts'
import type { Bot, Game } from '../engine/simulation/game.ts'
import type { Setup } from '../engine/simulation/setup.ts'
import { Simulation } from '../engine/simulation/simulation.ts'
import { quote } from '../engine/text/wording.ts'
import type { Row } from './columns.ts'
import { type EntityRows, entityRowsOf } from './entity-rows.ts'
import { type Condition, meets } from './until.ts'

/** What the runs of a sweep share. It is plain data, so that a worker can be handed it. */
export interface Sweep {
  /** Each run replaces its seed, and lays the varied keys over its settings. */
  setup: Setup
  ticks: number
  /** The bot that plays. Without one, time just passes. */
  bot?: string
  /** Ticks between the rows of a run. Without it, a run gives only its last. */
  every?: number
  /** A run ends at the first tick that meets any of these. */
  until?: Condition[]
  /** Each row comes with a row for each entity. */
  entities?: boolean
}

/** How a game stands at one tick. */
export interface Reading {
  row: Row
  entities?: EntityRows
}

export interface SweepRun {
  /** The place of `varied` among the sweep's combinations. */
  combination: number
  varied: Settings
  seed: number
}

/** Part `index` of `count`, from 1. */
export interface Shard {
  index: number
  count: number
}

const NO_BOT = 'none'

export function botNames(game: Game): string[] {
  return [...Object.keys(game.bots), NO_BOT]
}

/** The bot of that name, or else the game's best. */
export function chooseBot(game: Game, name?: string): string | undefined {
  const names = Object.keys(game.bots)
  if (name === undefined) return names[0]
  if (name.toLowerCase() === NO_BOT) return undefined
  const found = names.find((known) => known.toLowerCase() === name.toLowerCase())
  if (found) return found
  throw new InputError(`Unknown bot ${quote(name)}. The choices are: ${botNames(game).join(', ')}.`)
}

/** Refuses any combination that the config's own checks or the limits rule out, and gives the most entities in any. */
export function checkCombinations(game: Game, setup: Setup, combinations: readonly Settings[]): number {
  let campaign: Campaign | undefined
  let most = 0
  for (const varied of combinations) {
    const settings = { ...setup.settings, ...varied }
    blaming(varied, () => {
      // Made once, as it reads every level. The settings may fit those only with the varied keys laid over them.
      campaign ??= new Campaign(game, { ...setup, settings })
      most = Math.max(most, campaign.sizeAt(setup.firstStage, settings).entities)
    })
  }
  return most
}

/** A shard takes every `count`th run, so that dear and cheap combinations are spread evenly. */
export function* runsOf(combinations: readonly Settings[], seeds: number, shard: Shard): Generator<SweepRun> {
  for (let run = shard.index - 1; run < combinations.length * seeds; run += shard.count) {
    const combination = Math.floor(run / seeds)
    yield { combination, varied: combinations[combination], seed: (run % seeds) + 1 }
  }
}

/** `name` holds the columns that say which run this is. */
export function readingOf(simulation: Simulation, withEntities = false, name?: Row): Reading {
  const { game, world } = simulation
  const row = { ...name, tick: world.tick, status: world.status, ...game.stats(world) }
  return { row, entities: withEntities ? entityRowsOf(simulation) : undefined }
}

/**
 * Plays one run, a row at a time: it yields every row but the last, and returns that. The rows depend on these
 * arguments alone, whichever thread or machine works them out.
 */
export function* playRun(game: Game, sweep: Sweep, { varied, seed }: SweepRun): Generator<Reading, Reading> {
  const { setup, ticks, bot, every, until = [], entities = false } = sweep
  const blamed = { ...varied, seed }
  const settings = { ...setup.settings, ...varied }
  const simulation = blaming(
    blamed,
    () => new Simulation(game, { ...setup, seed: String(seed), settings }, { history: false }),
  )
  const play = playerOf(simulation, bot)
  const name = { ...Object.fromEntries(Object.entries(varied).map(([key, value]) => [`config.${key}`, value])), seed }
  const stride = until.length > 0 ? 1 : (every ?? ticks)

  const isRowDue = (tick: number): boolean => every !== undefined && tick % every === 0
  let reading = readingOf(simulation, entities && isRowDue(0), name)
  for (let tick = 0; tick < ticks && !until.some((condition) => meets(reading.row, condition)); ) {
    const [before, tickBefore] = [reading, tick]
    const wanted = Math.min(ticks, tick + stride - (tick % stride))
    blaming(blamed, () => play(wanted - tickBefore))
    tick = simulation.world.tick
    reading = readingOf(simulation, entities && isRowDue(tick), name)
    // Held back until now, because the last row takes the place of one at the same tick.
    if (isRowDue(tickBefore) && tick > tickBefore) yield before
    if (tick < wanted) break
  }
  return entities && !reading.entities ? readingOf(simulation, true, name) : reading
}

/** Every row of one run. */
export function rowsOfRun(game: Game, sweep: Sweep, run: SweepRun): Row[] {
  const playing = playRun(game, sweep, run)
  const rows: Row[] = []
  for (;;) {
    const { value, done } = playing.next()
    rows.push(value.row)
    if (done) return rows
  }
}

/** Plays on for some ticks at each call. One bot plays them all, so that rows on the way do not change the game. */
function playerOf(simulation: Simulation, botName: string | undefined): (ticks: number) => unknown {
  if (botName === undefined) return (ticks) => simulation.tick(ticks)
  let bot: Bot<World> | undefined
  const sameBot: Game['bots'][string] = (random) => {
    bot ??= simulation.game.bots[botName](random)
    return bot
  }
  return (ticks) => playBot(simulation, sameBot, ticks)
}

/** Says which combination a refusal is about. */
function blaming<Result>(settings: Settings, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    const pairs = Object.entries(settings).map(([key, value]) => `${key}=${value}`)
    if (!(error instanceof InputError) || pairs.length === 0) throw error
    throw new InputError(`With ${pairs.join(', ')}: ${error.reason}`, error.place)
  }
}
