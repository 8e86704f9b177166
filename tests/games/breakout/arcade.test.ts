import { describe, expect, test } from 'vitest'
import { breakBrick, hitBrick } from '../../../src/games/breakout/bricks.ts'
import { game } from '../../../src/games/breakout/game.ts'
import { TILE } from '../../../src/games/breakout/kinds.ts'
import { sendAll, start, startOn } from '../../support/games.ts'
import { all, eventTypes, first, ONE_BRICK, overlaps, painted, speed, tiny } from './support.ts'

const DRIFTING = [150, 150, 0.03, -0.04]

/** A game whose paddle has just caught this brick's power-up, which lasts 100 ticks. */
function catching(symbol, balls = [DRIFTING], config = {}) {
  const simulation = tiny([`....${symbol}....R`], balls, {
    'powerUps.fallSpeed': 500,
    'powerUps.ticks': 100,
    ...config,
  })
  breakBrick(simulation.world, 4)
  simulation.tick()
  expect(eventTypes(simulation.world)).toContain('powerUp')
  return simulation
}

test('higher rows score more', () => {
  const { world } = tiny(['R.........', 'R.........', 'R.........'], [])
  const scores = [20, 10, 0].map((cell) => {
    breakBrick(world, cell)
    return world.values.score
  })
  expect(scores).toEqual([10, 25, 45])
})

describe('power-ups', () => {
  test('an extra life', () => expect(catching('+').observe().stats.lives).toBe(4))

  test('multi-ball fans two more out upward, at the same speed', () => {
    const [, ...added] = all(catching('M', [[150, 150, 0, 5]]).world, 'ball')
    expect(added.map(({ vx, vy }) => [Math.sign(vx), Math.sign(vy)])).toEqual([
      [-1, -1],
      [1, -1],
    ])
    for (const ball of added) expect(speed(ball)).toBeCloseTo(5, 9)
  })

  test('a wide paddle stays in the field, and shrinks again', () => {
    const simulation = sendAll(catching('W'), ['paddle 0', 'tick 99'])
    expect(first(simulation.world, 'paddle')).toMatchObject({ x: 0, width: 64 })
    expect(painted(simulation.world).hud.powerUps).toEqual([{ name: 'widePaddle', ticksLeft: 1, ticks: 100 }])
    simulation.tick()
    expect(first(simulation.world, 'paddle').width).toBe(40)
  })

  test('a paddle that widens onto a ball lifts it out', () => {
    expect(overlaps(catching('W', [[128, 255, 0, 0.1]]).world)).toEqual([])
  })

  test('a slow ball gets its speed back', () => {
    const simulation = catching('Z', [DRIFTING], { 'powerUps.slowFactor': 0.5 })
    expect(speed(first(simulation.world, 'ball'))).toBeCloseTo(0.025, 9)
    simulation.tick(100)
    expect(speed(first(simulation.world, 'ball'))).toBeCloseTo(0.05, 9)
  })

  test.each(['launch', 'tick 30'])('a sticky paddle carries the ball until "%s"', (release) => {
    const simulation = sendAll(catching('S', [[110, 230, 0, 5]], { 'powerUps.holdTicks': 30 }), ['tick 9', 'paddle 50'])
    expect(first(simulation.world, 'ball')).toMatchObject({ x: 60, y: 248, vx: 0, vy: 0 })
    expect(painted(simulation.world).hud.holding).toBe(true)
    const ball = first(sendAll(simulation, [release, 'tick']).world, 'ball')
    expect(ball.y).toBeLessThan(248)
    expect(ball.x).toBeGreaterThan(60)
  })

  test('one that misses the paddle is gone', () => {
    const simulation = tiny(['+........R'], [DRIFTING])
    breakBrick(simulation.world, 0)
    simulation.tick(200)
    expect(all(simulation.world, 'powerUp')).toEqual([])
    expect(simulation.world.values.lives).toBe(3)
  })

  test('ordinary bricks drop them by chance', () => {
    const { world } = start(game, { config: { 'powerUps.chance': 0.5, rows: 20 } })
    for (let cell = 0; cell < 200; cell++) breakBrick(world, cell)
    expect(all(world, 'powerUp').length / 200).toBeCloseTo(0.5, 0.7)
    expect(new Set(all(world, 'powerUp').map((drop) => drop.type)).size).toBe(5)
  })
})

test('a life ends with its last ball, and takes the power-ups with it', () => {
  const simulation = catching('W', [
    [10, 280, 0, 5],
    [190, 200, 0, 5],
  ])
  simulation.tick(10)
  expect(simulation.observe().stats).toMatchObject({ lives: 3, balls: 1, serving: false })
  simulation.tick(9)
  expect(eventTypes(simulation.world)).toEqual(['ballLost', 'lifeLost'])
  expect(simulation.observe().stats).toMatchObject({ lives: 2, balls: 1, serving: true })
  const { hud, sprites } = painted(simulation.world)
  expect(hud).toMatchObject({ powerUps: [], paddle: { width: 40 } })
  expect([sprites.balls.fromX[0], sprites.balls.fromY[0]]).toEqual([100, 150])
})

test('lightning takes the last bricks once the hunt drags, and no sooner', () => {
  const bricksAfter = (row, ticks) => {
    const simulation = tiny([row], [DRIFTING], { 'lightning.bricks': 2, 'lightning.ticks': 50 })
    simulation.tick(ticks)
    return simulation.observe().stats.bricks
  }
  expect([49, 50, 100].map((ticks) => bricksAfter('#4R.......', ticks))).toEqual([2, 1, 0])
  expect(bricksAfter('RRR.......', 500)).toBe(3)
})

test('the next level keeps lives and score, and waits for a serve; the last one wins', () => {
  const simulation = startOn(game, ['R#', '---', '; title: Second', 'GG'], { config: { lives: 5 } })
  simulation.world.values.lives = 2
  breakBrick(simulation.world, 0)
  simulation.tick()
  expect(simulation.observe().stats).toEqual({ level: 2, lives: 2, score: 10, bricks: 2, balls: 1, serving: true })
  for (const cell of [0, 1]) breakBrick(simulation.world, cell)
  simulation.tick()
  expect(simulation.world.status).toBe('won')
  expect(eventTypes(simulation.world)).toEqual(['cleared'])
})

test('a frame holds the wall as tiles, and where the ball and the paddle were a tick ago', () => {
  const simulation = tiny(['R42#......', '.........B'], [[100, 100, 2, 3]])
  for (const cell of [1, 2]) hitBrick(simulation.world, cell)
  const { cells, sprites, hud } = painted(sendAll(simulation, ['paddle 60', 'tick']).world)
  expect([...cells.bricks.tiles.subarray(0, 5)]).toEqual([TILE.red, TILE.threeHits, TILE.cracked, TILE.unbreakable, 0])
  expect(cells.bricks.tiles[cells.bricks.stride + 9]).toBe(TILE.blue)
  expect(['fromX', 'fromY', 'x', 'y'].map((name) => sprites.balls[name][0])).toEqual([100, 100, 102, 103])
  expect(hud).toMatchObject({ classic: false, wall: { x: 0, y: 30, pitchX: 20 }, paddle: { fromX: 100, x: 60 } })
  expect(painted(start(game, { preset: 'classic' }).world).hud.classic).toBe(true)
})

test('the audit notices a ball inside a solid', () => {
  const faults = (ball) => game.audit(tiny(ONE_BRICK, [ball]).world)
  expect(faults([10, 41, 1, 1])).toEqual(['a ball is inside a brick'])
  expect(faults([100, 249, 1, 1])).toEqual(['a ball is inside the paddle'])
  expect(faults([199, 100, 1, 1])).toEqual(['a ball is not in the field'])
})
