// `npm run screenshots` takes the pictures that the README and the docs show, from the last build.
// With names, as in `npm run screenshots -- menu million-lives`, it takes only those.
import { chromium, type Page } from '@playwright/test'
import { playBot } from '../src/engine/simulation/bots.ts'
import { planGame } from '../src/engine/simulation/setup.ts'
import { Simulation } from '../src/engine/simulation/simulation.ts'
import { SHIPPED_RULES } from '../src/entries/shipped-rules.ts'
import { serveArcade } from '../tests/browser/support/server.ts'
import { LAUNCH_OPTIONS } from './browsers.mjs'

/** Each game is shown after its bot has played for some ticks. */
const SHOTS = [
  { id: 'maze', level: '05-the-ballroom', seed: '3', ticks: 6 },
  { id: 'breakout', preset: 'run', seed: '3', ticks: 1500 },
  { id: 'adventure', level: '1', seed: '3', ticks: 0, solved: 24 },
  { id: 'ecosystem', preset: 'living', seed: '3', ticks: 8 },
  { id: 'monster-maze', level: '4', seed: '3', ticks: 5 },
]

async function scriptFor({ id, ticks, solved, ...options }: (typeof SHOTS)[number]): Promise<string[]> {
  const game = await SHIPPED_RULES[id]()
  const simulation = new Simulation(game, planGame(game, options))
  if (solved) return game.solve?.(simulation)?.slice(0, solved) ?? []
  playBot(simulation, Object.values(game.bots)[0] ?? (() => () => 'tick'), ticks)
  return simulation.script() ?? []
}

/** The toy, stopped on a turn at which its waves have moved and its word is whole. */
async function shootMillionLives(page: Page, url: string): Promise<void> {
  // With reduced motion it opens paused, on the whole board.
  await page.emulateMedia({ reducedMotion: 'reduce' })
  // A million specks compress badly, so the picture is a little smaller than the others.
  await page.setViewportSize({ width: 1152, height: 648 })
  await page.goto(`${url}#/ecosystem?preset=million-lives&seed=3`)
  await page.locator('.toy-life').waitFor()
  for (const line of ['tick 14', 'set word=Myriad Arcade', 'write', 'tick 10'])
    await page.evaluate((input) => window.myriad?.send(input), line)
  await page.waitForTimeout(1500)
  await page.screenshot({ path: 'docs/images/million-lives.png', style: HIDDEN })
}

const HIDDEN = '.pause-sign { display: none }'
const isWanted = (name: string): boolean => process.argv.length === 2 || process.argv.includes(name)
const server = await serveArcade()
const browser = await chromium.launch(LAUNCH_OPTIONS)
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' })
  await page.goto(server.url)
  await page.waitForLoadState('networkidle')
  if (isWanted('menu')) await page.screenshot({ path: 'docs/images/menu.png' })
  for (const shot of SHOTS.filter(({ id }) => isWanted(id))) {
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
    await page.screenshot({ path: `docs/images/${shot.id}.png`, style: HIDDEN })
  }
  if (isWanted('million-lives')) await shootMillionLives(page, server.url)
} finally {
  await browser.close()
  server.stop()
}
