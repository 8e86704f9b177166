import { effect, untracked } from '@preact/signals'
import type { Control } from '../../view-kit/game-view.ts'
import type { PageSession } from '../../view-kit/session.ts'

/** Notes that a control's key or button has gone down or come up. */
export function setHeld(session: PageSession, { label, holds }: Control, isDown: boolean): void {
  if (session.held.has(label) === isDown) return
  if (isDown) session.held.add(label)
  else session.held.delete(label)
  if (holds !== undefined && (session.isRunning || !session.hasClock.value)) tellHeld(session)
}

/** While the clock is stopped, keys come and go unheard, and undo or a load brings back those of another time. */
export function tellHeldOnRunning(session: PageSession): void {
  const stop = effect(() => {
    if (session.isRunning) untracked(() => tellHeld(session))
  })
  session.ended.addEventListener('abort', stop)
}

/** Tells the rules of every key that they read. A line that is no news to them changes nothing. */
function tellHeld(session: PageSession): void {
  if (session.ended.aborted || session.isWatching.value || session.offer.value || session.isStress) return
  for (const { label, holds } of session.view.controls) {
    // A failure is already on screen as the session's fault.
    if (holds !== undefined) session.submit(`${session.held.has(label) ? 'hold' : 'release'} ${holds}`).catch(() => {})
  }
}
