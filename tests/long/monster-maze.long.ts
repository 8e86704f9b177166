import { expect, test } from 'vitest'
import { playBot } from '../../src/engine/simulation/bots.ts'
import { planGame } from '../../src/engine/simulation/setup.ts'
import { Simulation } from '../../src/engine/simulation/simulation.ts'
import { game } from '../../src/games/monster-maze/game.ts'
import { seeds } from '../games/monster-maze/arrange.ts'
import { sendAll } from '../support/games.ts'

const begin = (options) => new Simulation(game, planGame(game, options), { history: false })
const [firstBot] = Object.values(game.bots)

test('the fair bot finishes the campaign on 25% to 90% of 200 seeds, and is never left wandering', () => {
  const endings = seeds(200).map((seed) => {
    const simulation = begin({ seed })
    playBot(simulation, firstBot, 20_000)
    return simulation.world.status
  })
  const wins = endings.filter((status) => status === 'won').length
  expect(wins).toBeGreaterThanOrEqual(50)
  expect(wins).toBeLessThanOrEqual(180)
  expect(endings).not.toContain('playing')
})

test('in stalker, the bot that switches its lamp wins 50% to 85% of 100 seeds, and twice what its rivals do', () => {
  const [switching, bright, dark] = ['explorer', 'bright', 'dark'].map(
    (bot) =>
      seeds(100).filter((seed) => {
        const simulation = begin({ preset: 'stalker', seed })
        playBot(simulation, game.bots[bot], 20_000)
        expect(simulation.world.status).not.toBe('playing')
        return simulation.world.status === 'won'
      }).length,
  )
  expect(switching).toBeGreaterThanOrEqual(Math.max(50, 2 * bright, 2 * dark))
  expect(switching).toBeLessThanOrEqual(85)
})

test.each([
  ['stalker', { preset: 'stalker' }, 10],
  ['the campaign', {}, 30],
  ['the campaign on one life', { config: { lives: 1 } }, 5],
  ['a deep level', { level: 'generated', config: { depth: 16 } }, 10],
  [
    'a corridor that may cost lives',
    { level: { name: 'c.txt', text: '; ghosts: 0\n; radiusToExit: 2\nX...........' } },
    10,
  ],
])('solve wins %s', (_, options, count) => {
  for (const seed of seeds(count)) {
    const script = game.solve(begin({ ...options, seed }))
    expect(sendAll(begin({ ...options, seed }), script).observe()).toMatchObject({
      status: 'won',
      stats: { scene: 'won' },
    })
  }
})

test('solve gives up when a zombie always bars the way', () => {
  const config = { ghosts: 0, zombies: 1, zombieSpeed: 1, lives: 1 }
  expect(game.solve(begin({ level: { name: 'c.txt', text: 'X......' }, config }))).toBeUndefined()
})
