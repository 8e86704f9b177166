import type { Components } from '../../engine/ecs/columns.ts'
import type { Pools, World } from '../../engine/ecs/world.ts'
import type { MonsterMazeConfig } from './config.ts'

export const COMPONENTS = {
  position: { x: Int16Array, y: Int16Array },
  /** A place in `FACINGS`. */
  facing: { direction: Uint8Array },
  /** The move that the player is about to make: quarter turns clockwise, or steps forward. */
  intent: { turn: Int8Array, step: Uint8Array },
  ghost: {},
  zombie: {},
}

export const POOLS = {
  players: ['position', 'facing', 'intent'],
  ghosts: ['position', 'ghost'],
  zombies: ['position', 'zombie'],
} as const

/** In the order of `STEP_X` and `STEP_Y`. */
export const FACINGS = ['north', 'east', 'south', 'west'] as const

/** The terrain, and so the places in the legend. */
export const FLOOR = 0
export const WALL = 1
export const EXIT = 2
/** What monsters add to a cell of `world.board`. Zombies are counted, since several can reach the player at once. */
export const GHOST = 4
export const ZOMBIE = 8
/** The bits that hold that count. */
export const ZOMBIES = 0xf8

export interface MonsterWorld extends World<MonsterMazeConfig> {
  components: Components<typeof COMPONENTS>
  pools: Pools<typeof POOLS>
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
    /** The whole run's, so far. It is left out of the hash. See score.ts. */
    score: number
  }
  width: number
  height: number
  exit: number
  /** The terrain with the monsters added, so that `FLOOR` means a free corridor cell and no rule scans a pool. */
  board: Uint8Array
  corridors: Int32Array
  /** The corridor cells that the shuffle may put the player on. */
  landings: Int32Array
  /** Whether the player moved in this tick. Monsters act only then. */
  playerMoved: boolean
}
