// The menu's Today card, and the daily games that it opens.
import { button, expect, myriad, observe, openGame, PLAIN_BOARD, send, sendAll, stat, test } from './support/arcade.ts'
import { cabinet, reload } from './support/menu.ts'

// Late in the evening, far west, where it is still the day before.
test.use({ ...PLAIN_BOARD, timezoneId: 'Pacific/Honolulu' })
test.beforeEach(({ page }) => page.clock.setFixedTime('2031-03-02T05:00:00Z'))

const today = (page) => page.getByRole('region', { name: 'Today' })
const solution = (seed) => myriad(['solve', 'maze', '--level', 'daily', '--seed', seed]).trim().split('\n')

async function begin(page, daily) {
  await daily.click()
  await button(page, 'Play').click()
}

async function solveAndLeave(page) {
  await sendAll(page, solution(/seed=([\d-]+)/.exec(page.url())[1]))
  await button(page, 'Leave').click()
}

test('a puzzle solved with undo says so after a reload, and the next day makes a streak', async ({ page }) => {
  await page.goto('')
  await begin(page, today(page).getByRole('button', { name: /Puzzle/ }))
  await expect(page).toHaveURL(/level=daily&seed=2031-03-02$/)
  const [choice, first, ...rest] = solution('2031-03-02')
  await sendAll(page, [choice, first, 'undo', first])
  await reload(page)
  await button(page, 'Continue').click()
  await sendAll(page, rest)
  const par = await stat(page, 'par')
  const result = `${par} moves (par ${par}), with undo`
  await button(page, 'Share your day').click()
  await expect(page.getByLabel('Line to share')).toHaveValue(
    `Myriad Arcade 2031-03-02 · Puzzle: ${result} ${new URL('#/', page.url())}`,
  )
  await button(page, 'Leave').click()
  await expect(today(page)).toContainText(result)

  // The menu is left open overnight.
  await page.clock.setFixedTime('2031-03-03T05:00:00Z')
  await expect(today(page)).toContainText('Mon 3 Mar')
  await begin(page, today(page).getByRole('button', { name: /Puzzle/ }))
  await solveAndLeave(page)
  await page.reload()
  await button(page, 'Share').click()
  await expect(page.getByLabel('Line to share')).toHaveValue(
    /03-03 · Puzzle: \d+ moves \(par \d+\) · 2-day streak http/,
  )
})

test('a past day keeps its result but starts no streak, and a tuned or future one has none', async ({ page }) => {
  await page.goto('')
  await button(page, 'Past days').click()
  const friday = page.getByRole('listitem').filter({ hasText: 'Friday 28 February' })
  await begin(page, friday.getByRole('button', { name: /Puzzle/ }))
  await solveAndLeave(page)
  for (const query of ['&endless=true', '&seed=2031-03-03']) {
    await openGame(page, `maze?level=daily${query}`)
    await solveAndLeave(page)
  }
  await expect(today(page)).toContainText('Start a streak')
  await button(page, 'Past days').click()
  await expect(friday).toContainText(/\d+ moves/)
  const records = JSON.parse(await page.evaluate(() => localStorage['myriad/records']))
  expect(Object.keys(records.value.maze.days)).toEqual(['2031-02-28'])
})

test('the daily run is the same on a desktop and a phone, and its score is kept', async ({ page }) => {
  const hashes = []
  for (const viewport of [
    { width: 1280, height: 720 },
    { width: 390, height: 844 },
  ]) {
    await page.setViewportSize(viewport)
    await page.goto('#/')
    await today(page)
      .getByRole('button', { name: /Breakout run/ })
      .click()
    await page.locator('.game').waitFor()
    await expect(page).toHaveURL(/preset=builds&seed=2031-03-02$/)
    hashes.push((await observe(page)).hash)
  }
  const headless = myriad(['run', 'breakout', '--preset', 'builds', '--seed', '2031-03-02', '--ticks', '0', '--json'])
  expect(hashes).toEqual(Array(2).fill(JSON.parse(headless).hash))

  while ((await send(page, 'launch')).status === 'playing') await sendAll(page, ['paddle 0', 'tick 300'])
  const score = await stat(page, 'score')
  await button(page, 'Leave').click()
  await expect(today(page)).toContainText(`${score.toLocaleString('en')} points`)
})

test("an earlier release's daily scores still show, and are not taken for the puzzle's", async ({ page }) => {
  await page.addInitScript(() => {
    const value = {
      maze: { cleared: [], best: {}, daily: { seed: '2031-03-02', score: 61 } },
      ecosystem: { cleared: [], best: {}, daily: { seed: '2030-12-25', score: 4321 } },
    }
    localStorage['myriad/records'] = JSON.stringify({ version: 1, value })
  })
  await page.goto('')
  await expect(cabinet(page, 'maze')).toContainText('Daily 61')
  await expect(today(page)).not.toContainText('61')
  await button(page, 'High scores').click()
  await expect(page.locator('.score-tables div')).toHaveText([/Today's daily game.*61/, /2030-12-25.*4,321/])
})
