import { Random } from '../engine/random.ts'
import type { Game } from '../engine/simulation/game.ts'
import type { Simulation } from '../engine/simulation/simulation.ts'
import { TARGET_RATE } from './limit.ts'

/** More commands than this in a row that take no time mean that the load has stopped. */
const MAX_IDLE_COMMANDS = 64
/** A view follows its player, and would whirl and flash if a driver moved them much faster than a person does. */
const DRIVEN_RATE = 3

/** The ticks a second at which a game's stress world is watched. */
export function watchingRate({ stress }: Game): number {
  return stress.driver ? DRIVEN_RATE : TARGET_RATE
}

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
