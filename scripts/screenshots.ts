// `npm run screenshots` takes the pictures that the README and the docs show, from the last build.
import { chromium } from '@playwright/test'
import { playBot } from '../src/engine/simulation/bots.ts'
import { planGame } from '../src/engine/simulation/setup.ts'
import { Simulation } from '../src/engine/simulation/simulation.ts'
import { serveArcade } from '../tests/browser/support/server.ts'
import { LAUNCH_OPTIONS } from './browsers.mjs'
import { fetchGame } from './shipped.ts'

/** Each game is shown after its bot has played for some ticks. */
const SHOTS = [
  { id: 'maze', level: '05-the-ballroom', seed: '3', ticks: 6 },
  { id: 'breakout', preset: 'run', seed: '3', ticks: 1500 },
  { id: 'adventure', level: '1', seed: '3', ticks: 0, solved: 24 },
  { id: 'ecosystem', preset: 'living', seed: '3', ticks: 8 },
  { id: 'monster-maze', level: '4', seed: '3', ticks: 5 },
]

async function scriptFor({ id, ticks, solved, ...options }: (typeof SHOTS)[number]): Promise<string[]> {
  const game = await fetchGame(id)
  const simulation = new Simulation(game, planGame(game, options))
  if (solved) return game.solve?.(simulation)?.slice(0, solved) ?? []
  playBot(simulation, Object.values(game.bots)[0] ?? (() => () => 'tick'), ticks)
  return simulation.script() ?? []
}

const server = await serveArcade()
const browser = await chromium.launch(LAUNCH_OPTIONS)
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' })
  await page.goto(server.url)
  await page.waitForLoadState('networkidle')
  await page.screenshot({ path: 'docs/images/menu.png' })
  for (const shot of SHOTS) {
    const start = shot.preset ? `preset=${shot.preset}` : `level=${shot.level}`
    await page.goto(`${server.url}#/${shot.id}?${start}&seed=${shot.seed}`)
    await page.locator(`[data-game=${shot.id}] canvas[data-display-objects]`).waitFor()
    await page.evaluate(
      async (lines) => {
        for (const line of lines) await window.myriad?.send(line)
      },
      await scriptFor(shot),
    )
    // Long enough for glides and fades to end.
    await page.waitForTimeout(2500)
    await page.screenshot({ path: `docs/images/${shot.id}.png`, style: '.pause-sign { display: none }' })
  }
} finally {
  await browser.close()
  server.stop()
}
