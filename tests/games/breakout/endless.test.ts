import { expect, test } from 'vitest'
import { planGame } from '../../../src/engine/simulation/setup.ts'
import { Simulation } from '../../../src/engine/simulation/simulation.ts'
import { breakBrick } from '../../../src/games/breakout/bricks.ts'
import { breakoutConfig } from '../../../src/games/breakout/config.ts'
import { game } from '../../../src/games/breakout/game.ts'
import { start } from '../../support/games.ts'
import { all, ONE_BRICK, overlaps, tiny } from './support.ts'

test('balls start scattered, in every direction', () => {
  const { world } = start(game, { config: { endless: true, balls: 400 } })
  const balls = all(world, 'ball')
  const eighths = balls.map(({ vx, vy }) => Math.floor((Math.atan2(vy, vx) / Math.PI) * 4))
  expect(new Set(eighths).size).toBe(8)
  expect(new Set(balls.map(({ x, y }) => `${Math.floor(x / 120)} ${Math.floor(y / 200)}`)).size).toBe(9)
  expect(overlaps(world)).toEqual([])
})

test('a brick grows back in time, but never onto a ball, and an empty wall wins nothing', () => {
  const standingAfter = (ball, ticks) => {
    const simulation = tiny(ONE_BRICK, [ball], { endless: true, regrowTicks: 16 })
    breakBrick(simulation.world, 0)
    simulation.tick(ticks)
    expect(simulation.world.status).toBe('playing')
    return simulation.world.grid.standing
  }
  expect([15, 16].map((ticks) => standingAfter([100, 100, 0, 0.1], ticks))).toEqual([0, 1])
  expect([64, 80].map((ticks) => standingAfter([10, 35, 0, 0.1], ticks))).toEqual([0, 1])
})

test('the storm has 10,000 balls and 100,000 bricks', () => {
  const simulation = new Simulation(game, planGame(game, { preset: 'storm' }), { history: false })
  expect(game.stats(simulation.world)).toMatchObject({ balls: 10_000, bricks: 100_000, serving: false })
})

test.each([100, 1000, 100_000, game.stress.maxEntities])('a stress world of %i has that many', (count) => {
  const { settings } = planGame(game, game.stress.options(count))
  const { rows, columns, balls, width } = settings
  expect(game.size(breakoutConfig.parse({ rows, columns, balls, width }), undefined).entities).toBe(count)
})
