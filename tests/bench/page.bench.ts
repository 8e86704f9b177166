import assert from 'node:assert/strict'
import { AGAINST, measureBuilds, noSlower } from './against.ts'
import { inArcade, mainThreadMsPerFrame } from './frame-cost.ts'
import { figure, target } from './report.ts'

const WORLDS = [
  { label: 'a million ghosts', address: 'maze?preset=million', mustConfirm: true },
  { label: 'a million organisms', address: 'ecosystem?preset=million', mustConfirm: true },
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
    const { now, other } = await measureBuilds((build) =>
      inArcade(`${world.address}&seed=1`, (page) => watch(page, world), build),
    )
    target(`Main thread per frame, ${world.label}`, now.own, 'ms', { atMost: 4 })
    figure("  with the browser's copying of the canvas", now.all, 'ms')
    noSlower(now.all, other?.all)
    figure('  frames that draw', now.drawn, 'ms')
    figure('  while its worker played', now.pace, 'ticks a second')
    if (other)
      target(`  against ${AGAINST}'s ${other.pace.toFixed(1)}`, now.pace / other.pace, '×', { atLeast: 1 / 1.1 })
  }
}
