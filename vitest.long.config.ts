import { defineConfig } from 'vitest/config'
import quick from './vitest.config.ts'

// Bot campaigns and figures over many seeds, which are too slow for every run of the tests. CI runs them.
export default defineConfig({
  ...quick,
  test: { ...quick.test, include: ['tests/long/*.long.ts'], testTimeout: 600_000 },
})
