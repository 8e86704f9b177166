// Every key that the panel calls "at once" must change the very next turns of a world in which it has a part.
import { expect, test } from 'vitest'
import { describeTiming, fieldsOf } from '../../../src/engine/config/fields.ts'
import { valueAt } from '../../../src/engine/config/settings.ts'
import { game } from '../../../src/games/ecosystem/game.ts'
import { SHIPPED_SPECIES } from '../../../src/games/ecosystem/species.ts'
import { slidersFor } from '../../../src/games/ecosystem/view/panel/slider-keys.ts'
import { sendAll, start } from '../../support/games.ts'
import { worldOf } from './support.ts'

const ENERGY = { 'energy.enabled': true, 'energy.startShare': 0.5 }
const HUNGER = { 'hunger.enabled': true }
const WINTER = { 'winter.enabled': true, 'winter.warmTurns': 3, 'winter.turns': 2 }
/** Attacks X, which is weaker. */
const RAIDER = {
  'species.raider.like': 'wolf',
  'species.raider.strength': 500,
  'species.raider.restChance': 0,
  'species.raider.spreadTries': 0,
  'species.raider.initiative': 99,
  'species.raider.seeks': 'animals plants',
}

type Trial = [picture: string, value: unknown, config?: object, line?: string]

/** X stands for the species whose trait is tried, and ID for its id. */
const TRAITS: Record<string, Trial> = {
  strength: ['X', 77],
  initiative: [
    '.XR',
    100,
    {
      ...RAIDER,
      spreadChance: 1,
      'species.ID.restChance': 1,
      'species.ID.spreadTries': 1,
      'species.ID.escapeChance': 0,
    },
    'left',
  ],
  lifespan: ['X', 1],
  jump: ['X....', 3, { 'species.ID.restChance': 0 }],
  restChance: ['X..', 1, { 'species.ID.restChance': 0 }],
  avoidsStronger: [
    'Xb',
    true,
    { 'species.ID.avoidsStronger': false, 'species.ID.restChance': 0, 'species.ID.jump': 1 },
  ],
  avoids: ['Xg', 'grass', { 'species.ID.restChance': 0, 'species.ID.jump': 1 }],
  seeks: ['u.X.g', 'grass', { 'species.ID.seeks': 'guarana', 'species.ID.restChance': 0 }],
  flees: ['u.X..', 'guarana', { 'species.ID.seeks': 'guarana', 'species.ID.restChance': 0 }],
  sight: ['u.X.g', 1, { 'species.ID.flees': 'guarana', 'species.ID.seeks': 'guarana', 'species.ID.restChance': 0 }],
  diet: ['Xg', 'animals', { ...ENERGY, 'species.ID.diet': 'plants', 'species.ID.restChance': 0, 'species.ID.jump': 1 }],
  eats: ['Xg', 'guarana', { ...ENERGY, 'species.ID.diet': 'plants', 'species.ID.restChance': 0, 'species.ID.jump': 1 }],
  mealEnergy: ['Xg', 1, { ...ENERGY, 'species.ID.diet': 'plants', 'species.ID.restChance': 0, 'species.ID.jump': 1 }],
  breedEnergy: ['.XX.', 999, { ...ENERGY, 'species.ID.seeks': 'ID', 'species.ID.restChance': 0 }],
  escapeChance: ['RX.', 1, { ...RAIDER, 'species.ID.escapeChance': 0 }],
  immuneTo: ['Xh', 'hogweed', { 'species.ID.immuneTo': '', 'species.ID.restChance': 1 }],
  repelsBelow: ['RX', 999, RAIDER],
  poisonous: ['RX', true, { ...RAIDER, 'species.ID.poisonous': false }],
  strengthGain: ['RX', 9, { ...RAIDER, 'species.ID.poisonous': false }],
  burns: [
    'RX',
    true,
    { ...RAIDER, 'species.raider.restChance': 1, 'species.ID.restChance': 1, 'species.ID.burns': false },
  ],
  spreadTries: ['.X.', 2, { spreadChance: 1, 'species.ID.spreadTries': 0, 'species.ID.restChance': 1 }],
  arrivalChance: ['.', 1],
  frostChance: ['X', 1, WINTER, 'tick 4'],
  tame: ['HX', true, { 'species.ID.restChance': 1 }, 'right'],
  nourishment: [
    'HX',
    9,
    {
      ...HUNGER,
      'hunger.meal': 0,
      'species.human.strength': 500,
      'species.human.initiative': 99,
      'species.human.immuneTo': 'plants',
      'species.ID.restChance': 1,
      'species.ID.escapeChance': 0,
    },
    'tick 3|right',
  ],
}

const RULES: Record<string, Trial> = {
  wrap: ['H..', true, {}, 'left'],
  order: ['..SS..', 'board', {}, 'tick 4'],
  spreadChance: ['g.', 1],
  lifespanSpread: ['gggggggg', 1, { 'species.grass.lifespan': 2 }],
  'hunger.enabled': ['H', true],
  'hunger.turns': ['H', 1, HUNGER],
  'hunger.meal': ['H.g', 0, HUNGER, 'tick 3|right|right'],
  'hunger.weakAt': ['H', 30, HUNGER],
  'winter.enabled': ['H', true],
  'winter.warmTurns': ['H', 9, WINTER, 'tick 5'],
  'winter.turns': ['H', 9, WINTER, 'tick 5'],
  'winter.longerBy': ['H', 0, WINTER, 'tick 10'],
  'flock.reach': ['H...S', 1, { 'species.sheep.tame': true }],
  'energy.enabled': ['S', true],
  'energy.turnCost': ['S', 5, ENERGY],
  'energy.childShare': ['A.A', 0.1, ENERGY],
}

const fields = fieldsOf(game.config)
const atOnce = fields.filter((field) => describeTiming(field) === 'at once' && !field.cosmetic)

test.each(Object.entries(groupByTrial()))('%s acts at once', (name, keys) => {
  for (const { key } of keys) {
    const row = SHIPPED_SPECIES.find(({ id }) => id === key.split('.')[1] && key.startsWith('species.'))
    const [drawn, value, config = {}, lines = 'wait'] = row ? TRAITS[name] : RULES[name]
    const own = Object.entries(JSON.parse(JSON.stringify(config).replaceAll('ID', row?.id)))
    const settings = Object.fromEntries(
      own.filter(([other]) => other.includes('raider') || fields.some((field) => field.key === other)),
    )
    const outcome = (change: string[]) => {
      const simulation = sendAll(worldOf(drawn.replaceAll('X', row?.symbol), settings), [
        ...change,
        ...lines.split('|'),
      ])
      const { hash, stats, entities } = simulation.observe({ entities: true })
      return JSON.stringify([hash, stats, entities])
    }
    expect(outcome([`set ${key}=${value}`]), key).not.toBe(outcome([]))
  }
})

function groupByTrial() {
  const groups = {}
  for (const field of atOnce) {
    const name = field.key.replace(/^species\.\w+\./, '')
    groups[name] = [...(groups[name] ?? []), field]
  }
  return groups
}

test('a colour and a sprite reach the legend at once', () => {
  const { world } = sendAll(start(game), ['set species.wolf.color=#123456', 'set species.wolf.sprite=bear'])
  expect(world.traits.species[0]).toMatchObject({ color: '#123456', sprite: 'bear' })
})

test.each(['winters', 'living', 'food-chain', 'meadow'])(
  'the sliders of %s are four live keys, and every notch is allowed',
  (preset) => {
    const simulation = start(game, { preset, config: { width: 4, height: 4 } })
    const sliders = slidersFor(simulation.world.config)
    expect(sliders).toHaveLength(4)
    for (const { key, values } of sliders) {
      for (const value of [values[0], values.at(-1)])
        expect(valueAt(sendAll(simulation, [`set ${key}=${value}`]).world.config, key)).toBe(value)
    }
  },
)
