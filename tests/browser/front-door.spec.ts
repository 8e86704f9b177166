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

test.describe('late in the evening, far west', () => {
  test.use({ timezoneId: 'Pacific/Honolulu' })
  test('every game has a daily seed, by the UTC date', async ({ page }) => {
    await page.clock.setFixedTime('2031-03-02T05:00:00Z')
    for (const index of GAMES.keys()) {
      await page.goto('#/')
      await button(page, 'Daily').nth(index).click()
      await page.locator('.game').waitFor()
      await expect(page).toHaveURL(/seed=2031-03-02/)
    }
  })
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
