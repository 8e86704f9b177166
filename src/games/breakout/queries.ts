import { asBuffer } from 'bitecs'
import { query } from 'myriad-arcade/engine'
import type { BreakoutWorld } from './components.ts'

/** A typed array, since there may be a million. It still lists a ball that is lost during the loop. */
export function ballsOf(world: BreakoutWorld): Int32Array {
  const { position, velocity, ball } = world.components
  return query(world, [position, velocity, ball], asBuffer)
}

export function powerUpsOf(world: BreakoutWorld): readonly number[] {
  const { position, powerUp } = world.components
  return query(world, [position, powerUp])
}
