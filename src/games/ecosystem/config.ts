import * as z from 'zod'
import { choice, decimal, flag, integer, type KeyInfo, section } from '../../engine/config/keys.ts'
import { GRIDS, MAX_JUMP, MAX_SIDE } from './board.ts'
import { SPECIES, type Species, type SpeciesId } from './species.ts'

const MAX_STRENGTH = 1_000_000
const MAX_INITIATIVE = 1_000_000
const MAX_ENERGY = 1_000_000
/** An animal's store is 16 bits. A meal, a cost or a threshold may be more, to mean "always" or "never". */
const MAX_STORED_ENERGY = 0xffff
const MAX_TURNS = 1_000_000
/** Decimal shares that add up to 1 on paper may come to a hair more. */
const ROUNDING_SLACK = 1e-9

type Row<Id extends SpeciesId> = Extract<(typeof SPECIES)[number], { id: Id }>
type NumberKey = z.ZodType<number>

function live(help: string, group?: string): KeyInfo {
  return { help, live: true, ...(group && { group }) }
}

function baseKeys({
  id,
  label,
  strength,
  initiative,
  share,
}: Species): Record<'strength' | 'initiative' | 'share', NumberKey> {
  const sowing = id === 'human' ? 'Any share above 0 sows the one human.' : 'The share of cells it is sown on.'
  return {
    strength: integer(strength, [0, MAX_STRENGTH], live('Its strength at birth.', label)),
    initiative: integer(initiative, [0, MAX_INITIATIVE], live('Higher acts earlier in a turn.', label)),
    share: decimal(share, [0, 1], { help: sowing, group: label }),
  }
}

function rowOf<Id extends SpeciesId>(id: Id): Row<Id> {
  return SPECIES.find((species) => species.id === id) as Row<Id>
}

type AnimalKeys = ReturnType<typeof baseKeys> &
  Record<'mealEnergy' | 'maxEnergy' | 'breedEnergy', NumberKey> & { diet: z.ZodType<'plants' | 'animals'> }

function animalKeys(species: Species & Required<Pick<Species, 'energy'>>): AnimalKeys {
  const { label, energy } = species
  return {
    ...baseKeys(species),
    diet: choice(energy.diet, ['plants', 'animals'], live('The food that gives it energy.', label)),
    mealEnergy: integer(energy.mealEnergy, [0, MAX_ENERGY], live('The energy it gains from a meal.', label)),
    maxEnergy: integer(energy.maxEnergy, [1, MAX_STORED_ENERGY], live('The most energy it can hold.', label)),
    breedEnergy: integer(energy.breedEnergy, [0, MAX_ENERGY], live('The energy it needs to breed.', label)),
  }
}

function plantKeys(
  species: Species & { spreadTries: number },
): ReturnType<typeof baseKeys> & { spreadTries: NumberKey } {
  return {
    ...baseKeys(species),
    spreadTries: integer(species.spreadTries, [0, 16], live('Its tries to spread in a turn.', species.label)),
  }
}

export const ecosystemConfig = z
  .strictObject({
    width: integer(20, [1, MAX_SIDE], { help: 'Columns of a sown world.', group: 'Board' }),
    height: integer(20, [1, MAX_SIDE], { help: 'Rows of a sown world.', group: 'Board' }),
    grid: choice('square4', GRIDS, { help: 'Whether a cell has four, eight or six neighbours.', group: 'Board' }),
    spreadChance: decimal(0.1, [0, 1], live("The chance that a plant's try sows a free neighbour.")),
    immortality: section({
      turns: integer(5, [0, MAX_TURNS], live('How long Immortality lasts.', 'Immortality')),
      cooldown: integer(5, [0, MAX_TURNS], live('Turns after it ends before it can be used again.', 'Immortality')),
    }),
    energy: section({
      enabled: flag(false, live('Animals must eat to live and to breed.', 'Energy')),
      turnCost: integer(1, [0, MAX_ENERGY], live('The energy an animal spends each turn.', 'Energy')),
      startShare: decimal(1, [0, 1], live('The share of its maxEnergy that a sown or placed animal has.', 'Energy')),
      childShare: decimal(0.5, [0, 1], live('The share of its energy that a parent gives its child.', 'Energy')),
    }),
    species: section({
      wolf: section(animalKeys(rowOf('wolf'))),
      sheep: section(animalKeys(rowOf('sheep'))),
      fox: section(animalKeys(rowOf('fox'))),
      turtle: section({
        ...animalKeys(rowOf('turtle')),
        restChance: decimal(0.75, [0, 1], live('The chance that it stays put.', 'Turtle')),
        repelsBelow: integer(5, [0, MAX_STRENGTH], live('It repels attackers weaker than this.', 'Turtle')),
      }),
      antelope: section({
        ...animalKeys(rowOf('antelope')),
        jump: integer(2, [1, MAX_JUMP], live('Cells it covers in one move.', 'Antelope')),
        escapeChance: decimal(0.5, [0, 1], live('The chance that it escapes a fight.', 'Antelope')),
      }),
      cyberSheep: section(animalKeys(rowOf('cyberSheep'))),
      human: section(baseKeys(rowOf('human'))),
      grass: section(plantKeys(rowOf('grass'))),
      sowThistle: section(plantKeys(rowOf('sowThistle'))),
      guarana: section({
        ...plantKeys(rowOf('guarana')),
        strengthGain: integer(3, [0, MAX_STRENGTH], live('The strength its eater gains.', 'Guarana')),
      }),
      belladonna: section(plantKeys(rowOf('belladonna'))),
      hogweed: section(plantKeys(rowOf('hogweed'))),
    }),
  })
  .superRefine(({ species }, context) => {
    // The human takes one cell whatever his share is.
    const sown = SPECIES.filter(({ id }) => id !== 'human' && species[id].share > 0)
    const total = sown.reduce((sum, { id }) => sum + species[id].share, 0)
    if (total <= 1 + ROUNDING_SLACK) return
    const shares = sown.map(({ id }) => `${id} ${species[id].share}`).join(', ')
    context.addIssue({
      code: 'custom',
      message: `The species' shares add up to ${Number(total.toFixed(9))}, and may be at most 1: ${shares}. A share that is not set keeps its default.`,
    })
  })

export type EcosystemConfig = z.output<typeof ecosystemConfig>
