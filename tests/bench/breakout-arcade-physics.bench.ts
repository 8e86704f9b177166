// A tick of the storm against a step of Phaser's Arcade Physics on the same scene, in one run of Chromium.
import { resolve } from 'node:path'
import { chromium } from '@playwright/test'
import { build } from 'vite'
import { findChromium } from '../../scripts/browsers.mjs'
import { median } from './measure.ts'
import { figure, target } from './report.ts'

async function bundlePage() {
  const lib = { entry: 'tests/bench/breakout-arcade-physics.page.ts', formats: ['iife'], name: 'storm' }
  const [{ output }] = await build({
    configFile: false,
    resolve: { alias: { 'myriad-arcade/engine': resolve('src/engine/index.ts') } },
    logLevel: 'error',
    build: { lib, write: false },
  })
  return output[0].code
}

export async function measure() {
  const content = await bundlePage()
  const browser = await chromium.launch({ executablePath: findChromium() })
  try {
    const page = await browser.newPage()
    await page.addScriptTag({ content })
    const { rounds, broken } = await page.evaluate('storm.race()')
    const [ours, arcade] = ['ours', 'arcade'].map((name) => median(rounds.map((round) => round[name])))
    console.log(`  Chromium ${browser.version()}`)
    figure('our tick, 10,000 balls and 100,000 bricks', ours, 'ms')
    figure('a step of Arcade Physics', arcade, 'ms')
    target('bricks broken, ours over theirs (the loads match)', broken.ours / broken.arcade, '×', {
      atLeast: 0.67,
      atMost: 1.5,
    })
    target('Arcade Physics over ours', arcade / ours, '×', { atLeast: 5 })
  } finally {
    await browser.close()
  }
}
