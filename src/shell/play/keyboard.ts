import { characterAt, keyOf, namesOf } from '../../view-kit/keys.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { openDialogs } from '../../view-kit/ui/dialog.tsx'
import { isTyping } from '../../view-kit/ui/focus.ts'
import { screen } from '../navigation.ts'
import { actionsOf } from './actions.ts'
import { controlsOn, keyDown, keyUp, releaseAll, tilt, usesKey } from './controls.ts'

const PAN_PIXELS = 96
const PAN_KEYS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
}
/** The keys that a control on `Arrows` hears, by their places. */
const ARROW_PLACES = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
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

export function keyName(key: string): string {
  const words = (characterAt(key) ?? key).replace('Control', 'Ctrl').replace(/([a-z])([A-Z\d])/g, '$1 $2')
  return KEY_NAMES[key] ?? words.replace(/\b[a-z]\b/, (letter) => letter.toUpperCase())
}

/** Gives the game its keys until `signal` aborts. Fields, dialogs, Tab and the browser's shortcuts keep theirs. */
export function listenToKeys(session: PageSession, signal: AbortSignal): void {
  const { scene } = session
  const arrowsDown = new Set<string>()

  function onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || openDialogs.value > 0 || isTyping(event)) return
    const [target] = event.composedPath()
    const isOnButton = target instanceof Element && target.matches('button, a, summary, input')
    const pressesButton = isOnButton && (event.key === ' ' || event.key === 'Enter')
    // A key held since before the button took the focus was not meant for it.
    if (pressesButton ? event.repeat : handle(event)) event.preventDefault()
  }

  function onKeyUp(event: KeyboardEvent): void {
    scene.hearKey(event)
    if (arrowsDown.delete(event.code)) tiltArrows()
    // Some browsers press the focused button as Space comes up, wherever it went down.
    if (keyUp(session, event.code)) event.preventDefault()
  }

  function releaseKeys(): void {
    releaseAll(session)
    scene.input?.keyboard?.resetKeys()
    if (arrowsDown.size === 0) return
    arrowsDown.clear()
    tiltArrows()
  }

  function tiltArrows(): void {
    const [left, right, up, down] = Object.values(ARROW_PLACES).map((codes) =>
      Number(codes.some((code) => arrowsDown.has(code))),
    )
    const length = Math.hypot(right - left, down - up) || 1
    tilt(session, 'Arrows', { x: (right - left) / length, y: (down - up) / length })
  }

  function handle(event: KeyboardEvent): boolean {
    const modifier = event.ctrlKey || event.metaKey ? 'Control+' : ''
    const key = modifier + keyOf(event)
    if (session.isAskingToQuit.value) {
      if (PASSIVE_KEYS.includes(event.key)) return false
      if (event.repeat) return true
      session.isAskingToQuit.value = false
      if (key === 'y') session.leave()
      return key.length === 1 || key in PAN_KEYS
    }
    if (session.card.isTyped && key !== '?') return false
    const isScenes = !modifier && scene.hearKey(event)
    const pansCamera = event.shiftKey && key in PAN_KEYS && scene.canRoam && !isScenes
    if (pansCamera && !usesKey(session, (name) => name.startsWith('Shift'))) {
      scene.camera.panBy(PAN_KEYS[key][0] * PAN_PIXELS, PAN_KEYS[key][1] * PAN_PIXELS)
      return true
    }
    const [control] = namesOf(event).flatMap((name) => controlsOn(session, modifier + name))
    if (control) {
      keyDown(session, event.code, control, event.repeat)
      return true
    }
    const isArrow =
      Object.values(ARROW_PLACES).flat().includes(event.code) && controlsOn(session, `${modifier}Arrows`).length > 0
    if (isArrow) {
      arrowsDown.add(event.code)
      tiltArrows()
    }
    if (isArrow || isScenes) {
      session.begin()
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
  window.addEventListener('blur', releaseKeys, { signal })
  session.embedding?.element.addEventListener('focusout', releaseKeys, { signal })
  signal.addEventListener('abort', () => screen.value?.session || releaseAll(session))
}
