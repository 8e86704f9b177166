// The arcade as it is hosted.
import { keepForOffline } from '../shell/offline.ts'
import { startShell } from '../shell/start.tsx'
import { SHIPPED_GAMES } from './shipped-games.ts'

startShell(
  document.getElementById('app') as HTMLElement,
  SHIPPED_GAMES,
  () => new Worker(new URL('./web-worker.ts', import.meta.url), { type: 'module' }),
)
keepForOffline()
