import { removeComponent } from 'bitecs'
import { query } from 'myriad-arcade/engine'
import type { BreakoutWorld } from '../components.ts'

/** An energy ball runs down, and is then an ordinary ball again. */
export function energy(world: BreakoutWorld): void {
  const { energized } = world.components
  for (const id of query(world, [energized])) {
    if (energized.ticksLeft[id] > 1) energized.ticksLeft[id]--
    else removeComponent(world, id, energized)
  }
}
