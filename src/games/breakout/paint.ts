import { hasComponent } from 'bitecs'
import { cellsOf, countEntities, type Frame, paintEntities, query } from 'myriad-arcade/engine'
import type { BreakoutWorld } from './components.ts'
import { POWER_UPS, type PowerUp, TILE, TIMED_POWER_UPS } from './kinds.ts'
import { paddleWidth, paddleX } from './paddle.ts'
import { ballsOf, markedBall, powerUpsOf } from './queries.ts'
import { type RunReport, reportRun } from './run/report.ts'
import { isLightningNear } from './systems/lightning.ts'
import { durationOf } from './systems/power-ups.ts'

/** Sizes and places are in the field's pixels. */
export interface BreakoutHud {
  title: string
  /** The light field, with a black ball and paddle. */
  classic: boolean
  /** Where the `bricks` cell layer goes: its first brick's top left corner. */
  wall: { x: number; y: number; pitchX: number; pitchY: number; gap: number; brickWidth: number; brickHeight: number }
  /** Its centre now and a tick ago, and its upper edge. */
  paddle: { x: number; fromX: number; top: number; width: number; height: number }
  ballDiameter: number
  /** The size of a power-up, which is that of a brick before a run makes them smaller. */
  capsule: { width: number; height: number }
  serving: boolean
  /** A sticky paddle holds a ball, which `launch` lets go. */
  holding: boolean
  powerUps: { name: PowerUp; ticksLeft: number; ticks: number }[]
  combo: number
  /** The share of the wall that is broken. */
  cleared: number
  /** How near lightning is to striking, from 0 to 1. */
  charge: number
  hasLaser: boolean
  run?: RunReport
}

export function paint(world: BreakoutWorld, frame: Frame<BreakoutHud>): void {
  const { config, layout, values, grid } = world
  const { left, top, pitchX, pitchY, brickWidth, brickHeight } = layout
  const { energized, laser } = world.components
  frame.width = config.width
  frame.height = config.height
  frame.focus = { x: paddleX(world), y: layout.paddleTop }
  paintBricks(world, frame)
  paintSprites(world, frame)
  const timers = [
    ...TIMED_POWER_UPS.map((name) => ({ name, ticksLeft: values[name] })),
    {
      name: 'energyBall' as const,
      ticksLeft: query(world, [energized]).reduce((most, id) => Math.max(most, energized.ticksLeft[id]), 0),
    },
  ]
  const run = reportRun(world)
  frame.hud = {
    title: run?.title ?? world.title,
    classic: config.theme === 'classic',
    wall: { x: left, y: top, pitchX, pitchY, gap: config.brickSeparation / layout.scale, brickWidth, brickHeight },
    paddle: {
      x: paddleX(world),
      fromX: world.components.previous.x[world.paddle],
      top: layout.paddleTop,
      width: paddleWidth(world),
      height: layout.paddleHeight,
    },
    ballDiameter: 2 * layout.radius,
    capsule: { width: layout.capsuleWidth, height: layout.capsuleHeight },
    serving: values.serving,
    holding: isAnyBallHeld(world),
    powerUps: timers
      .filter(({ ticksLeft }) => ticksLeft > 0)
      .map((timer) => ({ ...timer, ticks: durationOf(world, timer.name) })),
    combo: values.combo,
    cleared: 1 - grid.standing / Math.max(1, grid.total),
    charge: isLightningNear(world) ? Math.min(1, values.ticksWithoutHit / config.lightning.ticks) : 0,
    hasLaser: hasComponent(world, world.paddle, laser),
    run,
  }
}

function paintBricks({ layout: { columns, rows }, grid }: BreakoutWorld, frame: Frame): void {
  const { tiles, stride } = cellsOf(frame, 'bricks', columns, rows)
  for (let row = 0; row < rows; row++) tiles.set(grid.tiles.subarray(row * columns, (row + 1) * columns), row * stride)
}

function paintSprites(world: BreakoutWorld, frame: Frame): void {
  const { position, previous, powerUp, bolt, energized } = world.components
  const moving = { x: position.x, y: position.y, fromX: previous.x, fromY: previous.y, identity: false }
  const capsule = (id: number): number => TILE[`${POWER_UPS[powerUp.kind[id]]}Capsule`]
  const ballByCharge = (id: number): number => (energized.ticksLeft[id] > 0 ? TILE.chargedBall : TILE.ball)
  const ball = countEntities(world, [energized]) > 0 ? ballByCharge : TILE.ball
  paintEntities(world, frame, 'powerUps', powerUpsOf(world), { ...moving, tile: capsule })
  paintEntities(world, frame, 'bolts', query(world, [position, previous, bolt]), { ...moving, tile: TILE.laserBolt })
  paintEntities(world, frame, 'balls', ballsOf(world), { ...moving, tile: ball })
  const marked = markedBall(world)
  paintEntities(world, frame, 'marked', marked === undefined ? [] : [marked], { ...moving, tile: TILE.ball })
}

function isAnyBallHeld(world: BreakoutWorld): boolean {
  const { heldFor } = world.components.ball
  const ids = ballsOf(world)
  for (let index = 0; index < ids.length; index++) if (heldFor[ids[index]] > 0) return true
  return false
}
