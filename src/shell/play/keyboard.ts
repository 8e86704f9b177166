import type { Control } from '../../view-kit/game-view.ts'
import { keyOf, positionOf } from '../../view-kit/keys.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { openDialogs } from '../../view-kit/ui/dialog.tsx'
import { isTyping } from '../../view-kit/ui/focus.ts'
import { screen } from '../navigation.ts'
import { actionsOf } from './actions.ts'
import { setHeld, tellHeldOnRunning } from './held-controls.ts'

const PAN_PIXELS = 96
const PAN_KEYS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
}
const KEY_NAMES: Record<string, string> = {
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
  ' ': 'Space',
  Escape: 'Esc',
}
/** Keys that do nothing alone, and so answer no question. */
const PASSIVE_KEYS = ['Shift', 'Control', 'Alt', 'Meta', 'Tab']

/** By `event.code`. Like the keyboard itself, it outlasts a session. */
const controlsDown = new Map<string, Control>()

export function keyName(key: string): string {
  return KEY_NAMES[key] ?? key.replace('Control', 'Ctrl').replace(/\b[a-z]\b/, (letter) => letter.toUpperCase())
}

export function availableControls({ view }: PageSession, update: PageSession['latest']): Control[] {
  return update.replay ? [] : view.controls.filter((control) => control.when?.(update) ?? true)
}

/** A move's keys go by their place on the keyboard, and any other by its letter. */
export function isMove({ button, keys }: Control): boolean {
  return /^(up|down|left|right)/.test(button) || keys.some((key) => key in PAN_KEYS)
}

export function pressControl(session: PageSession, control: Control, isRepeat = false): void {
  if (isRepeat && (!control.repeats || session.isBusy)) return
  session.isAskingToQuit.value = false
  if (control.line !== undefined) session.send(control.line)
  else if (control.press) control.press(session)
  else session.begin()
}

/** Gives the game its keys until `signal` aborts. Fields, dialogs, Tab and the browser's shortcuts keep theirs. */
export function listenToKeys(session: PageSession, signal: AbortSignal): void {
  // A key that is down through a restart stays down.
  for (const [code, control] of controlsDown) {
    if (session.view.controls.includes(control)) setHeld(session, control, true)
    else controlsDown.delete(code)
  }
  tellHeldOnRunning(session)

  function onKeyDown(event: KeyboardEvent): void {
    if (
      event.defaultPrevented ||
      event.altKey ||
      openDialogs.value > 0 ||
      isTyping(event) ||
      PASSIVE_KEYS.includes(event.key)
    )
      return
    const isOnButton = event.target instanceof Element && event.target.matches('button, a, summary, input')
    const pressesButton = isOnButton && (event.key === ' ' || event.key === 'Enter')
    // A key held since before the button took the focus was not meant for it.
    if (pressesButton ? event.repeat : handle(event)) event.preventDefault()
  }

  function onKeyUp(event: KeyboardEvent): void {
    const control = controlsDown.get(event.code)
    if (!control) return
    controlsDown.delete(event.code)
    if (![...controlsDown.values()].includes(control)) setHeld(session, control, false)
    // Some browsers press the focused button as Space comes up, wherever it went down.
    event.preventDefault()
  }

  function releaseAll(): void {
    controlsDown.clear()
    for (const control of session.view.controls) setHeld(session, control, false)
  }

  function handle(event: KeyboardEvent): boolean {
    const modifier = event.ctrlKey || event.metaKey ? 'Control+' : ''
    const key = modifier + keyOf(event)
    if (session.isAskingToQuit.value) {
      if (event.repeat) return true
      session.isAskingToQuit.value = false
      if (key === 'y') session.leave()
      return key.length === 1 || key in PAN_KEYS
    }
    if (session.card.isTyped && key !== '?') return false
    if (event.shiftKey && key in PAN_KEYS && session.scene.canRoam) {
      session.scene.camera.panBy(PAN_KEYS[key][0] * PAN_PIXELS, PAN_KEYS[key][1] * PAN_PIXELS)
      return true
    }
    const controls = availableControls(session, session.latest)
    const control =
      controls.find((move) => isMove(move) && move.keys.includes(modifier + positionOf(event))) ??
      controls.find((other) => !isMove(other) && other.keys.includes(key))
    if (control) {
      controlsDown.set(event.code, control)
      setHeld(session, control, true)
      pressControl(session, control, event.repeat)
      return true
    }
    const action = actionsOf(session).find(({ keys }) =>
      keys.includes(event.shiftKey && key === 'Control+z' ? 'Control+y' : key),
    )
    if (action && !(event.repeat && action.button !== 'camera' && action.label !== 'Undo')) action.run()
    return action !== undefined
  }

  session.inputTarget.addEventListener('keydown', onKeyDown, { signal })
  session.inputTarget.addEventListener('keyup', onKeyUp, { signal })
  // A key released in another window is never reported.
  window.addEventListener('blur', releaseAll, { signal })
  session.embedding?.element.addEventListener('focusout', releaseAll, { signal })
  signal.addEventListener('abort', () => screen.value?.session || controlsDown.clear())
}
