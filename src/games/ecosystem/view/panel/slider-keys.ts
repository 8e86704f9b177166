import type { EcosystemConfig } from '../../config.ts'

export interface KeySlider {
  key: string
  label: string
  values: number[]
}

const CHANCES = [0, 0.005, 0.01, 0.02, 0.03, 0.05, 0.07, 0.1, 0.15, 0.2, 0.3, 0.5, 0.7, 1]
const AMOUNTS = [0, 2, 5, 8, 10, 15, 20, 25, 30, 40, 60, 80, 100, 150, 200, 300]
const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, value) => value)

const GROWTH = { key: 'spreadChance', label: 'Plant growth', values: CHANCES }
const SHEEP_MEAL = { key: 'species.sheep.mealEnergy', label: "A sheep's meal", values: AMOUNTS }

/** The keys that do most to a world's chart. They follow from its rules, so a loaded game has its preset's too. */
export function slidersFor({ energy, species, winter }: EcosystemConfig): KeySlider[] {
  if (winter.enabled) {
    return [
      GROWTH,
      { key: 'winter.longerBy', label: 'Winters lengthen by', values: AMOUNTS.slice(0, 10) },
      { key: 'species.wolf.winterPack', label: 'Wolves a winter', values: [0, 0.5, 1, 1.5, 2, 3, 5] },
      { key: 'flock.lambs', label: 'Lambs each', values: [0, 0.25, 0.5, 0.75, 1, 1.5, 2] },
    ]
  }
  if (species.grass.lifespan > 0) {
    const arrivals = { key: 'species.wolf.arrivalChance', label: 'Wolves arriving', values: CHANCES }
    return [
      GROWTH,
      { key: 'species.grass.lifespan', label: 'Life of grass', values: AMOUNTS.slice(2) },
      SHEEP_MEAL,
      arrivals,
    ]
  }
  if (energy.enabled) {
    const breeding = { key: 'species.wolf.breedEnergy', label: 'Wolves breed at', values: AMOUNTS.slice(0, 11) }
    return [GROWTH, SHEEP_MEAL, { key: 'species.wolf.mealEnergy', label: "A wolf's meal", values: AMOUNTS }, breeding]
  }
  return [
    GROWTH,
    { key: 'species.hogweed.spreadTries', label: 'Hogweed seeds', values: upTo(8) },
    { key: 'species.wolf.strength', label: 'Wolf strength', values: upTo(15) },
    { key: 'species.guarana.strengthGain', label: 'Guarana gain', values: upTo(10) },
  ]
}
