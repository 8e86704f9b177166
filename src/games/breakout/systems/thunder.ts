import { query } from 'myriad-arcade/engine'
import type { BreakoutWorld } from '../components.ts'
import { isBreakable } from '../kinds.ts'
import { strike } from './lightning.ts'

/** Each strike that a combo or overtime has called breaks a brick at random, one to a tick. */
export function thunder(world: BreakoutWorld): void {
  if (!world.isRun) return
  const { wall } = world.components
  const { tiles } = world.grid
  for (const id of query(world, [wall])) {
    if (wall.strikesDue[id] === 0 || world.grid.standing === 0) continue
    wall.strikesDue[id]--
    strike(world, world.random.pick([...tiles.keys()].filter((cell) => isBreakable(tiles[cell]))))
  }
}
