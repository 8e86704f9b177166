import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { formatCount } from '../../engine/text/wording.ts'
import { isTouch } from '../../view-kit/device.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { openDialogs } from '../../view-kit/ui/dialog.tsx'
import { Notices } from '../../view-kit/ui/notices.tsx'
import './status-bar.css'

const QUIT_QUESTION = { touch: 'Quit this game?', keys: 'Quit? Press Y to leave, or any other key to play on.' }

export function StatusBar({ session }: { session: PageSession }): JSX.Element {
  const { view, update, isAskingToQuit } = session
  // As text, so that a frame in which no figure changed renders nothing.
  const figuresJson = useComputed(() => JSON.stringify(view.status(update.value))).value
  const figures: ReturnType<typeof view.status> = JSON.parse(figuresJson)
  const message = useComputed(() =>
    isAskingToQuit.value ? QUIT_QUESTION[isTouch.value ? 'touch' : 'keys'] : (view.message?.(update.value) ?? ''),
  )
  // A running clock would bury a listener in words.
  const announcement = useComputed(() => (session.isRunning ? '' : (view.announce?.(update.value) ?? '')))
  const stay = (): void => {
    isAskingToQuit.value = false
  }

  return (
    <footer class="status-bar">
      <dl>
        {figures.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{typeof value === 'number' ? formatCount(value) : value}</dd>
          </div>
        ))}
        {session.challenge !== undefined && (
          <div>
            <dt>To beat</dt>
            <dd>{formatCount(session.challenge)}</dd>
          </div>
        )}
      </dl>
      <p role="status">{message}</p>
      <p class="visually-hidden" aria-live="polite">
        {announcement}
      </p>
      {isAskingToQuit.value && (
        <div class="buttons">
          <Button label="Quit" primary onPress={() => session.leave()} />
          <Button label="Play on" onPress={stay} />
        </div>
      )}
      {openDialogs.value === 0 && session.isInFront && <Notices />}
    </footer>
  )
}
