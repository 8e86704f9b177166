import { expect, test } from 'vitest'
import { game } from '../../src/games/maze/game.ts'
import { fewestMovesByForce } from '../games/maze/brute-force.ts'
import { FIRST_HOUSE, SECOND_HOUSE } from '../games/maze/support.ts'
import { winRates } from '../games/maze/win-rates.ts'
import { sendAll, start } from '../support/games.ts'

test.each(FIRST_HOUSE)('%s is neither too easy nor too hard, and switching pays', (level) => {
  const { blind, carefulAlone, careful } = winRates(level)
  expect(careful).toBeGreaterThanOrEqual(50)
  if (level === FIRST_HOUSE[0]) expect(blind).toBeGreaterThanOrEqual(70)
  else expect(careful - carefulAlone).toBeGreaterThanOrEqual(5)
  if (level === FIRST_HOUSE.at(-1)) expect(blind).toBeLessThanOrEqual(20)
})

test.each(SECOND_HOUSE)('trying every line on the real game finds no win of %s under par', (level) => {
  const simulation = start(game, { level })
  expect(fewestMovesByForce(simulation)).toBe(start(game, { level }).observe().stats.par)
})

test.each(SECOND_HOUSE)('%s can be won in real time', (level) => {
  const simulation = start(game, { level, config: { mode: 'realtime' } })
  expect(sendAll(simulation, game.solve(simulation)).world.status).toBe('won')
})
