import { type Cause, type Effect, RANKED_PERKS, type Trigger } from './ranked-perks.ts'

/** What perks change. Systems read these, and never ask which perks are held. */
const FACTORS = {
  points: 1,
  paddleWidth: 1,
  ballSpeed: 1,
  powerUpTime: 1,
  /** The time between volleys. */
  reload: 1,
}

const AMOUNTS = {
  /** Bricks that a ball breaks without bouncing, after each return. */
  pierce: 0,
  /** Hits that a ball deals beyond the first. */
  damage: 0,
  /** Bolts in a volley. */
  lasers: 0,
  /** Hits that a bolt deals beyond the first. */
  boltDamage: 0,
  blastRadius: 0,
  /** Added to each wall. */
  explosives: 0,
  /** Added to each serve. */
  balls: 0,
  /** Balls that the floor sends back in each wall. */
  nets: 0,
  /** The chance that the floor sends back a ball other than the marked one. */
  floorBounce: 0,
  dropChance: 0,
  /** The share of the way to the paddle that a power-up drifts in a tick. */
  magnet: 0,
  /** The share of a combo that outlasts a return. */
  comboKept: 0,
  /** What a brick adds to the multiplier beyond 1. */
  multiplierStep: 0,
  /** Lightning strikes once for this many bricks of a combo. */
  bricksPerStrike: 0,
  /** Given once, when the perk is picked. */
  lives: 0,
}

export type Traits = typeof FACTORS & typeof AMOUNTS

export const NO_TRAITS: Readonly<Traits> = { ...FACTORS, ...AMOUNTS }

export interface Perk {
  /** Also the name of its sprite. */
  name: string
  label: string
  gift: string
  price?: string
  traits: Partial<Traits>
  /** From 1. The rest are a ranked perk's too. */
  rank?: number
  trigger?: Trigger
  /** It is offered only once a perk that is held gives this. */
  needs?: Cause
  gives?: Effect
}

/** The autopilot picks the earliest that it is offered. */
// biome-ignore format: a table, one perk to a row
const SINGLE_PERKS: readonly Perk[] = [
  { name: 'narrow', label: 'Tightrope', gift: 'Double points.', price: 'A narrow paddle.', traits: { points: 2, paddleWidth: 0.7 } },
  { name: 'piercing', label: 'Piercing', gift: 'Each shot goes through its first brick.', traits: { pierce: 1 } },
  { name: 'momentum', label: 'Momentum', gift: 'Half the multiplier outlasts a return.', traits: { comboKept: 0.5 } },
  { name: 'lasers', label: 'Lasers', gift: 'The paddle fires twin bolts by itself.', traits: { lasers: 2 } },
  { name: 'blasts', label: 'Big blasts', gift: 'Explosions reach a brick further.', traits: { blastRadius: 1 } },
  { name: 'gamble', label: 'All in', gift: 'The multiplier grows twice as fast.', price: 'A life, unless it is your last.', traits: { multiplierStep: 1, lives: -1 } },
  { name: 'overdrive', label: 'Overdrive', gift: 'Half as many points again.', price: 'A faster ball.', traits: { points: 1.5, ballSpeed: 1.15 } },
  { name: 'powder', label: 'Powder keg', gift: 'Three more explosives in every wall.', traits: { explosives: 3 } },
  { name: 'thunder', label: 'Thunder', gift: 'Lightning strikes at every fourth brick in a row.', traits: { bricksPerStrike: 4 } },
  { name: 'heavy', label: 'Heavy ball', gift: 'Every hit counts as two.', traits: { damage: 1 } },
  { name: 'twins', label: 'Twins', gift: 'Serve two balls.', traits: { balls: 1 } },
  { name: 'lucky', label: 'Lucky', gift: 'More bricks drop power-ups.', traits: { dropChance: 0.07 } },
  { name: 'magnet', label: 'Magnet', gift: 'Power-ups come to you, and last longer.', traits: { magnet: 0.02, powerUpTime: 1.5 } },
  { name: 'net', label: 'Safety net', gift: 'The floor saves one ball in every wall.', traits: { nets: 1 } },
  { name: 'long', label: 'Long paddle', gift: 'A much wider paddle.', price: 'A fifth of your points.', traits: { paddleWidth: 1.45, points: 0.8 } },
  { name: 'hearts', label: 'Spare hearts', gift: 'Two more lives.', traits: { lives: 2 } },
]

/** Saves hold a perk's place here: only append. */
export const PERKS: readonly Perk[] = [...SINGLE_PERKS, ...RANKED_PERKS]
export const FIRST_RANKED = SINGLE_PERKS.length

/** Factors multiply and amounts add, so any perks combine, in any order. */
export function combineTraits(rows: readonly Partial<Traits>[]): Traits {
  const traits = { ...NO_TRAITS }
  for (const row of rows) {
    for (const [name, value] of Object.entries(row) as [keyof Traits, number][]) {
      traits[name] = name in FACTORS ? traits[name] * value : traits[name] + value
    }
  }
  return traits
}
