// The engine stands in for some of bitECS's internals. A plain bitECS world is the model of what must be seen.

import * as bitecs from 'bitecs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { countEntities, query } from '../../src/engine/ecs/query.ts'
import { despawn, spawner } from '../../src/engine/ecs/spawn.ts'
import { buildWorld } from '../../src/engine/ecs/world.ts'
import { restoreSnapshot, takeSnapshot } from '../../src/engine/persistence/snapshot.ts'
import { SEEDED } from '../support/games.ts'

const { Not, Or, And } = bitecs
const ORIGIN = { config: {}, level: undefined, seed: '1', stage: 1 }
const KINDS = { pairs: ['a', 'b'], singles: ['c'] }
const NAMES = ['a', 'b', 'c', 'd', 'e']
const TERMS = [
  (c) => [c.a],
  (c) => [c.a, c.b],
  (c) => [c.c, Not(c.a)],
  (c) => [Not(c.d)],
  (c) => [Or(c.b, c.e), Not(c.c)],
  (c) => [And(c.d, c.e)],
]

/** A world, and its entities by the order of their birth, which is how the two are compared. */
function sideOf(world, declared) {
  return { world, components: declared, born: [], heard: [] }
}

function createSides(padding) {
  const filler = Object.fromEntries(Array.from({ length: padding }, (_, index) => [`filler${index}`, {}]))
  const components = { a: { x: Int16Array }, b: {}, ...filler, c: { y: Float64Array }, d: {}, e: {} }
  const ours = buildWorld(ORIGIN, { capacity: 70, components })
  return [sideOf(ours, ours.components), sideOf(bitecs.createWorld(), { a: {}, b: {}, c: {}, d: {}, e: {} })]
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

/** The queries that a new entity has ended up in, in a fixed order. */
function netOf(heard) {
  const count = (change, terms) => heard.filter((event) => event[0] === change && event[1] === terms).length
  const kept = (terms) => heard.find((event) => event[0] === 'added' && event[1] === terms)
  return TERMS.flatMap((_, terms) => Array(count('added', terms) - count('removed', terms)).fill(kept(terms)))
}

function apply(side, step, living) {
  const { world, components, born } = side
  // While a removal is pending bitECS may report it twice, depending on when the id is reused.
  bitecs.commitRemovals(world)
  const at = (index) => living[index % living.length]
  const nameOf = (id) => (born.includes(id) ? born.indexOf(id) : born.length)
  if (step.add) born.push(bitecs.addEntity(world, ...step.add.map((name) => components[name])))
  if (step.prefab) born.push(bitecs.addPrefab(world))
  if (step.spawn) {
    const parts = KINDS[step.spawn].map((name) => components[name])
    // A spawner adds them all at once, so plain bitECS must not be heard adding them one by one.
    const before = side.heard.length
    born.push(world.entities ? spawner(world, parts)() : bitecs.addEntity(world, ...parts))
    side.heard.push(...netOf(side.heard.splice(before)))
  }
  if (step.settle) world.entities?.endStep()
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
  if (step.release !== undefined && world.entities) despawn(world, born[at(doomed)])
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

/** What matches, worked out on a new world, since the model's own queries have bitECS's quirks about prefabs. */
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
      expect(countEntities(ours.world, TERMS[step.read](ours.components))).toBe(expected.length)
      for (const modifiers of [[], [bitecs.asBuffer]])
        expect(ranked(ours, bitecs.query(ours.world, TERMS[step.read](ours.components), ...modifiers))).toEqual(
          expected,
        )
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
    for (const name of NAMES) {
      const expected = bitecs.query(model.world, [model.components[name]]).length
      expect(countEntities(ours.world, [ours.components[name]])).toBe(expected)
    }
  }
  fc.assert(fc.property(fc.array(operation, { maxLength: 70, size: 'max' }), fc.boolean(), holds), {
    ...SEEDED,
    numRuns: 150,
  })
})

const spawnKind = (world, kind) =>
  spawner(
    world,
    KINDS[kind].map((name) => world.components[name]),
  )()

test('an observer may remove the entity that it hears of', () => {
  const [{ world, components }] = createSides(0)
  const bystanders = [spawnKind(world, 'singles'), spawnKind(world, 'singles')]
  bitecs.observe(world, bitecs.onAdd(components.d), (id) => bitecs.removeEntity(world, id))
  bitecs.observe(world, bitecs.onRemove(components.b), (id) => bitecs.removeEntity(world, id))
  bitecs.addEntity(world, components.d)
  bitecs.removeEntity(world, spawnKind(world, 'pairs'))
  expect(bitecs.getAllEntities(world)).toEqual(bystanders)
  expect([0, ...bystanders].map((id) => bitecs.entityExists(world, id))).toEqual([false, true, true])
})

test('order holds through enough births and deaths to close its gaps many times', () => {
  const [{ world, components }] = createSides(0)
  const expected = []
  for (let birth = 0; birth < 3000; birth++) {
    expected.push(birth % 2 ? spawnKind(world, 'singles') : bitecs.addEntity(world, components.c))
    if (expected.length > 40) bitecs.removeEntity(world, ...expected.splice(world.random.below(40), 1))
    if (birth % 7 === 0) expect(query(world, [components.c])).toEqual(expected)
  }
  expect(bitecs.getAllEntities(world)).toEqual(expected)
})

test('a few among thousands are found and saved, and so are they when they become many', () => {
  const world = buildWorld(ORIGIN, { capacity: 5000, components: { a: {}, b: {}, c: {}, d: { z: Uint8Array } } })
  const { a, c, d } = world.components
  const all = Array.from({ length: 4000 }, (_, index) => spawnKind(world, index % 1000 ? 'pairs' : 'singles'))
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
