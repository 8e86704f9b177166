// Ordinary bitECS code, on the worlds of the five games.

import * as bitecs from 'bitecs'
import { describe, expect, test } from 'vitest'
import { GAME_IDS } from '../../scripts/shipped.ts'
import { createGame, extendGame, loadGame, query, spawn, spawner } from '../../src/index.ts'
import { idsOf } from '../support/games.ts'
import { game as maze } from './support.ts'

const { addComponent, addEntity, getAllEntities, hasComponent, observe, onAdd, onRemove, removeEntity } = bitecs
const hashOf = (session) => session.observe({ entities: false }).hash
const ghostsOf = (session) => session.observe().entities.filter(({ kind }) => kind === 'ghost')
const haunted = (game = 'maze') => createGame(game, { text: ['P......X', '....N..N'], config: { endless: true } })
const smallChain = () => createGame('ecosystem', { preset: 'food-chain', config: { width: 32, height: 32 } })

test("bitECS's query lists the living and no others, whenever it is first run", () => {
  const [early, late] = [smallChain(), smallChain()]
  bitecs.query(early.world, [early.world.components.organism])
  for (const session of [early, late]) {
    session.tick(30)
    const { world } = session
    const found = [...bitecs.query(world, [world.components.organism])]
    expect(found).toEqual(idsOf(world, 'organism'))
    expect(found).toHaveLength(session.observe().entities.length)
  }
  expect(hashOf(early)).toBe(hashOf(late))
})

test('observers hear of every birth and death, and keep count through an undo', () => {
  const session = smallChain()
  const { world } = session
  const known = new Set(getAllEntities(world))
  let deaths = 0
  observe(world, onAdd(world.components.organism), (id) => void known.add(id))
  observe(world, onRemove(world.components.organism), (id) => {
    deaths += Number(known.delete(id))
  })
  for (const line of ['tick 20', 'undo', 'redo']) {
    session.send(line)
    expect([...known].sort()).toEqual([...getAllEntities(world)].sort())
  }
  expect(deaths).toBeGreaterThan(100)
})

test("an observer reads another entity's own components", () => {
  const { world } = haunted()
  const { ghost, position } = world.components
  const [clone] = idsOf(world, 'intent')
  const before = bitecs.getEntityComponents(world, clone)
  const seen = []
  observe(world, onAdd(ghost), () => void seen.push(bitecs.getEntityComponents(world, clone)))
  spawner(world, [position, ghost])()
  expect(seen).toEqual([before])
  expect([before.includes(position), before.includes(ghost)]).toEqual([true, false])
})

const EDITS = {
  'adding a ghost': [3, ({ world }) => spawn(world, { position: { x: 6, y: 0 }, ghost: {} })],
  'spawning one with a spawner': [
    3,
    ({ world }) => {
      const { position, ghost } = world.components
      position.x[spawner(world, [position, ghost])()] = 5
    },
  ],
  'removing one': [1, ({ world }) => removeEntity(world, idsOf(world, 'ghost')[0])],
  'taking its tag': [1, ({ world }) => bitecs.removeComponent(world, idsOf(world, 'ghost')[0], world.components.ghost)],
}

describe.each(Object.entries(EDITS))('%s', (_, [ghosts, edit]) => {
  test('shows in the game, the hash and a save', () => {
    const session = haunted()
    edit(session)
    expect(ghostsOf(session)).toHaveLength(ghosts)
    expect(hashOf(session)).not.toBe(hashOf(haunted()))
    const loaded = loadGame(session.save())
    for (const each of [session, loaded]) each.tick(9)
    expect(loaded.observe()).toEqual(session.observe())
  })

  test('by a test outlasts the undo of a later turn, and goes with that of an earlier one', () => {
    const session = haunted()
    const hashes = [hashOf(session)]
    session.tick()
    edit(session)
    hashes.push(hashOf(session))
    session.tick()
    hashes.push(hashOf(session))
    const after = (line) => session.send(line) && hashOf(session)
    expect(['undo', 'undo', 'redo', 'redo'].map(after)).toEqual([1, 0, 1, 2].map((index) => hashes[index]))
  })

  test('by a system is undone', () => {
    const session = haunted(
      extendGame(maze, { id: 'edited', systems: { edit: (world) => world.tick === 2 && edit({ world }) } }),
    )
    session.tick()
    const before = session.observe()
    session.tick()
    expect(ghostsOf(session)).toHaveLength(ghosts)
    session.send('undo')
    expect(session.observe()).toEqual(before)
  })
})

test('a ghost without its tag stays where it is', () => {
  const session = haunted()
  const { position, ghost } = session.world.components
  const [id] = query(session.world, [ghost])
  bitecs.removeComponent(session.world, id, ghost)
  session.tick(20)
  expect([position.x[id], position.y[id]]).toEqual([4, 1])
})

test('an undeclared component or relation is refused where it is added, and changes nothing', () => {
  const session = haunted()
  const { world } = session
  const [heat, [id], before] = [{ degrees: [] }, idsOf(world, 'ghost'), hashOf(session)]
  expect(() => addComponent(world, id, heat)).toThrow(/\{ degrees \} is not declared.*under "components"/)
  expect(() => addComponent(world, id, bitecs.createRelation()(1))).toThrow('under "relations"')
  expect([hasComponent(world, id, heat), hashOf(loadGame(session.save()))]).toEqual([false, before])
})

test.each(GAME_IDS)('%s has room for more entities, saves them, and says when it is full', (id) => {
  const session = createGame(id)
  const before = getAllEntities(session.world).length
  for (let made = 0; made < 10_000; made++) addEntity(session.world)
  expect(getAllEntities(loadGame(session.save()).world)).toHaveLength(before + 10_000)
  expect(() => {
    for (;;) addEntity(session.world)
  }).toThrow(/full: it has room for [\d,]+ entities/)
  removeEntity(session.world, getAllEntities(session.world).at(-1))
  expect(bitecs.entityExists(session.world, addEntity(session.world))).toBe(true)
})

test.each(GAME_IDS)('each system of %s runs alone on a fresh world, and may be switched off', (id) => {
  for (const name of createGame(id).systems) {
    const session = createGame(id)
    session.runSystem(name)
    expect(session.send(`system ${name} off`)).toBe('free')
    session.tick(3)
    expect(loadGame(session.save()).observe()).toEqual(session.observe())
  }
})
