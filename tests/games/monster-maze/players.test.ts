import { expect, test } from 'vitest'
import { Random } from '../../../src/engine/random.ts'
import { playBot } from '../../../src/engine/simulation/bots.ts'
import { planGame } from '../../../src/engine/simulation/setup.ts'
import { Simulation } from '../../../src/engine/simulation/simulation.ts'
import { game } from '../../../src/games/monster-maze/game.ts'
import { sendAll } from '../../support/games.ts'
import { arrange, seeds } from './arrange.ts'

const begin = (options) => new Simulation(game, planGame(game, options), { history: false })
const [firstBot] = Object.values(game.bots)

test('the bot plays the same, whatever is out of sight', () => {
  const opening = (row) => {
    const simulation = arrange([row], { forwardVision: 3, rearVision: 1, ghostSpeed: 99, zombieSpeed: 99 })
    const bot = firstBot(new Random('bot'))
    return seeds(4).map(() => {
      const move = bot(simulation.world)
      simulation.send(move)
      return move
    })
  }
  expect(opening('X........^........Z')).toEqual(opening('Z........^........X'))
})

test('the bot heads for the exit once it has seen it', () => {
  const simulation = arrange(['.....', '.X#^.', '.....'])
  playBot(simulation, firstBot, 7)
  expect(simulation.world.status).toBe('won')
})

test('solve wins the campaign', () => {
  const { status, stats } = sendAll(begin({ seed: 1 }), game.solve(begin({ seed: 1 }))).observe()
  expect([status, stats.scene]).toEqual(['won', 'won'])
})
