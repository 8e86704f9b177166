import assert from 'node:assert/strict'
import { inArcade, mainThreadMsPerFrame } from './frame-cost.ts'
import { alternate, RELEASE } from './release.ts'
import { figure, target } from './report.ts'

const WORLDS = [
  { label: 'a million ghosts', address: 'maze?preset=million', mustConfirm: true },
  { label: 'a million organisms', address: 'ecosystem?preset=million', mustConfirm: true, speedUp: 2 },
  { label: 'the storm of balls', address: 'breakout?preset=storm', mustConfirm: false },
]

async function watch(page, { label, mustConfirm }) {
  const observe = () => page.evaluate(() => window.myriad.observe())
  if (mustConfirm) await page.getByRole('button', { name: 'Build it' }).click()
  await page.locator('.card .primary').first().click()
  const run = page.getByRole('button', { name: 'Run', exact: true }).first()
  if (await run.isVisible()) await run.click()
  await page.waitForTimeout(3000)
  assert.equal(await page.locator('.scene > canvas').getAttribute('data-renderer'), 'webgl')

  const before = await observe()
  const startedAt = performance.now()
  const costs = await mainThreadMsPerFrame(page)
  const seconds = (performance.now() - startedAt) / 1000
  const after = await observe()
  assert(after.status === 'playing' && after.tick > before.tick, `${label} stopped running`)
  return { ...costs, pace: (after.tick - before.tick) / seconds }
}

export async function measure() {
  for (const world of WORLDS.filter(({ address }) => address.includes(process.env.WORKLOADS ?? ''))) {
    const { release, now } = await alternate(Number(process.env.ROUNDS ?? 3), (build) =>
      inArcade(`${world.address}&seed=1`, (page) => watch(page, world), build),
    )
    target(`Main thread per frame, ${world.label}`, now.own, 'ms', { atMost: 4 })
    figure("  with the browser's copying of the canvas", now.all, 'ms')
    target(`  that, against ${RELEASE}'s ${release.all.toFixed(1)} ms`, now.all / release.all, '×', { atMost: 0.8 })
    figure(`  frames that draw, against ${RELEASE}'s ${release.drawn.toFixed(1)} ms`, now.drawn, 'ms')
    figure('  while its worker played', now.pace, 'ticks a second')
    target(`  against ${RELEASE}'s ${release.pace.toFixed(1)}`, now.pace / release.pace, '×', {
      atLeast: world.speedUp ?? 1 / 1.1,
    })
  }
}
