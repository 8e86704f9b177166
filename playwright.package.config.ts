import { defineConfig } from '@playwright/test'
import arcade from './playwright.config.ts'

// Other people's projects, installed from the packed package. scripts/check-package.mjs runs these.
export default defineConfig({ ...arcade, testDir: 'tests/package', projects: undefined, timeout: 600_000 })
