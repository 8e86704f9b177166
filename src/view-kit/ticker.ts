import { InputError } from '../engine/errors.ts'
import type { PageSession } from './session.ts'
import { notifyError } from './ui/notices.tsx'

/** A line, or what gives one for each tick, so that a held key does the same at any frame rate. */
export type Steering = string | (() => string | undefined)

const LOCAL_BUDGET_MS = 8
const WORKER_BUDGET_MS = 16
const MAX_TICKS_STEERED = 128

/** Turns the time between frames into ticks, and has a session's host play them, one batch at a time. */
export class Ticker {
  /** Goes with the next batch. */
  steering?: Steering
  private ticksDue = 0
  private advancedAt?: number

  constructor(
    private readonly session: Pick<PageSession, 'host' | 'clock' | 'rate' | 'isRunning' | 'isBusy' | 'exchange'>,
  ) {}

  advance(): void {
    const { isRunning, clock } = this.session
    // The frame's own time is steadier than the moment at which this code happens to run.
    const now = Number(document.timeline.currentTime)
    const elapsedMs = now - (this.advancedAt ?? now)
    this.advancedAt = isRunning ? now : undefined
    if (!isRunning) return
    const rate = this.session.rate.value as number
    const due = rate === Infinity ? rate : this.ticksDue + clock.advance(elapsedMs, rate)
    // A world that cannot keep up runs slow, rather than owing ever more ticks.
    this.ticksDue = Math.min(due, Math.ceil(rate / 10) + 1)
    this.playDueTicks()
  }

  /** Sends a line that is waiting for the next batch, so that a later line cannot overtake it. */
  flushSteering(): void {
    if (typeof this.steering === 'string') void this.playTicks(0)
  }

  private playDueTicks(): void {
    const { session, ticksDue } = this
    if (session.isBusy || ticksDue === 0 || !session.isRunning) return
    this.ticksDue = 0
    void this.playTicks(ticksDue).then(() => {
      // A worker should not sit idle until the next frame is drawn.
      if (!session.host.isWorker) return
      if (session.rate.value === Infinity) this.ticksDue = Infinity
      this.playDueTicks()
    })
  }

  private playTicks(ticks: number): Promise<void> {
    const { session, steering } = this
    const lines =
      typeof steering === 'function' ? Array.from({ length: Math.min(ticks, MAX_TICKS_STEERED) }, steering) : [steering]
    this.steering = undefined
    const budgetMs = session.host.isWorker ? WORKER_BUDGET_MS : LOCAL_BUDGET_MS
    return session
      .exchange((spare) => session.host.call('advance', lines, ticks, budgetMs, spare))
      .catch((error) => void (error instanceof InputError && notifyError(error)))
  }
}
