import { type KeyInfo, type KeySpec, openSection } from 'myriad-arcade/engine'
import { MAX_JUMP } from './board.ts'
import {
  type AnimalTraits,
  DIETS,
  type Form,
  type HumanTraits,
  MAX_SPREAD_TRIES,
  NEUTRAL,
  type PlantTraits,
  SHIPPED_SPECIES,
  type ShippedId,
  SPRITES,
} from './species.ts'

export const MAX_STRENGTH = 1_000_000
export const MAX_TURNS = 1_000_000
export const MAX_ENERGY = 1_000_000
const MAX_INITIATIVE = 1_000_000
/** An animal's store is 16 bits. A meal, a cost or a threshold may be more, to mean "always" or "never". */
const MAX_STORED_ENERGY = 0xffff
export const MAX_SIGHT = 32
const MAX_PACK = 100

export type SpeciesConfig = Record<ShippedId<'animal'>, AnimalTraits> &
  Record<ShippedId<'plant'>, PlantTraits> &
  Record<ShippedId<'human'>, HumanTraits> &
  Record<string, Partial<AnimalTraits> & { like?: string; symbol?: string; label?: string }>

export type Trait = keyof AnimalTraits

const COMMON: Trait[] = ['strength', 'initiative', 'share', 'lifespan']
const EFFECTS: Trait[] = ['repelsBelow', 'poisonous', 'strengthGain', 'burns']
const GROWTH: Trait[] = ['spreadTries', 'arrivalChance', 'frostChance', 'winterPack', 'nourishment']
const MOVES: Trait[] = ['jump', 'restChance', 'avoidsStronger', 'avoids', 'seeks', 'flees', 'sight', 'tame']
const FOOD: Trait[] = ['diet', 'eats', 'mealEnergy', 'maxEnergy', 'breedEnergy']
const DEFENCES: Trait[] = ['escapeChance', 'immuneTo']
const LOOKS: Trait[] = ['color', 'sprite']

export const TRAITS_OF: Record<Form, Trait[]> = {
  animal: [...COMMON, ...MOVES, ...FOOD, ...DEFENCES, ...EFFECTS, ...GROWTH, ...LOOKS],
  plant: [...COMMON, ...GROWTH, ...EFFECTS, ...LOOKS],
  human: [...COMMON, ...DEFENCES, ...EFFECTS, ...LOOKS],
}

export const LISTS = ['avoids', 'seeks', 'flees', 'eats', 'immuneTo'] as const

function live(name: string, help: string, words: string, more: Partial<KeyInfo> = {}): KeyInfo {
  return { name, help, words, live: true, ...more }
}

/** What makes each trait's key, given its default. */
// biome-ignore format: a table reads best with a row to a trait
const KEYS: { [Name in Trait]: (value: AnimalTraits[Name]) => KeySpec } = {
  strength: (value) => ({ default: value, min: 0, max: MAX_STRENGTH, ...live('Strength', 'Its strength at birth.', 'power fight') }),
  initiative: (value) => ({ default: value, min: 0, max: MAX_INITIATIVE, ...live('Initiative', 'Higher acts earlier.', 'order first quick') }),
  share: (value) => ({ default: value, min: 0, max: 1, decimal: true, ...live('Starting share', 'The share of cells sown with it.', 'number many population', { live: false }) }),
  lifespan: (value) => ({ default: value, min: 0, max: MAX_TURNS, ...live('Lifespan', 'The age at which it dies; 0 is never.', 'old life') }),
  jump: (value) => ({ default: value, min: 1, max: MAX_JUMP, ...live('Leap', 'Cells it leaps in a move.', 'speed fast step') }),
  restChance: (value) => ({ default: value, min: 0, max: 1, decimal: true, ...live('Rest chance', 'The chance that it stays put.', 'slow lazy sleep') }),
  avoidsStronger: (value) => ({ default: value, ...live('Avoids the stronger', 'It never steps onto anything stronger.', 'careful') }),
  avoids: (value) => ({ default: value, ...live('Avoids', 'Species that it never steps onto.', 'careful') }),
  seeks: (value) => ({ default: value, ...live('Seeks', 'Species that it heads for.', 'hunt chase follow') }),
  flees: (value) => ({ default: value, ...live('Flees', 'Species that it runs from, before seeking.', 'fear afraid') }),
  sight: (value) => ({ default: value, min: 0, max: MAX_SIGHT, ...live('Sight', 'Steps within which it seeks and flees; 0 is any.', 'smell range') }),
  tame: (value) => ({ default: value, ...live('Tame', 'Near the human, it joins his flock.', 'herd follow shepherd') }),
  diet: (value) => ({ default: value, options: DIETS, ...live('Diet', 'The food that gives it energy.', 'eat') }),
  eats: (value) => ({ default: value, ...live('Eats only', 'Species that feed it, replacing its diet.', 'food prey') }),
  mealEnergy: (value) => ({ default: value, min: 0, max: MAX_ENERGY, ...live('Energy from a meal', 'The energy it gains from a meal.', 'food') }),
  maxEnergy: (value) => ({ default: value || 1, min: 1, max: MAX_STORED_ENERGY, ...live('Most energy', 'The most energy it can hold.', 'stomach', { from: 'its next meal' }) }),
  breedEnergy: (value) => ({ default: value, min: 0, max: MAX_ENERGY, ...live('Energy to breed', 'The energy it needs to breed.', 'birth babies') }),
  escapeChance: (value) => ({ default: value, min: 0, max: 1, decimal: true, ...live('Escape chance', 'The chance that it escapes a fight.', 'dodge') }),
  immuneTo: (value) => ({ default: value, ...live('Immune to', 'Species that cannot poison or burn it.', 'safe') }),
  repelsBelow: (value) => ({ default: value, min: 0, max: MAX_STRENGTH, ...live('Shell', 'It turns back anything weaker than this.', 'armour thorns') }),
  poisonous: (value) => ({ default: value, ...live('Poisonous', 'Whoever eats or kills it dies.', 'toxic deadly') }),
  strengthGain: (value) => ({ default: value, min: 0, max: MAX_STRENGTH, ...live('Strength to its eater', 'Strength gained by eating or killing it.', 'boost') }),
  burns: (value) => ({ default: value, ...live('Burns', 'It kills other animals beside it.', 'neighbours deadly') }),
  spreadTries: (value) => ({ default: value, min: 0, max: MAX_SPREAD_TRIES, ...live('Tries to spread', 'Its tries to spread in a turn.', 'growth seeds') }),
  arrivalChance: (value) => ({ default: value, min: 0, max: 1, decimal: true, ...live('Arrival chance', "A turn's chance that one wanders in.", 'migration edge') }),
  frostChance: (value) => ({ default: value, min: 0, max: 1, decimal: true, ...live('Frost chance', 'The chance that a turn of winter kills it.', 'cold freeze') }),
  winterPack: (value) => ({ default: value, min: 0, max: MAX_PACK, decimal: true, ...live('Winter pack', "How many come with a winter, times that winter's number.", 'migration raid', { from: 'the next winter' }) }),
  nourishment: (value) => ({ default: value, min: 0, max: MAX_TURNS, ...live('Food for you', 'Turns of food that it gives the human, beyond hunger.meal.', 'meat berries') }),
  color: (value) => ({ default: value, ...live('Colour', 'Its colour.', 'look') }),
  sprite: (value) => ({ default: value, options: SPRITES, ...live('Sprite', 'Its picture.', 'shape look', { cosmetic: true }) }),
}

const made = new Map<string, KeySpec>()

/** Species share a key wherever they share its default, since making its schema is slow and every start would pay for it. */
function keysOf(row: AnimalTraits, traits: readonly Trait[]): Record<string, KeySpec> {
  const keyOf = (trait: Trait): KeySpec => {
    const name = `${trait}=${row[trait]}`
    if (!made.has(name)) made.set(name, KEYS[trait](row[trait] as never))
    return made.get(name) as KeySpec
  }
  return Object.fromEntries(traits.map((trait) => [trait, keyOf(trait)]))
}

const SHIPPED_KEYS = Object.fromEntries(SHIPPED_SPECIES.map((row) => [row.id, keysOf(row, TRAITS_OF[row.form])]))

export const speciesKeys = openSection<SpeciesConfig>(SHIPPED_KEYS, {
  required: 'like',
  keys: {
    like: { default: '', help: 'The species that an added one copies.', words: 'new add', live: true },
    symbol: { default: '', help: "An added one's character in level text.", words: 'letter', live: true },
    label: { default: '', help: "An added one's name in the page.", live: true, cosmetic: true },
    ...keysOf(NEUTRAL, TRAITS_OF.animal),
  },
})
