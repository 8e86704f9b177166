import type { WorldWith } from 'myriad-arcade/engine'
import type { BreakoutConfig } from './config.ts'
import type { TimedPowerUp } from './kinds.ts'
import type { Layout } from './layout.ts'
import type { Traits } from './run/perks.ts'

export const COMPONENTS = {
  /** The centre, in pixels. */
  position: { x: Float64Array, y: Float64Array },
  /** Where the last tick's movement began. */
  previous: { x: Float64Array, y: Float64Array },
  velocity: { x: Float64Array, y: Float64Array },
  ball: {
    /** How much of this tick's flight it has yet to fly. Between ticks it is 0. */
    flightLeft: Float64Array,
    /** Ticks until a sticky paddle lets go of it, or 0 in flight. */
    heldFor: Uint16Array,
    /** The tick at which it was served, last damaged a brick or last veered. */
    idleSince: Uint32Array,
  },
  /** Commands move the paddle between ticks, so `settledX` is where the last tick saw it. */
  paddle: { width: Float64Array, settledX: Float64Array },
  /** `cell` counts row by row. A brick laid on another replaces it. */
  brick: { cell: Int32Array, kind: Uint8Array, hitsLeft: Uint8Array, regrowsAt: Uint32Array },
  /** On a brick with no hits left. It stays an entity, since removing it would cost a pass over all the others. */
  broken: {},
  /** A place in `POWER_UPS`. */
  powerUp: { kind: Uint8Array },
  /** On a ball that burns through bricks and shields without bouncing. */
  energized: { ticksLeft: Uint32Array },

  // The rest are a run's.
  /** The wall in play, counted from 1, and its tally so far. `dice` seed every wall and offer of the run. */
  wall: {
    number: Uint8Array,
    dice: Int32Array,
    ticks: Uint32Array,
    points: Float64Array,
    bestMultiplier: Uint32Array,
    livesLost: Uint32Array,
    strikesDue: Uint16Array,
  },
  /** On the wall, from its last brick until the next is built. */
  cleared: { ticks: Uint32Array },
  /** A place in `PERKS`. */
  perk: { kind: Uint8Array },
  /** On a held perk with a trigger: the causes counted, where the last one was, and how often it has fired in this wall. */
  trigger: { charge: Uint8Array, x: Float64Array, y: Float64Array, readyIn: Uint8Array, fired: Uint32Array },
  /** On a perk that is not yet held. */
  offered: {},
  /** On the ball whose loss costs a life, with `run.markedBall`. */
  marked: {},
  /** On a ball that will go through this many more of the bricks that it breaks. */
  piercing: { bricks: Uint8Array },
  laser: { readyIn: Int16Array },
  bolt: {},
  /** Sends back one ball from the floor. */
  net: {},
}

/** The most that multi-ball adds to a serve, and the most that fall at once. */
export const MAX_EXTRA_BALLS = 64
export const MAX_POWER_UPS = 256

export type BreakoutWorld = WorldWith<typeof COMPONENTS, BreakoutConfig, BreakoutResources>

export interface BreakoutResources {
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
    /** In this tick. They count towards `MAX_EXTRA_BALLS` until the next. */
    ballsJustLost: number
  }
  title: string
  isRun: boolean
  /** What the perks held add up to. */
  traits: Traits
  layout: Layout
  /** The player's paddle, or 0 if it has been removed. Every ball's flight asks, so it is kept at hand. */
  paddle: number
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
