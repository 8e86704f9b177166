import type { AdventureWorld } from '../components.ts'
import { ending } from './ending.ts'
import { exploration } from './exploration.ts'
import { movement } from './movement.ts'

export const SYSTEMS = { movement, exploration, ending }

/** Completes a turn in the engine's place: between the commands of one line, and in a search. */
export function runSystems(world: AdventureWorld): void {
  for (const system of Object.values(SYSTEMS)) system(world)
}
