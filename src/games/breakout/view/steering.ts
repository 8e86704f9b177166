import type { Point, PointerPhase } from 'myriad-arcade/phaser'
import { clamp, mix } from 'myriad-arcade/ui'
import type { BreakoutSession } from './types.ts'

/** Shares of the field that the paddle crosses in a tick. A key starts slow, so that a tap is a fine adjustment. */
const SLOWEST = 0.006
const FASTEST = 0.019
const TICKS_TO_FULL_SPEED = 12
/** Even a press that is over within one frame moves the paddle for this long. */
const TICKS_IN_TAP = 3
/** A pointer is heard this seldom, and in whole pixels, so that minutes of play fit in a link. */
const TICKS_BETWEEN_POINTINGS = 2
const NARROWEST_FIELD_IN_WHOLE_PIXELS = 200
const TAP_SLOP_PIXELS = 10
/** A thumb beside the field has less room than the paddle. */
const SIDE_DRAG_GAIN = 1.4

/** Turns the pointer, keys and a stick into `paddle` lines. Whichever moved last has the paddle. */
export class Steering {
  /** Where the pointer wants the paddle, until that has been sent. */
  private pointed?: number
  private ticksSincePointing = Infinity
  /** A stick that has not moved since the pointer or a key did is at rest, wherever that is. */
  private restingTilt = 0
  private mouseX?: number
  private drag?: { isBeside: boolean; lastX: number; paddleX: number; screenX: number; isTap: boolean }
  private tap = { direction: 0, ticksLeft: 0 }
  private run?: { direction: number; x: number; ticks: number }

  constructor(private readonly session: BreakoutSession) {}

  /** False while the player only watches. */
  get hasPaddle(): boolean {
    const { config, replay } = this.session.latest
    return !(config.autopilot || replay)
  }

  /** Hears a key or button go down. For how long it stays down is read from `session.held`. */
  press(direction: -1 | 1): void {
    this.session.begin()
    if (this.hasPaddle) this.tap = { direction, ticksLeft: TICKS_IN_TAP }
  }

  /** Resumes a paused game, and otherwise serves. */
  serve(): void {
    const { session } = this
    if (!session.isRunning || !this.hasPaddle) {
      session.begin()
      return
    }
    // The ball leaves from where the pointer is now.
    if (this.pointed !== undefined) session.send(this.lineFor(this.pointed))
    session.send('launch')
  }

  /** Gives whether it claims the drag. A mouse on a field that can be roamed keeps its drag for panning. */
  point(phase: PointerPhase, { x }: Point, event: PointerEvent): boolean {
    if (!this.hasPaddle) return false
    if (event.pointerType === 'touch') return this.touch(phase, x, event.clientX)
    // A mouse at rest also leaves the board when a dialog covers it, which must not snatch the paddle from the keys.
    if (phase !== 'leave' || event.clientX !== (this.mouseX ?? event.clientX)) this.pointed = x
    this.mouseX = event.clientX
    if (phase !== 'down' || this.session.scene.canRoam) return false
    this.serve()
    return true
  }

  /** Call before each frame's ticks. `tilt` is a stick's, from -1 to 1. */
  apply(tilt: number): void {
    const isOverruled = this.pointed !== undefined || this.keyDirection() !== 0
    if (isOverruled || tilt === 0) this.restingTilt = tilt
    const push = tilt === this.restingTilt ? 0 : tilt
    if (this.hasPaddle) this.session.steer(() => this.lineForTick(push))
  }

  private lineForTick(tilt: number): string | undefined {
    const { pointed } = this
    this.ticksSincePointing++
    if (pointed === undefined) return this.step(tilt)
    this.run = undefined
    if (this.ticksSincePointing < TICKS_BETWEEN_POINTINGS) return undefined
    this.ticksSincePointing = 0
    this.pointed = undefined
    return this.lineFor(pointed)
  }

  /** Over or under the field the paddle goes to the finger. Beside it, the paddle moves as the finger does. */
  private touch(phase: PointerPhase, x: number, screenX: number): boolean {
    const { width, hud } = this.session.latest.frame
    if (phase === 'down')
      this.drag = { isBeside: x < 0 || x > width, lastX: x, paddleX: hud.paddle.x, screenX, isTap: true }
    const { drag } = this
    if (!drag || (phase !== 'down' && phase !== 'move' && phase !== 'up')) return false
    drag.paddleX = this.keepInField(drag.isBeside ? drag.paddleX + SIDE_DRAG_GAIN * (x - drag.lastX) : x)
    drag.lastX = x
    drag.isTap &&= Math.abs(screenX - drag.screenX) < TAP_SLOP_PIXELS
    // A tap that lets go of a held ball must not first carry it away from where it was aimed.
    if (!(drag.isTap && hud.holding)) this.pointed = drag.paddleX
    if (phase === 'up') this.drag = undefined
    if (phase === 'up' && drag.isTap) this.serve()
    return true
  }

  /** With both keys down, the later one wins. */
  private keyDirection(): number {
    const [left, right] = ['left', 'right'].map((key) => this.session.held.has(key))
    return this.tap.ticksLeft > 0 || (left && right) ? this.tap.direction : Number(right) - Number(left)
  }

  /** One tick's movement. It is counted in ticks and never in frames, so the frame rate changes nothing. */
  private step(tilt: number): string | undefined {
    const { width, hud } = this.session.latest.frame
    const push = this.keyDirection() || tilt
    if (push === 0) {
      this.run = undefined
      return undefined
    }
    const direction = Math.sign(push)
    if (this.run?.direction !== direction) this.run = { direction, x: this.run?.x ?? hud.paddle.x, ticks: 0 }
    const speed = mix(SLOWEST, FASTEST, Math.min(1, this.run.ticks++ / TICKS_TO_FULL_SPEED))
    this.run.x = this.keepInField(this.run.x + push * speed * width)
    this.tap.ticksLeft--
    return this.lineFor(this.run.x)
  }

  /** It rounds outward, so that a line in whole pixels still reaches the side. */
  private keepInField(x: number): number {
    const { width, hud } = this.session.latest.frame
    return clamp(x, Math.floor(hud.paddle.width / 2), Math.ceil(width - hud.paddle.width / 2))
  }

  private lineFor(x: number): string {
    const steps = this.session.latest.frame.width < NARROWEST_FIELD_IN_WHOLE_PIXELS ? 100 : 1
    return `paddle ${Math.round(steps * this.keepInField(x)) / steps}`
  }
}
