import { perWorld, query } from 'myriad-arcade/engine'
import { flightPerTick } from '../balls.ts'
import type { BreakoutWorld } from '../components.ts'
import { paddleX } from '../paddle.ts'
import { ballsOf, powerUpsOf } from '../queries.ts'

/** Balls and power-ups go straight on for one tick, through anything. `collision` then retraces the balls' paths. */
export function movement(world: BreakoutWorld): void {
  const { position, previous, paddle } = world.components
  ballMoverIn(world)(ballsOf(world), flightPerTick(world))
  for (const id of powerUpsOf(world)) {
    previous.y[id] = position.y[id]
    position.y[id] += world.config.powerUps.fallSpeed
    previous.x[id] = position.x[id]
    position.x[id] += (paddleX(world) - position.x[id]) * world.traits.magnet
  }
  for (const id of query(world, [position, paddle])) {
    previous.x[id] = paddle.settledX[id]
    paddle.settledX[id] = position.x[id]
  }
}

const ballMoverIn = perWorld(({ components }: BreakoutWorld) => {
  const { x, y } = components.position
  const { x: fromX, y: fromY } = components.previous
  const { x: vx, y: vy } = components.velocity
  const { heldFor } = components.ball
  return function moveBalls(ids: Int32Array, flight: number): void {
    for (let index = 0, count = ids.length; index < count; index++) {
      const id = ids[index]
      const startX = x[id]
      const startY = y[id]
      const isHeld = heldFor[id] > 0
      const endX = startX + vx[id] * flight
      const endY = startY + vy[id] * flight
      fromX[id] = startX
      fromY[id] = startY
      x[id] = isHeld ? startX : endX
      y[id] = isHeld ? startY : endY
      if (isHeld) heldFor[id]--
    }
  }
})
