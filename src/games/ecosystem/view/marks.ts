import type { Point } from 'myriad-arcade/phaser'
import { colourNumber } from 'myriad-arcade/ui'
import type Phaser from 'phaser'

type Pen = Phaser.GameObjects.Graphics

/** A mark is never smaller than this many CSS pixels across, so that it can be found from far out. */
const SMALLEST_PIXELS = 18
const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
]

/** The light that the human stands in, with a ring for as long as his ability is on. */
export function drawHalo(pen: Pen, { x, y }: Point, zoom: number, isEmpowered: boolean): void {
  const scale = Math.max(1, SMALLEST_PIXELS / zoom / 1.4)
  pen.fillStyle(colourNumber(isEmpowered ? 'amber' : 'white'), isEmpowered ? 0.4 : 0.2).fillCircle(x, y, 0.62 * scale)
  pen.lineStyle(0.05 * scale, colourNumber(isEmpowered ? 'amber' : 'white'), 0.8).strokeCircle(x, y, 0.62 * scale)
  if (isEmpowered) pen.strokeCircle(x, y, 0.8 * scale)
}

/** A ring at the feet of one of the flock, which closes round it while it is shielded. */
export function drawFlockRing(pen: Pen, { x, y }: Point, isShielded: boolean): void {
  if (isShielded) pen.fillStyle(colourNumber('amber'), 0.4).fillCircle(x, y, 0.6)
  // The dark edge shows on snow.
  for (const [colour, width] of [['ink', 0.14] as const, ['amber', 0.07] as const]) {
    pen.lineStyle(width, colourNumber(colour))
    if (isShielded) pen.strokeCircle(x, y, 0.6)
    else pen.strokeEllipse(x, y + 0.3, 1, 0.42)
  }
}

/** An exclamation mark over one that is starving. */
export function drawAlarm(pen: Pen, { x, y }: Point): void {
  pen.fillStyle(colourNumber('red')).fillRect(x - 0.44, y - 0.62, 0.3, 0.56)
  pen
    .fillStyle(colourNumber('white'))
    .fillRect(x - 0.34, y - 0.56, 0.1, 0.28)
    .fillRect(x - 0.34, y - 0.22, 0.1, 0.1)
}

/** A cross on a step that would kill. */
export function drawWarning(pen: Pen, { x, y }: Point): void {
  for (const [colour, width, arm] of [['ink', 0.2, 0.23] as const, ['red', 0.1, 0.2] as const]) {
    pen.lineStyle(width, colourNumber(colour))
    pen.lineBetween(x - arm, y - arm, x + arm, y + arm).lineBetween(x - arm, y + arm, x + arm, y - arm)
  }
}

/** Brackets around the organism being inspected. */
export function drawBrackets(pen: Pen, { x, y }: Point, zoom: number): void {
  const half = Math.max(0.6, SMALLEST_PIXELS / zoom / 2)
  pen.lineStyle(half / 6, colourNumber('amber'))
  for (const [across, down] of CORNERS) {
    pen.beginPath().moveTo(x + (across * half) / 2, y + down * half)
    pen.lineTo(x + across * half, y + down * half).lineTo(x + across * half, y + (down * half) / 2)
    pen.strokePath()
  }
}

export function drawBrush(pen: Pen, { x, y }: Point, zoom: number, radius: number): void {
  const reach = Math.max(radius + 0.55, 3 / zoom)
  pen.fillStyle(colourNumber('pink'), 0.2).fillCircle(x, y, reach)
  pen.lineStyle(2 / zoom, colourNumber('pink')).strokeCircle(x, y, reach)
}
