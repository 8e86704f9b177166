import type { BreakoutWorld } from '../components.ts'
import { paddleOf } from '../paddle.ts'

/** Balls and power-ups go straight on for one tick, through anything. `collision` then retraces the balls' paths. */
export function movement(world: BreakoutWorld): void {
  const { position, previous, paddle } = world.components
  const { powerUps } = world.pools
  moveBalls(world)
  for (let index = 0; index < powerUps.count; index++) {
    const id = powerUps.ids[index]
    previous.y[id] = position.y[id]
    position.y[id] += world.config.powerUps.fallSpeed
  }
  const id = paddleOf(world)
  previous.x[id] = paddle.settledX[id]
  paddle.settledX[id] = position.x[id]
}

function moveBalls({ components, pools, config: { ballSpeed } }: BreakoutWorld): void {
  const { x, y } = components.position
  const { x: fromX, y: fromY } = components.previous
  const { x: vx, y: vy } = components.velocity
  const { heldFor } = components.ball
  const { ids, count } = pools.balls
  for (let index = 0; index < count; index++) {
    const id = ids[index]
    fromX[id] = x[id]
    fromY[id] = y[id]
    if (heldFor[id] > 0) {
      heldFor[id]--
    } else {
      x[id] += vx[id] * ballSpeed
      y[id] += vy[id] * ballSpeed
    }
  }
}
