import type { World } from './engine/ecs/world.ts'
import { atPlace, InputError } from './engine/errors.ts'
import { loadSimulation, saveSimulation } from './engine/persistence/save.ts'
import { readSaveFile } from './engine/persistence/save-file.ts'
import type { Game, Observation, Outcome, System } from './engine/simulation/game.ts'
import { planGame } from './engine/simulation/setup.ts'
import { Simulation } from './engine/simulation/simulation.ts'
import { quote } from './engine/text/wording.ts'
import { game as adventure } from './games/adventure/game.ts'
import { game as breakout } from './games/breakout/game.ts'
import { game as ecosystem } from './games/ecosystem/game.ts'
import { game as maze } from './games/maze/game.ts'
import { game as monsterMaze } from './games/monster-maze/game.ts'
import { type GameOptions as OptionsFor, readGameOptions } from './host/game-options.ts'
import { unknownGame } from './host/games.ts'

// Imported by name, so that a game can be created without an await and its world has a type.
const GAMES = { maze, breakout, adventure, ecosystem, 'monster-maze': monsterMaze }

export type GameId = keyof typeof GAMES

type Created<Rules> = Rules extends { create(origin: never): infer W extends World } ? W : never

/** The world of a game, given by its id or as `typeof game`, with its own components, values and config. */
export type WorldOf<Which extends GameId | Game> = Created<Which extends GameId ? (typeof GAMES)[Which] : Which>

export interface GameOptions<Which extends GameId | Game = GameId> extends OptionsFor<WorldOf<Which>['config']> {}

/** A game in play. */
export interface Session<Which extends GameId | Game = GameId> {
  /** The bitECS world that systems take. A campaign's next level, or a restart, replaces it. */
  readonly world: WorldOf<Which>
  /** The names of the systems, in the order in which a tick runs them. */
  readonly systems: readonly string[]
  /** Runs one system alone, by name or as a function, and clears away what it destroyed. No time passes. */
  runSystem(system: string | System<WorldOf<Which>>): void
  /** Plays a tick as far as a system, and stops before it. `tick` plays the rest. */
  runUpTo(system: string): void
  /** The same, but stops after it. */
  runThrough(system: string): void
  /** Applies one line of input, as `myriad run` does. */
  send(line: string): Outcome
  /** Lets time pass. It stops early if the game ends or waits for the player. */
  tick(times?: number): Outcome
  /** What `myriad run --json --entities` would print. Leave out the entities of a huge world. */
  observe(options: { entities: false }): Observation
  observe(): Required<Observation>
  /** The bytes of a `.myriad` file. */
  save(): Uint8Array
}

/** Builds a game's world. A bad level, config or name throws an `InputError`. */
export function createGame<Which extends GameId | Game>(
  which: Which,
  options: NoInfer<GameOptions<Which>> = {},
): Session<Which> {
  const game = gameOf(which)
  return sessionOf(new Simulation(game, planGame(game, readGameOptions(game, options, 'createGame'))))
}

/** Goes on from the bytes of a `.myriad` file. A game that is not one of the five must be given too. */
export function loadGame<Which extends GameId | Game = GameId>(bytes: Uint8Array, which?: Which): Session<Which> {
  if (!ArrayBuffer.isView(bytes)) throw new InputError('loadGame takes the bytes of a save, as a Uint8Array.')
  const saved = readSaveFile(bytes, 'The save')
  if (which === undefined && !Object.hasOwn(GAMES, saved.game)) {
    throw new InputError(`This save needs the game ${quote(saved.game)}. Give it too: loadGame(bytes, game).`)
  }
  const game = gameOf(which ?? (saved.game as GameId))
  return sessionOf(atPlace({ file: 'The save' }, () => loadSimulation(game, saved)))
}

function sessionOf<Which extends GameId | Game>(simulation: Simulation): Session<Which> {
  return {
    get world(): WorldOf<Which> {
      return simulation.lendWorld() as WorldOf<Which>
    },
    systems: simulation.schedule.names,
    runSystem: (system) => simulation.runSystem(system as string | System<World>),
    runUpTo: (system) => simulation.tickUntil(system, 'before'),
    runThrough: (system) => simulation.tickUntil(system, 'after'),
    send: (line) => simulation.send(line),
    tick: (times) => simulation.tick(times),
    observe: ({ entities = true } = {}) => simulation.observe({ entities }) as Required<Observation>,
    save: () => saveSimulation(simulation),
  }
}

function gameOf(which: GameId | Game): Game {
  if (typeof which === 'object' && typeof which?.create === 'function') return which
  if (typeof which === 'object') throw new InputError('A game is an id, or what defineGame or extendGame returns.')
  if (Object.hasOwn(GAMES, which)) return GAMES[which]
  throw unknownGame(String(which), Object.keys(GAMES))
}
