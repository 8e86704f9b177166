// Every game opens, draws and takes keys in Firefox, and a recorded game of each has one hash in Node, Chromium and Firefox.
import assert from 'node:assert/strict'
import { chromium } from '@playwright/test'
import puppeteer from 'puppeteer-core'
import { findFirefox, LAUNCH_OPTIONS } from '../../scripts/browsers.mjs'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { playBot } from '../../src/engine/simulation/bots.ts'
import { FIRST_MOVES } from '../browser/support/first-moves.ts'
import { serveArcade } from '../browser/support/server.ts'
import { start } from '../support/games.ts'

const SEED = '11'
const TURNS = 150
const REAL_TIME_TICKS = 3000

async function record(id: string) {
  const game = await fetchGame(id)
  const simulation = start(game, { seed: SEED })
  const [bot = () => () => 'tick'] = Object.values(game.bots)
  playBot(simulation, bot, simulation.pace ? REAL_TIME_TICKS : TURNS)
  assert(simulation.world.tick > 5, `The recording of ${id} is too short to prove anything.`)
  return { script: simulation.script(), hash: simulation.observe().hash }
}

/** Uses only what Playwright's and Puppeteer's pages have in common. */
async function replay(page, address: string, script: string[]) {
  await page.goto(address)
  await page.waitForSelector('.scene > canvas[data-display-objects]')
  return page.evaluate(async (lines) => {
    for (const line of lines) await window.myriad.send(line)
    return (await window.myriad.observe()).hash
  }, script)
}

async function playByKeyboard(page, id: string) {
  await page.reload()
  await page.waitForSelector('.scene > canvas[data-display-objects]')
  const { hash } = await page.evaluate(() => window.myriad.observe())
  for (const key of FIRST_MOVES[id]) await page.keyboard.press(key)
  await page.waitForFunction(async (before) => (await window.myriad.observe()).hash !== before, {}, hash)
  return page.evaluate(() => document.querySelector('.scene > canvas').dataset.renderer)
}

assert(findFirefox(), 'Firefox was not found. Install it, or set FIREFOX_PATH.')
const server = await serveArcade()
const chrome = await chromium.launch(LAUNCH_OPTIONS)
const firefox = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox(), protocolTimeout: 300_000 })
try {
  for (const id of GAME_IDS) {
    const { script, hash } = await record(id)
    const address = `${server.url}#/${id}?seed=${SEED}`
    const chromePage = await chrome.newPage()
    assert.equal(await replay(chromePage, address, script), hash, `${id} differs in Chromium`)
    await chromePage.close()

    const page = await firefox.newPage()
    const errors: Error[] = []
    page.on('pageerror', (error) => errors.push(error))
    assert.equal(await replay(page, address, script), hash, `${id} differs in Firefox`)
    const renderer = await playByKeyboard(page, id)
    assert.deepEqual(errors, [])
    await page.close()
    console.log(`${id}: ${script.length} lines give ${hash} in Node, Chromium and Firefox (${renderer})`)
  }
} finally {
  await Promise.all([chrome.close(), firefox.close()])
  server.stop()
}
