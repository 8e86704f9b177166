import { defineConfig } from '@playwright/test'
import { LAUNCH_OPTIONS } from './scripts/browsers.mjs'

// The tests run against the build, on a port that each worker's own server picks: see tests/browser/support.
export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  forbidOnly: true,
  // Without a GPU, one browser keeps two cores busy. The limits are there to catch a hang, not to judge speed.
  workers: 1,

  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { viewport: { width: 1280, height: 720 }, serviceWorkers: 'block', launchOptions: LAUNCH_OPTIONS },
})
