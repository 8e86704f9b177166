import type { BoardCamera } from '../../../render/board-camera.ts'
import { easedProgress, mix } from '../../../render/motion.ts'
import type { MonsterHud } from '../hud.ts'

const STEP_MS = 150
const TURN_MS = 240
const QUARTER_TURN = Math.PI / 2
/** Undo and fast replays can move the player further than this, which would look wrong as a walk. */
const LONGEST_GLIDE = 3

/** Where the player is drawn: the middle of them, in cells, and their heading in radians clockwise from north. */
export interface Stance {
  x: number
  y: number
  heading: number
}

/** Eases the player from move to move, and the camera with them. */
export class Viewpoint {
  private from: Stance = { x: 0, y: 0, heading: 0 }
  private to = this.from
  private movedAt = -Infinity

  get stance(): Stance {
    const { from, to, movedAt } = this
    const walked = easedProgress(movedAt, STEP_MS)
    const heading = mix(from.heading, to.heading, easedProgress(movedAt, TURN_MS))
    return { x: mix(from.x, to.x, walked), y: mix(from.y, to.y, walked), heading }
  }

  moveTo({ x, y, facing }: MonsterHud['player'], wasCarriedOff: boolean): void {
    const now = this.stance
    // From the last heading asked for, not the one reached, so that quick turns never spin backwards.
    const heading = nearestQuarters(Math.round(this.to.heading / QUARTER_TURN), facing) * QUARTER_TURN
    this.to = { x: x + 0.5, y: y + 0.5, heading }
    const isJump = wasCarriedOff || Math.hypot(this.to.x - now.x, this.to.y - now.y) > LONGEST_GLIDE
    this.from = isJump ? this.to : now
    this.movedAt = performance.now()
  }
}

/** The count of quarter turns that comes to `facing` and is nearest to `quarters`: the short way round. */
export function nearestQuarters(quarters: number, facing: number): number {
  return quarters + ((facing - quarters + 1) & 3) - 1
}

/** Fills the screen with the view, turned so that the player faces up. */
export function aim(
  camera: BoardCamera,
  { x, y, heading }: Stance,
  { forward, rear, side }: MonsterHud['vision'],
): void {
  const { viewport, limits, centre } = camera
  const ahead = (forward - rear) / 2
  camera.zoom = Math.min(viewport.width / (2 * side + 1), viewport.height / (forward + 1 + rear), limits.closest)
  camera.rotation = -heading
  centre.x = x + ahead * Math.sin(heading)
  centre.y = y - ahead * Math.cos(heading)
}
