// The engine's basic operations beside plain bitECS's and piecs's, on 10,000 entities with a position and a velocity.
import assert from 'node:assert/strict'
import * as bitecs from 'bitecs'
import * as piecs from 'piecs/dist/index.mjs'
import { createGame, defineGame, query } from '../../src/index.ts'
import { compare } from './measure.ts'
import { figure, target } from './report.ts'

const COUNT = 10_000
const FIELDS = { x: Float32Array, y: Float32Array }
const columns = () => ({ x: new Float32Array(4 * COUNT), y: new Float32Array(4 * COUNT) })
const made = new Int32Array(COUNT)

// Each contender has loops of its own, so that none sees another's types.
function engine(isPooled: boolean) {
  const game = defineGame({
    id: 'bench',
    components: { position: FIELDS, velocity: FIELDS, tag: {} },
    pools: isPooled ? { movers: ['position', 'velocity'] } : {},
    setup() {},
    systems: {},
  })
  const session = createGame(game)
  const { world } = session
  const { position, velocity, tag } = world.components
  const { movers } = world.pools
  const add = () => {
    const id = bitecs.addEntity(world)
    bitecs.addComponent(world, id, position)
    bitecs.addComponent(world, id, velocity)
    return id
  }
  const ids = Array.from({ length: COUNT }, add)
  // As the engine runs a system, with the clearing away of the dead that follows it.
  const step = (system: () => void) => () => {
    world.entities.isStepping = true
    system()
    world.entities.isStepping = false
    world.entities.settle()
  }
  const plain = {
    visit() {
      for (const id of query(world, [position, velocity])) position.x[id] += velocity.x[id]
    },
    churn() {
      for (let index = 0; index < COUNT; index++) made[index] = add()
      for (let index = 0; index < COUNT; index++) bitecs.removeEntity(world, made[index])
    },
  }
  const pooled = {
    visit() {
      const found = query(world, [position, velocity], bitecs.asBuffer)
      for (let index = 0; index < found.length; index++) position.x[found[index]] += velocity.x[found[index]]
    },
    churn() {
      for (let index = 0; index < COUNT; index++) made[index] = movers.spawn()
      for (let index = 0; index < COUNT; index++) movers.release(made[index])
    },
  }
  const { visit, churn } = isPooled ? pooled : plain
  return {
    visit: step(visit),
    churn: step(churn),
    toggle: step(() => {
      for (const id of ids) bitecs.addComponent(world, id, tag)
      for (const id of ids) bitecs.removeComponent(world, id, tag)
    }),
    count: () => query(world, [position, velocity]).length,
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

export function measure() {
  const contenders = { engine: engine(false), pooled: engine(true), bitECS: plainBitecs(), piecs: plainPiecs() }
  for (const [operation, [label, times]] of Object.entries(OPERATIONS)) {
    const repeated = Object.entries(contenders).map(([name, contender]) => [
      name,
      () => Array.from({ length: times }, () => contender[operation]()),
    ])
    const ms = compare(Object.fromEntries(repeated))
    for (const name of Object.keys(ms)) figure(`${label}: ${name}`, (1e6 * ms[name]) / times / COUNT, 'ns')
    if (operation === 'churn') target('A pooled entity against piecs', ms.pooled / ms.piecs, '×', { atMost: 2 })
  }
  for (const { count } of Object.values(contenders)) assert.equal(count(), COUNT)
}
