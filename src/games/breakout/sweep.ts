/** Surfaces this close, in pixels, are touching. Far more than rounding error, and far less than anyone can see. */
export const SKIN = 1e-7
/** A path that spends less of a tick than this inside a box has only grazed its corner, or is leaving it. */
const GRAZE = 1e-10

/**
 * Ticks until a moving point enters a box, or Infinity if it never does. The box is centred (dx, dy) from the
 * point. A square ball meets a solid just when its centre enters that solid grown by the ball's radius.
 */
export function timeToBox(dx: number, dy: number, halfX: number, halfY: number, vx: number, vy: number): number {
  const aheadX = vx < 0 ? -dx : dx
  const aheadY = vy < 0 ? -dy : dy
  const speedX = Math.abs(vx)
  const speedY = Math.abs(vy)
  // Dividing by a speed of 0 gives just the infinities needed.
  const enter = Math.max((aheadX - halfX) / speedX, (aheadY - halfY) / speedY, 0)
  const leave = Math.min((aheadX + halfX) / speedX, (aheadY + halfY) / speedY)
  const isOutside = Math.max(aheadX - halfX, aheadY - halfY) >= -SKIN
  return isOutside && leave - enter > GRAZE ? enter : Infinity
}
