import { describe, expect, test } from 'vitest'
import { paddleBounce } from '../../../src/games/breakout/systems/paddle-bounce.ts'
import { first, flight, moveAndCollide, ONE_BRICK, overlaps, speed, tiny } from './support.ts'

function bounce(ball, config = {}) {
  const { world } = tiny(ONE_BRICK, [ball], config)
  paddleBounce(world)
  return world
}

test('vertical reverses vy and nothing else', () => {
  expect(flight(bounce([115, 248, -2, 3], { bounce: 'vertical' }))).toEqual([115, 248, -2, -3])
})

test('aimed leaves flatter the further from the centre, at the same speed', () => {
  const balls = [78, 89, 100, 111, 122].map((x) => first(bounce([x, 248, 3, 4], { edgeSlope: 2 }), 'ball'))
  balls.forEach((ball, index) => {
    expect(ball.vx / -ball.vy).toBeCloseTo(index - 2, 9)
    expect(speed(ball)).toBeCloseTo(5, 9)
  })
})

test('a ball that is clear of the paddle, or leaving it, is left alone', () => {
  for (const ball of [
    [100, 247, 1, 3],
    [123, 255, -1, 3],
    [110, 248, 1, -3],
  ]) {
    expect(flight(bounce(ball))).toEqual(ball)
  }
})

test('its side sends a ball up and away', () => {
  expect(flight(bounce([78, 260, 2, 3], { bounce: 'vertical' }))).toEqual([78, 260, -2, -3])
})

test('a ball inside it is lifted out', () => {
  expect(flight(bounce([105, 262, 2, 3], { bounce: 'vertical' }))).toEqual([105, 248, 2, -3])
})

test('a ball from an endless floor does not pass through it', () => {
  const simulation = tiny(ONE_BRICK, [[100, 274, 0, -5]], { endless: true })
  simulation.tick()
  expect(flight(simulation.world)).toEqual([100, 275, 0, 5])
})

test('the ball flies the rest of its tick, and may come back within it', () => {
  const slow = moveAndCollide(tiny(ONE_BRICK, [[100, 246, 0, 5]]))
  paddleBounce(slow)
  expect(flight(slow)).toEqual([100, 245, 0, -5])
  const fast = moveAndCollide(tiny(ONE_BRICK, [[100, 246, 0, 1000]]))
  paddleBounce(fast)
  expect(flight(fast)).toEqual([100, 234, 0, -1000])
})

test('each return adds speed, up to maxSpeed, and never takes any', () => {
  const after = (vy) => speed(first(bounce([100, 248, 0, vy], { speedUp: 0.25, maxSpeed: 6 }), 'ball'))
  expect([4, 5.5, 9].map(after)).toEqual([5, 6, 9].map((value) => expect.closeTo(value, 9)))
})

describe.each(['aimed', 'vertical'])('a paddle swept through the ball (%s)', (mode) => {
  test.each([
    ['from the left', 100, 20, 1],
    ['from the right', 100, 180, -1],
    ['into the left wall', 3, 180, -1],
    ['into the right wall', 197, 20, 1],
  ])('%s bounces it once and never holds it', (_, ballX, from, direction) => {
    for (const stride of [1, 7, 30]) {
      const swept = tiny(ONE_BRICK, [[ballX, 255, 0, 0.05]], { bounce: mode })
      for (let travelled = 0; travelled <= 180; travelled += stride) {
        swept.send(`paddle ${from + direction * travelled}`)
        expect(overlaps(swept.world)).toEqual([])
        swept.tick()
        expect(overlaps(swept.world)).toEqual([])
      }
      expect(swept.world.values.returns).toBe(1)
      expect(first(swept.world, 'ball').vy).toBeLessThan(0)
    }
  })
})
