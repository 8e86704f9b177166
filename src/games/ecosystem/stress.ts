import { GENERATED, type SetupOptions } from 'myriad-arcade/engine'
import { MAX_SIDE } from './board.ts'

/** The shares of the cells that sheep and grass settle at, and that the wolves keep. */
const SHARES = { wolf: 0.02, sheep: 0.34, grass: 0.6 }

/**
 * A steady load of moves, meals, fights, births and deaths. Sheep and grass live so briefly that they balance within a
 * few turns. The wolves neither breed nor starve, since predators that do would swing the whole world up and down.
 */
const CONFIG = {
  order: 'board',
  spreadChance: 1,
  energy: { startShare: 0.5 },
  species: {
    wolf: { share: SHARES.wolf, diet: 'both', mealEnergy: 1000, maxEnergy: 1000, breedEnergy: 1001 },
    sheep: { share: SHARES.sheep, mealEnergy: 4, maxEnergy: 8, breedEnergy: 5 },
    grass: { share: SHARES.grass },
  },
}

export const stress = {
  maxEntities: 4_000_000,
  options(count: number): SetupOptions {
    const side = Math.min(MAX_SIDE, Math.ceil(Math.sqrt(count / (SHARES.wolf + SHARES.sheep + SHARES.grass))))
    return { level: GENERATED.name, preset: 'food-chain', config: { ...CONFIG, width: side, height: side } }
  },
}
