import { distanceTo } from '../board.ts'
import { EXIT, FLOOR } from '../components.ts'
import { type KnownMap, UNSEEN } from './known-map.ts'

/** How many steps of walking are worth ending one cell nearer an exit that has been seen. */
const PULL_OF_EXIT = 2

/**
 * The direction of the first step to the exit, or else to the most promising edge of the known, along known corridors
 * and around `barred` cells. Undefined if there is no such way.
 */
export function firstStep(known: KnownMap, barred: readonly number[]): number | undefined {
  const { cells, steps, exit, player, playerCell } = known
  const visited = new Set([playerCell, ...barred])
  const queue = [{ cell: playerCell, walked: 0, first: -1 }]
  let best: number | undefined
  let lowestCost = Infinity
  for (const { cell, walked, first } of queue) {
    // Straight on is tried first, since a turn costs a move.
    for (const turn of [0, 1, 3, 2]) {
      const direction = (player.facing + turn) & 3
      const next = cell + steps[direction]
      const start = first < 0 ? direction : first
      if (cells[next] === EXIT) return start
      if (cells[next] === UNSEEN) {
        if (!exit) return start
        const cost = walked + PULL_OF_EXIT * distanceTo(known, next, exit)
        if (cost < lowestCost) [best, lowestCost] = [start, cost]
      } else if (cells[next] === FLOOR && !visited.has(next)) {
        visited.add(next)
        queue.push({ cell: next, walked: walked + 1, first: start })
      }
    }
  }
  return best
}
