import assert from 'node:assert/strict'
import { inArcade, mainThreadMsPerFrame } from './frame-cost.ts'
import { figure, target } from './report.ts'

const WORLDS = [
  { label: 'a million ghosts', address: 'maze?preset=million', mustConfirm: true },
  { label: 'a million organisms', address: 'ecosystem?preset=million', mustConfirm: true },
  { label: 'the storm of balls', address: 'breakout?preset=storm', mustConfirm: false },
]

export async function measure() {
  for (const { label, address, mustConfirm } of WORLDS) {
    await inArcade(`${address}&seed=1`, async (page) => {
      const observe = () => page.evaluate(() => window.myriad.observe())
      if (mustConfirm) await page.getByRole('button', { name: 'Build it' }).click()
      await page.getByRole('button', { name: 'Play', exact: true }).click()
      const run = page.getByRole('banner').getByRole('button', { name: 'Run', exact: true })
      if (await run.isVisible()) await run.click()
      await page.waitForTimeout(3000)
      assert.equal(await page.locator('.scene > canvas').getAttribute('data-renderer'), 'webgl')

      const before = await observe()
      const startedAt = performance.now()
      const { own, all } = await mainThreadMsPerFrame(page)
      const after = await observe()
      assert(after.status === 'playing' && after.tick > before.tick, `${label} stopped running`)
      target(`Main thread per frame, ${label}`, own, 'ms', { atMost: 4 })
      figure("  with the browser's copying of the canvas", all, 'ms')
      figure(
        '  while its worker played',
        (1000 * (after.tick - before.tick)) / (performance.now() - startedAt),
        'ticks a second',
      )
    })
  }
}
