import { defineConfig } from 'vite'

export default defineConfig({
  // Relative paths, so that the site runs from any folder.
  base: './',
  worker: { format: 'es' },
  optimizeDeps: { entries: ['index.html', 'src/worker.ts'] },
  // With source maps, an error in a system is shown with your file and line. Phaser is one large chunk.
  build: { sourcemap: true, chunkSizeWarningLimit: 3000 },
})
