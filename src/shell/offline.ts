import { effect } from '@preact/signals'
import { notify } from '../view-kit/ui/notices.tsx'
import { screen } from './navigation.ts'

/** Fetching the whole arcade must not compete with the first game's own download. */
const CACHE_AFTER_MS = 3000

/** Keeps the arcade for offline play, and offers a new version when one has been fetched. */
export function keepForOffline(): void {
  // After another tab has updated, this one's remaining files are gone. Its games are saved, so reloading is safe.
  window.addEventListener('vite:preloadError', () => {
    notify('Part of the arcade could not be fetched. You may be offline, or there may be a newer version.', {
      isProblem: true,
      action: { label: 'Reload', run: () => location.reload() },
    })
  })
  if (!import.meta.env.PROD) return
  // It is missing without HTTPS and refused where storage is blocked. The arcade then works online only.
  setTimeout(() => register().catch(() => {}), CACHE_AFTER_MS)
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js')
  const check = (): void => {
    if (registration.waiting && navigator.serviceWorker.controller) offerUpdate(registration)
  }
  const watchInstall = (): void => registration.installing?.addEventListener('statechange', check)
  registration.addEventListener('updatefound', watchInstall)
  watchInstall()
  check()
}

/** Only on the menu, where there is no game to interrupt. */
function offerUpdate(registration: ServiceWorkerRegistration): void {
  const run = (): void => {
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload())
    // If another tab has updated already, no worker is waiting.
    if (registration.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' })
    else location.reload()
  }
  const stop = effect(() => {
    if (screen.value?.title !== '') return
    queueMicrotask(() => {
      stop()
      notify('A new version is ready. Your saves and records carry over.', { action: { label: 'Update', run } })
    })
  })
}
