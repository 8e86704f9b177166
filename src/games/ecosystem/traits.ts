import type { EcosystemConfig } from './config.ts'
import { KINDS, kindsIn, namesIn, SHIPPED_SPECIES, type Species } from './species.ts'
import { speciesOf } from './species-table.ts'

/** 1 for each kind that is in it. */
export type KindSet = Uint8Array

/** The chance of something that a species never does, for which no die is thrown. */
export const NEVER = -1

const NO_KINDS: KindSet = new Uint8Array(KINDS)

/** The species table as arrays by kind, for the hot loops. `EMPTY` and `EDGE` have zeros. */
export class Traits {
  readonly species: readonly Species[]
  readonly isAnimal: Int32Array
  readonly strength: Int32Array
  readonly initiative: Int32Array
  readonly lifespan: Int32Array
  readonly spreadTries: Int32Array
  readonly burns: Int32Array
  readonly poisonous: Int32Array
  readonly strengthGain: Int32Array
  readonly repelsBelow: Int32Array
  readonly jump: Int32Array
  readonly avoidsStronger: Int32Array
  /** 1 if it avoids, seeks or flees anything. The others move blindly. */
  readonly looksAround: Int32Array
  readonly sight: Int32Array
  readonly mealEnergy: Int32Array
  /** 0 for those that need none. */
  readonly maxEnergy: Int32Array
  readonly breedEnergy: Int32Array
  readonly startEnergy: Int32Array
  readonly restChance: Float64Array
  readonly escapeChance: Float64Array
  readonly food: KindSet[]
  readonly immuneTo: KindSet[]
  readonly avoids: KindSet[]
  readonly seeks: KindSet[]
  readonly flees: KindSet[]

  constructor(readonly config: EcosystemConfig) {
    this.species = speciesOf(config)
    this.isAnimal = this.column(({ form }) => form !== 'plant')
    this.strength = this.column((row) => row.strength)
    this.initiative = this.column((row) => row.initiative)
    this.lifespan = this.column((row) => row.lifespan)
    this.spreadTries = this.column((row) => row.spreadTries)
    this.burns = this.column((row) => row.burns)
    this.poisonous = this.column((row) => row.poisonous)
    this.strengthGain = this.column((row) => row.strengthGain)
    this.repelsBelow = this.column((row) => row.repelsBelow)
    this.jump = this.column((row) => row.jump)
    this.avoidsStronger = this.column((row) => row.avoidsStronger)
    this.looksAround = this.column((row) => row.avoidsStronger || row.avoids + row.seeks + row.flees !== '')
    this.sight = this.column((row) => row.sight)
    this.mealEnergy = this.column((row) => row.mealEnergy)
    this.maxEnergy = this.column((row) => row.maxEnergy)
    this.breedEnergy = this.column((row) => row.breedEnergy)
    this.startEnergy = this.column((row) => Math.ceil(row.maxEnergy * config.energy.startShare))
    this.restChance = this.chances('restChance')
    this.escapeChance = this.chances('escapeChance')
    this.food = this.sets(({ eats, diet }) => namesIn(eats).join(' ') || (diet === 'both' ? 'plants animals' : diet))
    this.immuneTo = this.sets((row) => row.immuneTo)
    this.avoids = this.sets((row) => row.avoids)
    this.seeks = this.sets((row) => row.seeks)
    this.flees = this.sets((row) => row.flees)
  }

  idOf(kind: number): string {
    return this.species[kind - 1].id
  }

  private column(read: (row: Species) => number | boolean): Int32Array {
    const column = new Int32Array(KINDS)
    column.set(
      this.species.map((row) => Number(read(row))),
      1,
    )
    return column
  }

  /** A species that ships with a chance throws its die even at 0, so that recorded games keep their outcomes. */
  private chances(trait: 'restChance' | 'escapeChance'): Float64Array {
    const chances = new Float64Array(KINDS).fill(NEVER)
    this.species.forEach((row, index) => {
      if (row[trait] > 0 || SHIPPED_SPECIES[index]?.[trait] > 0) chances[index + 1] = row[trait]
    })
    return chances
  }

  private sets(listOf: (row: Species) => string): KindSet[] {
    const sets = this.species.map((row) => {
      const kinds = row.form === 'plant' ? [] : kindsIn(this.species, listOf(row), row)
      const set = kinds.length === 0 ? NO_KINDS : new Uint8Array(KINDS)
      for (const kind of kinds) set[kind] = 1
      return set
    })
    return [NO_KINDS, ...sets]
  }
}

export function isEmptySet(set: KindSet): boolean {
  return set === NO_KINDS
}
