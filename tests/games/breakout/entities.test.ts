// The game as a bitECS user meets it: entities made and removed by plain calls, and each system run alone.
import { addComponent, addEntity, Not, query, removeComponent, removeEntity } from 'bitecs'
import { describe, expect, test } from 'vitest'
import { spawn } from '../../../src/engine/ecs/spawn.ts'
import { breakBrick } from '../../../src/games/breakout/bricks.ts'
import * as exported from '../../../src/games/breakout/index.ts'
import { TILE } from '../../../src/games/breakout/kinds.ts'
import { PERKS } from '../../../src/games/breakout/run/perks.ts'
import { idsOf, saveAndLoad, sendAll, start } from '../../support/games.ts'
import { all, first, flight, ONE_BRICK, painted, tiny } from './support.ts'

const { game } = exported
const ADRIFT = [150, 150, 0, 0.01]

function expectToSurviveASave(simulation) {
  const loaded = saveAndLoad(simulation)
  expect(sendAll(loaded, ['tick 30']).observe()).toEqual(sendAll(simulation, ['tick 30']).observe())
  expect(painted(loaded.world).hud).toEqual(painted(simulation.world).hud)
}

describe('plain bitECS', () => {
  test('a ball with only a position and a velocity flies, breaks a brick and is saved, even before the serve', () => {
    const simulation = start(game)
    const { world } = simulation
    const { position, velocity, ball } = world.components
    const id = addEntity(world)
    for (const component of [position, velocity, ball]) addComponent(world, id, component)
    ;[position.x[id], position.y[id], velocity.y[id]] = [20, 180, -3]
    simulation.tick(5)
    expect(simulation.observe().stats).toMatchObject({ balls: 2, bricks: 99, serving: true })
    simulation.send('launch')
    expect([velocity.x[id], velocity.y[id]]).toEqual([0, 3])
    expectToSurviveASave(simulation)
  })

  test.each([
    ['the entity', (world, id) => removeEntity(world, id)],
    ['its component', (world, id) => removeComponent(world, id, world.components.ball)],
  ])('removing the last ball, by %s, costs a life', (_, remove) => {
    const simulation = tiny(ONE_BRICK, [ADRIFT])
    remove(simulation.world, query(simulation.world, [simulation.world.components.ball])[0])
    expect(saveAndLoad(simulation).observe().stats.balls).toBe(0)
    expect(sendAll(simulation, ['tick']).observe().stats).toMatchObject({ lives: 2, balls: 1, serving: true })
  })

  test('a new brick is solid, must be cleared, and replaces one in its cell', () => {
    const simulation = tiny(ONE_BRICK, [[70, 43, 0, -3]])
    for (const cell of [0, 3]) spawn(simulation.world, { brick: { cell, kind: TILE.twoHits, hitsLeft: 2 } })
    expect(sendAll(simulation, ['tick']).observe().stats.bricks).toBe(2)
    expect(all(simulation.world, 'brick').map(({ hits }) => hits)).toEqual([2, 1])
    expect(first(simulation.world, 'ball').vy).toBe(3)
    expectToSurviveASave(simulation)
  })

  test('a removed brick lets the ball by, and removing the last one wins', () => {
    const simulation = tiny(['R........R'], [[10, 43, 0, -3]])
    const { world } = simulation
    const [left, right] = query(world, [world.components.brick])
    removeEntity(world, left)
    expect(flight(sendAll(simulation, ['tick 3']).world)).toEqual([10, 34, 0, -3])
    removeEntity(world, right)
    expect(sendAll(simulation, ['tick']).world.status).toBe('won')
  })

  test('a query tells the standing bricks from the broken, after a load and as they grow back', () => {
    const simulation = start(game, { config: { endless: true, balls: 20, regrowTicks: 30 } })
    for (const { world } of [sendAll(simulation, ['tick 200']), saveAndLoad(simulation)]) {
      const { brick, broken } = world.components
      expect(query(world, [broken]).length).toBeGreaterThan(0)
      expect(query(world, [brick, Not(broken)]).length).toBe(game.stats(world).bricks)
    }
  })

  test('without a paddle, balls fall past where it was', () => {
    const simulation = tiny(ONE_BRICK, [[100, 240, 0, 5]], { autopilot: true })
    removeEntity(simulation.world, simulation.world.paddle)
    expect(simulation.send('paddle 50')).toBe('none')
    expect(sendAll(simulation, ['tick 12']).observe().stats.lives).toBe(2)
    expect(all(simulation.world, 'paddle')).toEqual([])
    expectToSurviveASave(simulation)
  })

  test.each([
    [{ brick: {} }, 'a brick is malformed'],
    [{ brick: { cell: 5000, kind: 1, hitsLeft: 1 } }, 'a brick is malformed'],
    [{ perk: { kind: 200 } }, 'a perk is of no known kind'],
  ])('%j harms nothing, and the audit names it', (record, fault) => {
    const simulation = start(game, { preset: 'run' })
    const { bricks } = simulation.observe().stats
    spawn(simulation.world, record)
    expect(sendAll(simulation, ['launch', 'tick']).observe({ entities: true }).stats.bricks).toBe(bricks)
    expect(game.audit(simulation.world)).toEqual([fault])
  })
})

const run = () => start(game, { preset: 'run' })
const wallOf = (world) => query(world, [world.components.wall])[0]
const count = (kind) => (world) => all(world, kind).length
const bricks = (world) => world.grid.standing

/** For each system: a fresh game, what a test would arrange, what to look at, and what it is before and after. */
const JOBS = {
  autopilot: [
    () => start(game, { config: { autopilot: true } }),
    () => {},
    (world) => world.values.serving,
    [true, false],
  ],
  perks: [
    run,
    (world) => spawn(world, { perk: { kind: PERKS.findIndex(({ name }) => name === 'lasers') } }),
    (world) => painted(world).hud.hasLaser,
    [false, true],
  ],
  walls: [
    run,
    (world) => addComponent(world, wallOf(world), world.components.cleared),
    (world) => game.stats(world).level,
    [1, 2],
  ],
  movement: [() => tiny(ONE_BRICK, [[100, 100, 2, 3]]), () => {}, (world) => flight(world)[1], [100, 103]],
  collision: [
    () => tiny(ONE_BRICK, [[10, 43, 0, -3]]),
    (world) => (world.components.position.y[idsOf(world, 'ball')[0]] = 40),
    bricks,
    [1, 0],
  ],
  paddleBounce: [() => tiny(ONE_BRICK, [[100, 248, 0, 3]]), () => {}, (world) => flight(world)[3], [3, -3]],
  lasers: [
    () => tiny(ONE_BRICK, [ADRIFT]),
    (world) => addComponent(world, world.paddle, world.components.laser),
    count('bolt'),
    [0, 1],
  ],
  bolts: [
    () => tiny(ONE_BRICK, [ADRIFT]),
    (world) => spawn(world, { position: { x: 10, y: 45 }, bolt: {} }),
    bricks,
    [1, 0],
  ],
  triggers: [
    run,
    (world) =>
      spawn(world, { trigger: { charge: 9 }, perk: { kind: PERKS.findIndex(({ name }) => name === 'gunners') } }),
    count('bolt'),
    [0, 1],
  ],
  energy: [
    () => tiny(ONE_BRICK, []),
    (world) => spawn(world, { energized: { ticksLeft: 1 } }),
    (world) => query(world, [world.components.energized]).length,
    [1, 0],
  ],
  powerUps: [
    () => tiny(ONE_BRICK, [ADRIFT]),
    (world) => spawn(world, { position: { x: 100, y: 250 }, powerUp: { kind: 0 } }),
    count('ball'),
    [1, 3],
  ],
  regrowth: [
    () => tiny(ONE_BRICK, [ADRIFT], { endless: true }),
    (world) => spawn(world, { brick: { cell: 4, kind: TILE.red } }),
    bricks,
    [1, 2],
  ],
  thunder: [
    run,
    (world) => world.components.wall.strikesDue[wallOf(world)]++,
    (world) => world.values.score > 0,
    [false, true],
  ],
  lightning: [
    () => tiny(ONE_BRICK, [ADRIFT], { 'lightning.bricks': 1, 'lightning.ticks': 1 }),
    () => {},
    bricks,
    [1, 0],
  ],
  rescue: [
    () =>
      tiny(
        ['RR', '##'].map((row) => row.repeat(5)),
        [ADRIFT],
        { rescue: true },
      ),
    (world) => (world.values.ticksWithoutHit = 99),
    bricks,
    [10, 0],
  ],
  referee: [
    () => tiny(ONE_BRICK, [ADRIFT]),
    (world) => breakBrick(world, 0),
    (world) => world.status,
    ['playing', 'won'],
  ],
}

test('the entry point exports the game and each system, and each is tried here', () => {
  expect({ ...exported }).toEqual({ game, ...game.systems })
  expect(Object.keys(JOBS)).toEqual(Object.keys(game.systems))
})

test.each(Object.entries(JOBS))('%s does its job alone', (name, [fresh, arrange, look, expected]) => {
  const simulation = fresh()
  arrange(simulation.world)
  const before = look(simulation.world)
  simulation.runSystem(name)
  expect([before, look(simulation.world)]).toEqual(expected)
})

test.each(Object.keys(JOBS))('a run goes on with %s off', (name) => {
  const simulation = start(game, { preset: 'run', config: { autopilot: true, ballSpeed: 4, 'run.wallTicks': 1 } })
  const { tick, status } = sendAll(simulation, [`system ${name} off`, 'tick 1200']).observe({ entities: true })
  expect(status === 'lost' || tick === 1200).toBe(true)
})
