import type { Value } from '../engine/config/fields.ts'
import type { Settings } from '../engine/config/settings.ts'
import { InputError } from '../engine/errors.ts'
import { playBot } from '../engine/simulation/bots.ts'
import { Campaign } from '../engine/simulation/campaign.ts'
import type { Game } from '../engine/simulation/game.ts'
import type { Setup } from '../engine/simulation/setup.ts'
import { Simulation } from '../engine/simulation/simulation.ts'
import { quote } from '../engine/text/wording.ts'

/** What the runs of a sweep share. It is plain data, so that a worker can be handed it. */
export interface Sweep {
  /** Each run replaces its seed, and lays the varied keys over its settings. */
  setup: Setup
  ticks: number
  /** The bot that plays. Without one, time just passes. */
  bot?: string
}

export interface SweepRun {
  varied: Settings
  seed: number
}

/** The varied keys as `config.KEY`, then `seed`, `tick`, `status` and every stat. */
export type SweepRow = Record<string, Value>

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
    yield { varied: combinations[Math.floor(run / seeds)], seed: (run % seeds) + 1 }
  }
}

/** Plays one run. The row depends on these arguments alone, whichever thread or machine works it out. */
export function playRun(game: Game, { setup, ticks, bot }: Sweep, { varied, seed }: SweepRun): SweepRow {
  return blaming({ ...varied, seed }, () => {
    const settings = { ...setup.settings, ...varied }
    const simulation = new Simulation(game, { ...setup, seed: String(seed), settings }, { history: false })
    if (bot === undefined) simulation.tick(ticks)
    else playBot(simulation, game.bots[bot], ticks)
    const { world } = simulation
    const config = Object.fromEntries(Object.entries(varied).map(([key, value]) => [`config.${key}`, value]))
    return { ...config, seed, tick: world.tick, status: world.status, ...game.stats(world) }
  })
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
