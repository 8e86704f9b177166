import type { Point } from '../../board.ts'
import type { MonsterHud } from '../../hud.ts'
import type { Lamp } from '../viewpoint.ts'

/** The eye is at the back of the player's cell, from where the openings to either side of it can be seen. */
const SET_BACK = 0.42
/** The light goes out over this many cells inside the edge of what the rules let the player see. */
const EDGE = 0.9
/** What is left of it at the furthest cell. */
const DIMMEST = 0.07
const DOOR_GLOW_RADIUS = 1.6

/** Where the corridor is seen from, and how much light falls on each point of it. */
export class Eye {
  readonly x: number
  readonly y: number
  /** The way that it looks. To its right is (-aheadY, aheadX). */
  readonly aheadX: number
  readonly aheadY: number
  private readonly falloff: number

  constructor(
    private readonly lamp: Lamp,
    private readonly vision: MonsterHud['vision'],
    private readonly door?: Point,
  ) {
    this.aheadX = Math.sin(lamp.heading)
    this.aheadY = -Math.cos(lamp.heading)
    this.x = lamp.x - SET_BACK * this.aheadX
    this.y = lamp.y - SET_BACK * this.aheadY
    // A lamp that shows more of the maze throws its light further.
    this.falloff = 1 / (0.85 + 0.12 * Math.min(vision.forward, 24)) ** 2
  }

  /** A point of the maze, in cells in front of the eye and to its right. */
  locate({ x, y }: Point): { depth: number; aside: number } {
    const [dx, dy] = [x - this.x, y - this.y]
    return { depth: dx * this.aheadX + dy * this.aheadY, aside: dy * this.aheadX - dx * this.aheadY }
  }

  /** The light at a point that `locate` would give, `rise` cells above or below the lamp. */
  lightAt(depth: number, aside: number, rise: number): number {
    const { vision, door, aheadX, aheadY } = this
    const ahead = depth - SET_BACK
    const edge = 0.5 + Math.min(vision.forward - ahead, vision.side + 0.3 - Math.abs(aside))
    if (edge <= 0) return 0
    const spread = 1 + this.falloff * (ahead * ahead + aside * aside + 5 * rise * rise)
    let light = DIMMEST + (1.12 * this.lamp.strength) / (spread * Math.sqrt(spread))
    if (door) {
      const dx = this.x + depth * aheadX - aside * aheadY - door.x - 0.5
      const dy = this.y + depth * aheadY + aside * aheadX - door.y - 0.5
      const glow = 1 - (dx * dx + dy * dy) / DOOR_GLOW_RADIUS ** 2
      if (glow > 0) light += 0.7 * glow * glow
    }
    return edge < EDGE ? (light * edge) / EDGE : light
  }
}
