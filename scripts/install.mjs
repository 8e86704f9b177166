// Installs whatever is missing, so that `npm start` and `npm test` work on a fresh machine.
import { execSync } from 'node:child_process'
import { existsSync, statSync } from 'node:fs'
import { findChromium, findFirefox, findOnPath, findWebKitDriver } from './browsers.mjs'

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

// WebKit needs a display, and so does WebGL in headless Firefox. xvfb gives them one.
if (process.argv.includes('--firefox') && canUseApt) {
  if (!(findFirefox() && findWebKitDriver() && findOnPath(['xvfb-run'])))
    run(apt('firefox-esr webkit2gtk-driver xvfb xauth'))
}
