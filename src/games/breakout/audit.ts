import { faultsOf } from '../../engine/simulation/audit.ts'
import { speedOf } from './balls.ts'
import type { BreakoutWorld } from './components.ts'
import { SKIN } from './impact.ts'
import { EMPTY, KINDS, POWER_UPS } from './kinds.ts'
import { firstColumn, firstRow, lastColumn, lastRow } from './layout.ts'
import { paddleReach, paddleWidth, paddleX } from './paddle.ts'

export function audit(world: BreakoutWorld): string[] {
  const { config, layout, pools, values, grid } = world
  const { position, brick, powerUp } = world.components
  const balls = pools.balls.list()
  const fits = (centre: number, half: number, size: number): boolean =>
    centre >= half - SKIN && centre <= size - half + SKIN
  const isInField = (id: number): boolean =>
    fits(position.x[id], layout.radius, config.width) && fits(position.y[id], layout.radius, config.height)
  const isSound = (id: number): boolean =>
    grid.ids[brick.cell[id]] === id && brick.kind[id] !== EMPTY && brick.hitsLeft[id] <= KINDS[brick.kind[id]].hits
  return faultsOf({
    'the paddle is not in the field':
      pools.paddles.count === 1 && fits(paddleX(world), paddleWidth(world) / 2, config.width),
    'a ball is not in the field': balls.every(isInField),
    'a ball is inside a brick': !balls.some((id) => isInBrick(world, id)),
    'a ball is inside the paddle': !balls.some((id) => isInPaddle(world, id)),
    'a ball has no proper speed': balls.every((id) => isProperSpeed(speedOf(world, id), values.serving)),
    'a brick is malformed': pools.bricks.list().every(isSound),
    'a power-up is of no known kind': pools.powerUps.list().every((id) => powerUp.kind[id] < POWER_UPS.length),
    'play goes on with no ball or no life':
      world.status !== 'playing' || (balls.length > 0 && Number.isInteger(values.lives) && values.lives > 0),
  })
}

/** Far above what any config can reach, and low enough that a tick ends. */
const IMPOSSIBLE_SPEED = 1e5

function isProperSpeed(speed: number, serving: boolean): boolean {
  return serving ? speed === 0 : speed > 0 && speed < IMPOSSIBLE_SPEED
}

function isInBrick({ layout, grid, components: { position } }: BreakoutWorld, id: number): boolean {
  const reach = layout.radius - SKIN
  const [x, y] = [position.x[id], position.y[id]]
  for (let row = firstRow(layout, y - reach); row <= lastRow(layout, y + reach); row++) {
    for (let column = firstColumn(layout, x - reach); column <= lastColumn(layout, x + reach); column++) {
      if (grid.tiles[row * layout.columns + column] !== EMPTY) return true
    }
  }
  return false
}

function isInPaddle(world: BreakoutWorld, id: number): boolean {
  const { x, y } = world.components.position
  const { paddleTop, paddleHeight, radius } = world.layout
  const isLevel = y[id] + radius > paddleTop + SKIN && y[id] - radius < paddleTop + paddleHeight - SKIN
  return isLevel && Math.abs(x[id] - paddleX(world)) < paddleReach(world) - SKIN
}
