import { render } from 'preact'
import { installWorker } from '../host/workers.ts'
import { App } from './app.tsx'
import { type ArcadeGame, installCatalog } from './catalog.ts'
import { followAddress } from './router.ts'
import './styles/base.css'

/** Starts the whole arcade in an element. It takes the page's address and keys. */
export function startShell(element: HTMLElement, games: readonly ArcadeGame[], createWorker?: () => Worker): void {
  installCatalog(games)
  installWorker(createWorker)
  render(<App />, element)
  followAddress()
}
