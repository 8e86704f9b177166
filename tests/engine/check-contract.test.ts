import * as bitecs from 'bitecs'
import { expect, test } from 'vitest'
import { despawn, EntityArray, extendGame, InputError, query, spawn } from '../../src/index.ts'
import { checkContract } from '../../src/testing/index.ts'
import { embers } from './embers.ts'

const withSystem = (run, more = {}) => extendGame(embers, { id: 'faulty', systems: { run }, ...more })
const first = (world) => query(world, [world.components.fuel])[0] ?? 0
const feed = (world, id, amount = 1) => {
  world.components.fuel.left[id] += id && amount
}

test('a sound game passes, and Math.random and the clock are left as they were', async () => {
  const before = [Math.random, Date, Date.now, performance.now]
  await checkContract(embers)
  expect([Math.random, Date, Date.now, performance.now]).toEqual(before)
})

function counting() {
  let ticks = 0
  return [(world) => feed(world, first(world), ++ticks % 3), { setup: () => (ticks = 0) }]
}
function remembering() {
  const ticks = new WeakMap()
  return [(world) => feed(world, first(world), ticks.set(world, (ticks.get(world) ?? 0) + 1).get(world) % 5)]
}
const seen = new Set()
const wet = { depth: [] }

test.each([
  [
    'the clock',
    [(world) => feed(world, first(world), Math.floor(Date.now() / 6e4) % 200)],
    /clock \(Date.now\), called at .*check-contract/s,
  ],
  ['a date', [(world) => feed(world, first(world), new Date().getDate())], /clock \(new Date\)/],
  [
    'a timer',
    [(world) => feed(world, first(world), Math.floor(performance.now() / 1e4) % 200)],
    /clock \(performance.now\)/,
  ],
  [
    'a flag that is set once',
    [(world) => feed(world, first(world), seen.has(1) ? 0 : seen.add(1).size)],
    /same hash.*closure/s,
  ],
  ['a closure', counting(), /two worlds.*closure/s],
  ['state by world', remembering(), /save, load.*closure/s],
  [
    'an undeclared component',
    [(world) => first(world) && bitecs.addComponent(world, first(world), wet)],
    /\{ depth \} is not declared/,
  ],
  [
    'a refusal that acts',
    [() => {}, { commands: { poke: (world) => (world.random.bits() ? 'none' : 'none') } }],
    /refused line.*'none'/s,
  ],
])('%s is named as the cause', async (_, parts, message) => {
  await expect(checkContract(withSystem(...parts))).rejects.toThrow(message)
})

test.each([
  ['Math.random', [(world) => feed(world, first(world), Math.floor(Math.random() * 200))]],
  ["bitECS's query", [(world) => feed(world, bitecs.query(world, [world.components.burning])[0] ?? 0)]],
  ['a clock that only times', [() => performance.now()]],
  [
    'a field without its component',
    [
      (world) => feed(world, first(world), ++world.components.age.turns[first(world)]),
      { components: { age: { turns: Uint8Array } } },
    ],
  ],
  [
    'an EntityArray',
    [
      (world) => {
        const { archer } = world.components
        const [id = spawn(world, { archer: {} })] = query(world, [archer])
        despawn(world, archer.target[id])
        archer.target[id] = spawn(world, {})
      },
      { components: { archer: { target: EntityArray } } },
    ],
  ],
])('%s keeps the contract', async (_, parts) => {
  await expect(checkContract(withSystem(...parts))).resolves.toBeUndefined()
})

test('a given line may be refused at times, but not every time', async () => {
  const buy = (world) => {
    if (world.tick % 2 === 0) throw new InputError('The shop is shut.')
  }
  const game = withSystem(() => {}, { commands: { buy } })
  await expect(checkContract(game, { lines: ['tick', 'buy'], runs: 1 })).resolves.toBeUndefined()
  await expect(checkContract(game, { lines: ['tick', 'bye'], runs: 1 })).rejects.toThrow('"bye" was refused every time')
})
