import fc from 'fast-check'
import { expect, test } from 'vitest'
import { game } from '../../src/games/breakout/game.ts'
import { all, overlaps, speed } from '../games/breakout/support.ts'
import { SEEDED, startOn } from '../support/games.ts'

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100)

const configs = fc.record({
  width: between(200, 500),
  bounce: fc.constantFrom('aimed', 'vertical'),
  brickSeparation: fc.constantFrom(0, 0.5, 2, 7),
  brickAspectRatio: between(1.5, 10),
  brickToBallRatio: between(0.7, 12),
  brickToPaddleRatio: between(0.25, 3),
  topFraction: fc.constantFrom(0, 0.02, 0.1),
  bottomFraction: fc.constantFrom(0, 0.01, 0.05, 0.2),
  initialYVelocity: fc.oneof(between(3, 30), between(30, 1000)),
  minXVelocity: fc.constant(0),
  maxXVelocity: fc.oneof(fc.constant(0), between(1, 30), between(30, 1000)),
  ballSpeed: fc.constantFrom(1, 0.3, 4),
  paddleWidth: fc.constantFrom(1, 0.2, 3),
  loopTicks: fc.constantFrom(5, 1500),
  regrowTicks: fc.integer({ min: 1, max: 40 }),
  balls: fc.constant(6),
  lives: fc.constant(1000),
})
const walls = (symbols) =>
  fc
    .array(fc.string({ unit: fc.constantFrom(...symbols), minLength: 10, maxLength: 10 }), {
      minLength: 2,
      maxLength: 5,
    })
    .map((rows) => ['4444444444', ...rows])
const jumps = fc.array(fc.integer({ min: -50, max: 550 }), { minLength: 60, maxLength: 60 })
const RUNS = { ...SEEDED, numRuns: 40 }

test('no ball ends a tick or a paddle jump inside a solid', () => {
  fc.assert(
    fc.property(configs, fc.boolean(), walls('...RR##=24*MWSZE'), jumps, (config, endless, rows, places) => {
      const simulation = startOn(game, rows, { config: { ...config, endless, 'powerUps.fallSpeed': 30 } })
      for (const line of places.flatMap((x) => ['launch', `paddle ${x}`, 'tick', 'tick'])) {
        simulation.send(line)
        expect(overlaps(simulation.world)).toEqual([])
      }
    }),
    RUNS,
  )
})

test('no ball gets beyond a solid row, and every bounce keeps its speed', () => {
  fc.assert(
    fc.property(configs, walls('...RR##24*'), jumps, (config, [, ...rows], places) => {
      const level = ['RRRRRRRRRR', '..........', '##########', ...rows]
      const simulation = startOn(game, level, { config: { ...config, endless: true, brickSeparation: 0 } })
      const barrier = all(simulation.world, 'brick')[10]
      const speeds = all(simulation.world, 'ball').map(speed)
      for (const x of places) {
        simulation.send(`paddle ${x}`)
        simulation.tick(3)
        all(simulation.world, 'ball').forEach((ball, index) => {
          expect(ball.y).toBeGreaterThan(barrier.y + barrier.height)
          expect(speed(ball)).toBeCloseTo(speeds[index], 6)
        })
      }
    }),
    RUNS,
  )
})
