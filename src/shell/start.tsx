import type { JSX } from 'preact'
import { render } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { formatCount } from '../engine/text/wording.ts'
import { gameIds } from '../host/games.ts'
import { installWorker } from '../host/workers.ts'
import { Button } from '../view-kit/ui/button.tsx'
import { openDialogs } from '../view-kit/ui/dialog.tsx'
import { placeFocus } from '../view-kit/ui/focus.ts'
import { Notices } from '../view-kit/ui/notices.tsx'
import { Question } from '../view-kit/ui/question.tsx'
import { type ArcadeGame, installCatalog } from './catalog.ts'
import { FileDrop } from './file-drop.tsx'
import { Menu } from './menu/menu.tsx'
import { installLauncher, loading, notFound, screen, showAddress } from './navigation.ts'
import { PAGES } from './pages.ts'
import { readRoute, writeRoute } from './route.ts'
import './styles/base.css'

/** Starts the whole arcade in an element. It takes the page's address and keys. */
export function startShell(element: HTMLElement, games: readonly ArcadeGame[], createWorker?: () => Worker): void {
  installCatalog(games)
  installWorker(createWorker)
  render(<App />, element)
  followAddress()
}

function App(): JSX.Element {
  const cameFrom = useRef<string>(undefined)
  useLayoutEffect(() => {
    if (!screen.value) return
    const { name } = readRoute(location.hash)
    if (cameFrom.current) placeFocus(name === '' ? cameFrom.current : undefined)
    cameFrom.current = writeRoute(name)
  }, [screen.value])

  return (
    <>
      {screen.value?.element}
      <Loading />
      <FileDrop />
      <Question />
      {/* A game has them in its status bar. */}
      {openDialogs.value === 0 && !screen.value?.session && <Notices />}
    </>
  )
}

/** It fades in late, so that a quick start shows no flash. */
function Loading(): JSX.Element | null {
  if (!loading.value) return null
  const { built, total, cancel } = loading.value
  const count = total ? `${formatCount(built ?? 0)} of ${formatCount(total)}` : formatCount(built ?? 0)
  return (
    <section class="loading card" aria-label="Loading">
      <h2>{built === undefined ? 'Loading' : 'Building the world'}</h2>
      {built && total ? (
        <progress key="known" value={built} max={total} aria-label="Progress" />
      ) : (
        <progress aria-label="Progress" />
      )}
      {built ? <p>{count} entities</p> : null}
      <Button label="Cancel" onPress={cancel} />
    </section>
  )
}

const loadLauncher = (): Promise<typeof import('./game-screen/open-game.ts')> => import('./game-screen/open-game.ts')

function followAddress(): void {
  installLauncher(async (launch, opener) => (await loadLauncher()).openGame(launch, opener))
  window.addEventListener('hashchange', openAddress)
  openAddress()
}

function openAddress(): void {
  const { name, query } = readRoute(location.hash)
  const isGame = gameIds().includes(name)
  showAddress(isGame, async (opener) => {
    if (isGame) return (await loadLauncher()).openLink(name, query, opener)
    if (name === '') return { title: '', element: <Menu /> }
    if (!Object.hasOwn(PAGES, name)) return notFound('There is no such page in the arcade.')
    const Page = await PAGES[name].load()
    return { title: PAGES[name].title, element: <Page key={location.hash} query={query} /> }
  })
}
