import { InputError } from './engine/errors.ts'
import type { Game, Observation, Outcome, System } from './engine/simulation/game.ts'
import { planGame } from './engine/simulation/setup.ts'
import { Simulation } from './engine/simulation/simulation.ts'
import { normalizeText } from './engine/text/decode.ts'
import { quote, suggest } from './engine/text/wording.ts'
import type { AdventureWorld } from './games/adventure/components.ts'
import { game as adventure } from './games/adventure/game.ts'
import type { BreakoutWorld } from './games/breakout/components.ts'
import { game as breakout } from './games/breakout/game.ts'
import type { EcosystemWorld } from './games/ecosystem/components.ts'
import { game as ecosystem } from './games/ecosystem/game.ts'
import type { MazeWorld } from './games/maze/components.ts'
import { game as maze } from './games/maze/game.ts'
import type { MonsterWorld } from './games/monster-maze/components.ts'
import { game as monsterMaze } from './games/monster-maze/game.ts'

interface Worlds {
  maze: MazeWorld
  breakout: BreakoutWorld
  adventure: AdventureWorld
  ecosystem: EcosystemWorld
  'monster-maze': MonsterWorld
}

export type GameId = keyof Worlds

/** A game's world, with its own components, pools, layers, values and config. */
export type WorldOf<Id extends GameId> = Worlds[Id]

// Imported by name, so that a game can be created without an await and its world has a type.
const GAMES: { [Id in GameId]: Game<Worlds[Id]> } = {
  maze,
  breakout,
  adventure,
  ecosystem,
  'monster-maze': monsterMaze,
}

/** Any of a config's keys, nested or dotted. */
type Overrides<Config> = {
  [Key in keyof Config]?: Config[Key] extends object ? Overrides<Config[Key]> : Config[Key]
} & { [dottedKey: `${string}.${string}`]: number | boolean | string }

export interface GameOptions<Id extends GameId = GameId> {
  /** A level of your own, whole or as its lines. */
  text?: string | readonly string[]
  /** The name of a shipped level, or `generated`. */
  level?: string
  preset?: string
  /** 1 unless given. */
  seed?: string | number
  config?: Overrides<Worlds[Id]['config']>
}

/** A game in play. */
export interface Session<Id extends GameId = GameId> {
  /** The bitECS world that systems take. A campaign's next level, or a restart, replaces it. */
  readonly world: WorldOf<Id>
  /** The names of the systems, in the order in which a tick runs them. */
  readonly systems: readonly string[]
  /** Runs one system alone, by name or as a function, and clears away what it destroyed. Undo knows nothing of it. */
  runSystem(system: string | System<WorldOf<Id>>): void
  /** Applies one line of input, as `myriad run` does. */
  send(line: string): Outcome
  /** Lets time pass. It stops early if the game ends or waits for the player. */
  tick(times?: number): Outcome
  /** What `myriad run --json --entities` would print. Leave out the entities of a huge world. */
  observe(options: { entities: false }): Observation
  observe(): Required<Observation>
}

/** Builds a game's world. A bad level, config or name throws an `InputError`. */
export function createGame<Id extends GameId>(id: Id, options: GameOptions<Id> = {}): Session<Id> {
  const game: Game<Worlds[Id]> = pick('game', GAMES, id)
  const { text, level = toSource(text), preset, seed, config } = options
  if (text !== undefined && options.level !== undefined) throw new InputError('Give either text or level, not both.')
  const simulation = new Simulation(game, planGame(game, { level, preset, seed, config }))
  return {
    get world(): Worlds[Id] {
      return simulation.world
    },
    systems: Object.keys(game.systems),
    runSystem: (system) => simulation.runSystem(system),
    send: (line) => simulation.send(line),
    tick: (times) => simulation.tick(times),
    observe: ({ entities = true } = {}) => simulation.observe({ entities }) as Required<Observation>,
  }
}

function toSource(text: GameOptions['text']): { name: string; text: string } | undefined {
  if (text === undefined) return undefined
  return { name: 'level', text: normalizeText(typeof text === 'string' ? text : text.join('\n')) }
}

function pick<Table extends object, Name extends keyof Table & string>(
  what: string,
  table: Table,
  name: Name,
): Table[Name] {
  if (Object.hasOwn(table, name)) return table[name]
  const names = Object.keys(table)
  const typed = String(name)
  throw new InputError(
    `Unknown ${what} ${quote(typed)}.${suggest(typed, names, 3)} The ${what}s are: ${names.join(', ')}.`,
  )
}
