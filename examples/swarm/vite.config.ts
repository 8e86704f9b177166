import { createRequire } from 'node:module'
import { defineConfig } from 'vite'

const phaser = createRequire(import.meta.url).resolve('phaser')

export default defineConfig({
  // Relative paths, so that the site runs from any folder.
  base: './',
  // Phaser's own build without Matter.js, which a GameScene cannot use. Delete this line if another scene needs it.
  resolve: { alias: { phaser: phaser.replace(/phaser\.js$/, 'phaser-arcade-physics.js') } },
  worker: { format: 'es' },
  optimizeDeps: { entries: ['index.html', 'src/worker.ts'] },
  // Phaser is one large chunk.
  build: { chunkSizeWarningLimit: 3000 },
})
