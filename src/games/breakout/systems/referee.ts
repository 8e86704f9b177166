import { emitUrgent } from '../../../engine/simulation/events.ts'
import { setUpServe } from '../balls.ts'
import type { BreakoutWorld } from '../components.ts'
import { TIMED_POWER_UPS } from '../kinds.ts'
import { paddleX } from '../paddle.ts'
import { setTimeLeft } from './power-ups.ts'

/** Clearing the wall wins, even with the last ball on its way out. A life ends with its last ball. */
export function referee(world: BreakoutWorld): void {
  const { config, pools } = world
  if (config.endless) return
  pools.balls.sweep()
  if (world.grid.standing === 0) {
    world.status = 'won'
    emitUrgent(world, 'cleared', config.width / 2, config.height / 2, world.stage)
  } else if (pools.balls.count === 0) {
    loseLife(world)
  }
}

function loseLife(world: BreakoutWorld): void {
  const { values, pools } = world
  for (const id of pools.powerUps.list()) pools.powerUps.release(id)
  for (const name of TIMED_POWER_UPS) setTimeLeft(world, name, 0)
  values.lives--
  values.combo = 0
  emitUrgent(world, 'lifeLost', paddleX(world), world.layout.paddleTop, values.lives)
  if (values.lives === 0) world.status = 'lost'
  else setUpServe(world)
}
