import { defineConfig } from 'vite'
import { KEEP_CONSTANTS, OWN_PACKAGE } from './scripts/bundling.mjs'
import { installableApp, precompressed } from './scripts/hosting-plugins.ts'
import { schemasPlugin } from './scripts/schemas-plugin.ts'

export default defineConfig({
  // Relative paths, so that the build runs from any folder of a static host.
  base: './',
  cacheDir: '.cache/vite',
  resolve: OWN_PACKAGE,
  publicDir: 'assets/app',
  plugins: [schemasPlugin(), installableApp(), precompressed()],
  worker: { format: 'es', rolldownOptions: { output: KEEP_CONSTANTS } },
  // Phaser is one large chunk that cannot be split. It loads with the first game.
  build: { outDir: 'dist/web', chunkSizeWarningLimit: 2000, rolldownOptions: { output: KEEP_CONSTANTS } },
})
