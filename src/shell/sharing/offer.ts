import { site } from '../../view-kit/site.ts'
import { share, toolLoaders } from '../play/tools.ts'

export function offerSharing(): void {
  site.hasSharing = true
  toolLoaders.set(share, async () => (await import('./share.tsx')).Share)
}
