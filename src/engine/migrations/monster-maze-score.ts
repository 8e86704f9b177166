import type { World } from '../ecs/world.ts'
import { readValues, takeSnapshot } from '../persistence/snapshot.ts'
import { toScript } from '../simulation/command-log.ts'
import { type Checkpoint, Simulation } from '../simulation/simulation.ts'

/** Monster Maze's oldest saves have no score, so their moves are played again to find it. */
export function recoverScore(simulation: Simulation, { snapshot, past }: Checkpoint): void {
  const { game, setup, world, settings } = simulation
  if (game.id !== 'monster-maze' || 'score' in readValues(snapshot.values)) return
  const valuesOf = ({ values }: World): { score: number; lives: number } => values as never
  const isWon = world.status === 'won'
  const levelsPassed = world.stage - setup.firstStage + Number(isWon)
  // Without the moves, only the points for speed are lost.
  valuesOf(world).score = 1000 * levelsPassed + (isWon ? 250 * valuesOf(world).lives : 0)
  if (past && levelsPassed > 0) {
    const replay = new Simulation(game, setup, { history: false })
    for (const line of toScript(past)) replay.send(line)
    valuesOf(world).score = valuesOf(replay.world).score
  }
  simulation.resume({ snapshot: takeSnapshot(world, settings), past })
}
