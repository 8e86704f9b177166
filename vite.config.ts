import { createRequire } from 'node:module'
import { defineConfig } from 'vite'
import { KEEP_CONSTANTS, OWN_PACKAGE } from './scripts/bundling.mjs'
import { installableApp, precompressed } from './scripts/hosting-plugins.ts'
import { schemasPlugin } from './scripts/schemas-plugin.ts'

const PHASER = createRequire(import.meta.url).resolve('phaser')

export default defineConfig({
  // Relative paths, so that the build runs from any folder of a static host.
  base: './',
  cacheDir: '.cache/vite',
  // Phaser's own build without Matter.js, which no game here uses.
  resolve: {
    alias: [
      ...OWN_PACKAGE.alias,
      { find: /^phaser$/, replacement: PHASER.replace(/phaser\.js$/, 'phaser-arcade-physics.js') },
    ],
  },
  publicDir: 'assets/app',
  plugins: [schemasPlugin(), installableApp(), precompressed()],
  worker: { format: 'es', rolldownOptions: { output: KEEP_CONSTANTS } },
  // Phaser is one large chunk that cannot be split. It loads with the first game.
  build: { outDir: 'dist/web', chunkSizeWarningLimit: 2000, rolldownOptions: { output: KEEP_CONSTANTS } },
})
