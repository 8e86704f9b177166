import { asBuffer, hasComponent } from 'bitecs'
import { countEntities, query } from 'myriad-arcade/engine'
import type { BreakoutWorld } from './components.ts'

/** A typed array, since there may be a million. It still lists a ball that is lost during the loop. */
export function ballsOf(world: BreakoutWorld): Int32Array {
  const { position, velocity, ball } = world.components
  return query(world, [position, velocity, ball], asBuffer)
}

export function countBalls(world: BreakoutWorld): number {
  const { position, velocity, ball } = world.components
  return countEntities(world, [position, velocity, ball])
}

/** The ball whose loss costs a life, if the run has one and it is in play. */
export function markedBall(world: BreakoutWorld): number | undefined {
  const { position, velocity, ball, marked } = world.components
  return hasMarkedBall(world) ? query(world, [position, velocity, ball, marked])[0] : undefined
}

export function hasMarkedBall({ isRun, config }: BreakoutWorld): boolean {
  return isRun && config.run.markedBall
}

/** Whether a ball is one of the crowd round a marked one. */
export function isSpare(world: BreakoutWorld, id: number): boolean {
  return hasMarkedBall(world) && !hasComponent(world, id, world.components.marked)
}

export function powerUpsOf(world: BreakoutWorld): readonly number[] {
  const { position, powerUp } = world.components
  return query(world, [position, powerUp])
}
