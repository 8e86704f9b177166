// The engine's basic operations beside plain bitECS's and piecs's, on 10,000 entities with a position and a velocity.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import * as bitecs from 'bitecs'
import { addComponent, createGame, defineGame, despawn, query, removeComponent, spawn, spawner } from 'myriad-arcade'
import * as piecs from 'piecs/dist/index.mjs'
import { AGAINST, measureBuilds } from './against.ts'
import { compare } from './measure.ts'
import { figure, target } from './report.ts'

const COUNT = 10_000
const FIELDS = { x: Float32Array, y: Float32Array }
const columns = () => ({ x: new Float32Array(4 * COUNT), y: new Float32Array(4 * COUNT) })
const made = new Int32Array(COUNT)

// Each contender has loops of its own, so that none sees another's types.
function engine(isFast: boolean) {
  const components = { position: FIELDS, velocity: FIELDS, tag: {}, other: {} }
  const systems = {
    visit(world) {
      const { position, velocity } = world.components
      for (const id of query(world, [position, velocity])) position.x[id] += velocity.x[id]
    },
    churn(world) {
      const { position, velocity } = world.components
      for (let index = 0; index < COUNT; index++) made[index] = bitecs.addEntity(world, position, velocity)
      for (let index = 0; index < COUNT; index++) bitecs.removeEntity(world, made[index])
    },
    toggle(world) {
      const { tag } = world.components
      for (let id = 1; id <= COUNT; id++) bitecs.addComponent(world, id, tag)
      for (let id = 1; id <= COUNT; id++) bitecs.removeComponent(world, id, tag)
    },
  }
  const fastSystems = {
    visit(world) {
      const { position, velocity } = world.components
      const found = query(world, [position, velocity], bitecs.asBuffer)
      for (let index = 0; index < found.length; index++) position.x[found[index]] += velocity.x[found[index]]
    },
    churn(world) {
      const spawnOne = spawner(world, [world.components.position, world.components.velocity])
      for (let index = 0; index < COUNT; index++) made[index] = spawnOne()
      for (let index = 0; index < COUNT; index++) despawn(world, made[index])
    },
    toggle(world) {
      const { tag } = world.components
      for (let id = 1; id <= COUNT; id++) addComponent(world, id, tag)
      for (let id = 1; id <= COUNT; id++) removeComponent(world, id, tag)
    },
  }
  const setup = (world) => {
    for (let count = 0; count < COUNT; count++) spawn(world, { position: {}, velocity: {} })
    // Somebody else's query and observer, which must not slow the rest.
    bitecs.query(world, [world.components.other])
    bitecs.observe(world, bitecs.onAdd(world.components.other), () => {})
  }
  // A whole tick each, with the freeing of ids and the snapshots for undo.
  const sessions = Object.entries(isFast ? fastSystems : systems).map(([name, system]) => [
    name,
    createGame(defineGame({ id: 'bench', components, setup, systems: { system } })),
  ])
  return {
    ...Object.fromEntries(sessions.map(([name, session]) => [name, () => session.tick()])),
    count: () => sessions[1][1].observe({ entities: false }).stats.position,
  }
}

function plainBitecs() {
  const world = bitecs.createWorld()
  const [position, velocity, tag] = [columns(), columns(), {}]
  const add = () => {
    const id = bitecs.addEntity(world)
    bitecs.addComponent(world, id, position)
    bitecs.addComponent(world, id, velocity)
    return id
  }
  const ids = Array.from({ length: COUNT }, add)
  return {
    visit() {
      for (const id of bitecs.query(world, [position, velocity])) position.x[id] += velocity.x[id]
    },
    churn() {
      for (let index = 0; index < COUNT; index++) made[index] = add()
      for (let index = 0; index < COUNT; index++) bitecs.removeEntity(world, made[index])
      bitecs.commitRemovals(world)
    },
    toggle() {
      for (const id of ids) bitecs.addComponent(world, id, tag)
      for (const id of ids) bitecs.removeComponent(world, id, tag)
    },
    count: () => bitecs.query(world, [position, velocity]).length,
  }
}

function plainPiecs() {
  const world = new piecs.World()
  const [position, velocity, tag] = [columns(), columns(), {}].map((part) => ({
    ...part,
    id: world.createComponentId(),
  }))
  const mover = world.prefabricate([position, velocity])
  const move = (found) => {
    for (let index = 0; index < found.length; index++) position.x[found[index]] += velocity.x[found[index]]
  }
  world.registerSystem(piecs.createEntitySystem(move, (terms) => terms.every(position, velocity))).initialize()
  const ids = Array.from({ length: COUNT }, () => world.createEntity(mover))
  return {
    visit: () => world.update(),
    churn() {
      for (let index = 0; index < COUNT; index++) made[index] = world.createEntity(mover)
      for (let index = 0; index < COUNT; index++) world.deleteEntity(made[index])
    },
    toggle() {
      for (const id of ids) world.addComponent(id, tag)
      for (const id of ids) world.removeComponent(id, tag)
    },
    count: () => mover.entities.length,
  }
}

const OPERATIONS = {
  visit: ['Visit', 400],
  churn: ['Create and destroy', 20],
  toggle: ['Add and remove a component', 10],
}

/** How many times as fast as 13af0f5 each must be, when that is the commit compared with. */
const SPAWNING = {
  spawn: ['spawn from a record of five fields', 20],
  spawnAndRemove: ["spawn, with bitECS's removeEntity", 8],
}

export async function measure() {
  const contenders = {
    engine: engine(false),
    'engine, fast form': engine(true),
    bitECS: plainBitecs(),
    piecs: plainPiecs(),
  }
  for (const [operation, [label, times]] of Object.entries(OPERATIONS)) {
    const repeated = Object.entries(contenders).map(([name, contender]) => [
      name,
      () => Array.from({ length: times }, () => contender[operation]()),
    ])
    const ms = compare(Object.fromEntries(repeated))
    for (const name of Object.keys(ms)) figure(`${label}: ${name}`, (1e6 * ms[name]) / times / COUNT, 'ns')
    if (operation === 'churn')
      target('  spawner and despawn, against piecs', ms['engine, fast form'] / ms.piecs, '×', { atMost: 2 })
    if (operation === 'toggle')
      target('  speed against plain bitECS', ms.bitECS / ms['engine, fast form'], '×', { atLeast: 2 })
  }
  for (const { count } of Object.values(contenders)) assert.equal(count(), COUNT)

  const { now, other } = await measureBuilds((folder) =>
    JSON.parse(execFileSync(process.execPath, ['tests/bench/ecs-process.mjs', folder], { encoding: 'utf8' })),
  )
  for (const [key, [label, atLeast]] of Object.entries(SPAWNING)) {
    figure(label, now[key], 'ns')
    const against = `  speed against ${AGAINST}'s ${other?.[key].toPrecision(3)} ns`
    if (other) target(against, other[key] / now[key], '×', { atLeast: AGAINST.startsWith('13af0f5') ? atLeast : 0.91 })
  }
  target('createGame of an empty game of your own', now.create, 'ms', { atMost: 1 })
  figure('  of one with five fields', now.createWithFields, 'ms')
}
