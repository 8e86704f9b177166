// The engine stands in for some of bitECS's internals. A plain bitECS world is the model of what must be seen.
import * as bitecs from 'bitecs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { matches, query } from '../../src/engine/ecs/query.ts'
import { buildWorld } from '../../src/engine/ecs/world.ts'
import { restoreSnapshot, takeSnapshot } from '../../src/engine/persistence/snapshot.ts'
import { SEEDED } from '../support/games.ts'

const { Not, Or, And } = bitecs
const ORIGIN = { config: {}, level: undefined, seed: '1', stage: 1 }
const POOLS = { pairs: ['a', 'b'], singles: ['c'] }
const NAMES = ['a', 'b', 'c', 'd', 'undeclared']
const TERMS = [
  (c) => [c.a],
  (c) => [c.a, c.b],
  (c) => [c.c, Not(c.a)],
  (c) => [Not(c.d)],
  (c) => [Or(c.b, c.undeclared), Not(c.c)],
  (c) => [And(c.d, c.undeclared)],
]

/** A world, and its entities by the order of their birth, which is how the two are compared. */
function sideOf(world, declared) {
  return { world, components: { ...declared, undeclared: {} }, born: [], heard: [] }
}

function createSides(padding) {
  const filler = Object.fromEntries(Array.from({ length: padding }, (_, index) => [`filler${index}`, {}]))
  const components = { a: { x: Int16Array }, b: {}, ...filler, c: { y: Float64Array }, d: {} }
  const ours = buildWorld(ORIGIN, { capacity: 70, components, pools: POOLS }, {})
  return [sideOf(ours, ours.components), sideOf(bitecs.createWorld(), { a: {}, b: {}, c: {}, d: {} })]
}

const pick = fc.nat(99)
const name = fc.constantFrom(...NAMES)
const terms = fc.nat(TERMS.length - 1)
const operation = fc.oneof(
  { weight: 3, arbitrary: fc.record({ add: fc.subarray(NAMES) }) },
  { weight: 3, arbitrary: fc.record({ spawn: fc.constantFrom('pairs', 'singles') }) },
  { weight: 2, arbitrary: fc.record({ remove: pick }) },
  { weight: 2, arbitrary: fc.record({ release: pick }) },
  { weight: 4, arbitrary: fc.record({ attach: name, to: pick }) },
  { weight: 4, arbitrary: fc.record({ detach: name, to: pick }) },
  { weight: 3, arbitrary: fc.record({ read: terms }) },
  fc.record({ observe: terms }),
  fc.constant({ prefab: true }),
  fc.constant({ settle: true }),
  fc.constant({ restore: true }),
)

function apply(side, step, living) {
  const { world, components, born } = side
  // While a removal is pending bitECS may report it twice, depending on when the id is reused.
  bitecs.commitRemovals(world)
  const at = (index) => living[index % living.length]
  const nameOf = (id) => (born.includes(id) ? born.indexOf(id) : born.length)
  if (step.add) born.push(bitecs.addEntity(world, ...step.add.map((name) => components[name])))
  if (step.prefab) born.push(bitecs.addPrefab(world))
  if (step.spawn)
    born.push(
      world.pools?.[step.spawn].spawn() ??
        bitecs.addEntity(world, ...POOLS[step.spawn].map((name) => components[name])),
    )
  if (step.settle) world.entities?.settle()
  if (step.restore && world.entities) {
    const heard = side.heard.length
    restoreSnapshot(world, takeSnapshot(world, {}))
    side.heard.length = heard
  }
  if (step.observe !== undefined) {
    for (const [change, hook] of Object.entries({ added: bitecs.onAdd, removed: bitecs.onRemove })) {
      bitecs.observe(world, hook(...TERMS[step.observe](components)), (id) => {
        side.heard.push([change, step.observe, nameOf(id)])
      })
    }
  }
  if (living.length === 0) return
  if (step.attach) bitecs.addComponent(world, born[at(step.to)], components[step.attach])
  // bitECS itself lets a prefab into its queries when it loses a component.
  if (step.detach && !bitecs.hasComponent(world, born[at(step.to)], bitecs.Prefab)) {
    bitecs.removeComponent(world, born[at(step.to)], components[step.detach])
  }
  const doomed = step.remove ?? step.release
  if (doomed === undefined) return
  if (step.release !== undefined && world.pools) world.pools.pairs.release(born[at(doomed)])
  else bitecs.removeEntity(world, born[at(doomed)])
  born[at(doomed)] = 0
}

function describeSide({ world, components, born }) {
  const nameOf = (component) => NAMES.find((name) => components[name] === component) ?? 'prefab'
  return {
    all: bitecs.getAllEntities(world).map((id) => born.indexOf(id)),
    each: born
      .filter(Boolean)
      .map((id) => [
        bitecs.entityExists(world, id),
        bitecs.getEntityComponents(world, id).map(nameOf).sort(),
        NAMES.filter((name) => bitecs.hasComponent(world, id, components[name])),
      ]),
  }
}

const ranked = ({ born }, ids) => Array.from(ids, (id) => born.indexOf(id))
const ascending = (ranks) => ranks.toSorted((one, other) => one - other)

/** What matches, worked out without registering a query, which would change how pools go about their work. */
function matching(model, index) {
  const scratch = bitecs.createWorld()
  const copies = model.born.map(
    (id) =>
      id &&
      bitecs.addEntity(
        scratch,
        ...bitecs.getEntityComponents(model.world, id).sort((one) => (one === bitecs.Prefab ? -1 : 1)),
      ),
  )
  return ascending(ranked({ born: copies }, bitecs.query(scratch, TERMS[index](model.components))))
}

test.each([0, 40])('any operations leave a world as they leave a plain one, with %i more components', (padding) => {
  const holds = (steps, isWatched) => {
    const [ours, model] = createSides(padding)
    // bitECS itself leaves a new prefab in a query that has only Not terms.
    for (const step of steps.filter((step) => (isWatched ? !step.prefab : step.observe === undefined))) {
      const living = model.born.flatMap((id, rank) => (id ? [rank] : []))
      for (const side of [ours, model]) apply(side, step, living)
      if (step.read === undefined) continue
      const expected = matching(model, step.read)
      const oneByOne = ours.born.filter((id) => id && matches(ours.world, id, TERMS[step.read](ours.components)))
      expect(ranked(ours, oneByOne)).toEqual(expected)
      expect(ranked(ours, query(ours.world, TERMS[step.read](ours.components)))).toEqual(expected)
      expect(ranked(ours, query(ours.world, TERMS[step.read](ours.components), bitecs.asBuffer))).toEqual(expected)
    }
    expect(describeSide(ours)).toEqual(describeSide(model))
    expect(ours.heard).toEqual(model.heard)
    for (const terms of TERMS) {
      const [found, expected] = [ours, model].map((side) =>
        ascending(ranked(side, bitecs.query(side.world, terms(side.components)))),
      )
      expect(found).toEqual(expected)
    }
    ours.world.pools.pairs.sweep()
    const pairs = matching(model, 1)
    const singles = ascending(ranked(model, bitecs.query(model.world, [model.components.c]))).filter(
      (rank) => !pairs.includes(rank),
    )
    expect(Object.values(ours.world.pools).map((pool) => ranked(ours, pool.list()))).toEqual([pairs, singles])
  }
  fc.assert(fc.property(fc.array(operation, { maxLength: 70, size: 'max' }), fc.boolean(), holds), {
    ...SEEDED,
    numRuns: 150,
  })
})

test('relations work, and undo puts them back', () => {
  const [{ world }] = createSides(0)
  const ChildOf = bitecs.createRelation(bitecs.withAutoRemoveSubject)
  const [parent, child] = [world.pools.pairs.spawn(), world.pools.singles.spawn()]
  bitecs.addComponent(world, child, ChildOf(parent))
  const snapshot = takeSnapshot(world, {})
  for (let time = 0; time < 2; time++) {
    expect(query(world, [ChildOf(parent)])).toEqual([child])
    expect(bitecs.getRelationTargets(world, child, ChildOf)).toEqual([parent])
    world.pools.pairs.release(parent)
    expect(bitecs.getAllEntities(world)).toEqual([])
    restoreSnapshot(world, snapshot)
  }
})

test('an observer may remove the entity that it hears of', () => {
  const [{ world, components }] = createSides(0)
  const bystanders = [world.pools.singles.spawn(), world.pools.singles.spawn()]
  bitecs.observe(world, bitecs.onAdd(components.d), (id) => bitecs.removeEntity(world, id))
  bitecs.observe(world, bitecs.onRemove(components.b), (id) => bitecs.removeEntity(world, id))
  bitecs.addEntity(world, components.d)
  bitecs.removeEntity(world, world.pools.pairs.spawn())
  expect(bitecs.getAllEntities(world)).toEqual(bystanders)
  expect([0, ...bystanders].map((id) => bitecs.entityExists(world, id))).toEqual([false, true, true])
})

test('order holds through enough births and deaths to close its gaps many times', () => {
  const [{ world, components }] = createSides(0)
  const expected = []
  for (let birth = 0; birth < 3000; birth++) {
    expected.push(birth % 2 ? world.pools.singles.spawn() : bitecs.addEntity(world, components.c))
    if (expected.length > 40) bitecs.removeEntity(world, ...expected.splice(world.random.below(40), 1))
    if (birth % 7 === 0) expect(query(world, [components.c])).toEqual(expected)
  }
  expect(world.pools.singles.list()).toEqual(expected)
})

test('a few among thousands are found and saved, and so are they when they become many', () => {
  const world = buildWorld(
    ORIGIN,
    { capacity: 5000, components: { a: {}, b: {}, c: {}, d: { z: Uint8Array } }, pools: POOLS },
    {},
  )
  const { a, c, d } = world.components
  const all = Array.from({ length: 4000 }, (_, index) => world.pools[index % 1000 ? 'pairs' : 'singles'].spawn())
  bitecs.removeComponent(world, all[1], a)
  bitecs.addComponent(world, all[1], c)
  bitecs.removeEntity(world, all.shift())
  for (const count of [3, 2000]) {
    for (let added = 0; added < count; added++) bitecs.addComponent(world, world.random.pick(all), d)
    const expected = [c, d].map((component) => all.filter((id) => bitecs.hasComponent(world, id, component)))
    expect([query(world, [c]), query(world, [d])]).toEqual(expected)
    restoreSnapshot(world, takeSnapshot(world, {}))
    expect([query(world, [c]), query(world, [d])]).toEqual(expected)
  }
})
