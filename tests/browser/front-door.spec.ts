import {
  button,
  expect,
  GAMES,
  observe,
  openGame,
  openTool,
  PHONE,
  PLAIN_BOARD,
  send,
  sendAll,
  stat,
  test,
  winLevel,
} from './support/arcade.ts'
import { cabinet, openFromMenu } from './support/menu.ts'

test.use(PLAIN_BOARD)

const intro = (page) => page.locator('.intro')

test('a challenge opens the same game with the score to beat, and says how it went', async ({ page }) => {
  await winLevel(page, 'maze', '1')
  const moves = await stat(page, 'moves')
  await button(page, 'Challenge a friend').click()
  const link = await page.getByLabel('Challenge link').inputValue()
  expect(link).toContain(`#/maze?level=1&seed=1&beat=${moves}`)
  await page.goto('about:blank')
  await page.goto(link)
  await expect(intro(page)).toContainText(`A friend challenges you to beat ${moves}.`)
  await winLevel(page, 'maze', '1', { more: `&beat=${moves + 1}` })
  await expect(page.getByText(`You beat your friend's ${moves + 1}!`)).toBeVisible()
  await button(page, 'Play again').click()
  await expect.poll(() => stat(page, 'moves')).toBe(0)
  await expect(page).toHaveURL(new RegExp(`seed=1&beat=${moves + 1}$`))
  await page.goto('#/maze?beat=lots')
  await expect(page.getByRole('alert')).toContainText('score to beat is not a number')
})

test('a score of 0 is no best', async ({ page }) => {
  await openGame(page, 'breakout?seed=1')
  while ((await observe(page)).status === 'playing') {
    const ball = (await send(page, 'launch')).entities.find(({ kind }) => kind === 'ball')
    await sendAll(page, [`paddle ${ball.x < 180 ? 360 : 0}`, 'tick 10'])
  }
  expect(await stat(page, 'score')).toBe(0)
  await button(page, 'Play again').waitFor()
  await expect(page.getByText('New best')).toHaveCount(0)
})

test('the toolbar labels a few buttons, and no game shows one twice', async ({ page }) => {
  for (const id of GAMES) {
    await openGame(page, `${id}?seed=1`)
    await send(page, 'tick')
    expect(await page.locator('.toolbar > button').count()).toBeLessThanOrEqual(9)
    for (const label of await page.locator('.toolbar > button span').all())
      expect((await label.boundingBox()).width).toBeGreaterThan(20)
    for (const name of [/^(Run|Pause)$/, /^(Undo|Step back)$/, /^Saves?$/])
      expect(await page.getByRole('button', { name }).count(), `${id}: ${name}`).toBeLessThanOrEqual(1)
  }
})

for (const [device, options, foreign] of [
  ['a mouse', {}, /swipe|\btap\b|finger|pinch|gamepad/i],
  ['a phone', PHONE, /click|mouse|\bkeys?\b|gamepad/i],
] as const) {
  test.describe(`with ${device}`, () => {
    test.use({ ...options, deviceScaleFactor: 1 })
    test('opening cards leave the board in view, and name its controls alone', async ({ page }) => {
      for (const id of GAMES.filter((game) => game !== 'adventure')) {
        await openGame(page, `${id}?seed=1`)
        const [board, card] = [await page.locator('.scene').boundingBox(), await intro(page).boundingBox()]
        expect(board.y + board.height).toBeLessThanOrEqual(card.y + 1)
        expect(board.height).toBeGreaterThan(200)
        await expect.soft(intro(page).locator('.control-list'), id).not.toContainText(foreign, { timeout: 1 })
        expect((await intro(page).locator('kbd').count()) > 0).toBe(device === 'a mouse')
      }
    })
  })
}

test.describe('on a small phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1, viewport: { width: 320, height: 568 } })
  test('all five cards fit the first screen, and high scores open from the menu and in play', async ({ page }) => {
    await winLevel(page, 'maze', '1')
    const best = new RegExp(`1. The porch\\s*Fewest moves: ${await stat(page, 'moves')}`)
    await openTool(page, 'High scores')
    await expect(page.getByRole('dialog')).toContainText(best)
    await page.goto('#/')
    await expect(page.locator('.cabinet')).toHaveCount(GAMES.length)
    for (const card of await page.locator('.cabinet').all()) await expect(card).toBeInViewport({ ratio: 1 })
    await expect(page.locator('.progress')).toHaveText(/1 of \d+ won · .*Best \d+/)
    await button(page, 'High scores').tap()
    await expect(page.getByRole('dialog')).toContainText(best)
  })
})

test('keys work on Russian and AZERTY layouts', async ({ page }) => {
  const press = (key, code, more = {}) =>
    page.evaluate((init) => document.body.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, ...init })), {
      key,
      code,
      ...more,
    })
  await openGame(page, 'maze?level=generated&width=9&height=9&loopShare=1&endless=true&seed=1')
  const start = await observe(page)
  const right = await send(page, 'right')
  const back = await send(page, 'left')
  expect(back.stats.moves).toBe(2)
  for (const _ of [1, 2]) await press('я', 'KeyZ', { ctrlKey: true })
  expect((await observe(page)).hash).toBe(start.hash)
  await press('в', 'KeyD')
  expect((await observe(page)).hash).toBe(right.hash)
  await press('q', 'KeyA')
  expect((await observe(page)).hash).toBe(back.hash)
  await expect(page.getByText('Quit?')).toHaveCount(0)
  // A shortcut goes by its letter, wherever that is.
  await press('z', 'KeyW', { ctrlKey: true })
  expect((await observe(page)).hash).toBe(right.hash)
  await press('?', 'Digit7', { shiftKey: true })
  await expect(page.getByRole('dialog', { name: 'Help' })).toBeVisible()
})

test('the score to beat stays through Continue, Demo and My turn', async ({ page }) => {
  const toBeat = page.locator('.status-bar dl div', { hasText: 'To beat' })
  await openGame(page, 'breakout?seed=1')
  await send(page, 'launch')
  const { hash } = await send(page, 'tick 40')
  await openGame(page, 'breakout?seed=1&beat=10')
  await button(page, 'Continue').click()
  await expect.poll(async () => (await observe(page)).hash).toBe(hash)
  await expect(toBeat).toContainText('10')
  await button(page, 'Demo').click()
  await button(page, 'My turn').waitFor()
  await expect(toBeat).toContainText('10')
  await button(page, 'My turn').click()
  await expect.poll(async () => (await observe(page)).hash).toBe(hash)
  await expect(toBeat).toContainText('10')
})

test('the card says why a win after Undo, or a tuned one, does not count', async ({ page }) => {
  await winLevel(page, 'maze', '1', { more: '&endless=true' })
  await expect(page.getByText('This game was tuned, so it sets no record, and wins no level.')).toBeVisible()
  await button(page, 'Back to the menu').click()
  await expect(cabinet(page, 'maze')).not.toContainText('won')

  for (const more of ['', '&beat=99']) {
    const [beforeLast, last] = await winLevel(page, 'maze', '1', { more, linesLeft: 2 })
    await send(page, beforeLast)
    await button(page, 'Undo').click()
    await sendAll(page, [beforeLast, last])
    await expect(page.getByText('You used Undo, so this game sets no record.')).toBeVisible()
  }
  await expect(page.locator('.best-scores')).toContainText("It does not count against your friend's 99.")
  await expect(page.locator('.best-scores')).not.toContainText('Still to beat')
})

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 })

  test('a notice leaves the status line in sight, and no key is named', async ({ page }) => {
    await openFromMenu(page, 'maze')
    await button(page, 'Play').tap()
    await sendAll(page, ['next', 'wait'])
    await openTool(page, 'Restart')
    const notice = await page.locator('.notice').boundingBox()
    for (const part of ['.status-bar [role=status]', '.scene']) {
      const { y, height } = await page.locator(part).boundingBox()
      expect(y + height, part).toBeLessThanOrEqual(notice.y + 1)
    }
    await expect(page.locator('.status-bar [role=status]')).toHaveCSS('clip-path', 'none')
    expect((await page.locator('.pad').boundingBox()).y).toBeGreaterThanOrEqual(notice.y + notice.height - 1)
    await openTool(page, 'Quit')
    await expect(page.locator('.status-bar [role=status]')).toHaveText('Quit this game?')
  })

  test("on its side, the opening words, the Workshop and the menu's scores are whole", async ({ page }) => {
    await page.setViewportSize({ width: 844, height: 390 })
    await page.addInitScript(() => {
      const maze = { cleared: [], best: { 'default/generated': [59, 60, 70] } }
      localStorage['myriad/records'] = JSON.stringify({ version: 1, value: { maze } })
    })
    await openFromMenu(page, 'monster-maze')
    await page.evaluate(() => document.fonts.ready)
    expect(await page.locator('.intro-words').evaluate((words) => words.scrollHeight - words.clientHeight)).toBe(0)
    await button(page, 'Workshop').tap()
    for (const action of await page.locator('.action-grid button').all())
      await expect(action).toBeInViewport({ ratio: 1 })
    await button(page, 'Close').tap()
    await button(page, 'Back to the menu').tap()
    await expect(cabinet(page, 'maze').locator('.progress')).toHaveText('Best 59')
    await button(page, 'High scores').tap()
    await expect(page.getByRole('dialog')).not.toContainText('Generated')
    expect((await page.locator('.score-tables dd').boundingBox()).height).toBeLessThan(30)
  })
})
