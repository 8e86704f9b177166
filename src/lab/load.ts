import { Random } from '../engine/random.ts'
import type { Simulation } from '../engine/simulation.ts'

/** More commands than this in a row that take no time mean that the load has stopped. */
const MAX_IDLE_COMMANDS = 64

/** Returns a function that plays one tick of a stress world, by the game's driver if it has one, or says it cannot. */
export function createLoad(simulation: Simulation): () => 'turn' | 'none' {
  const driver = simulation.game.stress.driver?.(new Random('stress'))
  return () => {
    for (let idle = 0; idle < MAX_IDLE_COMMANDS && simulation.world.status === 'playing'; idle++) {
      const line = driver?.(simulation.world)
      if ((line === undefined ? simulation.tick() : simulation.send(line)) === 'turn') return 'turn'
    }
    return 'none'
  }
}
