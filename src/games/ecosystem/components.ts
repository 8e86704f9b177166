import type { Components } from '../../engine/ecs/columns.ts'
import type { Pools, World } from '../../engine/ecs/world.ts'
import type { Board } from './board.ts'
import type { EcosystemConfig } from './config.ts'
import type { Traits } from './traits.ts'

// One component, because every organism has all of it and bitECS charges for each one that it adds.
export const COMPONENTS = {
  organism: {
    /** Its species, or `EMPTY` from its death until the pool is swept. */
    kind: Uint8Array,
    cell: Int32Array,
    /** Its strength over that of its species, so that tuning a species reaches the living. */
    bonus: Int32Array,
    energy: Uint16Array,
    bornAt: Uint32Array,
    /** Its name for life. Serials rise in order of birth and are never reused. */
    serial: Float64Array,
  },
}

export const POOLS = { organisms: ['organism'] } as const

export const NOBODY = 0

export interface EcosystemWorld extends World<EcosystemConfig> {
  components: Components<typeof COMPONENTS>
  pools: Pools<typeof POOLS>
  values: {
    lastSerial: number
    immortalTurns: number
    cooldownTurns: number
    /** Whole turns that the latest human has lived through. */
    turnsSurvived: number
    /** The player has placed or erased something. */
    edited: boolean
  }
  board: Board
  traits: Traits
  /** The living, by kind. */
  counts: Int32Array
  /** The human's entity, or `NOBODY`. */
  human: number
  /** The offset that the human was told to move by this turn, or 0. */
  humanStep: number
  /** This turn's organisms in the order they act. See `lineUp`. */
  queue: Int32Array
  /** Each cell's steps to the nearest hogweed at the turn's start, while `hasScent`. */
  scent: Uint16Array
  hasScent: boolean
  /** Each entity's cell a turn ago, for the picture alone. Absent on a board too big for moves to glide. */
  previousCells: Int32Array | undefined
}
