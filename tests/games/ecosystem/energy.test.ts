import { expect, test } from 'vitest'
import { after, find, play } from './support.ts'

const energy = (species = {}, rest = {}) => ({ energy: { enabled: true, ...rest }, species })
const energies = (picture, kind, config) => find(play(picture, ['wait'], config), kind).map((one) => one.energy)

test('nothing starves while it is off', () => expect(after('S', ['tick 500'])).toBe('S'))

test.each([
  ['S', 'sheep'],
  ['T', 'turtle'],
])('%s spends 1 a turn and starves at 0', (symbol, id) => {
  const config = energy({ [id]: { maxEnergy: 3 } })
  expect([after(symbol, ['tick 2'], config), after(symbol, ['tick 3'], config)]).toEqual([symbol, '.'])
})

test('the human and plants need none', () => expect(after('Hg', ['tick 500'], energy())).toBe('Hg'))

test.each([
  ['Sg', 'sheep', 'plants', 13],
  ['Sg', 'sheep', 'animals', 9],
  ['Wg', 'wolf', 'animals', 9],
  ['WS', 'wolf', 'animals', 13],
  ['WS', 'wolf', 'plants', 9],
])('%s: a %s with a diet of %s ends on %i', (picture, id, diet, expected) => {
  const config = energy({ [id]: { diet, mealEnergy: 4, maxEnergy: 20 } }, { startShare: 0.5 })
  expect(energies(picture, id, config)).toEqual([expected])
})

test('a hunter that kills its attacker has a meal too', () => {
  const config = energy({ wolf: { mealEnergy: 4, maxEnergy: 20, initiative: 1 } }, { startShare: 0.5 })
  expect(energies('SW', 'wolf', config)).toEqual([13])
})

test('a meal fills it no further than maxEnergy', () => {
  expect(energies('Sg', 'sheep', energy({ sheep: { mealEnergy: 50, maxEnergy: 20 } }))).toEqual([19])
})

test('a parent needs breedEnergy, and gives the child half of what it has', () => {
  const breeding = (breedEnergy) => energies('A.A', 'antelope', energy({ antelope: { maxEnergy: 20, breedEnergy } }))
  expect([breeding(20), breeding(21)]).toEqual([
    [9, 19, 10],
    [19, 19],
  ])
})

test('the largest figures mean a full store and no child, and overflow nothing', () => {
  const config = energy({ sheep: { maxEnergy: 65_535, mealEnergy: 1_000_000, breedEnergy: 1_000_000 } })
  expect(energies('Sg', 'sheep', config)).toEqual([65_534])
  expect(find(play('SS./...', ['tick 50'], config), 'sheep')).toHaveLength(2)
})

test('the largest strength and initiative decide a fight', () => {
  expect(after('WS', ['wait'], { species: { sheep: { strength: 1_000_000, initiative: 1_000_000 } } })).toBe('S.')
})
