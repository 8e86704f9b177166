import * as bitecs from 'bitecs'
import { expect, test } from 'vitest'
import { extendGame, query } from '../../src/index.ts'
import { checkContract } from '../../src/testing/index.ts'
import { embers } from './embers.ts'

const withSystem = (run, more = {}) => extendGame(embers, { id: 'faulty', systems: { run }, ...more })
const first = (world) => query(world, [world.components.fuel])[0] ?? 0
const feed = (world, id, amount = 1) => {
  world.components.fuel.left[id] += id && amount
}

test('a sound game passes, and Math.random is left as it was', async () => {
  const { random } = Math
  await checkContract(embers)
  expect(Math.random).toBe(random)
})

function counting() {
  let ticks = 0
  return [(world) => feed(world, first(world), ++ticks % 3), { setup: () => (ticks = 0) }]
}
function remembering() {
  const ticks = new WeakMap()
  return [(world) => feed(world, first(world), ticks.set(world, (ticks.get(world) ?? 0) + 1).get(world) % 5)]
}
const wet = { depth: [] }

test.each([
  [
    'Math.random',
    [(world) => feed(world, first(world), Math.floor(Math.random() * 200))],
    /same hash.*Math\.random, called at .*check-contract/s,
  ],
  ['a closure', counting(), /two worlds.*closure/s],
  ['state by world', remembering(), /save, load.*closure/s],
  [
    'an undeclared component',
    [(world) => first(world) && bitecs.addComponent(world, first(world), wet)],
    /undeclared component \{ depth \}/,
  ],
  [
    "bitECS's order",
    [(world) => feed(world, bitecs.query(world, [world.components.burning])[0] ?? 0)],
    /save, load.*bitECS's own query order/s,
  ],
  [
    'a field without its component',
    [
      (world) => feed(world, first(world), ++world.components.age.turns[first(world)]),
      { components: { age: { turns: Uint8Array } } },
    ],
    /age\.turns is written on an entity that lacks/,
  ],
  [
    'a refusal that acts',
    [() => {}, { commands: { poke: (world) => (world.random.bits() ? 'none' : 'none') } }],
    /refused line.*'none'/s,
  ],
])('%s is named as the cause', async (_, parts, message) => {
  await expect(checkContract(withSystem(...parts))).rejects.toThrow(message)
})
