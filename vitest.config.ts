import { defineConfig } from 'vitest/config'
import { OWN_PACKAGE } from './scripts/bundling.mjs'

export default defineConfig({
  cacheDir: '.cache/vite',
  resolve: OWN_PACKAGE,
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: 'scripts/shipped.ts',
    // The limit is there to catch a hang. Speed is for the benchmarks to judge.
    testTimeout: 120_000,
    maxWorkers: '100%',
    // Loading the five games again for each file would cost a third of the run. So a test must undo what it stubs.
    isolate: false,
  },
})
