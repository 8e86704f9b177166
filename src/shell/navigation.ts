import { signal } from '@preact/signals'
import { h, type JSX } from 'preact'
import type { Recording, Replay } from '../engine/persistence/replay-file.ts'
import type { SetupOptions } from '../engine/simulation/setup.ts'
import type { Embedding } from '../view-kit/embedding.ts'
import type { PageSession } from '../view-kit/session.ts'
import { site } from '../view-kit/site.ts'
import { clearNotices, explain, notifyError } from '../view-kit/ui/notices.tsx'
import { NotFound } from './menu/not-found.tsx'
import { offerScripting } from './scripting.ts'
import type { StoredSave } from './storage/saves.ts'

/** How a new game was asked for, which tells what stored game the player may have meant. */
export interface Asking {
  /** What this tab was playing before it was reloaded: its own autosave, and then the save that it went on from. */
  ownSaves?: string[]
  /** Nothing was named but the game, or nothing but its level, so any seed will do. */
  leftOpen?: 'everything' | 'seed'
}

/** A game to open, and how. */
export type Launch = (
  | { game: string; options: SetupOptions; recording?: Recording; asking?: Asking }
  | { replay: Replay }
  | { save: Uint8Array; file: string }
  | { stored: StoredSave; fromBookmark?: boolean; isReloaded?: boolean }
) & {
  /** Go straight into play, as a restart does. */
  skipIntro?: boolean
  /** Offer no stored game in its place. */
  isNew?: boolean
  /** The address that leaving goes to, if not the menu. */
  returnTo?: string
  /** Open it there, and not as the arcade's screen. */
  embedding?: Embedding
  /** Run it as a stress world, with its figures on show. */
  isStress?: boolean
  /** The score to beat. */
  challenge?: number
}

export interface Screen {
  title: string
  element: JSX.Element
  session?: PageSession
  /** Writes this screen's address, in place of the current one or after it. */
  writeAddress?(how: 'replaceState' | 'pushState'): void
  close?(): void
}

/** What a screen is given while it opens. */
export interface Opener {
  signal: AbortSignal
  onProgress(entitiesBuilt: number, total?: number): void
  createWorker?(): Worker
}

export const screen = signal<Screen | undefined>()
export const loading = signal<{ built?: number; total?: number; cancel(): void } | undefined>()

let openGame: (launch: Launch, opener: Opener) => Promise<Screen | undefined>
let opening: { controller: AbortController; settled: Promise<unknown> } | undefined

/** Whatever opens a game also leads back here, so it is handed over at the start, and not imported. */
export function installLauncher(launcher: typeof openGame): void {
  openGame = launcher
}

/** Opens a game, and resolves to whether it opened. Until it has, the current screen stays as it is. */
export function play(launch: Launch, onFailure = notifyError): Promise<boolean> {
  if (launch.embedding) return launch.embedding.open(launch, onFailure)
  return show((opener) => openGame(launch, opener), false, onFailure)
}

/** Opens what the address now names. */
export function showAddress(isGame: boolean, open: (opener: Opener) => Promise<Screen | undefined>): void {
  offerScripting(isGame || screen.value?.session ? currentSession : undefined)
  void show(open, true)
}

/** `open` resolves to nothing if the player calls it off. */
function show(
  open: (opener: Opener) => Promise<Screen | undefined>,
  isFromAddress: boolean,
  onFailure = notifyError,
): Promise<boolean> {
  opening?.controller.abort()
  const controller = new AbortController()
  const { signal } = controller
  const cancel = (): void => controller.abort()
  const onProgress = (built: number, total?: number): void => {
    if (!signal.aborted) loading.value = { built, total, cancel }
  }
  loading.value = { cancel }

  const settled = (async (): Promise<boolean> => {
    let next: Screen | undefined
    try {
      next = await open({ signal, onProgress })
    } catch (error) {
      if (isFromAddress && !signal.aborted && !screen.value?.session) next = notFound(explain(error))
      else if (!signal.aborted) onFailure(error)
    }
    if (signal.aborted) next?.close?.()
    if (opening?.controller !== controller) return false
    loading.value = undefined
    if (next && !signal.aborted) enter(next, isFromAddress)
    else if (isFromAddress) stay()
    offerScripting(screen.value?.session && currentSession)
    return screen.value === next
  })()
  opening = { controller, settled }
  return settled
}

function enter(next: Screen, isFromAddress: boolean): void {
  const previous = screen.value
  // The way back from a restart outlasts the next restart.
  if (previous) clearNotices({ keepBriefOffers: !isFromAddress })
  screen.value = next
  previous?.close?.()
  next.writeAddress?.(isFromAddress || previous?.session ? 'replaceState' : 'pushState')
  if (site.isArcade) document.title = next.title ? `${next.title} · Myriad Arcade` : 'Myriad Arcade'
}

/** The address named something that did not open, so it goes back to naming what is on screen. */
function stay(): void {
  if (screen.value?.writeAddress) screen.value.writeAddress('replaceState')
  else location.replace('#/')
}

export function notFound(reason: string): Screen {
  return { title: 'Cannot open', element: h(NotFound, { reason }) }
}

/** Resolves once no screen is on its way. */
export async function arrival(): Promise<void> {
  // The address may just have changed, before the browser has said so.
  await new Promise((resolve) => setTimeout(resolve))
  for (let awaited: unknown; awaited !== opening; ) {
    awaited = opening
    await opening?.settled
  }
}

async function currentSession(): Promise<PageSession> {
  await arrival()
  if (!screen.value?.session) throw new Error('No game is open.')
  return screen.value.session
}
