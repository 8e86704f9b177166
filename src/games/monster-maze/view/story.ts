import { signal } from '@preact/signals'
import type { GameEvent } from 'myriad-arcade/engine'
import type { Update } from 'myriad-arcade/phaser'
import { isGameKey, keyOf, type PageSession } from 'myriad-arcade/ui'
import type { MonsterMazeConfig } from '../config.ts'
import type { MonsterHud } from '../hud.ts'
import { SCENE_WORDS, type Scene } from '../scenes.ts'

export type MonsterUpdate = Update<MonsterHud, MonsterMazeConfig>
export type MonsterSession = PageSession<MonsterHud, MonsterMazeConfig>

/** A press this soon after a scene comes up was meant for the maze. It ends the scene only after a glimpse. */
const REACTION_MS = 250
const GLIMPSE_MS = 1200
/** The last scene's card comes this long after the last move. */
export const ENDING_DELAY_MS = 650
/** These keep their meaning during a scene, and leave it up. */
const OTHER_KEYS = /^(Tab|Shift|Control|Alt|Meta|F\d+|[?muv])$/

/** A scene lasts until it is skipped or the next update comes, so this is all the state that scenes need. */
const skipped = signal<MonsterUpdate | undefined>()

/** The event of the last scene that an update raised. */
export function sceneEventOf({ events }: MonsterUpdate): GameEvent | undefined {
  return events.findLast(({ type }) => type in SCENE_WORDS)
}

export function isSkipped(update: MonsterUpdate): boolean {
  return skipped.value === update
}

/** The scene that is on screen. A game that plays by itself does not stop for any. */
export function shownScene(session: MonsterSession): Scene | undefined {
  if (session.isWatching.value || session.isRunning) return undefined
  if (session.isIntroShown.value) return 'intro'
  const update = session.update.value
  const scene = sceneEventOf(update)?.type as Scene | undefined
  return scene === 'intro' || isSkipped(update) ? undefined : scene
}

/** A button that is still held when a scene comes up goes on pressing, and must not walk on behind it. */
export function makeMove(session: MonsterSession, line: string): void {
  if (!shownScene(session)) session.send(line)
}

/** Lets any key, click or tap end a scene, and keeps that input from the game, until `signal` aborts. */
export function listenForSkips(session: MonsterSession, signal: AbortSignal): void {
  let raisedAt = -Infinity
  /** The key that ended a scene does nothing more until it is pressed again. */
  let spentKey: string | undefined

  function skip(): void {
    if (session.isIntroShown.value) {
      session.begin()
      return
    }
    const update = session.latest
    const end = (): void => {
      if (session.latest === update && !signal.aborted) skipped.value = update
    }
    const isOver = update.status !== 'playing'
    const shownFor = performance.now() - raisedAt - (isOver ? ENDING_DELAY_MS : 0)
    if (shownFor >= REACTION_MS) end()
    else if (!isOver) setTimeout(end, GLIMPSE_MS - shownFor)
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code, repeat } = event
    const key = keyOf(event)
    if (!repeat) spentKey = undefined
    if (code === spentKey) swallow(event)
    const scene = shownScene(session)
    if (!scene || !isGameKey(session, event)) return
    if (event.ctrlKey || event.metaKey || event.altKey || OTHER_KEYS.test(key)) return
    if (isOnControl(event) && (key === ' ' || key === 'Enter')) return
    // Before the first move there is no game to lose, so the arcade's shortcuts may as well work.
    const isMove = session.view.controls.some(({ keys }) => keys.includes(key) || keys.includes(code))
    if (scene !== 'intro' || isMove || key === 'Escape') swallow(event)
    if (repeat) return
    spentKey = code
    skip()
  }

  /** The pad acts on the press, so that is where it must be stopped. */
  function onPointerDown(event: PointerEvent): void {
    if (!shownScene(session) || !isWithin(event, '.pad')) return
    swallow(event)
    skip()
  }

  /** Elsewhere it takes a whole click, which leaves a long card free to scroll. */
  function onClick(event: MouseEvent): void {
    const isPadByKeyboard = event.detail === 0 && isWithin(event, '.pad')
    if (!shownScene(session) || !(isPadByKeyboard || (isWithin(event, '.play-area') && !isOnControl(event)))) return
    swallow(event)
    skip()
  }

  /** The shell would put the whole card away, and the buttons that lead on with it. */
  function onPointerUp(event: PointerEvent): void {
    if (shownScene(session) && isWithin(event, '.card-backdrop')) event.stopPropagation()
  }

  session.watch(() => {
    raisedAt = performance.now()
  }, signal)
  session.inputTarget.addEventListener('keydown', onKeyDown, { signal, capture: true })
  session.inputTarget.addEventListener('pointerdown', onPointerDown, { signal, capture: true })
  session.inputTarget.addEventListener('pointerup', onPointerUp, { signal, capture: true })
  session.inputTarget.addEventListener('click', onClick, { signal, capture: true })
  signal.addEventListener('abort', () => {
    skipped.value = undefined
  })
}

function swallow(event: Event): void {
  event.preventDefault()
  event.stopPropagation()
}

function isOnControl(event: Event): boolean {
  return isWithin(event, 'button, a, summary, label, input, select, textarea')
}

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null
}
