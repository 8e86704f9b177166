import { addSprite, cellsOf, type Frame, spritesOf } from '../../engine/simulation/frame.ts'
import type { BreakoutWorld } from './components.ts'
import { POWER_UPS, TILE, TIMED_POWER_UPS, type TimedPowerUp } from './kinds.ts'
import { paddleOf, paddleWidth, paddleX } from './paddle.ts'
import { isLightningNear } from './systems/lightning.ts'

/** Sizes and places are in the field's pixels. */
export interface BreakoutHud {
  title: string
  /** The light field, with a black ball and paddle. */
  classic: boolean
  /** Where the `bricks` cell layer goes: its first brick's top left corner. Power-ups are the size of a brick. */
  wall: { x: number; y: number; pitchX: number; pitchY: number; gap: number; brickWidth: number; brickHeight: number }
  /** Its centre now and a tick ago, and its upper edge. */
  paddle: { x: number; fromX: number; top: number; width: number; height: number }
  ballDiameter: number
  serving: boolean
  /** A sticky paddle holds a ball, which `launch` lets go. */
  holding: boolean
  powerUps: { name: TimedPowerUp; ticksLeft: number; ticks: number }[]
  combo: number
  /** The share of the wall that is broken. */
  cleared: number
  /** How near lightning is to striking, from 0 to 1. */
  charge: number
}

export function paint(world: BreakoutWorld, frame: Frame<BreakoutHud>): void {
  const { config, layout, values, grid } = world
  const { left, top, pitchX, pitchY, brickWidth, brickHeight } = layout
  frame.width = config.width
  frame.height = config.height
  frame.focus = { x: paddleX(world), y: layout.paddleTop }
  paintBricks(world, frame)
  paintPowerUps(world, frame)
  const holding = paintBalls(world, frame)
  frame.hud = {
    title: world.title,
    classic: config.theme === 'classic',
    wall: { x: left, y: top, pitchX, pitchY, gap: config.brickSeparation, brickWidth, brickHeight },
    paddle: {
      x: paddleX(world),
      fromX: world.components.previous.x[paddleOf(world)],
      top: layout.paddleTop,
      width: paddleWidth(world),
      height: layout.paddleHeight,
    },
    ballDiameter: 2 * layout.radius,
    serving: values.serving,
    holding,
    powerUps: TIMED_POWER_UPS.filter((name) => values[name] > 0).map((name) => ({
      name,
      ticksLeft: values[name],
      ticks: config.powerUps.ticks,
    })),
    combo: values.combo,
    cleared: 1 - grid.standing / grid.total,
    charge: isLightningNear(world) ? Math.min(1, values.ticksWithoutHit / config.lightning.ticks) : 0,
  }
}

function paintBricks({ layout: { columns, rows }, grid }: BreakoutWorld, frame: Frame): void {
  const { tiles, stride } = cellsOf(frame, 'bricks', columns, rows)
  for (let row = 0; row < rows; row++) tiles.set(grid.tiles.subarray(row * columns, (row + 1) * columns), row * stride)
}

/** Gives whether any ball is held. */
function paintBalls({ components: { position, previous, ball }, pools }: BreakoutWorld, frame: Frame): boolean {
  const { ids, count } = pools.balls
  const sprites = spritesOf(frame, 'balls', count)
  let held = 0
  for (let index = 0; index < count; index++) {
    const id = ids[index]
    addSprite(sprites, TILE.ball, position.x[id], position.y[id], previous.x[id], previous.y[id])
    held |= ball.heldFor[id]
  }
  return held > 0
}

function paintPowerUps({ components: { position, previous, powerUp }, pools }: BreakoutWorld, frame: Frame): void {
  const sprites = spritesOf(frame, 'powerUps', pools.powerUps.count)
  for (const id of pools.powerUps.list()) {
    const tile = TILE[`${POWER_UPS[powerUp.kind[id]]}Capsule`]
    addSprite(sprites, tile, position.x[id], position.y[id], previous.x[id], previous.y[id])
  }
}
