import type { WorldWith } from 'myriad-arcade/engine'
import type { MonsterMazeConfig } from './config.ts'

export const COMPONENTS = {
  position: { x: Int16Array, y: Int16Array },
  /** A place in `FACINGS`. */
  facing: { direction: Uint8Array },
  /** The move that the player is about to make: quarter turns clockwise, or steps forward. */
  intent: { turn: Int8Array, step: Uint8Array },
  /** A player who made no move in this tick. Monsters act only on a move. */
  idle: {},
  ghost: {},
  zombie: {},
  /** It walks to the cell `goal`. `stride` is the hundredths of a step that it has in hand. */
  hunter: { goal: Int32Array, stride: Uint16Array, isRunning: Uint8Array },
  /** A flare that has not been picked up. */
  flare: {},
}

/** In the order of `STEP_X` and `STEP_Y`. */
export const FACINGS = ['north', 'east', 'south', 'west'] as const

/** As an intent, this spends a move and changes nothing. */
export const FULL_TURN = 4

/** The terrain, and so the places in the legend. */
export const FLOOR = 0
export const WALL = 1
export const EXIT = 2
/** The bits that hold those. */
export const TERRAIN = WALL | EXIT
/** What monsters add to a cell of `world.board`. Zombies are counted, since several can reach the player at once. */
export const GHOST = 4
export const ZOMBIE = 8
/** The bits that hold that count. */
export const ZOMBIES = 0xf8
/** These two are too few to need a place on the board. `sightOf` adds them to what a cell holds. */
export const HUNTER = 0x100
export const FLARE = 0x200

export type MonsterWorld = WorldWith<typeof COMPONENTS, MonsterMazeConfig, Resources>

export interface Resources {
  layers: {
    terrain: Uint8Array
    /** The cells seen since the last shuffle. See systems/remember.ts. */
    seen: Uint16Array
  }
  values: {
    level: number
    lives: number
    playerMoves: number
    ghostMoves: number
    zombieMoves: number
    movesSinceGhosts: number
    movesSinceZombies: number
    shuffles: number
    /** The whole run's, so far. See score.ts. */
    score: number
    /** Whether the lamp is dark. */
    isDark: boolean
    /** Rises by one with each move in the dark, up to `panicMoves`. */
    fear: number
    /** The flares that the player carries, and the moves for which the lit one will still burn. */
    flares: number
    flareMovesLeft: number
  }
  width: number
  height: number
  exit: number
  /** The terrain with the monsters added, so that `FLOOR` means a free corridor cell and no rule searches for one. */
  board: Uint8Array
  /** The rules keep them so. The board cannot count ghosts that a test or an extension has heaped on one cell. */
  areGhostsApart: boolean
  corridors: Int32Array
  /** The corridor cells that the shuffle may put the player on. */
  landings: Int32Array
}
