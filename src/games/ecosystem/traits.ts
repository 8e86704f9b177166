import type { EcosystemConfig } from './config.ts'
import { KINDS, kindsIn, namesIn, SHIPPED_SPECIES, type Species } from './species.ts'
import { speciesOf } from './species-table.ts'

/** 1 for each kind that is in it. */
export type KindSet = Uint8Array

/** The chance of something that a species never does, for which no die is thrown. */
export const NEVER = -1

const LONGER_THAN_ANY_RUN = 1e9

const NO_KINDS: KindSet = new Uint8Array(KINDS)

/** The species table as arrays by kind, for the hot loops. `EMPTY` and `EDGE` have zeros. */
export class Traits {
  species: readonly Species[] = []
  readonly isAnimal = new Int32Array(KINDS)
  /** 1 for an animal that is neither tame nor the human. */
  readonly isWild = new Int32Array(KINDS)
  readonly tame = new Int32Array(KINDS)
  readonly strength = new Int32Array(KINDS)
  readonly initiative = new Int32Array(KINDS)
  readonly lifespan = new Int32Array(KINDS)
  readonly spreadTries = new Int32Array(KINDS)
  readonly burns = new Int32Array(KINDS)
  /** A plant has nothing to do if this many dice in a row fail. One that burns always has work. */
  readonly idleAfter = new Int32Array(KINDS)
  readonly poisonous = new Int32Array(KINDS)
  readonly strengthGain = new Int32Array(KINDS)
  readonly repelsBelow = new Int32Array(KINDS)
  readonly jump = new Int32Array(KINDS)
  readonly avoidsStronger = new Int32Array(KINDS)
  /** 1 if it avoids, seeks or flees anything. The others move blindly. */
  readonly looksAround = new Int32Array(KINDS)
  readonly sight = new Int32Array(KINDS)
  readonly mealEnergy = new Int32Array(KINDS)
  /** 0 for those that need none. */
  readonly maxEnergy = new Int32Array(KINDS)
  readonly breedEnergy = new Int32Array(KINDS)
  readonly startEnergy = new Int32Array(KINDS)
  readonly restChance = new Float64Array(KINDS)
  readonly escapeChance = new Float64Array(KINDS)
  readonly food: KindSet[] = []
  readonly immuneTo: KindSet[] = []
  readonly avoids: KindSet[] = []
  readonly seeks: KindSet[] = []
  readonly flees: KindSet[] = []
  private config?: EcosystemConfig

  constructor(config: EcosystemConfig) {
    this.follow(config)
  }

  /** Refills the arrays, which stay the same ones so that the rules can hold them. */
  follow(config: EcosystemConfig): void {
    if (config === this.config) return
    this.config = config
    this.species = speciesOf(config)
    this.fill(this.isAnimal, ({ form }) => form !== 'plant')
    this.fill(this.isWild, ({ form, tame }) => form === 'animal' && !tame)
    this.fill(this.tame, (row) => row.tame)
    this.fill(this.strength, (row) => row.strength)
    this.fill(this.initiative, (row) => row.initiative)
    this.fill(this.lifespan, (row) => row.lifespan)
    this.fill(this.spreadTries, (row) => row.spreadTries)
    this.fill(this.burns, (row) => row.burns)
    this.fill(this.idleAfter, (row) => (row.burns ? LONGER_THAN_ANY_RUN : row.spreadTries))
    this.fill(this.poisonous, (row) => row.poisonous)
    this.fill(this.strengthGain, (row) => row.strengthGain)
    this.fill(this.repelsBelow, (row) => row.repelsBelow)
    this.fill(this.jump, (row) => row.jump)
    this.fill(this.avoidsStronger, (row) => row.avoidsStronger)
    this.fill(this.looksAround, (row) => row.avoidsStronger || row.avoids + row.seeks + row.flees !== '')
    this.fill(this.sight, (row) => row.sight)
    this.fill(this.mealEnergy, (row) => row.mealEnergy)
    this.fill(this.maxEnergy, (row) => row.maxEnergy)
    this.fill(this.breedEnergy, (row) => row.breedEnergy)
    this.fill(this.startEnergy, (row) => Math.ceil(row.maxEnergy * config.energy.startShare))
    this.fillChances('restChance')
    this.fillChances('escapeChance')
    this.fillSets(this.food, ({ eats, diet }) => namesIn(eats).join(' ') || (diet === 'both' ? 'plants animals' : diet))
    this.fillSets(this.immuneTo, (row) => row.immuneTo)
    this.fillSets(this.avoids, (row) => row.avoids)
    this.fillSets(this.seeks, (row) => row.seeks)
    this.fillSets(this.flees, (row) => row.flees)
  }

  idOf(kind: number): string {
    return this.species[kind - 1].id
  }

  private fill(column: Int32Array, read: (row: Species) => number | boolean): void {
    column.fill(0).set(
      this.species.map((row) => Number(read(row))),
      1,
    )
  }

  /** A species that ships with a chance throws its die even at 0, so that recorded games keep their outcomes. */
  private fillChances(trait: 'restChance' | 'escapeChance'): void {
    const chances = this[trait].fill(NEVER)
    this.species.forEach((row, index) => {
      if (row[trait] > 0 || SHIPPED_SPECIES[index]?.[trait] > 0) chances[index + 1] = row[trait]
    })
  }

  private fillSets(column: KindSet[], listOf: (row: Species) => string): void {
    const sets = this.species.map((row) => {
      const kinds = row.form === 'plant' ? [] : kindsIn(this.species, listOf(row), row)
      const set = kinds.length === 0 ? NO_KINDS : new Uint8Array(KINDS)
      for (const kind of kinds) set[kind] = 1
      return set
    })
    column.splice(0, column.length, NO_KINDS, ...sets)
  }
}

export function isEmptySet(set: KindSet): boolean {
  return set === NO_KINDS
}
