// A game's second version opens its first version's saves.
import { addComponent } from 'bitecs'
import { expect, test, vi } from 'vitest'
import { createGame, defineGame, InputError, loadGame, spawn } from '../../src/index.ts'
import { readEntity } from '../../src/testing/index.ts'

const FIRST = {
  id: 'knights',
  room: 100,
  components: { hp: { now: Int32Array }, brave: {}, unused: {} },
  relations: { serves: { store: { years: Uint8Array } } },
  config: { pace: 1, side: 2 },
  resources: ({ config }) => ({ values: { gold: 0 }, layers: { map: new Uint8Array(config.side) } }),
  setup() {},
  systems: {},
}

const first = createGame(defineGame(FIRST), { config: { side: 3 } })
spawn(first.world, { hp: { now: 7 }, brave: {} })
addComponent(first.world, spawn(first.world, { hp: { now: 300 } }), first.world.relations.serves(1))
first.world.values.gold = 5
first.world.layers.map[2] = 9
const save = first.save()
const open = (changes) => loadGame(save, defineGame({ ...FIRST, ...changes })).world
const withHp = (hp) => ({ components: { ...FIRST.components, hp } })

test('a changed type converts by value', () => {
  const resources = () => ({ values: { gold: 0 }, layers: { map: new Float32Array(3) } })
  const world = open({ ...withHp({ now: Float32Array }), resources })
  expect([readEntity(world, 1).hp, world.layers.map]).toEqual([{ now: 7 }, Float32Array.of(0, 0, 9)])
})

test('what is new takes its default, or its starting value', () => {
  const world = open({
    ...withHp({ now: Int32Array, most: { type: Uint8Array, default: 100 } }),
    relations: { serves: { store: { years: Uint8Array, pay: { type: Uint8Array, default: 4 } } } },
    resources: () => ({ values: { gold: 0, fame: 2 }, layers: { map: new Uint8Array(3), fog: Uint8Array.of(1) } }),
  })
  expect([readEntity(world, 1).hp, world.relations.serves(1).pay[2]]).toEqual([{ now: 7, most: 100 }, 4])
  expect([world.values, world.layers.fog[0]]).toEqual([{ gold: 5, fame: 2 }, 1])
})

test('what is only removed is dropped, and so is what the save did not use', () => {
  expect(readEntity(open({ components: { hp: FIRST.components.hp } }), 1)).toEqual({ hp: { now: 7 } })
  const { unused, ...components } = FIRST.components
  expect(open({ components: { ...components, fresh: {} }, config: { speed: 1, side: 2 } }).values.gold).toBe(5)
})

test.each([
  [withHp({ left: Int32Array }), /the field "hp.now".*the field "hp.left"/],
  [{ components: { health: { now: Int32Array }, brave: {} } }, /the component "hp",.*the component "health" instead/],
  [{ relations: { obeys: {} } }, /the relation "serves".*the relation "obeys"/],
  [
    { resources: () => ({ values: { coins: 0 }, layers: { map: new Uint8Array(3) } }) },
    /the value "gold".*the value "coins"/,
  ],
  [
    { config: { pace: 1, width: 3 }, resources: () => FIRST.resources({ config: { side: 3 } }) },
    /key "side".*key "width"/,
  ],
  [withHp({ now: Uint8Array }), /"hp.now" holds 300, which does not fit/],
  [
    { resources: () => ({ values: { gold: 0 }, layers: { map: new Uint8Array(8) } }) },
    /"map" had 3 cells, and now has 8/,
  ],
])('a possible rename or a loss is refused without migrate, naming both sides (%#)', (changes, message) => {
  expect(() => open(changes)).toThrow(InputError)
  expect(() => open(changes)).toThrow(message)
})

test('migrate carries over what was renamed, a config key that sizes the world included', () => {
  const second = {
    components: { health: { left: Float32Array }, brave: {} },
    relations: { obeys: {} },
    config: { pace: 1, width: 2 },
    resources: ({ config }) => ({ values: { coins: 0 }, layers: { map: new Uint8Array(config.width) } }),
    migrate: vi.fn((world, saved) => {
      for (const id of saved.holders.hp) {
        addComponent(world, id, world.components.health)
        world.components.health.left[id] = saved.components.hp.now[id]
      }
      for (const { subject, target } of saved.relations.serves)
        addComponent(world, subject, world.relations.obeys(target))
      world.values.coins = saved.values.gold
      world.config.width = saved.settings.side
    }),
  }
  const game = defineGame({ ...FIRST, ...second })
  const migrated = loadGame(save, game)
  second.migrate.mockClear()
  const again = loadGame(migrated.save(), game)
  expect([second.migrate.mock.calls.length, again.observe()]).toEqual([0, migrated.observe()])
  const { world } = again
  expect([readEntity(world, 2), world.values.coins, world.config.width]).toEqual([{ health: { left: 300 } }, 5, 3])
  expect([...world.layers.map]).toEqual([0, 0, 9])
})

test('a renamed value or layer is migrated once, and not again by the version after', () => {
  const migrate = (world, saved) => {
    if ('gold' in saved.values) world.values.coins = saved.values.gold
    if (saved.layers.map) world.layers.land.set(saved.layers.map)
  }
  const version = (values) =>
    defineGame({ ...FIRST, migrate, resources: () => ({ values: { ...values }, layers: { land: new Uint8Array(3) } }) })
  const second = loadGame(save, version({ coins: 0 }))
  second.world.values.coins += 10
  second.world.layers.land[2]++
  const { values, layers } = loadGame(second.save(), version({ coins: 0, fame: 1 })).world
  expect([values, layers]).toEqual([{ coins: 15, fame: 1 }, { land: Uint8Array.of(0, 0, 10) }])
})

test('a list that has become a Set is a value of a new type', () => {
  const version = (seen, migrate) => defineGame({ ...FIRST, migrate, resources: () => ({ values: { seen: seen() } }) })
  const bytes = createGame(version(() => [4])).save()
  expect(() =>
    loadGame(
      bytes,
      version(() => new Set()),
    ),
  ).toThrow('was of type Array, and is now of type Set')
  const migrate = (world, saved) => world.values.seen.add(saved.values.seen[0])
  expect(
    loadGame(
      bytes,
      version(() => new Set(), migrate),
    ).world.values.seen,
  ).toEqual(new Set([4]))
})

test('a key of an object among the values may be new or renamed, as a value may', () => {
  const version = (hero, migrate) =>
    defineGame({ ...FIRST, migrate, resources: () => ({ values: { hero: { ...hero }, byId: { 1: 1 } } }) })
  const played = createGame(version({ hp: 9, luck: 1 }))
  played.world.values.hero.hp = 4
  delete played.world.values.hero.luck
  const heroIn = (game) => loadGame(played.save(), game).world.values.hero
  expect(heroIn(version({ hp: 9, luck: 1, mana: 3 }))).toEqual({ hp: 4, mana: 3 })
  expect(() => heroIn(version({ health: 9, luck: 1 }))).toThrow(/"hero.hp".*"hero.health"/)
  const migrate = (world, saved) => Object.assign(world.values.hero, { health: saved.values.hero.hp })
  expect(heroIn(version({ health: 9, luck: 1 }, migrate))).toEqual({ health: 4 })
})
