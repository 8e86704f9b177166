import type { WorldWith } from 'myriad-arcade/engine'
import type { Board } from './board.ts'
import type { EcosystemConfig } from './config.ts'
import type { Journal } from './journal.ts'
import type { Scenario } from './scenario.ts'
import type { Scent } from './scent.ts'
import type { Traits } from './traits.ts'
import type { TurnOrder } from './turn-order.ts'

export const COMPONENTS = {
  /** What every animal and plant has. */
  organism: {
    /** Its species' place in the table, from 1. */
    kind: Uint8Array,
    /** From `world.board.cellAt(x, y)`. */
    cell: Int32Array,
    /** Its strength over that of its species, so that tuning a species reaches the living. */
    bonus: Int32Array,
    energy: Uint16Array,
    bornAt: Uint32Array,
    /** Its name for life. Serials rise in order of birth and are never reused. */
    serial: Float64Array,
  },
  /** The human's order to move this turn, by its place in the grid's `DIRECTIONS`. */
  heading: { direction: Uint8Array },
  /** The human's order to use his ability this turn. */
  invoking: {},
  /** The human's order to eat one of his flock this turn. */
  slaughtering: {},
  /** It has drunk the potion, and is stronger by the turns that it has left. */
  boosted: { turns: Uint32Array },
  /** The human covers two cells a move. */
  sprinting: { turns: Uint32Array },
  /** Its attackers are driven off. */
  shielded: { turns: Uint32Array },
  /** Whatever is beside it dies. */
  purifying: { turns: Uint32Array },
  /** Turns of food that the human has used up. */
  hungry: { turns: Uint32Array },
  /** The human is so hungry that his `bonus` is lower by `WEAKNESS`. */
  weak: {},
}

export const NOBODY = 0

export type EcosystemWorld = WorldWith<typeof COMPONENTS, EcosystemConfig, EcosystemResources>

export interface EcosystemResources {
  values: {
    lastSerial: number
    immortalTurns: number
    /** Turns until the human's ability is ready again. */
    cooldownTurns: number
    /** Whole turns that the latest human has lived through. */
    turnsSurvived: number
    /** Winters whose end he has lived to see. */
    winters: number
    /** From 1. It and its turn, from 0, stand still unless `winter.enabled` is on. */
    year: number
    turnOfYear: number
    /** The player has placed or erased something. */
    edited: boolean
    /** The tick on which `movement` ran, until `spreading` has. */
    movedAt: number
    /** Between those two, for each plant just eaten: how many survivors act before it, and its tries. */
    eatenTries: [survivors: number, tries: number][]
    /** How many the player has placed. Only a scenario counts them. */
    placements?: number
  }
  board: Board
  traits: Traits
  turnOrder: TurnOrder
  scent: Scent
  journal: Journal
  scenario: Scenario | undefined
  /** The living, by kind. */
  counts: Int32Array
  /** The human's entity, or `NOBODY`. */
  human: number
  /** Each entity's cell a turn ago, for the picture alone. Absent on a board too big for moves to glide. */
  previousCells: Int32Array | undefined
}
