type Diet = 'plants' | 'animals'

export interface Species {
  id: string
  symbol: string
  label: string
  /** Its own rule, for a legend. */
  about: string
  strength: number
  initiative: number
  share: number
  /** Present for those who go hungry when energy is on. */
  energy?: { diet: Diet; mealEnergy: number; maxEnergy: number; breedEnergy: number }
  /** Present for plants. */
  spreadTries?: number
}

const HUNTER = { diet: 'animals', mealEnergy: 20, maxEnergy: 60, breedEnergy: 20 } as const
const GRAZER = { diet: 'plants', mealEnergy: 5, maxEnergy: 30, breedEnergy: 10 } as const

/** The defaults of `config.species`, animals first. Saves number a species by its place here, from 1. */
// biome-ignore format: a table reads best with a row to a species
export const SPECIES = [
  { id: 'wolf', symbol: 'W', label: 'Wolf', strength: 9, initiative: 5, share: 0.0075, energy: HUNTER,
    about: 'A strong hunter with no tricks.' },
  { id: 'sheep', symbol: 'S', label: 'Sheep', strength: 4, initiative: 4, share: 0.01, energy: GRAZER,
    about: 'Wanders and grazes.' },
  { id: 'fox', symbol: 'F', label: 'Fox', strength: 3, initiative: 7, share: 0.01, energy: HUNTER,
    about: 'Never steps onto anything stronger than itself.' },
  { id: 'turtle', symbol: 'T', label: 'Turtle', strength: 2, initiative: 1, share: 0.015, energy: GRAZER,
    about: 'Rarely moves, and its shell turns weak attackers back.' },
  { id: 'antelope', symbol: 'A', label: 'Antelope', strength: 4, initiative: 4, share: 0.01, energy: GRAZER,
    about: 'Leaps over its neighbours, and often gets away from a fight.' },
  { id: 'cyberSheep', symbol: 'C', label: 'Cyber-sheep', strength: 11, initiative: 4, share: 0.0025, energy: GRAZER,
    about: 'Heads for the nearest hogweed and eats it unharmed.' },
  { id: 'human', symbol: 'H', label: 'Human', strength: 5, initiative: 4, share: 0.0025,
    about: 'You. Stay alive for as long as you can.' },
  { id: 'grass', symbol: 'g', label: 'Grass', strength: 0, initiative: 0, share: 0.08, spreadTries: 1,
    about: 'Harmless food.' },
  { id: 'sowThistle', symbol: 't', label: 'Sow thistle', strength: 0, initiative: 0, share: 0.02, spreadTries: 3,
    about: 'Harmless, and quick to spread.' },
  { id: 'guarana', symbol: 'u', label: 'Guarana', strength: 0, initiative: 0, share: 0.06, spreadTries: 1,
    about: 'Whoever eats it is stronger for life.' },
  { id: 'belladonna', symbol: 'b', label: 'Belladonna', strength: 99, initiative: 0, share: 0.035, spreadTries: 1,
    about: 'Deadly to eat.' },
  { id: 'hogweed', symbol: 'h', label: 'Hogweed', strength: 10, initiative: 0, share: 0.01, spreadTries: 1,
    about: 'Deadly to eat, and deadly to stand beside.' },
] as const satisfies readonly Species[]

export type SpeciesId = (typeof SPECIES)[number]['id']

/** A species as a number. It is the same on the board, in the legend and in a frame's tiles. */
export function kindOf(id: SpeciesId): number {
  return SPECIES.findIndex((species) => species.id === id) + 1
}

export function idOf(kind: number): SpeciesId {
  return SPECIES[kind - 1].id
}

export const EMPTY = 0
export const FOX = kindOf('fox')
export const TURTLE = kindOf('turtle')
export const ANTELOPE = kindOf('antelope')
export const CYBER_SHEEP = kindOf('cyberSheep')
export const HUMAN = kindOf('human')
export const GUARANA = kindOf('guarana')
export const BELLADONNA = kindOf('belladonna')
export const HOGWEED = kindOf('hogweed')
export const FIRST_PLANT = kindOf('grass')
/** Fills the margin around the board. */
export const EDGE = SPECIES.length + 1

export function isAnimal(kind: number): boolean {
  return kind !== EMPTY && kind < FIRST_PLANT
}
