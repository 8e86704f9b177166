// In Firefox and WebKit, every game opens, draws, takes keys, and is saved, reloaded and taken through a file.
// A recorded game of each has one hash in those two, in Chromium and in Node. Name games to check only those.
import assert from 'node:assert/strict'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import puppeteer from 'puppeteer-core'
import { findFirefox, findWebKitDriver, LAUNCH_OPTIONS } from '../../scripts/browsers.mjs'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { loadSimulation } from '../../src/engine/persistence/save.ts'
import { readSaveFile } from '../../src/engine/persistence/save-file.ts'
import { playBot } from '../../src/engine/simulation/bots.ts'
import { FIRST_MOVES } from '../browser/support/first-moves.ts'
import { serveArcade } from '../browser/support/server.ts'
import { start } from '../support/games.ts'
import { launchWebKit } from './webkit.ts'

const SEED = '11'
const TURNS = 150
const REAL_TIME_TICKS = 3000
const PATIENCE_MS = 60_000

/** A bot's game, stopped short of its end so that it can be saved. */
async function record(id: string) {
  const game = await fetchGame(id)
  const [bot = () => () => 'tick'] = Object.values(game.bots)
  const play = (ticks?: number) => {
    const simulation = start(game, { seed: SEED })
    playBot(simulation, bot, ticks ?? (simulation.pace ? REAL_TIME_TICKS : TURNS))
    return simulation
  }
  const simulation = play(play().world.tick - 1)
  assert(simulation.world.tick > 5, `The recording of ${id} is too short to prove anything.`)
  return { game, script: simulation.script(), hash: simulation.observe().hash }
}

async function until(what: string, holds: () => Promise<unknown>) {
  for (const deadline = Date.now() + PATIENCE_MS; !(await holds()); await pause(100)) {
    assert(Date.now() < deadline, `Waited in vain for ${what}.`)
  }
}

const hashIn = (page) => page.evaluate(async () => (await window.myriad?.observe())?.hash)

function press(page, name: string) {
  return until(`the button "${name}"`, () =>
    page.evaluate((wanted) => {
      const buttons = (document.querySelector('dialog[open]') ?? document).querySelectorAll('button')
      const found = [...buttons].find((one) => (one.ariaLabel ?? one.textContent).trim().startsWith(wanted))
      found?.click()
      return found !== undefined
    }, name),
  )
}

/** Opens or reloads a page, after making sure that it has had no error, and waits for its board. */
async function open(page, address?: string) {
  await expectNoErrors(page)
  await (address ? page.goto(address) : page.reload())
  await page.evaluate(() => {
    window.errors = []
    addEventListener('error', ({ message }) => window.errors.push(message))
    addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)))
  })
  await until('the board', () => page.evaluate(() => !!document.querySelector('.scene > canvas[data-display-objects]')))
}

async function expectNoErrors(page) {
  assert.deepEqual(await page.evaluate(() => window.errors ?? []), [])
}

async function replay(page, address: string, script: string[]) {
  await open(page, address)
  await page.evaluate(async (lines) => {
    for (const line of lines) await window.myriad.send(line)
  }, script)
  return hashIn(page)
}

async function playByKeyboard(page, id: string, address: string) {
  await open(page, address)
  const hash = await hashIn(page)
  for (const key of FIRST_MOVES[id]) await page.keyboard.press(key)
  await until('the keys to act', async () => (await hashIn(page)) !== hash)
  return page.evaluate(() => document.querySelector('.scene > canvas').dataset.renderer)
}

async function saveAndReload(page, hash: string) {
  await press(page, 'Saves')
  await press(page, 'Save here')
  await until('the save', () => page.evaluate(() => document.body.textContent.includes('Saved by you')))
  await open(page)
  await press(page, 'Saves')
  await press(page, 'Save 1')
  await until('the saved game', async () => (await hashIn(page)) === hash)
}

/** The file is taken as the page hands it over, since WebKit would ask a person where to put it. */
async function saveToFile(page): Promise<Uint8Array> {
  await page.evaluate(() => {
    const { createObjectURL } = URL
    HTMLAnchorElement.prototype.click = () => {}
    URL.createObjectURL = (blob) => {
      window.handedOver = blob
      return createObjectURL(blob)
    }
  })
  await press(page, 'Saves')
  await press(page, 'Save to a file')
  await until('the file', () => page.evaluate(() => window.handedOver !== undefined))
  return new Uint8Array(await page.evaluate(async () => [...new Uint8Array(await window.handedOver.arrayBuffer())]))
}

async function loadFile(page, path: string, hash: string) {
  assert.notEqual(await hashIn(page), hash)
  await press(page, 'Saves')
  await until('the dialog', () => page.evaluate(() => !!document.querySelector('dialog input[type=file]')))
  await (await page.$('dialog input[type=file]')).uploadFile(path)
  await until('the game from the file', async () => (await hashIn(page)) === hash)
}

assert(findFirefox(), 'Firefox was not found. Install it, or set FIREFOX_PATH.')
assert(findWebKitDriver(), 'WebKitWebDriver was not found. Install webkit2gtk-driver, or set WEBKIT_DRIVER_PATH.')
const named = process.argv.filter((word) => GAME_IDS.includes(word))
const recordings = await Promise.all((named.length > 0 ? named : GAME_IDS).map(record))
const folder = mkdtempSync(join(tmpdir(), 'myriad-'))
const server = await serveArcade()
const LAUNCHERS = {
  Firefox: () => puppeteer.launch({ browser: 'firefox', executablePath: findFirefox(), protocolTimeout: 300_000 }),
  WebKit: () => launchWebKit(findWebKitDriver()),
  // Only its hashes are checked, and WebGL without a GPU would take most of the time.
  Chromium: () => chromium.launch({ ...LAUNCH_OPTIONS, args: [...LAUNCH_OPTIONS.args, '--disable-3d-apis'] }),
}

async function check(name: string, page, { game, script, hash }) {
  const address = `${server.url}#/${game.id}?seed=`
  assert.equal(await replay(page, address + SEED, script), hash, `${game.id} differs in ${name}`)
  const same = `${game.id} in ${name}: ${script.length} lines give ${hash}, as in Node`
  // The browser tests do the rest in Chromium.
  if (name === 'Chromium') return same

  await saveAndReload(page, hash)
  const [bytes, path] = [await saveToFile(page), join(folder, `${game.id}.myriad`)]
  assert.equal(loadSimulation(game, readSaveFile(bytes, path)).observe().hash, hash)
  writeFileSync(path, bytes)
  await open(page, `${server.url}?again#/${game.id}?seed=other`)
  await loadFile(page, path, hash)
  const renderer = await playByKeyboard(page, game.id, `${address}1`)
  await expectNoErrors(page)
  return `${same}; saved, reloaded and taken through a file (${renderer})`
}

try {
  for (const [name, launch] of Object.entries(LAUNCHERS)) {
    const browser = await launch()
    try {
      for (const recording of recordings) {
        const page = await browser.newPage()
        console.log(await check(name, page, recording).finally(() => page.close()))
      }
    } finally {
      await browser.close()
    }
  }
} finally {
  server.stop()
  rmSync(folder, { recursive: true })
}
