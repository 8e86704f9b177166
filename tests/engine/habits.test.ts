// Small games made of what people really write, played with saves, undos and stepped ticks, against an unbroken run.
import * as bitecs from 'bitecs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as engine from '../../src/index.ts'
import { createGame, defineGame, despawn, EntityArray, loadGame, query, spawn, spawner } from '../../src/index.ts'
import { SEEDED } from '../support/games.ts'

const { addComponent, getRelationTargets, hasComponent, IsA, Not, removeComponent, Wildcard } = bitecs
const dots = (world) => query(world, [world.components.dot])
const anyDot = (world) => world.random.pick(dots(world)) ?? spawn(world, { dot: {} })
/** Whatever a habit sees goes into one number, so that any difference lasts. */
const note = (world, ...numbers) => {
  for (const number of numbers) world.values.seen = (Math.imul(world.values.seen, 31) + number * 1000) | 0
}

const HABITS = {
  spawning: (world) => spawn(world, { dot: { size: world.random.below(9) } }),
  spawningFast(world) {
    const spawnDot = spawner(world, [world.components.dot])
    note(world, spawnDot(), spawnDot())
  },
  despawning: (world) => despawn(world, anyDot(world)),
  removing: (world) => bitecs.removeEntity(world, anyDot(world)),
  comparingIds(world) {
    for (const a of dots(world).slice(0, 5)) for (const b of dots(world).slice(-5)) if (a < b) note(world, a % 4)
  },
  keepingIds(world) {
    note(world, world.values.leader, world.layers.grid[world.tick % 4], world.components.dot.size[world.values.leader])
    world.values.leader = world.layers.grid[world.tick % 4] = anyDot(world)
  },
  pointing(world) {
    const { friend } = world.components.dot
    note(world, ...dots(world).map((id) => friend[id]))
    friend[anyDot(world)] = anyDot(world)
  },
  askingBitecs(world) {
    const { dot, wet } = world.components
    note(world, ...bitecs.query(world, [dot, Not(wet)]), ...bitecs.query(world, [dot], bitecs.asBuffer))
  },
  tagging(world) {
    const [id, { wet }] = [anyDot(world), world.components]
    ;(hasComponent(world, id, wet) ? removeComponent : addComponent)(world, id, wet)
    note(world, wet.depth[id]--)
  },
  taggingFast(world) {
    const [id, { wet }] = [anyDot(world), world.components]
    if (!engine.addComponent(world, id, wet)) engine.removeComponent(world, id, wet)
    note(world, Number(hasComponent(world, id, wet)), ...query(world, [wet]))
  },
  writingWithoutComponent: (world) => note(world, world.components.wet.depth[anyDot(world)]++),
  drawingOnMath: (world) => note(world, Math.random()),
  sorting(world) {
    note(world, ...dots(world).sort((a, b) => b - a))
    world.random.shuffle(query(world, [world.components.dot], bitecs.asBuffer))
    world.random.shuffle(bitecs.query(world, [world.components.dot]))
    note(world, ...dots(world))
  },
  keepingOddValues({ values, tick }) {
    values.best = tick > 6 ? Math.min(values.best, tick) : Number.POSITIVE_INFINITY
    values.tally.set(tick % 3, (values.tally.get(tick % 3) ?? Number.NaN) + 1 || 1)
    values.visited.add(tick % 5)
    values.samples[tick % 2] += 0.1
    values.shared.count++
    values.alias = tick % 4 ? values.shared : undefined
    if (tick % 3) values.passing = values.alias?.count
    else delete values.passing
  },
  addingLayers(world) {
    if (world.tick % 7 === 0) delete world.layers.late
    else if (world.tick % 3 === 0) world.layers.late = new Float32Array(world.tick)
    if (world.layers.late) note(world, world.layers.late[0]++)
  },
  following(world) {
    const { follows } = world.relations
    addComponent(world, anyDot(world), follows(anyDot(world)))
    note(world, ...query(world, [follows(anyDot(world))]), ...bitecs.query(world, [follows(Wildcard)]))
  },
  owning(world) {
    const [{ owns }, owner, thing] = [world.relations, anyDot(world), anyDot(world)]
    addComponent(world, owner, owns(thing))
    note(world, ++owns(thing).amount[owner], ...getRelationTargets(world, owner, owns))
    if (world.tick % 4 === 0) removeComponent(world, owner, owns(getRelationTargets(world, owner, owns)[0]))
  },
  parenting(world) {
    const { childOf } = world.relations
    addComponent(world, spawn(world, { dot: {} }), childOf(dots(world)[world.random.below(dots(world).length - 1)]))
    note(world, ...bitecs.query(world, [world.components.dot, bitecs.Hierarchy(childOf)]))
  },
  usingPrefabs(world) {
    const prefab = bitecs.addPrefab(world)
    addComponent(world, prefab, world.components.dot)
    addComponent(world, bitecs.addEntity(world), IsA(prefab))
    note(world, ...query(world, [IsA(Wildcard)]))
  },
}

const gameOf = (habits) =>
  defineGame({
    id: 'habits',
    room: 4000,
    snapshotInterval: 3,
    components: { dot: { size: Uint8Array, friend: EntityArray }, wet: { depth: { type: Int16Array, default: 5 } } },
    relations: {
      follows: { exclusive: true },
      owns: { store: { amount: { type: Uint8Array, default: 254 } } },
      childOf: { exclusive: true, autoRemoveSubject: true },
    },
    resources: () => ({
      values: {
        ...{ seen: Math.floor(Math.random() * 99), leader: 0, best: Number.POSITIVE_INFINITY, shared: { count: 0 } },
        ...{ tally: new Map(), visited: new Set(), samples: new Float32Array(2) },
      },
      layers: { grid: new Int32Array(4) },
    }),
    setup(world) {
      for (let made = 0; made < 6; made++) spawn(world, { dot: { size: Math.random() * 9 } })
    },
    commands: { poke: (world) => HABITS[habits[0]](world) && 'free' },
    systems: Object.fromEntries(habits.map((habit, index) => [`${habit}${index}`, HABITS[habit]])),
    stats: (world) => ({ seen: world.values.seen, ids: bitecs.getAllEntities(world).join() }),
  })

const habits = fc.array(fc.constantFrom(...Object.keys(HABITS)), { minLength: 3, maxLength: 8 })
/** One line of the unbroken run, and what interrupts it in the other. */
const turn = fc.record({
  line: fc.constantFrom('tick', 'tick', 'tick', 'poke'),
  stepped: fc.nat(2),
  loadsBefore: fc.boolean(),
  loadsInside: fc.boolean(),
  undone: fc.constantFrom(0, 0, 1, 2, 9),
})

test('saves, loads, undos and stepped ticks change no game', () => {
  const property = fc.property(habits, fc.array(turn, { minLength: 8, maxLength: 16 }), (chosen, turns) => {
    const game = gameOf(chosen)
    const unbroken = createGame(game)
    let broken = createGame(game)
    for (const { line, stepped, loadsBefore, loadsInside, undone } of turns) {
      if (loadsBefore) broken = loadGame(broken.save(), game)
      for (let system = 0; line === 'tick' && system < stepped; system++) broken.send('system next')
      if (loadsInside) broken = loadGame(broken.save(), game)
      if (undone > 0 && broken.send(`undo ${undone} steps`) !== 'none') expect(broken.send('redo')).toBe('free')
      expect([broken.send(line), broken.observe()]).toEqual([unbroken.send(line), unbroken.observe()])
    }
    expect(broken.send('undo 999 steps')).toBe('free')
    expect(broken.observe()).toEqual(createGame(game).observe())
  })
  fc.assert(property, { ...SEEDED, numRuns: 60 })
})
