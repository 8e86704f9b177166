import { pluralize } from 'myriad-arcade/engine'
import type { Perk, Traits } from './perks.ts'

/** What a perk can make happen. Each is also a cause for other perks, which is how they chain. */
export type Effect = 'split' | 'blast' | 'strike' | 'bolt'
export type Cause = Effect | 'hit' | 'return'

export interface Trigger {
  on: Cause
  /** It fires once for this many causes. */
  every: number
  effect: Effect
  times: number
}

export const RANKS = ['I', 'II', 'III']

/** One figure for each rank. */
type ByRank = readonly [number, number, number]

interface Line {
  name: string
  label: string
  trigger?: { on: Cause; every?: ByRank; effect: Effect; times?: ByRank }
  traits?: Partial<Record<keyof Traits, ByRank>>
  /** A trigger describes itself. */
  gift?(traits: Traits): string
  price?: string
  /** For a perk with no trigger: what it is useless without, and what it makes happen. */
  needs?: Cause
  gives?: Effect
}

const percent = (share: number): string => `${Math.round(100 * share)}%`

/** A run starts with the first. Saves hold a place here: only append. */
// biome-ignore format: a table, one perk to a row
const LINES: readonly Line[] = [
  { name: 'juggler', label: 'Juggler', trigger: { on: 'return', effect: 'split', times: [3, 6, 12] } },
  { name: 'twins', label: 'Splitter', trigger: { on: 'hit', every: [6, 4, 3], effect: 'split' } },
  { name: 'powder', label: 'Short fuse', trigger: { on: 'hit', every: [6, 4, 3], effect: 'blast' } },
  { name: 'thunder', label: 'Thunder', trigger: { on: 'hit', every: [4, 3, 2], effect: 'strike' } },
  { name: 'lasers', label: 'Lasers', traits: { lasers: [3, 5, 8], reload: [0.4, 0.25, 0.12], boltDamage: [1, 2, 4] }, gives: 'bolt', gift: ({ lasers }) => `The paddle fires ${lasers} bolts at a time${lasers > 3 ? ', faster and harder' : ''}.` },
  { name: 'shrapnel', label: 'Shrapnel', trigger: { on: 'blast', effect: 'split', times: [1, 2, 3] } },
  { name: 'static', label: 'Static', trigger: { on: 'split', every: [3, 2, 1], effect: 'strike' } },
  { name: 'thunderclap', label: 'Thunderclap', trigger: { on: 'strike', every: [3, 2, 1], effect: 'blast' } },
  { name: 'prism', label: 'Prism', trigger: { on: 'bolt', every: [2, 1, 1], effect: 'split', times: [1, 1, 2] } },
  { name: 'warheads', label: 'Warheads', trigger: { on: 'bolt', every: [3, 2, 1], effect: 'blast' } },
  { name: 'gunners', label: 'Gunners', trigger: { on: 'split', effect: 'bolt', times: [1, 2, 3] } },
  { name: 'blasts', label: 'Big blasts', traits: { blastRadius: [1, 2, 3] }, needs: 'blast', gift: ({ blastRadius }) => `Blasts are ${2 * blastRadius} bricks wider.` },
  { name: 'piercing', label: 'Drill', traits: { pierce: [1, 3, 6], damage: [1, 1, 1] }, gift: ({ pierce }) => `Balls hit twice as hard, and each shot goes through ${pluralize(pierce, 'brick')}.` },
  { name: 'net', label: 'Trampoline', traits: { floorBounce: [0.5, 0.7, 0.85], points: [0.9, 0.9, 0.9] }, gift: ({ floorBounce }) => `The floor sends back ${percent(floorBounce)} of the small balls.`, price: 'A tenth of your points.' },
  { name: 'long', label: 'Bulwark', traits: { paddleWidth: [1.25, 1.5, 1.75], lives: [1, 1, 1] }, gift: ({ paddleWidth }) => `A life, and a paddle ${percent(paddleWidth - 1)} wider.` },
  { name: 'narrow', label: 'Tightrope', traits: { points: [1.5, 2.2, 3], paddleWidth: [0.85, 0.75, 0.65] }, gift: ({ points }) => `${percent(points - 1)} more points.`, price: 'A narrower paddle.' },
]

/** The perks that a new player lacks, in the order that they are earned: one in each run that clears this wall. */
export const UNLOCKS = [
  { name: 'warheads', wall: 3 },
  { name: 'thunderclap', wall: 5 },
  { name: 'prism', wall: 7 },
  { name: 'narrow', wall: 9 },
  { name: 'gunners', wall: 12 },
] as const

const CAUSES: Record<Cause, string> = {
  hit: 'brick that a ball hits',
  return: 'return of the ringed ball',
  split: 'split',
  blast: 'blast',
  strike: 'lightning strike',
  bolt: 'bolt that hits',
}
const ORDINALS = ['', '', 'second ', 'third ', 'fourth ', 'fifth ', 'sixth ', 'seventh ', 'eighth ']

function describe({ on, every, effect, times }: Trigger): string {
  const effects = {
    split: times > 1 ? `splits off ${times} balls` : 'splits off a ball',
    bolt: times > 1 ? `fires ${times} bolts` : 'fires a bolt',
    blast: 'sets off a blast',
    strike: 'calls lightning',
  }
  return `Every ${ORDINALS[every]}${CAUSES[on]} ${effects[effect]}.`
}

/** Each rank is a perk of its own, which takes the place of the rank below. */
export const RANKED_PERKS: readonly Perk[] = LINES.flatMap(({ trigger: row, traits: rows = {}, gift, ...line }) =>
  RANKS.map((numeral, index): Perk => {
    const traits = Object.fromEntries(Object.entries(rows).map(([name, byRank]) => [name, byRank[index]]))
    const trigger = row && { ...row, every: row.every?.[index] ?? 1, times: row.times?.[index] ?? 1 }
    return {
      needs: row?.on,
      gives: row?.effect,
      ...line,
      label: `${line.label} ${numeral}`,
      rank: index + 1,
      gift: trigger ? describe(trigger) : (gift?.(traits as Traits) ?? ''),
      traits,
      trigger,
    }
  }),
)
