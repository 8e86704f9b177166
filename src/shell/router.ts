import { h } from 'preact'
import { gameIds } from '../host/games.ts'
import { Menu } from './menu/menu.tsx'
import { installLauncher, notFound, showAddress } from './navigation.ts'
import { PAGES } from './pages.ts'
import { readRoute } from './route.ts'

const loadLauncher = (): Promise<typeof import('./game-screen/open-game.ts')> => import('./game-screen/open-game.ts')

export function followAddress(): void {
  installLauncher(async (launch, opener) => (await loadLauncher()).openGame(launch, opener))
  window.addEventListener('hashchange', openAddress)
  openAddress()
}

function openAddress(): void {
  const { name, query } = readRoute(location.hash)
  const isGame = gameIds().includes(name)
  showAddress(isGame, async (opener) => {
    if (isGame) return (await loadLauncher()).openLink(name, query, opener)
    if (name === '') return { title: '', element: h(Menu, {}) }
    if (!Object.hasOwn(PAGES, name)) return notFound('There is no such page in the arcade.')
    return { title: PAGES[name].title, element: h(await PAGES[name].load(), { query, key: location.hash }) }
  })
}
