export const DIETS = ['plants', 'animals', 'both'] as const

/** What any species may have. A list is species' ids with spaces between, or the word `plants` or `animals`. */
interface CommonTraits {
  strength: number
  initiative: number
  share: number
  lifespan: number
  repelsBelow: number
  poisonous: boolean
  strengthGain: number
  burns: boolean
  color: string
  sprite: string
}

export interface PlantTraits extends CommonTraits {
  spreadTries: number
  arrivalChance: number
  nourishment: number
  frostChance: number
  winterPack: number
}

export interface HumanTraits extends CommonTraits {
  escapeChance: number
  immuneTo: string
}

export interface AnimalTraits extends PlantTraits, HumanTraits {
  jump: number
  restChance: number
  avoidsStronger: boolean
  avoids: string
  seeks: string
  flees: string
  sight: number
  tame: boolean
  diet: (typeof DIETS)[number]
  eats: string
  mealEnergy: number
  maxEnergy: number
  breedEnergy: number
}

/** The human is an animal too, but he is steered, there is one at most, and he has hunger in place of energy. */
export type Form = 'animal' | 'plant' | 'human'

/** A row of the species table. It has every trait, with those that its form lacks at their neutral values. */
export interface Species extends AnimalTraits {
  id: string
  form: Form
  symbol: string
  label: string
}

export const NEUTRAL: AnimalTraits = {
  ...{ strength: 0, initiative: 0, share: 0, lifespan: 0, arrivalChance: 0, spreadTries: 0 },
  ...{ poisonous: false, strengthGain: 0, burns: false, repelsBelow: 0, escapeChance: 0, immuneTo: '' },
  ...{ jump: 1, restChance: 0, avoidsStronger: false, avoids: '', seeks: '', flees: '', sight: 0 },
  ...{ tame: false, nourishment: 0, frostChance: 0, winterPack: 0 },
  ...{ diet: 'plants', eats: '', mealEnergy: 0, maxEnergy: 0, breedEnergy: 0, color: '#f4f0ff', sprite: 'sheep' },
}

const HUNTER = { form: 'animal', diet: 'animals', mealEnergy: 20, maxEnergy: 60, breedEnergy: 20 } as const
const GRAZER = { form: 'animal', diet: 'plants', mealEnergy: 5, maxEnergy: 30, breedEnergy: 10 } as const
const PLANT = { form: 'plant', spreadTries: 1 } as const

// biome-ignore format: a table reads best with a row to a species
const ROWS = [
  { ...HUNTER, id: 'wolf', symbol: 'W', label: 'Wolf', color: '#f0484f', strength: 9, initiative: 5, share: 0.0075 },
  { ...GRAZER, id: 'sheep', symbol: 'S', label: 'Sheep', color: '#f4f0ff', strength: 4, initiative: 4, share: 0.01 },
  { ...HUNTER, id: 'fox', symbol: 'F', label: 'Fox', color: '#ff9440', strength: 3, initiative: 7, share: 0.01,
    avoidsStronger: true },
  { ...GRAZER, id: 'turtle', symbol: 'T', label: 'Turtle', color: '#1c8c9e', strength: 2, initiative: 1, share: 0.015,
    restChance: 0.75, repelsBelow: 5 },
  { ...GRAZER, id: 'antelope', symbol: 'A', label: 'Antelope', color: '#d9a066', strength: 4, initiative: 4, share: 0.01,
    jump: 2, escapeChance: 0.5 },
  { ...GRAZER, id: 'cyberSheep', symbol: 'C', label: 'Cyber-sheep', color: '#3ee6f0', strength: 11, initiative: 4,
    share: 0.0025, seeks: 'hogweed', immuneTo: 'hogweed' },
  { form: 'human', id: 'human', symbol: 'H', label: 'Human', color: '#4a6cf7', strength: 5, initiative: 4, share: 0.0025 },
  { ...PLANT, id: 'grass', symbol: 'g', label: 'Grass', color: '#2f8a4c', share: 0.08 },
  { ...PLANT, id: 'sowThistle', symbol: 't', label: 'Sow thistle', color: '#ffd05a', share: 0.02, spreadTries: 3 },
  { ...PLANT, id: 'guarana', symbol: 'u', label: 'Guarana', color: '#ff8fc7', share: 0.06, strengthGain: 3 },
  { ...PLANT, id: 'belladonna', symbol: 'b', label: 'Belladonna', color: '#a04ee0', strength: 99, share: 0.035,
    poisonous: true },
  { ...PLANT, id: 'hogweed', symbol: 'h', label: 'Hogweed', color: '#c4ea6a', strength: 10, share: 0.01,
    poisonous: true, burns: true },
] as const satisfies readonly Partial<Species>[]

export type ShippedId<Of extends Form = Form> = Extract<(typeof ROWS)[number], { form: Of }>['id']

/** The defaults of `config.species`. Those that a config adds follow them, in the order in which it names them. */
export const SHIPPED_SPECIES: readonly Species[] = ROWS.map((row) => ({ ...NEUTRAL, sprite: row.id, ...row }))

export const SPRITES = [
  ...ROWS.map(({ id }) => id as string),
  ...['bear', 'rabbit', 'bird', 'snake', 'beetle', 'frog', 'mushroom', 'tree', 'cactus', 'flower'],
]

// A kind is a species' place in the table, from 1. It is the same on the board, in saves, in a legend and in a frame.
export const EMPTY = 0
export const HUMAN = 1 + ROWS.findIndex(({ form }) => form === 'human')
export const MAX_SPECIES = 60
export const MAX_SPREAD_TRIES = 16
export const KIND_BITS = 6
/** The length of a table by kind. */
export const KINDS = 1 << KIND_BITS
/** Fills the margin around the board. */
export const EDGE = KINDS - 1

/** The words of a list trait. */
export function namesIn(list: string): string[] {
  return list.split(/[\s,+]+/).filter(Boolean)
}

/** The kind that someone means, or `EMPTY`. Case and hyphens do not matter. */
export function kindNamed(table: readonly Pick<Species, 'id'>[], word: string): number {
  const wanted = word.toLowerCase().replaceAll('-', '')
  return 1 + table.findIndex(({ id }) => id.toLowerCase() === wanted)
}

/** The kinds that a list trait takes in. The words `plants` and `animals` leave out the species that has the trait. */
export function kindsIn(table: readonly Species[], list: string, owner: Species): number[] {
  return namesIn(list.toLowerCase()).flatMap((name) => {
    if (name !== 'plants' && name !== 'animals') return kindNamed(table, name)
    const isWanted = (other: Species): boolean => other !== owner && (other.form === 'plant') === (name === 'plants')
    return table.flatMap((other, index) => (isWanted(other) ? index + 1 : []))
  })
}

/** A shipped species in its own colour and sprite is drawn as it was designed. Any other is a sprite in one tint. */
export function tintedSpriteOf({ id, sprite, color }: Species): { sprite: string; tint: string } | undefined {
  const isAsShipped = sprite === id && SHIPPED_SPECIES.some((row) => row.id === id && row.color === color)
  return isAsShipped ? undefined : { sprite: `${sprite}.tinted`, tint: color }
}
