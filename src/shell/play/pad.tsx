import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import type { Control } from '../../view-kit/game-view.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { Icon } from '../../view-kit/ui/icon.tsx'
import { setHeld } from './held-controls.ts'
import { availableControls, keyName, pressControl } from './keyboard.ts'
import './pad.css'

const REPEAT_AFTER_MS = 380
const REPEAT_EVERY_MS = 150

/** A button for each of a game's controls: large under a thumb, and a small row beside a mouse. */
export function Pad({ session }: { session: PageSession }): JSX.Element | null {
  const labels = useComputed(() =>
    JSON.stringify(availableControls(session, session.update.value).map(({ label }) => label)),
  ).value
  const controls = session.view.controls.filter(
    ({ label, button }) => button !== 'none' && JSON.parse(labels).includes(label),
  )
  if (controls.length === 0) return null
  const buttonsFor = (isAction: boolean): JSX.Element[] =>
    controls
      .filter(({ button }) => (button === 'action') === isAction)
      .map((control) => <PadButton key={control.label} session={session} control={control} />)
  return (
    <section class="pad" aria-label="Controls">
      <div class="directions">{buttonsFor(false)}</div>
      <div class="pad-actions">{buttonsFor(true)}</div>
    </section>
  )
}

function PadButton({ session, control }: { session: PageSession; control: Control }): JSX.Element {
  const { label, icon, button, keys } = control
  const timer = useRef<number>(undefined)
  const release = (): void => {
    clearTimeout(timer.current)
    setHeld(session, control, false)
  }
  const press = (isRepeat: boolean): void => {
    pressControl(session, control, isRepeat)
    timer.current = window.setTimeout(() => press(true), isRepeat ? REPEAT_EVERY_MS : REPEAT_AFTER_MS)
  }
  useEffect(() => release, [])

  return (
    <button
      type="button"
      class={`button ${button}`}
      aria-label={label}
      title={keys.length > 0 ? `${label} (${keyName(keys[0])})` : label}
      // It acts on the press, not the release, and leaves the focus with the game.
      onPointerDown={(event) => {
        event.preventDefault()
        release()
        setHeld(session, control, true)
        press(false)
      }}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      onClick={(event) =>
        event.detail === 0 && !('pointerType' in event && event.pointerType) && pressControl(session, control)
      }
    >
      <Icon name={icon} />
      {button === 'action' && <span>{label}</span>}
    </button>
  )
}
