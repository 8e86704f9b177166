import { signal } from '@preact/signals'
import { clamp } from 'myriad-arcade/ui'
import type { BreakoutSession, BreakoutUpdate } from './types.ts'

/** Input that was meant for the ball goes on for a moment after the last brick, and must not pick a perk. */
const DEAF_MS = 700
/** The usual longest gap between the presses of a double click. */
const DOUBLE_CLICK_MS = 500

/** Turns keys, a stick and clicks into `pick` lines. */
export class PerkPicker {
  /** The place of the offer that Serve would pick. */
  readonly marked = signal<number | undefined>()
  private offeredAt = -Infinity
  private pickedAt = -Infinity
  private tilted = 0

  constructor(private readonly session: BreakoutSession) {}

  get offers(): number {
    const { frame, config, replay } = this.session.latest
    return config.autopilot || replay ? 0 : (frame.hud.run?.offers.length ?? 0)
  }

  hear({ events }: BreakoutUpdate): void {
    if (this.offers === 0) this.marked.value = undefined
    else if (events.some(({ type }) => type === 'cleared')) this.offeredAt = performance.now()
  }

  move(direction: number): void {
    if (this.isDeaf) return
    const from = this.marked.value ?? (direction > 0 ? -1 : this.offers)
    this.marked.value = clamp(from + direction, 0, this.offers - 1)
  }

  /** A stick moves the mark once each time that it is pushed over. */
  tilt(tilt: number): void {
    const direction = Math.abs(tilt) > 0.5 ? Math.sign(tilt) : 0
    if (direction !== 0 && direction !== this.tilted) this.move(direction)
    this.tilted = direction
  }

  /** With nothing marked, it marks the first. */
  confirm(): void {
    if (this.marked.value === undefined) this.move(1)
    else this.pick(this.marked.value)
  }

  pick(place: number): void {
    if (this.isDeaf) return
    this.session.send(`pick ${place + 1}`)
    this.pickedAt = performance.now()
  }

  /** A picked perk goes at once, so the second press of a double click lands on the field. */
  isSecondPress({ timeStamp }: PointerEvent): boolean {
    return timeStamp - this.pickedAt < DOUBLE_CLICK_MS
  }

  private get isDeaf(): boolean {
    return this.offers === 0 || performance.now() - this.offeredAt < DEAF_MS
  }
}
