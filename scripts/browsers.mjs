import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

/** The program that a setting names, or else the first of `names` on PATH. */
function findProgram(setting, names) {
  const chosen = process.env[setting]
  if (chosen && !existsSync(chosen)) throw new Error(`${setting} is set to ${chosen}, which does not exist.`)
  return chosen || findOnPath(names)
}

export function findFirefox() {
  return findProgram('FIREFOX_PATH', ['firefox-esr', 'firefox'])
}

export function findWebKitDriver() {
  return findProgram('WEBKIT_DRIVER_PATH', ['WebKitWebDriver'])
}

/** Undefined leaves Playwright to use its own download. */
export function findChromium() {
  return findProgram('CHROMIUM_PATH', ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'])
}

export const LAUNCH_OPTIONS = {
  executablePath: findChromium(),
  args: ['--disable-quic', '--enable-unsafe-swiftshader'],
}
