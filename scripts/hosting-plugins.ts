import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'

/** The app manifest, and a service worker that keeps the whole build. src/shell/offline.ts registers it. */
export function installableApp(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    // A new version waits until the player asks for it, so that no file changes under a game in progress.
    registerType: 'prompt',
    includeManifestIcons: false,
    manifest: {
      name: 'Myriad Arcade',
      short_name: 'Myriad',
      description: 'Five browser games to play, tune and push to a million entities.',
      theme_color: '#12101f',
      background_color: '#12101f',
      icons: [192, 512].map((side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}`, type: 'image/png' })),
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
      maximumFileSizeToCacheInBytes: 4 * 1024 * 1024,
      clientsClaim: true,
      // Every page is index.html, and the rest of the address is after the #.
      navigateFallback: null,
    },
  })
}

/** Writes FILE.gz beside each script and style sheet, for `myriad serve` and other hosts that look for one. */
export function precompressed(): Plugin {
  return {
    name: 'precompressed',
    writeBundle({ dir = '.' }): void {
      const folder = join(dir, 'assets')
      for (const name of readdirSync(folder).filter((file) => /\.(js|css)$/.test(file))) {
        writeFileSync(join(folder, `${name}.gz`), gzipSync(readFileSync(join(folder, name))))
      }
    },
  }
}
