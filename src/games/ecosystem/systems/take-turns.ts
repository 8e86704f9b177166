import type { EcosystemWorld } from '../components.ts'
import { bandsOf } from './line-up.ts'
import { movement } from './movement.ts'
import { spreading } from './spreading.ts'

/** Everyone whom `lineUp` queued acts once: animals by `movement` and plants by `spreading`. */
export function takeTurns(world: EcosystemWorld): void {
  for (const { start, end, hasAnimals, hasPlants } of bandsOf(world)) {
    // Where a config gives animals and plants one initiative, they interleave by age.
    const batch = hasAnimals && hasPlants ? 1 : end - start
    for (let first = start; first < end; first += batch) {
      if (hasAnimals) movement(world, first, first + batch)
      if (hasPlants) spreading(world, first, first + batch)
    }
  }
}
