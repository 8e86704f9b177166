import type { EcosystemConfig } from './config.ts'
import { SPECIES } from './species.ts'

/** `config.species` as arrays by kind, for the hot loops. A key that a species lacks is 0. */
export interface Traits {
  strength: Int32Array
  initiative: Int32Array
  spreadTries: Int32Array
  mealEnergy: Int32Array
  maxEnergy: Int32Array
  breedEnergy: Int32Array
  /** 1 if its diet is animals. */
  hunts: Int32Array
}

export function traitsOf({ species }: EcosystemConfig): Traits {
  const rows = [{}, ...SPECIES.map(({ id }) => species[id])] as Record<string, number | string | undefined>[]
  const column = (key: keyof Traits): Int32Array => Int32Array.from(rows, (row) => Number(row[key] ?? 0))
  return {
    strength: column('strength'),
    initiative: column('initiative'),
    spreadTries: column('spreadTries'),
    mealEnergy: column('mealEnergy'),
    maxEnergy: column('maxEnergy'),
    breedEnergy: column('breedEnergy'),
    hunts: Int32Array.from(rows, (row) => Number(row.diet === 'animals')),
  }
}
