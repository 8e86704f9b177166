import type { Components } from '../../engine/ecs/columns.ts'
import type { Pools, World } from '../../engine/ecs/world.ts'
import type { MazeConfig } from './config.ts'

export const COMPONENTS = {
  position: { x: Int16Array, y: Int16Array },
  /** The step that a clone is about to take. */
  intent: { dx: Int8Array, dy: Int8Array },
  ghost: {},
}

export const POOLS = {
  clones: ['position', 'intent'],
  ghosts: ['position', 'ghost'],
} as const

/** The bits of a cell in `world.obstacles`. The first two are also the values of the terrain layer. */
export const WALL = 1
export const EXIT = 2
export const PASSIVE_CLONE = 4

export const NO_CLONE = -1

export interface MazeWorld extends World<MazeConfig> {
  components: Components<typeof COMPONENTS>
  pools: Pools<typeof POOLS>
  layers: { terrain: Uint8Array }
  values: {
    /** The active clone's place in its pool, or `NO_CLONE` before the opening choice. */
    activeClone: number
    moves: number
    catches: number
    stepsSinceTick: number
  }
  width: number
  height: number
  walls: number
  exits: number[]
  /** The terrain with the passive clones marked on it, so that a ghost's step needs one look-up. */
  obstacles: Uint8Array
}
