// Installs whatever is missing, so that `npm start` and `npm test` work on a fresh machine.
import { execSync } from 'node:child_process'
import { existsSync, statSync } from 'node:fs'
import { findChromium, findFirefox, findOnPath } from './browsers.mjs'

const run = (command) => execSync(command, { stdio: 'inherit' })
const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0

if (modifiedAt('node_modules/.package-lock.json') < modifiedAt('package-lock.json')) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund')
}

const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version')
const apt = (packages) => `apt-get update -qq && apt-get install -y -qq ${packages}`

if (process.argv.includes('--browser') && !findChromium()) {
  run(canUseApt ? apt('chromium') : 'npx playwright install chromium')
}

// Headless Firefox has WebGL only with a display, which xvfb gives it.
if (process.argv.includes('--firefox') && canUseApt && !(findFirefox() && findOnPath(['xvfb-run']))) {
  run(apt('firefox-esr xvfb xauth'))
}
