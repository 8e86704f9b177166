import { gameIds } from '../host/games.ts'
import { installWorker } from '../host/workers.ts'
import { site } from '../view-kit/site.ts'
import { startApp } from './app.tsx'
import { type ArcadeGame, installCatalog } from './catalog.ts'
import { FileDrop, openFile } from './file-drop.tsx'
import { Menu } from './menu/menu.tsx'
import { installLauncher, notFound, showAddress } from './navigation.ts'
import { PAGES } from './pages.ts'
import { levels, scores, toolLoaders } from './play/tools.ts'
import { readRoute } from './route.ts'
import { offerSharing } from './sharing/offer.ts'
import { offerWorkshop } from './workshop.ts'
import './styles/base.css'

const loadLauncher = (): Promise<typeof import('./game-screen/open-game.ts')> => import('./game-screen/open-game.ts')

/** Starts the whole arcade in an element. It takes the page's address and keys. */
export function startShell(element: HTMLElement, games: readonly ArcadeGame[], createWorker?: () => Worker): void {
  installCatalog(games)
  installWorker(createWorker)
  installLauncher(async (launch, opener) => (await loadLauncher()).openGame(launch, opener))
  site.openFile = openFile
  toolLoaders.set(levels, async () => (await import('./dialogs/own-levels.tsx')).LevelsAndOwn)
  toolLoaders.set(scores, async () => (await import('./dialogs/scores.tsx')).Scores)
  offerSharing()
  offerWorkshop()
  startApp(element, openAddress, <FileDrop />)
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
