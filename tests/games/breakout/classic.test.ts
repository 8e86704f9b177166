import { describe, expect, test } from 'vitest'
import { FixedStepClock } from '../../../src/engine/simulation/clock.ts'
import { game } from '../../../src/games/breakout/game.ts'
import { idsOf, sendAll, start } from '../../support/games.ts'
import { all, first } from './support.ts'

const classic = (config = {}, seed = 1) => start(game, { preset: 'classic', config, seed })
const near = (figures) =>
  Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, expect.closeTo(value, 3)]))

test('the opening has the classic figures', () => {
  const simulation = classic()
  const { world } = simulation
  const bricks = all(world, 'brick')
  expect(game.stats(world)).toEqual({ lives: 3, score: 0, level: 1, bricks: 100, balls: 1, serving: true })
  expect(bricks[0]).toMatchObject(near({ x: 2, y: 60, width: 33.8, height: 8.45 }))
  expect(bricks[99]).toMatchObject(near({ x: 324.2, y: 154.05 }))
  expect(first(world, 'paddle')).toMatchObject(near({ x: 154.65, y: 557.325, width: 50.7, height: 12.675 }))
  expect(first(world, 'ball')).toMatchObject(near({ x: 180, y: 300, vx: 0, vy: 0, diameter: 11.267 }))
  expect(simulation.pace).toBe(100)
})

test.each([undefined, 'generated'])('rows are coloured in pairs, and then again (level %s)', (level) => {
  const { world } = start(game, { level, config: { rows: 13, columns: 12 } })
  const pairs = ['red', 'orange', 'green', 'cyan', 'blue', 'red', 'orange']
  expect(all(world, 'brick').map((brick) => brick.color)).toEqual(
    pairs.flatMap((color) => Array(24).fill(color)).slice(0, 13 * 12),
  )
})

test('the arcade game opens on the same wall', () => {
  expect(game.entities(start(game).world)).toEqual(game.entities(classic().world))
})

test('the paddle follows at once and never leaves the field', () => {
  const leftEdge = (x) => first(sendAll(classic(), [`paddle ${x}`]).world, 'paddle').x
  expect([100.5, -40, 1e9].map(leftEdge)).toEqual([75.15, 0, 309.3].map((x) => expect.closeTo(x, 9)))
})

test.each(['paddle', 'paddle left', 'paddle 1 2', 'paddle 1e999', 'launch 2', 'serve'])('"%s" is refused', (line) => {
  expect(() => classic().send(line)).toThrow(/paddle X|launch/)
})

describe('the serve', () => {
  test('waits for a launch, and a second launch changes nothing', () => {
    expect(first(sendAll(classic(), ['tick 50']).world, 'ball')).toMatchObject({ x: 180, y: 300 })
    const once = sendAll(classic(), ['launch', 'tick 5']).observe()
    expect(sendAll(classic(), ['launch', 'launch', 'tick 2', 'launch', 'tick 3']).observe()).toEqual(once)
  })

  test('goes down, with a sideways speed drawn evenly and either sign', () => {
    const balls = all(sendAll(classic({ balls: 2000 }), ['launch']).world, 'ball')
    const share = (from, to) => balls.filter(({ vx }) => vx >= from && vx < to).length / balls.length
    expect(balls.every(({ vx, vy }) => vy === 3 && Math.abs(vx) >= 1 && Math.abs(vx) <= 3)).toBe(true)
    for (const from of [-3, -2, 1, 2]) expect(share(from, from + 1)).toBeCloseTo(0.25, 1)
  })

  test('moves below a wall that covers the centre', () => {
    const { world } = classic({ rows: 30 })
    expect(first(world, 'ball').y).toBeCloseTo((371.5 + 557.325) / 2, 6)
  })
})

test('the floor costs a life, the next ball waits, and the third loss ends the game', () => {
  const simulation = classic({ minXVelocity: 0, maxXVelocity: 0 })
  const miss = ['paddle 0', 'launch', 'tick 200']
  expect(sendAll(simulation, miss).observe().stats).toMatchObject({ lives: 2, balls: 1, serving: true })
  expect(first(simulation.world, 'ball')).toMatchObject({ x: 180, y: 300, vy: 0 })
  expect(sendAll(simulation, [...miss, ...miss]).observe()).toMatchObject({
    status: 'lost',
    stats: { lives: 0, balls: 0 },
  })
})

test('a whole game keeps one speed, drops nothing, and is won with its one wall', () => {
  const simulation = classic({ autopilot: true })
  const { velocity } = simulation.world.components
  const ball = idsOf(simulation.world, 'ball')[0]
  const seen = new Set()
  simulation.onStep = () =>
    seen.add(`${Math.abs(velocity.x[ball])} ${Math.abs(velocity.y[ball])} ${idsOf(simulation.world, 'powerUp').length}`)
  simulation.tick(200_000)
  expect([...seen]).toEqual([expect.stringMatching(/ 3 0$/)])
  expect(simulation.observe()).toMatchObject({ status: 'won', stats: { level: 1, bricks: 0, score: 100, lives: 3 } })
})

describe('the frame rate', () => {
  test('30, 60 and 144 Hz give one hash for the same timed input', () => {
    const hashes = [30, 60, 144].map((hertz) => {
      const simulation = sendAll(classic(), ['launch'])
      const clock = new FixedStepClock()
      for (let frame = 0; frame < 6 * hertz; frame++) {
        if (frame % (hertz / 2) === 0) simulation.send(`paddle ${40 + (50 * frame) / hertz}`)
        simulation.tick(clock.advance(1000 / hertz, simulation.pace))
      }
      expect(simulation.world.tick).toBe(600)
      return simulation.observe().hash
    })
    expect(new Set(hashes).size).toBe(1)
  })

  test('a frame of 30 seconds costs no life', () => {
    const simulation = sendAll(classic(), ['paddle 0', 'launch'])
    simulation.tick(new FixedStepClock().advance(30_000, simulation.pace))
    expect(simulation.observe().stats).toMatchObject({ lives: 3, serving: false })
  })
})

test.each([
  [{ rows: 60 }, /reach the paddle.*rows.*topFraction.*height/],
  [{ height: 140 }, /reach the paddle.*height/],
  [{ columns: 200 }, /no width.*columns.*brickSeparation.*width/],
  [{ brickSeparation: 40 }, /no width.*brickSeparation/],
  [{ brickToPaddleRatio: 0.05, rows: 1 }, /wider than the field.*brickToPaddleRatio/],
  [{ columns: 5, brickToBallRatio: 0.1 }, /ball is as wide.*brickToBallRatio/],
  [{ columns: 170, brickToBallRatio: 100 }, /too small.*brickToBallRatio/],
  [{ minXVelocity: 4 }, /minXVelocity.*maxXVelocity/],
  [{ rows: 4096, columns: 4096 }, /the limit is 4,194,304/],
])('%j does not fit, and the message names the keys', (config, message) => {
  expect(() => classic(config)).toThrow(message)
})
