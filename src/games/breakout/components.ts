import type { Components } from '../../engine/ecs/columns.ts'
import type { Pools, World } from '../../engine/ecs/world.ts'
import type { BreakoutConfig } from './config.ts'
import type { TimedPowerUp } from './kinds.ts'
import type { Layout } from './layout.ts'

export const COMPONENTS = {
  /** The centre, in pixels. */
  position: { x: Float64Array, y: Float64Array },
  /** Where the last tick's movement began. */
  previous: { x: Float64Array, y: Float64Array },
  velocity: { x: Float64Array, y: Float64Array },
  ball: {
    /** The share of this tick that it has yet to fly. Between ticks it is 0. */
    flightLeft: Float64Array,
    /** Ticks until a sticky paddle lets go of it, or 0 in flight. */
    heldFor: Uint16Array,
    /** The tick at which it was served, last damaged a brick or last veered. */
    idleSince: Uint32Array,
  },
  /** Commands move the paddle between ticks, so `settledX` is where the last tick saw it. */
  paddle: { width: Float64Array, settledX: Float64Array },
  /** A broken brick stays in its pool with no hits left: removing it would cost a pass over all the others. */
  brick: { cell: Int32Array, kind: Uint8Array, hitsLeft: Uint8Array, regrowsAt: Uint32Array },
  /** A place in `POWER_UPS`. */
  powerUp: { kind: Uint8Array },
}

export const POOLS = {
  paddles: ['position', 'previous', 'paddle'],
  balls: ['position', 'previous', 'velocity', 'ball'],
  bricks: ['brick'],
  powerUps: ['position', 'previous', 'powerUp'],
} as const

/** Room in the pools for what multi-ball adds to a serve, and for falling power-ups. */
export const MAX_EXTRA_BALLS = 64
export const MAX_POWER_UPS = 256

export interface BreakoutWorld extends World<BreakoutConfig> {
  components: Components<typeof COMPONENTS>
  pools: Pools<typeof POOLS>
  /** Each timed power-up's value is the ticks that it has left. */
  values: Record<TimedPowerUp, number> & {
    lives: number
    score: number
    serving: boolean
    /** Bricks broken since a ball last met the paddle. */
    combo: number
    /** How often the paddle has sent a ball back. */
    returns: number
    ticksWithoutHit: number
  }
  title: string
  layout: Layout
  /** The bricks by cell, row by row, so that nothing has to search for one. */
  grid: {
    /** 0 where no brick stands. One byte a cell keeps a huge wall in the cache. */
    tiles: Uint8Array
    ids: Int32Array
    /** Breakable bricks: those standing, and all of them. */
    standing: number
    total: number
  }
  /** Scratch for the straight stretch that a ball is flying. Numbers passed between functions would be allocated. */
  leg: { ticks: number; endsAt: 'nothing' | 'side' | 'ceiling' | 'floor' | 'brick' | 'paddle' }
  /** A ring of the broken bricks of an endless game, the first to grow back at `head`. */
  regrowing: { ids: Int32Array; head: number; count: number }
}
