// What a game's controls do when they are pressed, held or moved, whichever device does it.
import { effect, untracked } from '@preact/signals'
import { InputError } from '../../engine/errors.ts'
import type { Point } from '../../render/board-camera.ts'
import type { Control } from '../../view-kit/game-view.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { notifyError } from '../../view-kit/ui/notices.tsx'

/** Where an analogue control is, which key last moved it, and the line that the rules last had from it. */
interface Position {
  key: string
  line: string
  sent?: string
}

/** A stick at full tilt, in the whole numbers that a line holds. */
const FULL_TILT = 100

/** By the key or button that holds each down. Like the devices themselves, it outlasts a session. */
const controlsDown = new Map<string, Control>()
const positions = new WeakMap<PageSession, Map<Control, Position>>()

export function availableControls({ view }: PageSession, update: PageSession['latest']): Control[] {
  return update.replay ? [] : view.controls.filter((control) => control.when?.(update) ?? true)
}

export function controlsOn(session: PageSession, key: string): Control[] {
  return availableControls(session, session.latest).filter(({ keys }) => keys.includes(key))
}

export function usesKey({ view }: PageSession, isWanted: (key: string) => boolean): boolean {
  return view.controls.some(({ keys }) => keys.some(isWanted))
}

export function pressControl(session: PageSession, control: Control, isRepeat = false): void {
  if (isRepeat && (!control.repeats || session.isBusy)) return
  session.isAskingToQuit.value = false
  // A shot goes where the player is aiming now.
  sendPositions(session)
  if (control.line !== undefined) session.send(control.line)
  else if (control.press) control.press(session)
  else session.begin()
}

export function keyDown(session: PageSession, key: string, control: Control, isRepeat = false): void {
  controlsDown.set(key, control)
  setHeld(session, control, true)
  pressControl(session, control, isRepeat)
}

/** Returns whether the key was holding a control down. */
export function keyUp(session: PageSession, key: string): boolean {
  const control = controlsDown.get(key)
  controlsDown.delete(key)
  if (control && ![...controlsDown.values()].includes(control)) setHeld(session, control, false)
  return control !== undefined
}

export function releaseAll(session: PageSession): void {
  controlsDown.clear()
  for (const control of session.view.controls) setHeld(session, control, false)
}

export function setHeld(session: PageSession, { holds }: Control, isDown: boolean): void {
  if (holds === undefined || session.held.has(holds) === isDown) return
  if (isDown) session.held.add(holds)
  else session.held.delete(holds)
  if (isListening(session)) tell(session, [...takeNewPositions(session), ...heldLines(session)])
}

/** Moves the controls on a stick, or on another key that gives a direction. `x` and `y` run from -1 to 1. */
export function tilt(session: PageSession, key: string, direction: Point, { takesOver = true } = {}): void {
  move(session, key, direction, (share) => Math.round(FULL_TILT * share), takesOver)
}

/** Without `takesOver`, it leaves alone a control that another key has moved since. */
export function move(
  session: PageSession,
  key: string,
  point: Point,
  round: (value: number) => number,
  takesOver: boolean,
): void {
  const known = positions.get(session) ?? new Map<Control, Position>()
  positions.set(session, known)
  for (const control of controlsOn(session, key)) {
    const old = known.get(control)
    if (!takesOver && old && old.key !== key) continue
    control.move?.(session, point)
    if (control.line !== undefined)
      known.set(control, { ...old, key, line: `${control.line} ${round(point.x)} ${round(point.y)}` })
  }
}

/** Tells the rules of each analogue control that has moved since they last heard. */
export function sendPositions(session: PageSession): void {
  if (isListening(session) && !session.isIntroShown.value) tell(session, takeNewPositions(session))
}

/**
 * Holds whatever was down through a restart. And since keys come and go unheard while the clock is stopped, and undo or
 * a load brings back those of another time, it tells the rules of everything whenever the clock starts.
 */
export function keepRulesInformed(session: PageSession): void {
  for (const [key, control] of controlsDown) {
    if (session.view.controls.includes(control)) setHeld(session, control, true)
    else controlsDown.delete(key)
  }
  const stop = effect(() => {
    if (session.isRunning) untracked(() => tell(session, [...takeNewPositions(session, true), ...heldLines(session)]))
  })
  session.ended.addEventListener('abort', stop)
}

function isListening(session: PageSession): boolean {
  return session.isRunning || !session.hasClock.value
}

function takeNewPositions(session: PageSession, takesAll = false): string[] {
  const moved = [...(positions.get(session)?.values() ?? [])].filter(({ line, sent }) => takesAll || line !== sent)
  for (const position of moved) position.sent = position.line
  return moved.map(({ line }) => line)
}

/** A line that is no news to the rules changes nothing, and is not logged. */
function heldLines({ game, view, held }: PageSession): string[] {
  return game.keys
    .filter((key) => view.controls.some(({ holds }) => holds === key))
    .map((key) => `${held.has(key) ? 'hold' : 'release'} ${key}`)
}

function tell(session: PageSession, lines: string[]): void {
  if (lines.length === 0 || session.ended.aborted) return
  if (session.isWatching.value || session.offer.value || session.isStress) return
  // Any other failure is already on screen as the session's fault.
  session
    .exchange((spare) => session.host.call('edit', lines, spare))
    .catch((error) => error instanceof InputError && notifyError(error))
}
