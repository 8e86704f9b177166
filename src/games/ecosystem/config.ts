import { choice, decimal, flag, InputError, integer, type KeyInfo, section } from 'myriad-arcade/engine'
import * as z from 'zod'
import { GRIDS, MAX_SIDE } from './board.ts'
import type { AnimalTraits, HumanTraits, PlantTraits, ShippedId } from './species.ts'
import { MAX_ENERGY, MAX_STRENGTH, MAX_TURNS, speciesKeys } from './species-keys.ts'
import { completeEntries } from './species-table.ts'

export const ABILITIES = ['immortality', 'potion', 'speed', 'shield', 'purification'] as const
export type Ability = (typeof ABILITIES)[number]

type SpeciesConfig = Record<ShippedId<'animal'>, AnimalTraits> &
  Record<ShippedId<'plant'>, PlantTraits> &
  Record<ShippedId<'human'>, HumanTraits> &
  Record<string, Partial<AnimalTraits> & { like?: string; symbol?: string; label?: string }>

function key(group: string, name: string, help: string, words: string, more: Partial<KeyInfo> = {}): KeyInfo {
  return { group, name, help, words, live: true, ...more }
}

const RESTARTS = { live: false }
const NEXT_USE = { from: 'its next use' }
const TURNS: [number, number] = [0, MAX_TURNS]

// biome-ignore format: a table reads best with a row to a key
const keys = z.strictObject({
  width: integer(20, [1, MAX_SIDE], key('Board', 'Board width', 'Columns of a sown world.', 'size big wide', { ...RESTARTS, tryFirst: 4 })),
  height: integer(20, [1, MAX_SIDE], key('Board', 'Board height', 'Rows of a sown world.', 'size big tall', RESTARTS)),
  grid: choice('square4', GRIDS, key('Board', 'Cell shape', 'Four, eight or six neighbours to a cell.', 'hexagons diagonal', RESTARTS)),
  wrap: flag(false, key('Board', 'Edges wrap', 'Each edge leads to the opposite one.', 'torus walls border')),
  spreadChance: decimal(0.1, [0, 1], key('Rules', 'Plant growth', 'The chance that a try to spread succeeds.', 'grass grow rate', { tryFirst: 1 })),
  lifespanSpread: decimal(0, [0, 1], key('Rules', 'Early deaths', 'The last share of a lifespan, over which deaths are spread evenly.', 'age old')),
  ability: choice('immortality', ABILITIES, key('Ability', 'Your ability', "The human's ability.", 'power skill special', { ...RESTARTS, tryFirst: 3 })),
  immortality: section({
    turns: integer(5, TURNS, key('Ability', 'Immortality length', 'Turns of Immortality.', 'invincible', NEXT_USE)),
    cooldown: integer(5, TURNS, key('Ability', 'Cooldown', 'Turns that any ability needs to recover.', 'recharge wait', { from: 'its next end' })),
  }),
  potion: section({
    strength: integer(10, [0, MAX_STRENGTH], key('Ability', 'Potion strength', 'The strength that it gives.', 'elixir', NEXT_USE)),
  }),
  speed: section({
    turns: integer(3, TURNS, key('Ability', 'Speed length', 'Turns of double moves.', 'sprint run', NEXT_USE)),
    fadingTurns: integer(2, TURNS, key('Ability', 'Fading speed', 'Further turns, doubled half of the time.', 'sprint run', NEXT_USE)),
  }),
  shield: section({ turns: integer(5, TURNS, key('Ability', 'Shield length', 'Turns of the shield.', 'defend', NEXT_USE)) }),
  purification: section({
    turns: integer(5, TURNS, key('Ability', 'Purification length', 'Turns of purification.', 'fire', NEXT_USE)),
  }),
  hunger: section({
    enabled: flag(false, key('Hunger', 'You get hungry', 'The human must eat to live.', 'starve food', { tryFirst: 5 })),
    turns: integer(30, [1, MAX_TURNS], key('Hunger', 'Turns without food', 'How long he lasts when full.', 'starve stomach')),
    meal: integer(10, TURNS, key('Hunger', 'Turns from a meal', 'What anything that he eats or kills adds.', 'food')),
  }),
  energy: section({
    enabled: flag(false, key('Energy', 'Animals need food', 'Animals must eat to live and to breed.', 'starve hunger', { tryFirst: 2 })),
    turnCost: integer(1, [0, MAX_ENERGY], key('Energy', 'Energy a turn', 'The energy an animal spends each turn.', 'starve metabolism')),
    startShare: decimal(1, [0, 1], key('Energy', 'Starting energy', 'The share of its maxEnergy that a newcomer has.', 'full', { from: 'the next newcomer' })),
    childShare: decimal(0.5, [0, 1], key('Energy', "Child's share", 'The share of its energy that a parent gives.', 'birth baby')),
  }),
  species: speciesKeys as z.ZodType<SpeciesConfig>,
})

export const ecosystemConfig = keys.superRefine((config, context) => {
  try {
    config.species = completeEntries(config.species) as SpeciesConfig
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    context.addIssue({ code: 'custom', message: error.message })
  }
})

export type EcosystemConfig = z.output<typeof keys>
