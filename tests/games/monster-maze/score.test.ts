import { expect, test } from 'vitest'
import { game } from '../../../src/games/monster-maze/game.ts'
import { saveAndLoad, sendAll, start } from '../../support/games.ts'
import { arrange } from './arrange.ts'

test('a faster way out scores more, and so does each life left at the end', () => {
  const score = (lines, lives) => sendAll(arrange(['X<.'], { lives }), lines).world.values.score
  expect(score(['forward'], 1)).toBe(1000 + 499 + 250)
  expect(score(['left', 'right', 'forward'], 3)).toBe(1000 + 497 + 750)
})

test('the score runs on through levels and saves, and undo takes it back', () => {
  const options = { seed: 1, config: { ghosts: 0, zombies: 0 } }
  const script = game.solve(start(game, options))
  const simulation = start(game, options)
  let played = 0
  while (simulation.world.stage < 3) simulation.send(script[played++])
  const { score } = simulation.world.values
  expect(score).toBe(2 * 1500 - played)
  expect(saveAndLoad(simulation).world.values.score).toBe(score)
  expect(sendAll(simulation, ['undo']).world.values.score).toBeLessThan(1500)
})
