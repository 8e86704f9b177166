import { readFileSync } from 'node:fs'
import { addComponent, addEntity, asBuffer, Hierarchy, Not, removeComponent, removeEntity } from 'bitecs'
import { describe, expect, test, vi } from 'vitest'
import { createGame, defineGame, EntityArray, extendGame, loadGame, query } from '../../src/index.ts'
import { checkContract, readEntity, spawn } from '../../src/testing/index.ts'
import { sendAll, start } from '../support/games.ts'
import { embers } from './embers.ts'
import { game as maze } from './support.ts'

const hashOf = (session) => session.observe().hash
const toy = (parts = {}) =>
  defineGame({
    id: 'toy',
    components: { position: { x: Float32Array }, hunter: { prey: EntityArray }, marked: {} },
    setup(world) {
      for (let x = 0; x < 5; x++) spawn(world, { position: { x } })
    },
    systems: {},
    ...parts,
  })

test('four keys make a game with stats, text, entities and saves', () => {
  const session = createGame(embers, { seed: 3 })
  expect(session.observe()).toMatchObject({ game: 'embers', stats: { entities: 100, fuel: 100, burning: 0 } })
  session.tick(10)
  const { stats, text, entities } = session.observe()
  expect(text).toBe(`tick 10, entities ${stats.entities}, fuel ${stats.fuel}, burning ${stats.burning}`)
  expect(entities.filter(({ kind }) => kind === 'burning')).toHaveLength(stats.burning)
  expect(stats.entities).toBeLessThan(100)
  expect(loadGame(session.save(), embers).observe()).toEqual(session.observe())
  expect(() => loadGame(session.save())).toThrow('needs the game "embers"')
  expect(() => loadGame(session.save(), maze)).toThrow('a save of "embers"')
})

test('a save of format 2 opens whole', () => {
  const path = 'tests/fixtures/saves/own-game-v2'
  const session = loadGame(
    readFileSync(`${path}.save`),
    toy({ keys: ['fire'], systems: { one() {}, two() {}, three() {} } }),
  )
  const { world } = session
  expect(query(world, []).map((id) => readEntity(world, id))).toEqual([
    ...[1, 2, 3, 4].map((x) => ({ position: { x } })),
    { hunter: { prey: 3 }, marked: {} },
  ])
  expect([[...world.held], [...world.schedule.off], world.schedule.next]).toEqual([['fire'], ['two'], 'three'])
})

describe('query', () => {
  test('a loop visits neither the newborn nor those that an earlier turn of it removed', () => {
    const { world } = createGame(toy())
    const { position } = world.components
    const visited = []
    for (const id of query(world, [position])) {
      visited.push(position.x[id])
      spawn(world, { position: { x: 9 } })
      if (id === 1) removeEntity(world, 2)
      if (id === 3) removeComponent(world, 5, position)
      query(world, [position])
    }
    expect(visited).toEqual([0, 2, 3])
  })

  test('a buffer stays as it was under an inner query', () => {
    const { world } = createGame(toy())
    const outer = query(world, [world.components.position], asBuffer)
    removeEntity(world, 1)
    expect([[...query(world, [world.components.position], asBuffer)], [...outer]]).toEqual([
      [2, 3, 4, 5],
      [1, 2, 3, 4, 5],
    ])
  })

  test('is by age, whatever the order in which components came', () => {
    const { world } = createGame(toy())
    const { marked, position } = world.components
    for (const id of [4, 1, 3]) query(world, [marked]) && addComponent(world, id, marked)
    expect([query(world, [marked]), query(world, [position, Not(marked)])]).toEqual([
      [1, 3, 4],
      [2, 5],
    ])
  })

  test('refuses what it cannot order, and a misspelt component', () => {
    const { world } = createGame(toy())
    expect(() => query(world, [world.components.positon])).toThrow('undefined')
    expect(() => query(world, [Hierarchy({})])).toThrow('Hierarchy')
  })
})

test('a field holds an entity through a save, and is cleared when that entity goes', () => {
  const session = createGame(toy())
  removeEntity(session.world, 1)
  spawn(session.world, { hunter: { prey: 4 } })
  const loaded = loadGame(session.save(), toy())
  const { world } = loaded
  const [id] = query(world, [world.components.hunter])
  const { prey } = readEntity(world, id).hunter
  expect([readEntity(world, prey), hashOf(loaded)]).toEqual([{ position: { x: 3 } }, hashOf(session)])
  removeEntity(world, prey)
  loaded.tick()
  expect([addEntity(world), addEntity(world), readEntity(world, id)]).toEqual([1, prey, { hunter: { prey: 0 } }])
})

test('held keys are logged input', () => {
  const game = toy({
    keys: ['left'],
    systems: { move: (world) => (world.components.position.x[1] -= world.held.has('left')) },
  })
  const played = sendAll(start(game), ['hold left', 'hold left', 'tick 3', 'release left', 'tick'])
  expect(played.script()).toEqual(['hold left', 'tick 3', 'release left', 'tick'])
  expect(sendAll(played, ['undo', 'undo', 'tick 2']).world.components.position.x[1]).toBe(-4)
  expect(() => played.send('hold right')).toThrow('hold left')
})

test('config keys are plain defaults or have a range, and commands are a table', () => {
  const config = { speed: 2, wind: { gusty: false }, lives: { default: 3, min: 1, max: 9, live: true } }
  const game = toy({
    config,
    commands: { push: (world, by) => world.components.position.x.fill(Number(by)), look: () => 'free' },
  })
  const session = createGame(game, { config: { speed: 2.5, 'wind.gusty': true } })
  expect(['push 4', 'look', 'set lives=5'].map(session.send)).toEqual(['turn', 'free', 'free'])
  expect([session.world.config, session.world.components.position.x[1]]).toEqual([
    { speed: 2.5, wind: { gusty: true }, lives: 5 },
    4,
  ])
  expect(() => session.send('set lives=1.5')).toThrow('a whole number from 1 to 9')
  expect(() => session.send('posh')).toThrow('Did you mean "push"?')
})

test.each([
  [{ id: 'My Game' }, 'small letters'],
  [{ setup: undefined }, '"setup"'],
  [{ components: { a: { x: [] } } }, "a.x must be a typed array's class"],
  [{ components: { a: { data: Uint8Array } } }, 'a.data'],
  [{ systems: { go: 3 } }, 'the system go'],
  [{ relations: { owns: { store: { what: 'nothing' } } } }, 'owns.what'],
])('a bad definition is refused in words (%#)', (parts, message) => expect(() => toy(parts)).toThrow(message))

test('createGame warns of an unknown option', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  createGame('maze', { sead: 2 })
  expect(warn.mock.calls).toEqual([[expect.stringContaining('"sead". Did you mean "seed"?')]])
  warn.mockRestore()
})

test("a system's error names it, and keeps its class", () => {
  const session = createGame(toy({ systems: { explode: () => null.length } }))
  expect(() => session.tick()).toThrow(TypeError)
  expect(() => session.tick()).toThrow('The system "explode" failed: Cannot read')
})

describe('the schedule', () => {
  const traced = () => {
    const ran = []
    const systems = Object.fromEntries(['a', 'b', 'c'].map((name) => [name, (world) => ran.push(name + world.tick)]))
    return { ran, game: toy({ systems, commands: { wait() {} } }) }
  }

  test('a switch is an input line, which undoes, saves and sets no record', () => {
    const { ran, game } = traced()
    const played = sendAll(start(game), ['system B off', 'tick', 'system b on', 'tick'])
    expect([ran.join(' '), played.assisted]).toEqual(['a1 c1 a2 b2 c2', true])
    expect([...sendAll(played, ['undo 2 steps']).world.schedule.off]).toEqual(['b'])
    expect(() => played.send('system d off')).toThrow('The systems are: a, b, c.')
  })

  test('a tick runs up to or through a system, and is then finished', () => {
    const { ran, game } = traced()
    const session = createGame(game)
    session.runUpTo('b')
    expect(() => session.send('wait')).toThrow('under way')
    session.runThrough('b')
    ran.push('|')
    loadGame(session.save(), game).tick()
    session.runThrough('c')
    session.runUpTo('a')
    session.runThrough('a')
    expect(ran.join(' ')).toBe('a1 b1 | c1 c1 a2')
  })
})

describe('extendGame', () => {
  const run = () => {}

  test('places, replaces and removes systems, and leaves the old game alone', () => {
    const game = extendGame(embers, {
      id: 'damp',
      systems: { last: run, first: { before: 'ignite', run }, next: { after: 'ignite', run }, ignite: null, burn: run },
    })
    expect([createGame(game).systems, createGame(embers).systems]).toEqual([
      ['first', 'next', 'burn', 'last'],
      ['ignite', 'burn'],
    ])
  })

  test('adds components, config and a set-up to a game that plays as before', async () => {
    const game = extendGame(maze, {
      id: 'aged',
      components: { age: { turns: Uint16Array } },
      config: { growth: 2 },
      setup(world) {
        for (const id of query(world, [world.components.ghost])) addComponent(world, id, world.components.age)
      },
      systems: {
        ageing(world) {
          for (const id of query(world, [world.components.age])) world.components.age.turns[id] += world.config.growth
        },
      },
    })
    const [aged, plain] = [game, 'maze'].map((which) => createGame(which, { level: '1', config: { endless: true } }))
    for (const session of [aged, plain]) session.tick(5)
    const [ghost] = query(aged.world, [aged.world.components.ghost])
    expect(readEntity(aged.world, ghost).age).toEqual({ turns: 10 })
    expect(aged.observe().entities).toEqual(plain.observe().entities)
    expect(aged.observe().stats).toEqual({ ...plain.observe().stats, age: plain.observe().stats.ghosts })
    await checkContract(game, { runs: 1 })
  })

  test.each([
    [{ systems: { a: { after: 'ignit', run } } }, 'Did you mean "ignite"?'],
    [{ systems: { nothing: null } }, 'Unknown system "nothing"'],
    [{ components: { fuel: {} } }, 'already'],
    [{ id: 'embers' }, 'an id of its own'],
  ])('refuses a mistake (%#)', (parts, message) =>
    expect(() => extendGame(embers, { id: 'other', ...parts })).toThrow(message),
  )
})

describe('an edit', () => {
  const audit = (world) =>
    query(world, [world.components.position]).some((id) => world.components.position.x[id] < 0)
      ? ['something is off the board']
      : []
  const records = ({ world }) => query(world, []).map((id) => readEntity(world, id))

  test('is an input line that names entities by age, and so undoes and replays', () => {
    const lines = [
      'entity 1 delete',
      'entity 1 set position.x=7.5',
      'entity 2 add marked',
      'entity 2 remove position',
      'entity 3 delete',
      'entity new hunter.prey=1',
    ]
    const played = sendAll(start(toy()), lines)
    expect(records(played)).toEqual([
      { position: { x: 7.5 } },
      { marked: {} },
      { position: { x: 4 } },
      { hunter: { prey: 2 } },
    ])
    expect([played.script(), played.assisted]).toEqual([lines, true])
    expect(hashOf(sendAll(played, ['undo']))).toBe(hashOf(start(toy())))
  })

  test.each([
    ['entity 2 set position.x=-1', 'not made: something is off the board.'],
    ['entity 9 delete', 'from 1 to 5'],
    ['entity 1 set hunter.prey=2', 'has no hunter'],
    ['entity 1 set position.y=2', 'There are: x.'],
    ['entity 1 set position.x=far', 'must be a number'],
    ['entity 1 add hunter.prey=0.5', 'whole number'],
    ['entity new markd', 'Did you mean "marked"?'],
    ['entity 1 eat', 'Write it as'],
  ])('"%s" is refused in words, and changes nothing', (line, message) => {
    const played = start(toy({ audit }))
    expect(() => played.send(line)).toThrow(message)
    expect([hashOf(played), played.script(), played.assisted]).toEqual([hashOf(start(toy())), [], false])
  })
})
