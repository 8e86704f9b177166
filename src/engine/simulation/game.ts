import type * as z from 'zod'
import type { Settings } from '../config/settings.ts'
import type { Origin, Status, World } from '../ecs/world.ts'
import { InputError, type Warning } from '../errors.ts'
import type { SavedState } from '../persistence/layout.ts'
import type { Random } from '../random.ts'
import type { Legend } from '../text/grid-level.ts'
import type { Frame } from './frame.ts'
import type { Level, LevelSource } from './level.ts'
import type { Preset, SetupOptions } from './setup.ts'
import type { Simulation } from './simulation.ts'

/** A command was refused and changed nothing, took no time, or takes a turn, so that the systems run once. */
export type Outcome = 'none' | 'free' | 'turn'

/** What a game's parser may ask of the engine, in place of a command of its own. */
export class EngineRequest {
  constructor(readonly action: 'undo' | 'redo' | 'restart' | 'save' | 'restore') {}
}

/** What the engine did, for a game that puts it into words. */
export type Notice =
  EngineRequest['action'] | 'nothingToUndo' | 'nothingToRedo' | 'nothingToRestore' | 'gameIsOver' | 'tick'

/** One of a game's `commands`, for a page that makes buttons or a terminal that gives help. */
export interface CommandInfo {
  name: string
  /** Such as `select X Y`. */
  usage: string
  /** Its name alone is no complete line, so it cannot be a button. */
  needsArguments: boolean
}

/** A solver gave up, which is no proof that the game cannot be won. */
export class SearchRanOut extends InputError {}

export type Stats = Record<string, number | string | boolean>

export interface EntityReport {
  kind: string
  [field: string]: number | string | boolean
}

/** For an `audit`: from a table that gives each fault in words and whether the world is free of it. */
export function faultsOf(invariants: Record<string, boolean>): string[] {
  return Object.keys(invariants).filter((fault) => !invariants[fault])
}

export interface Observation {
  game: string
  tick: number
  status: Status
  /** Equal states give equal hashes, whatever their entity ids and however they were reached. */
  hash: string
  /** What a terminal shows. */
  text: string
  stats: Stats
  entities?: EntityReport[]
}

// Both are typed as methods, so that any one game can stand in for `Game` in code that serves them all.
export type System<W> = { run(world: W): void }['run']
/** Picks the next input line, or nothing to give up. It may remember things, and must not write to the world. */
export type Bot<W> = { choose(world: W): string | undefined }['choose']

// What follows are the optional parts of a game. `defineGame` gives each member that is required here a default.

/** Levels and presets. Without any, a game has the one level `generated`, built from its config and seed. */
interface LevelsPart<W extends World, L extends Level> {
  presets: Record<string, Preset>
  /** The shipped levels, in order. */
  levels: readonly LevelSource[]
  /** By name, levels whose text follows from the seed, such as a puzzle for each date. They stand outside any campaign. */
  seededLevels?: Readonly<Record<string, (seed: string) => string>>
  /** The level played when none is named. The first one, unless given. */
  defaultLevel?: string
  /** By level name, the checksums of its earlier texts, which play alike. */
  earlierEditions?: Readonly<Record<string, readonly string[]>>
  /** Present when levels are text grids. With a `wall` and an `exit`, the config gains the keys for importing mazes. */
  legend?: Legend
  /** The legend under these settings, where settings can add symbols. */
  legendFor?(settings: Settings): Legend
  /** Present when levels are structured data. The build publishes it as a JSON Schema. */
  levelSchema?: z.ZodType
  /** By default it reads a text grid with the `legend`. Throws an `InputError`. `settings` are the player's. */
  readLevel(source: LevelSource, settings?: Settings): L
  /** Throws an `InputError` for a level that was read but cannot be played. `Game.readLevel` calls it. */
  validateLevel?(level: L): void
  /** Throws an `InputError` if a level cannot be played under this config. Asked of a whole campaign before play. */
  requireFit?(level: L, config: W['config']): void
  /** Faults that do not stop a level from loading, such as having no way to win. */
  checkLevel(level: L, config: W['config']): Warning[]
  /** What stands for a header in the `generated` level. It may follow from the player's settings, which win over it. */
  generatedSettings?(settings: Settings): Settings
  /** Present when winning a level leads straight into the next. */
  campaign?: {
    /** Whether it does so under this config. It does, unless given. */
    continues?(config: W['config']): boolean
    /** Copies what outlasts a level, such as lives and score. */
    carry(from: W, to: W): void
    /** Called on a world just won that no level follows. */
    finish?(world: W): void
  }
}

/** How big a world is, and how what it derives from its state is kept right. */
interface WorldPart<W extends World, L extends Level> {
  /**
   * How big the world will be at the start, worked out without building it. `capacity` is the most entities that
   * the game's own rules will need at once, if that is more.
   */
  size(config: W['config'], level: L | undefined): { entities: number; cells: number; capacity?: number }
  /**
   * Rebuilds what the world derives from its state: after a restore, a change of config, or anything done by a
   * test or an extension. That may be between two systems.
   */
  reindex?(world: W): void
  /**
   * What `reindex` reads: components, of which only who has them counts, `component.field`s and layers. An
   * extension's system that changes none of them is not followed by a `reindex`. Without this list, each one is.
   */
  indexed?: readonly string[]
  /** Drops removed entities from the game's own lists. It is called just before their ids are freed. */
  forgetRemoved?(world: W): void
  /** Called after a save of another layout has loaded, to carry over what has been renamed or reshaped. */
  migrate?(world: W, saved: SavedState): void
  /** The invariants that the world breaks. Tests expect none after any input, and an edit that adds one is refused. */
  audit(world: W): string[]
}

/** Input. Without any, time passes by `tick` alone. */
export interface InputPart<W extends World, Command> {
  /** What the player can hold down. The lines `hold KEY` and `release KEY` keep `world.held`. */
  keys: readonly string[]
  /** The game's own commands, for help in the terminal. Absent when it cannot be played a line at a time. */
  terminalHelp?: string
  /** Rewrites a live line before it is read and logged, as a correction of the last one needs. */
  expand?(world: W, line: string): string
  /** Reads one trimmed line and changes nothing. Throws an `InputError` if it is no command. */
  parse(world: W, line: string): Command | EngineRequest
  /** Writes an intent for the systems. Between the commands of one line, `runSystems` runs them and counts no tick. */
  act(world: W, command: Command, runSystems: () => void): Outcome
  /** A game that has this answers every line in words: even one that the engine refuses throws no error. */
  narrate?(world: W, notice: Notice): string
}

/** Time. Without a pace, a tick is a turn. */
interface TimePart<W extends World> {
  /** Ticks a second when time runs by the clock. Absent or undefined when it waits for the player. */
  pace?(config: W['config']): number | undefined
  /** While this holds, ticks do nothing and are not counted. */
  isWaiting?(world: W): boolean
  /** The systems that also run, in their listed order, after a command that takes no time. */
  instant?: readonly string[]
  /** Steps of the listed systems, which `runSystem` takes by name and a tick does not run by itself. */
  subsystems?: Record<string, System<W>>
  /** Turns between undo snapshots: 16 unless given. More suits a game whose turns cost far less than a snapshot. */
  snapshotInterval?: number
  /** Raised whenever outcomes change, so that an old replay is refused rather than played wrongly. */
  rules: number
}

/** What can be seen of a world. None of these may change it. */
interface OutputPart<W extends World, Hud> {
  /** Called every tick by charts, so it must not scan the world. */
  stats(world: W): Stats
  text(world: W): string
  /** What a player in the terminal needs to be told besides `text`. */
  caption?(world: W): string
  entities(world: W): EntityReport[]
  paint(world: W, frame: Frame<Hud>): void
  /** An entity's centre in the frame's units, if `position.x` and `position.y` do not give it. */
  locate?(world: W, id: number): { x: number; y: number } | undefined
  /** Answers a view's question, such as "what is in this cell?". Both are plain data. */
  probe?(world: W, question: never): unknown
}

/** Who plays when no person does. */
interface PlayersPart<W extends World> {
  /** Players for sweeps and the editor, the best one first. None for a game that runs by itself. */
  bots: Record<string, (random: Random) => Bot<W>>
  /** Input lines that win from the start of this simulation, which it may play on. */
  solve?(simulation: Simulation<W>): string[] | undefined
  stress: {
    maxEntities: number
    /** A world of about that many entities, which keeps playing under a steady load. */
    options(entities: number): SetupOptions
    /** The input that makes the load, for a game in which passing time does not. */
    driver?(random: Random): Bot<W>
  }
}

export type Parts<W extends World, L extends Level, Command, Hud> = LevelsPart<W, L> &
  WorldPart<W, L> &
  InputPart<W, Command> &
  TimePart<W> &
  OutputPart<W, Hud> &
  PlayersPart<W>

/**
 * The rules of one game, as `defineGame` returns them: a deterministic function of config, level, seed and commands.
 * Undo, saves, replays, sweeps and the page are all written once, against this.
 */
export interface Game<W extends World = World, L extends Level = Level, Command = unknown, Hud = unknown>
  extends Parts<W, L, Command, Hud> {
  id: string
  /** The id of the game that this one extends at bottom, whose view it takes. */
  extends?: string
  config: z.ZodType<W['config']>
  /** Empty for a game that has only a parser. */
  commands: readonly CommandInfo[]
  create(origin: Origin<W['config'], L>): W
  /** One tick, in this order. It stops early if the game ends. */
  systems: Record<string, System<W>>
  /** What it was defined with, for `extendGame`. */
  definition: object
}
