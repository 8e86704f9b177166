import { easedProgress, mix } from 'myriad-arcade/ui'
import type { MonsterHud } from '../hud.ts'
import type { MonsterUpdate } from './story.ts'

const STEP_MS = 220
const TURN_MS = 240
const BUMP_MS = 160
const QUARTER_TURN = Math.PI / 2
/** Undo and fast replays can move the player further than this, which would look wrong as a walk. */
const LONGEST_GLIDE = 3

/** Where the player is drawn: the middle of them, in cells, and their heading in radians clockwise from north. */
export interface Stance {
  x: number
  y: number
  heading: number
}

export interface Lamp extends Stance {
  /** 1 when it burns steadily, and 0 when it is out. */
  strength: number
  /** From 0 for a warm flame to 1 for a blue one. */
  chill: number
  /** From 0 to 1, how much of the light is a flare's, which is red. */
  flare: number
}

/** One way to draw the maze. */
export interface Look {
  setVisible(isVisible: boolean): void
  /** Hears every update, seen or not, so that the player can change looks at any moment. */
  show(update: MonsterUpdate, wasCarriedOff: boolean): void
  /** `seconds` drives whatever moves while the player stands still. */
  draw(lamp: Lamp, seconds: number): void
}

/** Eases the player from move to move. */
export class Viewpoint {
  private from: Stance = { x: 0, y: 0, heading: 0 }
  private to = this.from
  private movedAt = -Infinity
  private bumpedAt = -Infinity

  get stance(): Stance {
    const { from, to, movedAt } = this
    const walked = easedProgress(movedAt, STEP_MS)
    const heading = mix(from.heading, to.heading, easedProgress(movedAt, TURN_MS))
    const lean = 0.14 * Math.sin(Math.PI * easedProgress(this.bumpedAt, BUMP_MS))
    return {
      x: mix(from.x, to.x, walked) + lean * Math.sin(heading),
      y: mix(from.y, to.y, walked) - lean * Math.cos(heading),
      heading,
    }
  }

  /** The player leans into the wall ahead, and comes back. */
  bump(): void {
    this.bumpedAt = performance.now()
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
