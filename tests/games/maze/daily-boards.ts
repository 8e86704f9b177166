import { expect } from 'vitest'
import { playBot } from '../../../src/engine/simulation/bots.ts'
import { planGame } from '../../../src/engine/simulation/setup.ts'
import { Simulation } from '../../../src/engine/simulation/simulation.ts'
import { game } from '../../../src/games/maze/game.ts'
import { fewestMoves } from '../../../src/games/maze/solver/par.ts'
import { expectSolved } from './expect-solved.ts'

export const BOARD_COUNT = 371

/** The date so many days after the first board's, which is a Monday. */
export const dateOf = (day) => new Date(Date.UTC(2026, 11, 28 + day)).toISOString().slice(0, 10)

export const boardOf = (seed) => planGame(game, { level: 'daily', seed }).levels[0].text.replace(/^;.*\n/gm, '')

const proofOf = (text) => fewestMoves(game.readLevel({ name: 'board', text }))

/** Checks all that is promised of a day's puzzle, with the game's own solver. */
export function expectVetted(seed) {
  const open = () => new Simulation(game, planGame(game, { level: 'daily', seed }), { history: false })
  const [simulation, text] = [open(), boardOf(seed)]
  const { par, width, height } = simulation.observe().stats as Record<string, number>
  expect(text, seed).toMatch(/^(?=.*[789])(?=.*[JKL])(?=.*[HVM])(?!.*N)/s)
  expect(Math.max(width, height), seed).toBeLessThanOrEqual(11)
  expect(game.checkLevel(simulation.campaign.levelAt(1), simulation.world.config), seed).toEqual([])

  const dice = [...simulation.world.random.state]
  expectSolved(simulation)
  expect([simulation.observe().stats.moves, [...simulation.world.random.state]], seed).toEqual([par, dice])

  for (const { index, 0: piece } of text.matchAll(/[789HVMP]/g)) {
    const proof = proofOf(`${text.slice(0, index)}.${text.slice(index + 1)}`)
    if (piece === 'P') expect(proof, `${seed} without a clone`).toBe('impossible')
    else expect([par, 'unknown'], `${seed} without ${piece}`).not.toContain(proof)
  }

  const botGame = open()
  playBot(botGame, game.bots.careful, 200)
  expect(botGame.world.status, seed).not.toBe('won')

  const weekday = new Date(seed).getUTCDay()
  if (weekday === 1) expect(par, seed).toBeLessThanOrEqual(14)
  if (weekday === 6 || weekday === 0) expect(par, seed).toBeGreaterThanOrEqual(24)
}
