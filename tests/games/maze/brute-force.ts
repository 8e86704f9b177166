import { activePlace } from '../../../src/games/maze/cast.ts'
import { game } from '../../../src/games/maze/game.ts'
import { idsOf } from '../../support/games.ts'

/** A breadth-first search of the real game, which shares no code with the solver. For levels with no drifters. */
export function fewestMovesByForce(simulation) {
  const reports = () => game.entities(simulation.world)
  const selects = () => reports().flatMap(({ x, y, active }) => (active === false ? [`select ${x} ${y}`] : []))
  const key = () => {
    const { world } = simulation
    const headings = idsOf(world, 'ghost').map((id) => world.components.patrol.heading[id])
    const parts = reports().map((report) => Object.values(report).join())
    const clones = parts.splice(0, idsOf(world, 'intent').length).sort()
    return [clones, parts, headings].join()
  }
  const seen = new Set()
  let frontier = [simulation.checkpoint().snapshot]
  const isChoosing = activePlace(simulation.world) === -1
  for (let moves = isChoosing ? 0 : 1; frontier.length > 0; moves++) {
    const reached = []
    for (const snapshot of frontier) {
      simulation.resume({ snapshot })
      for (const line of ['up', 'down', 'left', 'right', 'wait', ...selects()]) {
        if (simulation.send(line) === 'none') continue
        if (simulation.world.status === 'won') return moves
        const reachedKey = key()
        if (simulation.world.status === 'playing' && !seen.has(reachedKey)) {
          seen.add(reachedKey)
          reached.push(simulation.checkpoint().snapshot)
        }
        simulation.resume({ snapshot })
      }
    }
    frontier = reached
  }
  return undefined
}
