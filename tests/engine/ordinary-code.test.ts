// The obvious code is right, or throws at the line that is wrong. habits.test.ts mixes the right ones at random.
import * as bitecs from 'bitecs'
import { describe, expect, test } from 'vitest'
import { game as breakout } from '../../src/games/breakout/game.ts'
import * as engine from '../../src/index.ts'
import {
  countEntities,
  createGame,
  defineGame,
  despawn,
  exp,
  extendGame,
  loadGame,
  log,
  pow,
  query,
  spawn,
  spawner,
} from '../../src/index.ts'

const { addComponent, getRelationTargets, hasComponent, IsA, removeComponent, Wildcard } = bitecs
const toy = (parts = {}) =>
  defineGame({
    id: 'toy',
    room: 50_000,
    components: { hp: { now: Int32Array, most: { type: Uint8Array, default: 100 } }, tag: {} },
    relations: {
      follows: { exclusive: true },
      owns: { store: { amount: Uint8Array } },
      childOf: { autoRemoveSubject: true },
    },
    setup(world) {
      for (const now of [3, 1, 2]) spawn(world, { hp: { now } })
    },
    systems: {},
    ...parts,
  })
const hashOf = (session) => session.observe({ entities: false }).hash

test('a new entity takes the lowest free id, which a tick frees only as it ends', () => {
  const made = []
  const swap = (world) => {
    despawn(world, 1)
    made.push(spawn(world, {}))
  }
  const session = createGame(toy({ systems: { swap, add: (world) => made.push(spawn(world, {})) } }))
  for (const line of ['system next', 'system next', 'tick']) session.send(line)
  expect(made).toEqual([4, 5, 1, 6])
})

test('a field has its default however the component is added, unless it is given', () => {
  const { world } = createGame(toy())
  const { hp } = world.components
  const ids = [
    spawn(world, { hp: {} }),
    spawner(world, [hp])(),
    bitecs.addEntity(world, hp),
    spawn(world, { hp: { most: 0 } }),
  ]
  expect(ids.map((id) => hp.most[id])).toEqual([100, 100, 100, 0])
})

test('a spawn with an unknown name adds nobody', () => {
  const { world } = createGame(toy())
  expect(() => spawn(world, { hp: { nwo: 1 } })).toThrow('Unknown field "nwo". Did you mean "now"?')
  expect(() => spawn(world, { hq: {} })).toThrow('Unknown component "hq"')
  expect([countEntities(world), countEntities(world, [world.components.hp])]).toEqual([3, 3])
})

test("a query's result is the caller's to sort", () => {
  const { world } = createGame(toy())
  const { hp } = world.components
  const byHp = (a, b) => hp.now[a] - hp.now[b]
  for (const ask of [query, bitecs.query]) {
    for (const modifiers of [[], [bitecs.asBuffer]]) {
      const [held, sorted] = [ask(world, [hp], ...modifiers), ask(world, [hp], ...modifiers).sort(byHp)]
      expect([[...held], [...sorted], [...ask(world, [hp], ...modifiers)]]).toEqual([
        [1, 2, 3],
        [2, 3, 1],
        [1, 2, 3],
      ])
    }
  }
})

test("Math.random is seeded in the rules alone, and leaves the world's own dice as they were", () => {
  const { random } = Math
  const drawn = []
  const draw = () => void drawn.push(Math.random())
  const game = toy({
    setup: draw,
    systems: { draw },
    reindex: () => Math.random(),
    stats: () => ({ noise: Math.random() }),
  })
  const [first, again] = [1, 1, 2].map((seed) => createGame(game, { seed }))
  first.observe()
  for (const session of [loadGame(first.save(), game), again]) session.tick()
  expect([drawn[0] === drawn[1], drawn[0] === drawn[2], drawn.at(-1) === drawn.at(-2)]).toEqual([true, false, true])
  expect([Math.random, again.world.random.bits()]).toEqual([random, createGame(toy()).world.random.bits()])
})

test.each([
  [{ plan: { steps: [1, () => {}] } }, 'world.values.plan.steps[1] cannot be saved'],
  [{ hero: new (class Hero {})() }, 'world.values.hero cannot be saved'],
])('a value that cannot be kept is refused by its path (%#)', (values, message) => {
  expect(() => createGame(toy({ resources: () => ({ values }) }))).toThrow(message)
})

test('a write to the config throws, since a load would lose it', () => {
  const session = createGame(
    toy({ config: { foe: { speed: 1 } }, systems: { ramp: (world) => void world.config.foe.speed++ } }),
  )
  expect(() => session.tick()).toThrow(/"ramp".*read only property 'speed'/)
})

test("the engine's addComponent and removeComponent act as bitECS's do", () => {
  const [ours, theirs] = [engine, bitecs].map(({ addComponent, removeComponent }) => {
    const { world } = createGame(toy({ components: { hp: { left: { type: Int32Array, default: 5 } } }, setup() {} }))
    const { hp } = world.components
    const [id, heard] = [spawn(world, {}), []]
    bitecs.observe(world, bitecs.onAdd(hp), () => heard.push('added'))
    bitecs.observe(world, bitecs.onRemove(hp), () => heard.push('removed'))
    heard.push(addComponent(world, id, hp), addComponent(world, id, hp), hp.left[id], query(world, [hp]).length)
    for (const _ of [1, 2]) removeComponent(world, id, hp)
    expect(() => addComponent(world, id, {})).toThrow('not declared')
    expect(() => addComponent(world, 99, hp)).toThrow('does not exist')
    return [...heard, query(world, [hp]).length]
  })
  expect(ours).toEqual(['added', true, false, 5, 1, 'removed', 0])
  expect(theirs).toEqual(ours)
})

test('a layer that is no typed array is refused by name', () => {
  expect(() => createGame(toy({ resources: () => ({ layers: { grid: [1] } }) }))).toThrow('world.layers.grid must be')
})

test('registering a declared component changes nothing, and resetWorld throws', () => {
  const game = toy()
  const session = createGame(game)
  const { world } = session
  for (let time = 0; time < 40; time++) bitecs.registerComponents(world, [world.components.hp])
  addComponent(world, bitecs.addEntity(world), world.components.hp)
  expect(() => bitecs.resetWorld(world)).toThrow('resetWorld cannot work')
  expect(loadGame(session.save(), game).observe().stats).toMatchObject({ hp: 4 })
})

test('a prefab is saved, stays out of queries, and can be instantiated after a load', () => {
  const game = toy()
  const session = createGame(game)
  const prefab = bitecs.addPrefab(session.world)
  addComponent(session.world, prefab, session.world.components.tag)
  const { world } = loadGame(session.save(), game)
  const [id, other] = [1, 2].map(() => bitecs.addEntity(world, IsA(prefab)))
  expect([query(world, [world.components.tag]), countEntities(world, [world.components.tag])]).toEqual([[id, other], 2])
  removeComponent(world, id, IsA(prefab))
  expect(bitecs.query(world, [IsA(prefab)])).toEqual([other])
})

describe('relations', () => {
  test("answer bitECS's questions, and are hashed", () => {
    const session = createGame(toy())
    const { world } = session
    const { follows, owns } = world.relations
    const hashes = [hashOf(session)]
    for (const [subject, pair] of [
      [3, follows(2)],
      [3, follows(1)],
      [2, follows(1)],
      [2, owns(3)],
      [2, owns(1)],
    ]) {
      addComponent(world, subject, pair)
      hashes.push(hashOf(session))
    }
    owns(3).amount[2] = 257
    expect([new Set([...hashes, hashOf(session)]).size, owns(3).amount[2], owns(1).amount[2]]).toEqual([7, 1, 0])
    expect([follows, owns].map((relation) => getRelationTargets(world, 2, relation))).toEqual([[1], [3, 1]])
    expect([hasComponent(world, 3, follows(2)), hasComponent(world, 3, follows(1))]).toEqual([false, true])
    for (const ask of [query, bitecs.query]) {
      const terms = [follows(1), owns('*'), Wildcard(owns), bitecs.Not(follows(Wildcard))]
      expect(terms.map((term) => [...ask(world, [term])])).toEqual([[2, 3], [2], [1, 3], [1]])
    }
    expect(() => (owns(2).amount[1] = 1)).toThrow('Entity 1 lacks owns(2)')
    expect(() => addComponent(world, 1, owns(99))).toThrow('must be a living entity')
  })

  test('go with their target, which takes a long chain of children with it, and observers hear', () => {
    const { world } = createGame(toy())
    const { follows, childOf } = world.relations
    const heard = []
    bitecs.observe(world, bitecs.onRemove(follows(Wildcard)), (id) => void heard.push(id))
    addComponent(world, 2, follows(1))
    for (let parent = 1; countEntities(world) < 20_000; ) parent = bitecs.addEntity(world, childOf(parent))
    bitecs.removeEntity(world, 1)
    expect([bitecs.getAllEntities(world), getRelationTargets(world, 2, follows), heard]).toEqual([[2, 3], [], [2]])
  })

  test('hold nothing of entities that have come and gone', () => {
    const churn = (world) => {
      const { follows } = world.relations
      const [old] = getRelationTargets(world, 1, follows)
      addComponent(world, 1, follows(spawn(world, {})))
      bitecs.query(world, [follows(old ?? 1)])
      despawn(world, old)
    }
    const session = createGame(toy({ systems: { churn } }))
    const { world } = session
    const countReachable = () => {
      const seen = new Set([world, world[bitecs.$internal]])
      for (const each of seen) {
        const parts =
          each instanceof Map || each instanceof Set ? [...each] : ArrayBuffer.isView(each) ? [] : Object.values(each)
        for (const part of parts) if (Object(part) === part) seen.add(part)
      }
      return seen.size
    }
    const sizes = [20, 2000].map((ticks) => session.tick(ticks) && countReachable())
    expect(sizes[1]).toBe(sizes[0])
  })
})

describe('undo', () => {
  const heal = (world) => world.components.hp.now[1]++

  test('a system that throws leaves the world as it was before that tick', () => {
    const fail = (world) => spawn(world, { tag: {} }) && world.tick === 20 && world.missing.field
    const game = toy({ systems: { heal, fail } })
    const [session, expected] = [19, 19]
      .map((ticks) => [createGame(game), ticks])
      .map(([each, ticks]) => each.tick(ticks) && each)
    expect(() => session.tick(5)).toThrow('The system "fail" failed')
    expect([session.observe(), loadGame(session.save(), game).observe()]).toEqual([
      expected.observe(),
      expected.observe(),
    ])
    expect([session.send('undo'), session.world.tick]).toEqual(['free', 18])
  })

  test.each([
    ['a field', (world) => world.components.hp.most.fill(7, 1, 2), (world) => world.components.hp.most[1]],
    ['a value', (world) => Object.assign(world.values, { gold: 7 }), (world) => world.values.gold],
    ['a layer', (world) => world.layers.grid.fill(7), (world) => world.layers.grid[0]],
  ])('keeps %s that a test wrote, through a world that it took long before', (_, write, read) => {
    const session = createGame(toy({ systems: { heal }, resources: () => ({ layers: { grid: new Uint8Array(1) } }) }))
    const { world } = session
    session.tick(3)
    write(world)
    session.tick(2)
    session.send('undo')
    expect([read(world), world.tick]).toEqual([7, 4])
  })

  test('reaches the start of the log, after a long game and after a load', () => {
    const game = toy({ systems: { heal } })
    const session = createGame(game)
    session.tick(6000)
    for (const each of [loadGame(session.save(), game), session]) {
      const ticks = ['undo', 'undo 5899 steps', 'undo 999 steps', 'redo'].map(
        (line) => each.send(line) && each.world.tick,
      )
      expect([ticks, each.world.components.hp.now[1]]).toEqual([[5999, 100, 0, 100], 103])
    }
  })

  test("stops at a load, and says so, if the game's code no longer leads there", () => {
    const session = createGame(toy({ systems: { heal } }))
    session.tick(5)
    const loaded = loadGame(session.save(), toy({ systems: { heal: () => {} } }))
    loaded.tick()
    expect([loaded.send('undo 3 steps'), loaded.world.tick, loaded.world.components.hp.now[1]]).toEqual(['free', 5, 8])
    expect(loaded.observe().text).toContain('Undo stops at tick 5')
    expect(loaded.send('undo')).toBe('none')
  })
})

test("an extension's system is followed by a reindex only if it changes what is indexed", () => {
  let reindexed = 0
  const counted = defineGame({ ...breakout.definition, reindex: (world) => breakout.reindex(world, reindexed++) })
  const smash = ({ tick, components: { brick, velocity } }) => {
    velocity.x[2] += 0.01
    if (tick === 5) brick.hitsLeft[5] = 0
  }
  const session = createGame(extendGame(counted, { id: 'smashing', systems: { smash } }))
  const before = session.observe().stats.bricks
  session.tick(10)
  expect([reindexed, session.observe().stats.bricks]).toEqual([1, before - 1])
})

test('pow, exp and log agree with Math to the last digit or so', () => {
  for (let x = 0.1; x < 50; x += 0.37) {
    for (const ratio of [pow(x, 2.5) / x ** 2.5, exp(x) / Math.exp(x), log(x) / Math.log(x)])
      expect(ratio).toBeCloseTo(1, 14)
  }
})

test("a query's list kept in values is walked alike before and after a load", () => {
  const game = toy({
    setup(world) {
      for (const now of [3, 1, 2]) spawn(world, { hp: { now } })
      world.values.turns = query(world, [world.components.hp])
    },
    systems: {
      taking(world) {
        despawn(world, 2)
        world.values.walked = [...world.values.turns]
      },
    },
  })
  const unbroken = createGame(game)
  for (const session of [loadGame(unbroken.save(), game), unbroken]) {
    session.tick()
    expect(session.world.values.walked).toEqual([1, 2, 3])
  }
})

test("a level's cells may be taken as a layer and written to, and a later world of that level starts whole", () => {
  const entries = [
    { symbol: '.', name: 'floor', label: 'Floor' },
    { symbol: '#', name: 'rock', label: 'Rock' },
  ]
  const game = toy({
    legend: { maxSide: 9, entries },
    levels: { mine: '.##.' },
    resources: ({ level }) => ({ layers: { rock: level.cells } }),
    commands: { dig: ({ layers: { rock } }) => void rock.fill(0, 0, rock.indexOf(1) + 1) },
  })
  const first = createGame(game)
  first.send('dig')
  // Undoing past a load builds the level again.
  const session = loadGame(first.save(), game)
  session.send('undo')
  expect([...session.world.layers.rock]).toEqual([0, 1, 1, 0])
})

test('a system that a test has switched off stays off through an undo', () => {
  const session = createGame(toy({ systems: { wounding: (world) => world.components.hp.now[1]-- } }))
  session.world.schedule.off.add('wounding')
  session.tick(2)
  session.send('undo')
  expect(session.world.components.hp.now[1]).toBe(3)
})

test('an undo parts two layers that have come to share one array', () => {
  const resources = () => ({ layers: { last: Uint8Array.of(1), now: Uint8Array.of(2) } })
  const keeping = ({ layers }) => Object.assign(layers, { last: layers.now })
  const session = createGame(toy({ resources, systems: { keeping } }))
  session.tick()
  session.send('undo')
  expect(session.world.layers).toEqual(resources().layers)
})
