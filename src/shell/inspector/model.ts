import { effect, signal } from '@preact/signals'
import { InputError } from '../../engine/errors.ts'
import type { Inspection, Point } from '../../host/inspector/inspector.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { throttle } from '../../view-kit/throttle.ts'

const REFRESH_MS = 250

/** What the inspector's drawer knows and can do. The world stays with the host, which may be a worker. */
export class InspectorModel {
  readonly inspection = signal<Inspection | undefined>()
  readonly filter = signal('')
  readonly skip = signal(0)
  /** The last step taken from the drawer, and what it changed. */
  readonly step = signal<{ title: string; changes: string[] } | undefined>()
  /** Why the last edit or switch was refused. */
  readonly refusal = signal<string | undefined>()
  readonly isPicking = signal(true)
  readonly isTracking = signal(false)
  private isAsking = false
  private isOutdated = false

  constructor(readonly session: PageSession) {}

  start(until: AbortSignal): void {
    const { session } = this
    // On a phone, the opening card and the drawer together would leave no board.
    session.isIntroShown.value = false
    const refreshSoon = throttle(() => until.aborted || this.refresh(), REFRESH_MS)
    this.tell(session.host.call('profile', true))
    session.watch((update) => {
      if (update.outcome !== 'none' && !update.changes) this.step.value = undefined
      void (session.isRunning ? refreshSoon() : this.refresh())
    }, until)
    const stopFiltering = effect(() => void this.refresh(this.filter.value, this.skip.value))
    until.addEventListener('abort', () => {
      stopFiltering()
      if (session.ended.aborted) return
      this.tell(session.host.call('profile', false))
      this.follow(0)
    })
  }

  follow(id: number): void {
    void this.act((spare) => this.session.host.call('follow', id, spare))
  }

  pick(point: Point, reach: number): void {
    void this.act((spare) => this.session.host.call('followNearest', point, reach, this.filter.peek(), spare))
  }

  /** Edits the followed entity, whose number may have changed since it was shown. */
  edit(words: string): Promise<boolean> {
    return this.act((spare) => this.session.host.call('editFollowed', words, spare))
  }

  /** Adds an entity, and follows it. */
  add(words: string): Promise<boolean> {
    return this.act((spare) => this.session.host.call('addAndFollow', words, spare))
  }

  send(line: string): Promise<boolean> {
    return this.act((spare) => this.session.host.call('send', line, spare))
  }

  async takeStep(line: string, title: string): Promise<void> {
    const { session } = this
    session.offer.value = undefined
    if (session.hasClock.value) session.isPaused.value = true
    if (!(await this.act((spare) => session.host.call('sendAndCompare', line, spare)))) return
    const { outcome, changes = [], status } = session.latest
    if (outcome !== 'none') this.step.value = { title, changes }
    else this.refusal.value = status === 'playing' ? 'No time passes until the player acts.' : 'The game is over.'
  }

  private async act(call: Parameters<PageSession['exchange']>[0]): Promise<boolean> {
    this.refusal.value = undefined
    try {
      await this.session.exchange(call)
      return true
    } catch (error) {
      // Any other failure is on screen as the session's fault.
      if (error instanceof InputError) this.refusal.value = error.message
      return false
    }
  }

  /** One question at a time, so that a busy worker is not buried in them. */
  private async refresh(filter = this.filter.peek(), skip = this.skip.peek()): Promise<void> {
    this.isOutdated = this.isAsking
    if (this.isAsking) return
    this.isAsking = true
    try {
      this.inspection.value = await this.session.host.call('inspect', filter, skip)
    } catch {
      // A host that has failed or closed is the session's to report.
      return
    } finally {
      this.isAsking = false
    }
    if (this.isOutdated) await this.refresh()
  }

  private tell(answer: unknown): void {
    Promise.resolve(answer).catch(() => {})
  }
}
