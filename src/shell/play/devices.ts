// Gives a game its keyboard, its gamepad and, for controls that name it, the pointer.
import type { Point } from '../../render/board-camera.ts'
import { GAMEPAD_BUTTONS, isAnalogue, POINTER_BUTTONS, POINTERS, STICKS } from '../../view-kit/keys.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { openDialogs } from '../../view-kit/ui/dialog.tsx'
import { controlsOn, keepRulesInformed, keyDown, keyUp, move, sendPositions, tilt, usesKey } from './controls.ts'
import { listenToKeys } from './keyboard.ts'

/** A gamepad sends no events, and a scene at rest draws no frames in which to ask it. */
const POLL_MS = 16
/** An analogue control is logged at most this often, so that minutes of play stay small. */
const SEND_EVERY_MS = 40
const START_BUTTON = 9
const DEAD_ZONE = 0.18
/** A stick held still trembles by less than this. */
const TREMOR = 0.02
/** How far the left stick goes before it counts as the direction pad, in a game that has no other use for it. */
const PRESSING_TILT = 0.5
/** A pointer is rounded to a power of ten that leaves at least this many steps across the board. */
const FEWEST_STEPS = 200
const CENTRE: Point = { x: 0, y: 0 }

export function listenToDevices(session: PageSession, signal: AbortSignal): void {
  const repeat = (work: () => void, ms: number): void => {
    const timer = setInterval(work, ms)
    signal.addEventListener('abort', () => clearInterval(timer))
  }
  keepRulesInformed(session)
  listenToKeys(session, signal)
  if (usesKey(session, (key) => GAMEPAD_BUTTONS.includes(key) || STICKS.includes(key)))
    repeat(gamepadPoller(session), POLL_MS)
  const hasPointer = usesKey(session, (key) => POINTERS.includes(key) || POINTER_BUTTONS.includes(key))
  const followPointer = hasPointer ? listenToPointer(session, signal) : undefined
  if (!usesKey(session, isAnalogue)) return
  repeat(() => {
    followPointer?.()
    if (!session.isBusy) sendPositions(session)
  }, SEND_EVERY_MS)
}

function setButton(session: PageSession, key: string, isDown: boolean, wasDown: boolean): void {
  const [control] = isDown && !wasDown && openDialogs.value === 0 ? controlsOn(session, key) : []
  if (control) keyDown(session, key, control)
  if (!isDown) keyUp(session, key)
}

/** Returns what reads the pointer again, since the board may have moved under it. */
function listenToPointer(session: PageSession, signal: AbortSignal): () => void {
  const { scene } = session
  let onScreen: Point | undefined
  let buttons = 0

  function follow(takesOver = false): void {
    if (!onScreen) return
    const { width, height, focus = { x: width / 2, y: height / 2 } } = session.latest.frame
    const point = scene.toFrame(scene.camera.toBoard(onScreen))
    const steps = 10 ** Math.max(0, Math.ceil(Math.log10(FEWEST_STEPS / Math.max(1, width, height))))
    move(session, 'Pointer', point, (value) => Math.round(value * steps) / steps, takesOver)
    const distance = Math.hypot(point.x - focus.x, point.y - focus.y) || 1
    const direction = { x: (point.x - focus.x) / distance, y: (point.y - focus.y) / distance }
    tilt(session, 'PointerDirection', direction, { takesOver })
  }

  function hear(event: PointerEvent): void {
    const canvas = event.target as Element
    if (!canvas.matches?.('.scene > canvas')) return
    const { left, top } = canvas.getBoundingClientRect()
    onScreen = { x: event.clientX - left, y: event.clientY - top }
    follow(true)
    // A second button comes and goes in a `pointermove`, but a drag that began elsewhere presses nothing.
    const now = event.type === 'pointerdown' || buttons > 0 ? event.buttons : 0
    for (const [bit, key] of POINTER_BUTTONS.entries())
      setButton(session, key, ((now >> bit) & 1) === 1, ((buttons >> bit) & 1) === 1)
    buttons = now
  }

  scene.isPointerTaken = true
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
    session.inputTarget.addEventListener(type, hear, { signal })
  return follow
}

function gamepadPoller(session: PageSession): () => void {
  const hasLeftStick = usesKey(session, (key) => key === 'LeftStick')
  /** The first axis of an unknown device may be a pedal, which rests at one end. A stick shows itself by centring. */
  const seenCentred = new Set<string>()
  const sticks = [CENTRE, CENTRE]
  let before: boolean[] | undefined

  function tiltOf({ id, mapping, axes }: Gamepad, stick: number): Point | undefined {
    const [x = 0, y = 0] = axes.slice(2 * stick)
    const length = Math.hypot(x, y)
    if (stick === 0 && length <= DEAD_ZONE) seenCentred.add(id)
    if (length <= DEAD_ZONE || !(mapping === 'standard' || (stick === 0 && seenCentred.has(id)))) return undefined
    const scale = (Math.min(1, length) - DEAD_ZONE) / (1 - DEAD_ZONE) / length
    return { x: x * scale, y: y * scale }
  }

  return () => {
    const pads = session.isInFront ? connectedPads() : []
    for (const [stick, old] of sticks.entries()) {
      const now = pads.map((pad) => tiltOf(pad, stick)).find(Boolean) ?? CENTRE
      if (now === old || (now !== CENTRE && Math.hypot(now.x - old.x, now.y - old.y) < TREMOR)) continue
      sticks[stick] = now
      tilt(session, STICKS[stick], now)
    }
    const { x, y } = hasLeftStick ? CENTRE : sticks[0]
    const tilts: Record<string, number> = { GamepadUp: -y, GamepadDown: y, GamepadLeft: -x, GamepadRight: x }
    // A layout that is not the standard one is trusted only with its first button.
    const down = GAMEPAD_BUTTONS.map(
      (key = '', index) =>
        tilts[key] > PRESSING_TILT ||
        pads.some(({ mapping, buttons }) => (mapping === 'standard' || index === 0) && buttons[index]?.pressed),
    )
    // A button that is still down from the last game is no new press.
    const was = before ?? down
    before = down
    if (!session.isInFront && !was.includes(true)) return
    for (const [index, key] of GAMEPAD_BUTTONS.entries()) if (key) setButton(session, key, down[index], was[index])
    if (!down[START_BUTTON] || was[START_BUTTON] || openDialogs.value > 0) return
    // Start alone begins a new game, since any other button may be hammered as the last one ends.
    if (session.latest.status !== 'playing') void session.arcade.restart({ seed: undefined })
    else if (session.hasClock.value) session.togglePause()
  }
}

function connectedPads(): Gamepad[] {
  try {
    return Array.from(navigator.getGamepads()).filter((pad) => pad !== null)
  } catch {
    // An insecure page has no such method, and it throws where a permissions policy forbids it.
    return []
  }
}
