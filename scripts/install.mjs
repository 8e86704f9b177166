// Installs whatever is missing, so that `npm start` and `npm test` work on a fresh machine.
import { execSync } from 'node:child_process'
import { existsSync, statSync } from 'node:fs'
import { findChromium } from './browsers.mjs'

const run = (command) => execSync(command, { stdio: 'inherit' })
const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0

if (modifiedAt('node_modules/.package-lock.json') < modifiedAt('package-lock.json')) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund')
}

if (process.argv.includes('--browser') && !findChromium()) {
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version')
  run(canUseApt ? 'apt-get update -qq && apt-get install -y -qq chromium' : 'npx playwright install chromium')
}
