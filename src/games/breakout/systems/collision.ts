import { perWorld } from 'myriad-arcade/engine'
import { flightPerTick } from '../balls.ts'
import type { BreakoutWorld } from '../components.ts'
import { fly } from '../flight.ts'
import { EMPTY } from '../kinds.ts'
import { firstColumn, firstRow, lastColumn, lastRow } from '../layout.ts'
import { ballsOf } from '../queries.ts'

/**
 * Retraces the path that `movement` gave each ball, if anything lies near it: the ball bounces off walls and bricks,
 * is lost at the floor, and stops against the paddle. Most paths are clear, and cost a few comparisons.
 */
export function collision(world: BreakoutWorld): void {
  const balls = ballsOf(world)
  const nextObstructed = lookoutIn(world)
  for (let index = nextObstructed(balls, 0); index < balls.length; index = nextObstructed(balls, index + 1)) {
    retrace(world, balls[index])
  }
}

function retrace(world: BreakoutWorld, id: number): void {
  const { position, previous, ball } = world.components
  position.x[id] = previous.x[id]
  position.y[id] = previous.y[id]
  ball.flightLeft[id] = flightPerTick(world)
  fly(world, id)
}

const lookoutIn = perWorld((world: BreakoutWorld) => {
  const { x, y } = world.components.position
  const { x: fromX, y: fromY } = world.components.previous

  /** The first place in the list, from `start`, of a ball with something near its path. The hot loop: it only reads. */
  return function nextObstructed(ids: Int32Array, start: number): number {
    const { layout } = world
    const count = ids.length
    const { radius, paddleTop, bottom: wallBottom, columns } = layout
    const { width } = world.config
    const { tiles } = world.grid
    for (let index = start; index < count; index++) {
      const id = ids[index]
      // Half the sum, give or take half the difference: unlike min and max, there is no branch to guess wrong.
      const middleX = (x[id] + fromX[id]) / 2
      const middleY = (y[id] + fromY[id]) / 2
      const halfX = Math.abs(x[id] - fromX[id]) / 2 + radius
      const halfY = Math.abs(y[id] - fromY[id]) / 2 + radius
      let isClear = middleX > halfX && middleX + halfX < width && middleY > halfY && middleY + halfY < paddleTop
      if (isClear && middleY - halfY <= wallBottom) {
        const left = firstColumn(layout, middleX - halfX)
        const right = lastColumn(layout, middleX + halfX)
        const bottom = lastRow(layout, middleY + halfY)
        let found = EMPTY
        for (let row = firstRow(layout, middleY - halfY); row <= bottom && found === EMPTY; row++) {
          for (let column = left; column <= right; column++) found |= tiles[row * columns + column]
        }
        isClear = found === EMPTY
      }
      if (!isClear && (x[id] !== fromX[id] || y[id] !== fromY[id])) return index
    }
    return count
  }
})
