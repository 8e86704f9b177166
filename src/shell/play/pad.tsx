import { useComputed, useSignal } from '@preact/signals'
import type { JSX, TargetedPointerEvent } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { isTouch } from '../../view-kit/device.ts'
import type { Control } from '../../view-kit/game-view.ts'
import { isAnalogue, STICKS } from '../../view-kit/keys.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { Icon } from '../../view-kit/ui/icon.tsx'
import { labelOfKey } from './control-list.tsx'
import { availableControls, pressControl, setHeld, tilt } from './controls.ts'
import { keyName } from './keyboard.ts'
import './pad.css'

const REPEAT_AFTER_MS = 380
const REPEAT_EVERY_MS = 150
/** How far from a stick's centre a thumb tilts it fully, as a share of its width. */
const FULL_TILT_AT = 0.35

/** A button for each of a game's controls: large under a thumb, and a small row beside a mouse. */
export function Pad({ session }: { session: PageSession }): JSX.Element | null {
  const labels = useComputed(() =>
    JSON.stringify(availableControls(session, session.update.value).map(({ label }) => label)),
  ).value
  const controls = session.view.controls.filter(
    ({ label, button }) => button !== 'none' && JSON.parse(labels).includes(label),
  )
  const buttons = controls.filter(({ keys }) => !keys.some(isAnalogue))
  const [left, right] = STICKS.map((stick) => {
    const control = isTouch.value && controls.find(({ keys }) => keys.includes(stick))
    return control && <Stick session={session} stick={stick} label={control.label} />
  })
  if (buttons.length === 0 && !left && !right) return null
  const buttonsFor = (isAction: boolean): JSX.Element[] =>
    buttons
      .filter(({ button = 'action' }) => (button === 'action') === isAction)
      .map((control) => <PadButton key={control.label} session={session} control={control} />)
  return (
    <section class="pad" aria-label="Controls">
      {left}
      <div class="directions">{buttonsFor(false)}</div>
      <div class="pad-actions">{buttonsFor(true)}</div>
      {right}
    </section>
  )
}

/** A gamepad's stick, for a thumb. */
function Stick({ session, stick, label }: { session: PageSession; stick: string; label: string }): JSX.Element {
  const knob = useSignal({ x: 0, y: 0 })
  function push(x: number, y: number): void {
    const length = Math.max(1, Math.hypot(x, y))
    knob.value = { x: x / length, y: y / length }
    tilt(session, stick, knob.value)
  }
  function follow({ currentTarget, pointerId, clientX, clientY }: TargetedPointerEvent<HTMLElement>): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return
    const { left, top, width } = currentTarget.getBoundingClientRect()
    push((clientX - left - width / 2) / (FULL_TILT_AT * width), (clientY - top - width / 2) / (FULL_TILT_AT * width))
  }
  return (
    <div
      class="stick"
      role="application"
      aria-label={`${label} stick`}
      style={{ '--x': knob.value.x, '--y': knob.value.y }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId)
        follow(event)
        session.begin()
      }}
      onPointerMove={follow}
      onLostPointerCapture={() => push(0, 0)}
      // Or Chromium ends a quick drag with an unseen fling, and spends the next tap on stopping it.
      onTouchMove={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    >
      <span>{label}</span>
    </div>
  )
}

function PadButton({ session, control }: { session: PageSession; control: Control }): JSX.Element {
  const { label, icon = 'step', button = 'action', keys } = control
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
      title={keys.length > 0 ? `${label} (${keyName(labelOfKey(keys[0]))})` : label}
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
