import { defineConfig } from 'vitest/config'

export default defineConfig({
  cacheDir: '.cache/vite',
  // The limit is there to catch a hang. Speed is for the benchmarks to judge.
  test: { include: ['tests/**/*.test.ts'], setupFiles: 'scripts/shipped.ts', testTimeout: 120_000 },
})
