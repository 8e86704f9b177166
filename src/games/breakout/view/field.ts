import type { Point } from 'myriad-arcade/phaser'
import { colourNumber } from 'myriad-arcade/ui'
import type Phaser from 'phaser'
import type { BreakoutHud } from '../paint.ts'
import { PERKS } from '../run/perks.ts'
import type { BreakoutUpdate } from './types.ts'

type Graphics = Phaser.GameObjects.Graphics

const NIGHT = 0x14112a
const RING_IN_CAPSULES = 0.3
const NET_KNOTS = 60
const STARS = 48
/** Multiples of these, less their whole parts, scatter points evenly over a square. */
const SCATTER = { x: 0.754_877_666, y: 0.569_840_291 }
export const RAIL_PIXELS = 4

/** What lies behind the play. `pixel` is one CSS pixel in the field's units. */
export function drawField(graphics: Graphics, { frame, config }: BreakoutUpdate, pixel: number): void {
  const { width, height, hud } = frame
  graphics.fillStyle(hud.classic ? 0xffffff : NIGHT).fillRect(0, 0, width, height)
  if (hud.classic) return
  const rail = RAIL_PIXELS * pixel
  graphics.fillStyle(colourNumber('violet'))
  graphics
    .fillRect(-rail, -rail, width + 2 * rail, rail)
    .fillRect(-rail, 0, rail, height)
    .fillRect(width, 0, rail, height)
  // Among a storm of balls, stars would only pass for more of them.
  if (config.endless) {
    graphics.fillRect(-rail, height, width + 2 * rail, rail)
    return
  }
  if (hud.run?.nets || hud.run?.perks.some((kind) => PERKS[kind].traits.floorBounce)) {
    graphics.fillStyle(colourNumber('lime'))
    for (let knot = 0; knot < NET_KNOTS; knot++)
      graphics.fillRect((knot * width) / NET_KNOTS, height - (1 + (knot % 2)) * 2 * pixel, width / NET_KNOTS, 2 * pixel)
  }
  graphics.fillStyle(colourNumber('dusk'))
  for (let star = 1; star <= STARS; star++) {
    const side = (star % 3 === 0 ? 2 : 1.25) * pixel
    const [x, y] = [(star * star * SCATTER.x) % 1, (star * SCATTER.y) % 1]
    graphics.fillRect(x * (width - side), y * (height - side), side, side)
  }
}

/** A ring round the ball that is the life, on a dark disc that parts it from any crowd or wall behind. */
export function drawMarkedBall(graphics: Graphics, { x, y }: Point, hud: BreakoutHud): void {
  const radius = RING_IN_CAPSULES * hud.capsule.width
  graphics.fillStyle(NIGHT, 0.8).fillCircle(x, y, 1.25 * radius)
  graphics.lineStyle(radius / 4, colourNumber('amber')).strokeCircle(x, y, radius)
  graphics.fillStyle(0xffffff).fillCircle(x, y, hud.ballDiameter / 2)
}

/** `x` is its centre, and `glow` is how freshly it was struck, from 0 to 1. */
export function drawPaddle(graphics: Graphics, hud: BreakoutHud, x: number, glow: number): void {
  const { top, width, height } = hud.paddle
  const left = x - width / 2
  if (hud.classic) {
    graphics.fillStyle(0x000000).fillRect(left, top, width, height)
    return
  }
  const unit = Math.min(height / 6, width / 12)
  const y = top + glow * unit
  const fill = (colour: string, alpha: number, from: number, down: number, across: number, depth: number): void => {
    graphics.fillStyle(colourNumber(colour), alpha).fillRect(from, y + down, across, depth)
  }
  fill('cyan', 0.3 * glow, left - unit, -unit, width + 2 * unit, height + 2 * unit)
  fill('cyan', 1, left, unit, width, height - 2 * unit)
  fill('cyan', 1, left + unit, 0, width - 2 * unit, unit)
  fill('teal', 1, left + unit, height - unit, width - 2 * unit, unit)
  const [body, bodyWidth] = [left + 4 * unit, width - 8 * unit]
  fill('lilac', 1, body, 0, bodyWidth, height)
  fill('white', 1, body, 0, bodyWidth, 2 * unit)
  fill('violet', 1, body, height - unit, bodyWidth, unit)
  fill('white', glow, body, 0, bodyWidth, height)
  if (hud.hasLaser)
    for (const side of [-1, 1])
      fill('pink', 1, x + (side * (width - hud.ballDiameter)) / 2 - unit, -2 * unit, 2 * unit, 3 * unit)
  if (!hud.powerUps.some(({ name }) => name === 'stickyPaddle')) return
  fill('lime', 1, left + unit, 0, width - 2 * unit, 1.5 * unit)
  for (let drip = 1; drip < 6; drip++)
    fill('lime', 1, left + (drip * width) / 6 - unit, 0, 2 * unit, (3 + 1.5 * (drip % 2)) * unit)
}
