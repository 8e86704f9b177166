import { execFileSync, spawn } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { Page } from '@playwright/test'

/** A folder outside the checkout, with the tarball in it, and the package installed from that in `from-pack`. */
const scratch = process.env.MYRIAD_SCRATCH
if (!scratch) throw new Error('Run these through scripts/check-package.mjs.')

export const run = (cwd, command, ...words) =>
  execFileSync(command, words, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] })

function installed(folder) {
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline')
  return folder
}

export function createProject(name) {
  const folder = join(scratch, `${name}-${process.pid}`)
  run(join(scratch, 'from-pack'), 'npx', '--no', '--', 'myriad', 'create', folder)
  return installed(folder)
}

export function copyExample(name) {
  const folder = join(scratch, 'examples', name)
  mkdirSync(folder, { recursive: true })
  cpSync(join('examples', name), folder, { recursive: true, filter: (path) => !/node_modules|dist|lock/.test(path) })
  return installed(folder)
}

export const linesIn = (...files) =>
  files
    .map((file) => readFileSync(file, 'utf8'))
    .join('')
    .split('\n').length - 1

/** Runs Vite's `dev` or `preview` in a project, on a free port. */
export function serve(cwd, mode, ...words): Promise<{ url: string; stop(): void }> {
  const server = spawn(process.execPath, ['node_modules/vite/bin/vite.js', mode, '--port', '0', ...words], {
    cwd,
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  process.on('exit', () => server.kill())
  return new Promise((resolve, reject) => {
    server.on('exit', () => reject(new Error(`vite ${mode} stopped.`)))
    server.stdout.on('data', (data) => {
      const url = /http:\S+/.exec(stripVTControlCharacters(String(data)))?.[0]
      if (url) resolve({ url, stop: () => server.kill() })
    })
  })
}

export async function boardIsDrawn(page: Page) {
  await page.locator('.scene > canvas[data-display-objects]').waitFor({ state: 'attached' })
}
