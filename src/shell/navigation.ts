import { signal } from '@preact/signals'
import { h, type JSX } from 'preact'
import { GAME_IDS } from '../games/registry.ts'
import { Menu } from './menu/menu.tsx'
import { NotFound } from './menu/not-found.tsx'
import { PAGES } from './pages.ts'
import type { Launch } from './play/launch.ts'
import type { Session } from './play/session.ts'
import { readRoute } from './route.ts'
import { offerScripting } from './scripting.ts'
import { clearNotices, explain, notifyError } from './ui/notices.tsx'

export interface Screen {
  title: string
  element: JSX.Element
  session?: Session
  /** Writes this screen's address, in place of the current one or after it. */
  writeAddress?(how: 'replaceState' | 'pushState'): void
  close?(): void
}

/** What a screen is given while it opens. */
export interface Opener {
  signal: AbortSignal
  onProgress(entitiesBuilt: number, total?: number): void
}

export const screen = signal<Screen | undefined>()
export const loading = signal<{ built?: number; total?: number; cancel(): void } | undefined>()

let opening: { controller: AbortController; settled: Promise<unknown> } | undefined

export function followAddress(): void {
  window.addEventListener('hashchange', openAddress)
  openAddress()
}

/** Opens a game, and resolves to whether it opened. Until it has, the current screen stays as it is. */
export function play(launch: Launch, onFailure = notifyError): Promise<boolean> {
  return show(async (opener) => (await import('./play/launch.ts')).openGame(launch, opener), false, onFailure)
}

function openAddress(): void {
  const { name, query } = readRoute(location.hash)
  const isGame = GAME_IDS.includes(name)
  offerScripting(isGame || screen.value?.session ? currentSession : undefined)
  void show(async (opener) => {
    if (isGame) return (await import('./play/launch.ts')).openLink(name, query, opener)
    if (name === '') return { title: '', element: h(Menu, {}) }
    if (!Object.hasOwn(PAGES, name)) return notFound('There is no such page in the arcade.')
    return { title: PAGES[name].title, element: h(await PAGES[name].load(), { query, key: location.hash }) }
  }, true)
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
  if (previous && isFromAddress) clearNotices()
  screen.value = next
  previous?.close?.()
  next.writeAddress?.(isFromAddress || previous?.session ? 'replaceState' : 'pushState')
  document.title = next.title ? `${next.title} · Myriad Arcade` : 'Myriad Arcade'
}

/** The address named something that did not open, so it goes back to naming what is on screen. */
function stay(): void {
  if (screen.value?.writeAddress) screen.value.writeAddress('replaceState')
  else location.replace('#/')
}

function notFound(reason: string): Screen {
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

async function currentSession(): Promise<Session> {
  await arrival()
  if (!screen.value?.session) throw new Error('No game is open.')
  return screen.value.session
}
