import { readFileSync } from 'node:fs'
import { formatFigure } from '../../src/shell/lab/figures.ts'
import { codeBlocks } from '../support/docs.ts'
import { expectAccessible } from './support/access.ts'
import { button, expect, myriad, observe, openGame, openTool, PHONE, send, test } from './support/arcade.ts'

const field = (page, name) => page.getByLabel(name, { exact: true })
const panel = (page, name) => page.getByRole('region', { name })
const meter = (page, name) => panel(page, 'Meters').locator('dl > div', { hasText: name }).locator('dd')
const verdict = (page) => panel(page, 'Find my limit').getByRole('status')
const expectWorkers = (page, count) => expect.poll(() => page.workers().length).toBe(count)

async function exported(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(panel(page, name), 'Export CSV').click()])
  return readFileSync(await download.path(), 'utf8')
}

/** Gives workers a clock by which a tick takes 10 ms, and runs `beyond` in those asked for over 3,000 entities. */
function standInForDevice(context, beyond: string) {
  const prelude = `{
    let time = 0, step = 10
    performance.now = () => (time += step)
    addEventListener('message', (event) => { if (event.data.m === 'measure' && event.data.a[1] > 3000) { ${beyond} } })
  }`
  return context.route('**/web-worker-*.js', async (route) => {
    const response = await route.fetch()
    await route.fulfill({ response, body: prelude + (await response.text()) })
  })
}
const SLOW = 'step = 40'
const SILENT = 'event.stopImmediatePropagation()'

test('every game offered runs by itself under the meters, and leaves nothing behind', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype
    AudioScheduledSourceNode.prototype.start = function (...input) {
      document.body.dataset.hasSounded = 'yes'
      start.apply(this, input)
    }
  })
  await page.goto('#/')
  await page.getByRole('link', { name: /Stress lab/ }).click()
  await field(page, 'Entities').fill('1,200')
  await expect(page.getByRole('radio', { name: 'Maze Escape' })).toBeChecked()
  await expect(page.getByRole('radio', { name: 'Text Adventure' })).toHaveCount(0)
  for (const radio of await page.getByRole('radio').all()) {
    await radio.check()
    await button(page, 'Watch').click()
    await expect(meter(page, 'Ticks a second')).toHaveText(/[1-9]/)
    await expect(meter(page, 'Frames a second')).toHaveText(/[1-9]/)
    await expect(meter(page, 'Entities')).toHaveText(/^(1,[0-4]|[89])\d\d$/)
    await expect(meter(page, "World's arrays")).toHaveText(/\d [kM]B/)
    await expect(page.getByRole('row', { name: /All systems/ })).toContainText(/\d\.\d\d/)
    await button(page, 'Back').click()
    await expect(radio).toBeChecked()
    await expect(field(page, 'Entities')).toHaveValue('1200')
  }
  await expectWorkers(page, 0)
  await expect(page.locator('body')).not.toHaveAttribute('data-has-sounded')

  await openGame(page, 'maze')
  await expect(panel(page, 'Meters')).toBeHidden()
  await expect(page.locator('body')).toHaveAttribute('data-has-sounded')
  await openTool(page, 'Saves')
  await expect(page.getByRole('dialog')).toContainText('Nothing yet.')
})

test('a stress world stays one through a restart and a reload, and can be paused', async ({ page }) => {
  await page.goto('#/lab?game=maze&entities=30000')
  await field(page, 'Entities').press('Enter')
  await expect(meter(page, 'Entities')).toHaveText('30,000')
  for (const reopen of [() => page.keyboard.press('r'), () => page.reload()]) {
    await page.keyboard.press('p')
    await expect(meter(page, 'Ticks a second')).toHaveText('stopped')
    await reopen()
    await expect(meter(page, 'Ticks a second')).toHaveText(/[1-9]/)
  }
  await field(page, 'Run flat out').check()
  const { tick } = await observe(page)
  await expect.poll(async () => (await observe(page)).tick).toBeGreaterThan(tick)
  await page.goBack()
  await expect(field(page, 'Entities')).toHaveValue('30000')
})

test('the meters open in any game, and say when the scene rests', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await openGame(page, 'maze?seed=1')
  await button(page, 'Play').click()
  await page.keyboard.press('f')
  await expect(meter(page, 'Frames a second')).toHaveText('at rest')
  await expect(meter(page, 'Ticks a second')).toHaveText('0')
  await expect(meter(page, "Page's heap")).toHaveText(/\d MB/)
  const system = page.getByRole('row', { name: /ghostThroughWalls/ }).getByRole('cell')
  await expect(system).toHaveText('–')
  await send(page, 'wait')
  await expect(system).toHaveText(/\d\.\d\d/)
  await expectAccessible(page)
  await button(page, 'Close Meters').click()
  await expect(panel(page, 'Meters')).toBeHidden()
})

test('finds the limit, plots it, exports it and offers to watch it', async ({ page, context }) => {
  await standInForDevice(context, SLOW)
  await page.goto('#/lab?game=maze')
  await button(page, 'Find my limit').click()
  await expect(verdict(page)).toContainText('2,990 entities That is the largest world that held 60 ticks a second')
  await expect(page.getByRole('img', { name: /cost of a tick/ })).toBeVisible()
  const lines = (await exported(page, 'Find my limit')).trim().split('\n')
  expect([lines[1], lines.at(-1)]).toEqual(['1000,1000,10,10000,true,', '5000,5000,40,8000,false,'])
  await expectWorkers(page, 0)

  await button(page, 'Watch that world').click()
  await expect(meter(page, 'Entities')).toHaveText('2,990')
  await button(page, 'Back').click()
  await expect(verdict(page)).toContainText('2,990 entities')
  await page.reload()
  await expect(verdict(page)).toContainText('2,990 entities')
})

for (const [how, beyond, words] of [
  ['is refused memory', "Int32Array = function () { throw RangeError('Allocation failed') }", /Allocation failed/],
  ['dies', `${SILENT}; throw new Error('Out of memory')`, /Out of memory/],
] as const) {
  test.describe(() => {
    test.use({ allowedProblems: /Out of memory/ })
    test(`the search goes on below a worker that ${how}`, async ({ page, context }) => {
      await standInForDevice(context, beyond)
      await page.goto('#/lab?game=maze')
      await button(page, 'Find my limit').click()
      await expect(verdict(page)).toContainText(/2,990 entities .* A world of 3,070 failed/)
      await expect(verdict(page)).toContainText(words)
    })
  })
}

test('a stuck search ends by Cancel, by leaving, by its watchdog and by a crash', async ({ page, context }) => {
  await standInForDevice(context, SILENT)
  await page.clock.install()
  await page.goto('#/lab?game=maze')
  const stuckAt = (count) => expect(page.getByText(`Building ${count} entities`)).toBeVisible()
  const stops = [
    () => button(page, 'Cancel').click(),
    async () => {
      await page.getByRole('link', { name: 'Back to the menu' }).click()
      await expectWorkers(page, 0)
      await page.getByRole('link', { name: /Stress lab/ }).click()
    },
  ]
  await button(page, 'Find my limit').click()
  for (const stop of stops) {
    await stuckAt('5,000')
    await stop()
    await expect(verdict(page)).toHaveText('At least 2,000 entities The search stopped before its end.')
    await expectWorkers(page, 0)
    await button(page, 'Go on').click()
  }
  await stuckAt('5,000')
  await page.clock.fastForward(61_000)
  await stuckAt('3,160')

  // A page that crashes runs none of its listeners.
  await page.evaluate(() => {
    Storage.prototype.removeItem = () => {}
  })
  await page.reload()
  await expect(verdict(page)).toContainText('A world of 3,160 failed: The browser ended the page')
  await button(page, 'Go on').click()
  await stuckAt('3,070')
  await page.reload()
  await expect(verdict(page)).toContainText('A world of 3,160 failed')
})

test("the manual's address runs a sweep whose rows are those of the command line", async ({ page }) => {
  await page.goto(codeBlocks('docs/stress-testing.md', 'text')[0].trim())
  await button(page, 'Run the sweep').click()
  await expect(page.getByText('Played 50 runs.')).toBeVisible()
  const [, ...command] = (await page.locator('code').textContent()).split(' ')
  const csv = myriad([...command, '--jobs', '1'])
  expect(await exported(page, 'Sweep a key')).toBe(csv)
  await expectWorkers(page, 0)

  await field(page, 'Stat').selectOption('tick')
  await page.getByText('Table of figures').click()
  const ticks = csv.split('\n').flatMap((line) => (line.startsWith('4,') ? Number(line.split(',')[2]) : []))
  const cells = page.getByRole('table', { name: /tick against extraGhosts/ }).locator('tbody tr:last-child td')
  await expect(cells).toHaveText(['10', /\d/, /\d/, String(Math.min(...ticks)), String(Math.max(...ticks))])
  await expect(page).toHaveURL(/stat=tick/)

  await page.reload()
  await expect(page.getByRole('img', { name: /tick against extraGhosts/ })).toBeVisible()
  expect(await exported(page, 'Sweep a key')).toBe(csv)
})

test('two keys make a heat map, rows on the way a plot by tick, and an idle key a warning', async ({ page }) => {
  await page.goto('#/lab?game=ecosystem&key=width&seeds=2&ticks=20&stat=grass')
  await field(page, 'Preset').selectOption('food-chain')
  await expect(field(page, 'Values')).toHaveValue('136:376:60')
  await field(page, 'Values').fill('20,10')
  await field(page, 'Second key').selectOption('immortality.turns')
  await field(page, 'Its values').fill('1,2,3')
  await field(page, 'Every').fill('5')
  await field(page, 'Until').fill('wolves==0')
  await expect(field(page, 'Until')).toHaveAccessibleDescription(/Unknown stat "wolves"/)
  await field(page, 'Until').fill('tick>11')
  await button(page, 'Run the sweep').click()
  await expect(page.getByText(/^immortality.turns changed nothing/)).toBeVisible()
  await expect(page.getByRole('img', { name: /grass against tick/ }).locator('polyline')).toHaveCount(6)

  const [header, ...lines] = (await exported(page, 'Sweep a key'))
    .trim()
    .split('\n')
    .map((line) => line.split(','))
  const last = lines.filter(([width, turns, , tick]) => `${width} ${turns} ${tick}` === '10 1 12')
  const [one, other] = last.map((row) => Number(row[header.indexOf('grass')]))
  const map = page.getByRole('table', { name: /by width \(across\)/ })
  await expect(map.getByRole('columnheader')).toHaveText(['10', '20'])
  await expect(map.locator('tbody td').first()).toHaveText(formatFigure((one + other) / 2))
  await expectAccessible(page)
})

test('a sweep can be cancelled, and one that the rules refuse says why', async ({ page }) => {
  await page.goto('#/lab?game=ecosystem&key=width&values=2000&seeds=200&ticks=100000')
  await button(page, 'Run the sweep').click()
  await expect(page.getByRole('progressbar', { name: '0 of 200 runs' })).toBeVisible()
  await expect(button(page, 'Find my limit')).toBeDisabled()
  await button(page, 'Cancel').click()
  await expect(page.getByText('Stopped after 0 of 200 runs.')).toBeVisible()
  await expectWorkers(page, 0)

  await page.goto('#/lab?game=monster-maze&key=zombies&values=5000&level=generated')
  await button(page, 'Run the sweep').click()
  await expect(page.getByText(/Stopped after 0 of 10 runs. With zombies=5000/)).toBeVisible()
  await expectWorkers(page, 0)
})

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 })

  test('bad input is shown at its field, and nothing is out of reach', async ({ page }) => {
    await page.goto('#/lab?game=adventure&entities=999&level=<b>&key=endless')
    await expect(page.getByRole('alert')).toHaveText('The lab has no game named "adventure", so this is Maze Escape.')
    await expect(field(page, 'Entities')).toHaveAccessibleDescription(/from 1,000 to 4,000,000, not "999"/)
    await button(page, 'Watch').tap()
    await expect(field(page, 'Entities')).toBeFocused()
    await page.getByRole('slider').press('End')
    await expect(field(page, 'Entities')).toHaveValue('4000000')
    await expect(panel(page, 'Watch it run').getByRole('status')).toContainText('memory')

    await button(page, 'Run the sweep').tap()
    await expect(field(page, 'Level')).toBeFocused()
    await expect(field(page, 'Level')).toHaveAccessibleDescription(/Unknown level "<b>"/)
    await field(page, 'Level').selectOption('default')
    await button(page, 'Run the sweep').tap()
    await expect(page.getByText('Played 20 runs.')).toBeVisible()
    await page.getByText('Table of figures').tap()
    await expect(page.getByRole('rowheader')).toHaveText(['false', 'true'])
    expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0)
    await expectAccessible(page)
  })
})
