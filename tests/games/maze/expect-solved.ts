import { expect } from 'vitest'
import { game } from '../../../src/games/maze/game.ts'

/** Plays what `solve` finds, which must win without a wasted line. */
export function expectSolved(simulation) {
  const before = simulation.observe().hash
  const lines = game.solve(simulation)
  expect(simulation.observe().hash).toBe(before)
  expect(lines.map((line) => simulation.send(line))).not.toContain('none')
  expect(simulation.world.status).toBe('won')
  return lines
}
