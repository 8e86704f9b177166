import { InputError } from '../engine/errors.ts'
import { hashWorld } from '../engine/persistence/hash.ts'
import { Random } from '../engine/random.ts'
import type { Game } from '../engine/simulation/game.ts'
import { planGame, type SetupOptions } from '../engine/simulation/setup.ts'
import { Simulation } from '../engine/simulation/simulation.ts'
import { quote } from '../engine/text/wording.ts'
import { likelyCause, watchForDrift } from './causes.ts'
import { Broken, PROPERTIES, type Trial } from './properties.ts'

export interface ContractOptions extends Pick<SetupOptions, 'level' | 'preset' | 'config'> {
  /** The input lines to draw from. By default: ticks, the game's simple commands and keys, and its first bot. */
  lines?: readonly string[]
  /** How many seeded games to try: 4 unless given. */
  runs?: number
  /** The most lines in one game: 60 unless given. */
  length?: number
}

/** Holds a game to the contract. It rejects with the property that broke, the likely cause, and a way to see it. */
export async function checkContract(
  game: Game,
  { lines, runs = 4, length = 60, ...options }: ContractOptions = {},
): Promise<void> {
  if (typeof game?.create !== 'function')
    throw new TypeError('checkContract takes what defineGame or extendGame returns.')
  const refusals = new Map<string, InputError | undefined>()
  for (let seed = 1; seed <= runs; seed++) {
    const begin = (): Simulation => new Simulation(game, planGame(game, { ...options, seed }))
    const random = new Random(`contract/${seed}`)
    const drift = watchForDrift()
    try {
      // Of different lengths, so that no counter's period divides them all.
      const played = drawLines(begin(), lines, random, Math.max(1, length - seed + 1), refusals)
      checkProperties({ game, begin, random, ...played }, seed, drift.stop)
    } finally {
      drift.stop()
    }
    // So that a test runner can report, and time out.
    await Promise.resolve()
  }
  // A move may be refused for now, but one that never works is most likely misspelt.
  for (const [line, error] of lines ? refusals : []) {
    if (error) throw new InputError(`The line ${quote(line)} was refused every time: ${error.message}`)
  }
}

function checkProperties(trial: Trial, seed: number, findDrift: () => string | undefined): void {
  for (const [property, check] of Object.entries(PROPERTIES)) {
    try {
      check(trial)
    } catch (error) {
      if (!(error instanceof Broken)) throw error
      const cause = likelyCause(error, findDrift())
      const input = trial.lines.slice(0, error.linesPlayed).join(', ') || 'none'
      throw new Error(
        `The game "${trial.game.id}" breaks the contract: ${property}.\n${error.message}\nLikely cause: ${cause}\nSeed ${seed}, input: ${input}`,
      )
    }
  }
}

/** Plays a game to find lines that it understands. `refusals` keeps a line's error until that line is accepted. */
function drawLines(
  simulation: Simulation,
  given: readonly string[] | undefined,
  random: Random,
  count: number,
  refusals: Map<string, InputError | undefined>,
): Pick<Trial, 'lines' | 'hashes'> {
  const { game } = simulation
  const keys = (game.keys ?? []).flatMap((key) => [`hold ${key}`, `release ${key}`])
  const commands = (game.terminalHelp ?? '').split(/,\s*/).filter((usage) => /^[a-z]+$/.test(usage))
  const ticks = simulation.pace === undefined ? ['tick'] : ['tick', 'tick 5', 'tick 20']
  const bot = given ? undefined : Object.values(game.bots)[0]?.(random)
  const draw = (): string => {
    if (given) return random.pick(given)
    if (bot && simulation.world.status === 'playing' && random.chance(0.3)) return bot(simulation.world) ?? 'tick'
    return random.pick(random.chance(0.5) ? ticks : [...commands, ...keys, 'tick'])
  }
  const lines: string[] = []
  const hashes = [hashWorld(simulation.world)]
  for (let tried = 0; tried < count; tried++) {
    const line = draw()
    try {
      simulation.send(line)
      refusals.set(line, undefined)
      lines.push(line)
      hashes.push(hashWorld(simulation.world))
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      if (!refusals.has(line)) refusals.set(line, error)
    }
  }
  return { lines, hashes }
}
