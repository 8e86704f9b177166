import { distanceTo } from '../board.ts'
import { EXIT, FLOOR } from '../components.ts'
import { hasLight } from '../vision.ts'
import { type KnownMap, UNSEEN } from './known-map.ts'

/** How many steps of walking are worth ending one cell nearer an exit that has been seen. */
const PULL_OF_EXIT = 2
/** How many steps a flare is worth. */
const FLARE_DETOUR = 8

/**
 * The direction of the first step to the exit or a nearer flare, or else to the most promising edge of the known, along known corridors
 * and around `barred` cells. Undefined if there is no such way.
 */
export function firstStep(known: KnownMap, barred: readonly number[]): number | undefined {
  const { cells, steps, exit, player, playerCell } = known
  const visited = new Set([playerCell, ...barred])
  const queue = [{ cell: playerCell, walked: 0, first: -1 }]
  const reachForFlare = hasLight(known.world) ? FLARE_DETOUR : 0
  let best: number | undefined
  let lowestCost = Infinity
  for (const { cell, walked, first } of queue) {
    // Straight on is tried first, since a turn costs a move.
    for (const turn of [0, 1, 3, 2]) {
      const direction = (player.facing + turn) & 3
      const next = cell + steps[direction]
      const start = first < 0 ? direction : first
      if (cells[next] === EXIT) return start
      if (walked < reachForFlare && known.flares.has(next) && !visited.has(next)) return start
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
