import { describe, expect, test } from 'vitest'
import { playBot } from '../../src/engine/simulation/bots.ts'
import { planGame } from '../../src/engine/simulation/setup.ts'
import { Simulation } from '../../src/engine/simulation/simulation.ts'
import { game } from '../../src/games/breakout/game.ts'
import { sendAll } from '../support/games.ts'

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1)
const FIVE_MINUTES = 30_000

const headless = (options) => new Simulation(game, planGame(game, options), { history: false })

function seedsNotWon(options, ticks) {
  return SEEDS.filter((seed) => {
    const simulation = headless({ ...options, seed, config: { autopilot: true, campaign: false, ...options.config } })
    simulation.tick(ticks)
    return simulation.world.status !== 'won'
  })
}

test('the rainbow is followed by at least ten levels', () => expect(game.levels.length).toBeGreaterThan(10))

test.each(game.levels.map(({ name }) => name))('it clears %s on 20 seeds, and needs no lightning', (level) => {
  expect(seedsNotWon({ level, config: { 'lightning.bricks': 0 } }, FIVE_MINUTES)).toEqual([])
})

test.each([
  ['as it is', {}],
  ['at 50 times the speed', { initialYVelocity: 150, minXVelocity: 50, maxXVelocity: 150 }],
  ['from a serve straight down', { minXVelocity: 0, maxXVelocity: 0, rows: 2, initialYVelocity: 12 }],
])('it clears the classic wall %s', (_, config) => {
  expect(seedsNotWon({ preset: 'classic', config }, 4 * FIVE_MINUTES)).toEqual([])
})

test.each([{ preset: 'classic' }, { seed: 7 }, { level: '11', config: { balls: 3 } }, { preset: 'run' }])(
  'the solution of %j wins without the autopilot, in the very game that the autopilot plays',
  (options) => {
    const piloted = { ...options, config: { ...options.config, autopilot: true } }
    const script = game.solve(headless(options))
    const replayed = sendAll(headless(options), script).observe()
    const watched = headless(piloted)
    watched.tick(replayed.tick)
    expect(replayed.status).toBe('won')
    expect(watched.observe().hash).toBe(replayed.hash)
    expect(game.solve(headless(piloted))).toEqual(script)
  },
)

test('solve gives up on what cannot be won', () => {
  const sealed = { name: 'sealed.txt', text: '###\n#R#\n###' }
  expect(game.solve(headless({ config: { endless: true } }))).toBeUndefined()
  expect(game.solve(headless({ preset: 'classic', level: sealed }))).toBeUndefined()
})

test('the load of an endless game stays steady', () => {
  const simulation = headless(game.stress.options(2000))
  const { balls, bricks } = game.stats(simulation.world)
  for (let round = 0; round < 5; round++) {
    const { score } = simulation.world.values
    simulation.tick(1000)
    expect(game.stats(simulation.world)).toMatchObject({ balls, lives: 3 })
    expect(simulation.world.grid.standing).toBeGreaterThan(bricks / 2)
    expect(simulation.world.values.score).toBeGreaterThan(score)
    expect(game.audit(simulation.world)).toEqual([])
  }
})

describe.each([
  ['wide', SEEDS],
  ['tall', SEEDS.slice(0, 8)],
])('a run on the %s field', (shape, seeds) => {
  function play(bot, seed) {
    const simulation = headless({ preset: 'run', seed, config: { 'run.shape': shape } })
    const cleared = []
    simulation.onStep = (events) => cleared.push(...events.filter(({ type }) => type === 'cleared'))
    playBot(simulation, game.bots[bot], 4 * FIVE_MINUTES)
    const { status, tick, values } = simulation.world
    return { status, score: values.score, minutes: tick / 6000, firstWallSeconds: cleared[0].tick / 100 }
  }
  const mean = (runs, name) => runs.reduce((sum, run) => sum + run[name], 0) / runs.length

  test('takes the autopilot 8 to 12 minutes, 40 s of them for the first wall, and pays for aiming', () => {
    const [aimed, followed] = ['autopilot', 'follower'].map((bot) => seeds.map((seed) => play(bot, seed)))
    expect([...aimed, ...followed].filter(({ status }) => status !== 'won')).toEqual([])
    expect(aimed.filter(({ minutes }) => minutes < 8 || minutes > 12)).toEqual([])
    expect(mean(followed, 'minutes')).toBeLessThan(12)
    expect(Math.abs(mean(aimed, 'firstWallSeconds') - 40)).toBeLessThan(5)
    expect(mean(aimed, 'score') / mean(followed, 'score')).toBeGreaterThan(1.5)
  })
})
