import { game } from '../../../src/games/maze/game.ts'

/** A breadth-first search of the real game, which shares no code with the solver. For levels with no drifters. */
export function fewestMovesByForce(simulation) {
  const reports = () => game.entities(simulation.world)
  const selects = () => reports().flatMap(({ x, y, active }) => (active === false ? [`select ${x} ${y}`] : []))
  const key = () => {
    const { world } = simulation
    const headings = world.pools.ghosts.list().map((id) => world.components.patrol.heading[id])
    const parts = reports().map((report) => Object.values(report).join())
    const clones = parts.splice(0, world.pools.clones.count).sort()
    return [clones, parts, headings].join()
  }
  const seen = new Set()
  let frontier = [simulation.checkpoint().snapshot]
  const isChoosing = simulation.world.values.activeClone === -1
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
