import { expect, test } from 'vitest'
import { Simulation } from '../../src/engine/simulation/simulation.ts'
import { game } from '../../src/games/maze/game.ts'
import { fewestMovesByForce } from '../games/maze/brute-force.ts'
import { BOARD_COUNT, dateOf, expectVetted } from '../games/maze/daily-boards.ts'
import { expectSolved } from '../games/maze/expect-solved.ts'
import { FIRST_HOUSE, maze, SECOND_HOUSE, scatter } from '../games/maze/support.ts'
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

test.each(Array.from({ length: BOARD_COUNT }, (_, day) => dateOf(day)))('the puzzle of %s is as promised', expectVetted)

test.each(SECOND_HOUSE)('%s can be won in real time', (level) => {
  const simulation = start(game, { level, config: { mode: 'realtime' } })
  expect(sendAll(simulation, game.solve(simulation)).world.status).toBe('won')
})

test.each(FIRST_HOUSE)('solve wins %s on many seeds, in both modes', (level) => {
  for (const mode of ['turns', 'realtime']) {
    for (let seed = 1; seed <= 10; seed++) expectSolved(start(game, { level, seed, config: { mode } }))
  }
})

test('waiting beside a ghost is fatal one time in nine', () => {
  const seeds = Array.from({ length: 1800 }, (_, seed) => seed)
  const lost = seeds.filter((seed) => sendAll(maze(['PN.X'], {}, seed), ['wait']).world.status === 'lost')
  // 200 are expected, give or take 13.
  expect(Math.abs(lost.length - 200)).toBeLessThan(45)
})

/** Tries every line on the real game. */
function canWin(simulation, lines, depth) {
  if (simulation.world.status !== 'playing' || depth === 0) return simulation.world.status === 'won'
  const here = simulation.checkpoint()
  return lines.some((line) => {
    simulation.resume(here)
    return simulation.send(line) !== 'none' && canWin(simulation, lines, depth - 1)
  })
}

test.each([
  ['turns', 'wait', 7],
  ['realtime', 'tick', 9],
])('in %s mode, solve wins whenever brute force does', (mode, idle, depth) => {
  const config = { mode, stepsPerTick: 1, extraGhosts: 6, ghostClearance: 0 }
  let winnable = 0
  for (let seed = 1; seed <= 30; seed++) {
    const simulation = maze(['P..X..P', '#######'], config, seed)
    const trial = new Simulation(game, simulation.setup, { history: false })
    if (!canWin(trial, ['left', 'right', 'next', idle], depth)) continue
    expectSolved(simulation)
    winnable++
  }
  expect(winnable).toBeGreaterThan(0)
})

test('par agrees with trying every line on the real game, on random maps', () => {
  const parOf = (rows) => maze(rows).observe().stats.par
  const pars = Array.from({ length: 30 }, (_, seed) => {
    const rows = scatter(seed, ['PPX###7JJH', 'PPX####7JM', 'PX##7J8KHVM'][seed % 3])
    expect(parOf(rows), rows.join('\n')).toBe(fewestMovesByForce(maze(rows)))
    return parOf(rows)
  })
  expect(pars).toContain(undefined)
  expect(Math.max(...pars.filter(Boolean))).toBeGreaterThan(5)
})
