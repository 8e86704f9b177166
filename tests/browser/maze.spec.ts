import {
  button,
  dropFile,
  expect,
  myriad,
  nextFrames,
  observe,
  openGame,
  PHONE,
  PLAIN_BOARD,
  pointOnBoard,
  send,
  stat,
  test,
  touchPath,
  winLevel,
} from './support/arcade.ts'

const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight', wait: '.', next: 'c' }
const CLONES = '; title: Two flames\nP....#\n.....#\n...P.X\n'
const GALLERY = '03-the-long-gallery'
const OPEN_FIELD = 'maze?level=generated&width=21&height=21&loopShare=1&seed=1'

const active = async (page) => (await observe(page)).entities.find((entity) => entity.active)

async function playMap(page, text, title) {
  await openGame(page, 'maze?seed=1')
  await dropFile(page, 'map.txt', text)
  await expect(page.getByRole('heading', { level: 1 })).toContainText(title)
}

function solveInPage(page, level) {
  const lines = myriad(['solve', 'maze', '--level', level]).trim().split('\n')
  return page.evaluate(async (script) => {
    for (const line of script) await window.myriad.send(line)
  }, lines)
}

test('a newcomer picks the game, wins by keyboard, and finds the win remembered', async ({ page }) => {
  await page.goto('')
  await page.getByRole('link', { name: /Maze Escape/ }).click()
  await button(page, 'Play').click()
  await expect(page.locator('.scene > canvas')).toHaveAttribute('data-renderer', 'webgl')
  await expect(page.getByRole('heading', { level: 1 })).toContainText('The Gatehouse')
  for (const line of myriad(['solve', 'maze', '--level', '11']).trim().split('\n')) {
    if (line in KEYS) await page.keyboard.press(KEYS[line])
    else await send(page, line)
  }
  const { status, stats } = await observe(page)
  expect(status).toBe('won')
  await expect(page.locator('.best-scores p')).toHaveText(`New best! Fewest moves: ${stats.moves}`)

  await button(page, 'Leave').click()
  await page.reload()
  await button(page, 'Continue').click()
  await expect(page).toHaveURL(/level=12-/)
  await page.keyboard.press('l')
  await expect(page.getByRole('dialog')).toContainText(`Fewest moves: ${stats.moves}`)
})

test.describe(() => {
  test.use(PLAIN_BOARD)
  test('the last level of Wick Hall leads to Harrow House, until that has been begun', async ({ page }) => {
    await winLevel(page, 'maze', '20')
    await button(page, 'Next').click()
    await expect(page).toHaveURL(/level=01-/)
    for (const level of ['1', '11', '20']) await winLevel(page, 'maze', level)
    await button(page, 'Play again').waitFor()
    await expect(button(page, 'Next')).toHaveCount(0)
  })
})

test('the second house is open from the start, and par earns three stars that are kept', async ({ page }) => {
  await openGame(page, 'maze?seed=1')
  await page.keyboard.press('l')
  await page.getByRole('button', { name: /The Gatehouse/ }).click()
  await expect(page.getByRole('region', { name: 'The Gatehouse' })).toContainText('Par is 20 moves')
  await button(page, 'Play').click()
  await solveInPage(page, '11')
  const card = page.getByRole('region', { name: 'Out into the night' })
  await expect(card).toContainText('That is par')
  await expect(card.getByRole('img', { name: /^3 / })).toBeVisible()

  await page.reload()
  await page.locator('.scene > canvas').waitFor()
  await page.keyboard.press('l')
  await expect(page.getByRole('button', { name: /The Gatehouse/ }).getByRole('img', { name: /^3 / })).toBeVisible()
})

test('the first house ends in a finale, which leads on to the second', async ({ page }) => {
  await openGame(page, 'maze?level=10&seed=1')
  await button(page, 'Play').click()
  await solveInPage(page, '10')
  await expect(page.getByRole('region', { name: 'Harrow House sleeps' }).locator('.picture')).toBeVisible()
  await button(page, 'Next').click()
  await expect(page).toHaveURL(/level=11-/)
})

test('a dropped map can be lost, undone, and reopened from its address', async ({ page }) => {
  await playMap(page, '; title: Short walk\r\nPN.X\r\n', 'Short walk')
  await page.keyboard.press('ArrowRight')
  await expect(page.getByRole('region', { name: 'Snuffed out' })).toContainText('A ghost caught you after 1 move.')
  await page.getByRole('region', { name: 'Snuffed out' }).getByRole('button', { name: 'Undo' }).click()
  const undone = await observe(page)
  expect(undone).toMatchObject({ status: 'playing', stats: { width: 4, moves: 0 } })
  await page.reload()
  await page.waitForFunction(() => window.myriad)
  expect((await observe(page)).hash).toBe(undone.hash)
})

test('a map can be pasted or picked, and a bad one leaves the game as it was', async ({ page }) => {
  await openGame(page, 'maze?seed=1')
  const before = await send(page, 'tick')
  await page.keyboard.press('l')
  await page.getByLabel('Level text').fill('P..\n.<X')
  await button(page, 'Play this text').click()
  await expect(page.getByRole('alert')).toContainText('pasted level:2:2: Unknown symbol "<"')
  expect((await observe(page)).hash).toBe(before.hash)

  await page.locator('input[type=file]').setInputFiles({
    name: 'map.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('\ufeff; title: <b>Mine</b>\nP..X', 'utf16le'),
  })
  await expect(page.getByRole('heading', { level: 1 })).toContainText('<b>Mine</b>')
  await expect(page.getByRole('dialog')).toBeHidden()
})

test('a click chooses a clone for free, a second takes a turn, and clicks elsewhere do nothing', async ({ page }) => {
  await playMap(page, CLONES, 'Two flames')
  await button(page, 'Play').click()
  await expect(page.locator('.status-bar')).toContainText('Click a blue clone')
  await page.keyboard.press('ArrowRight')
  const click = async (x, y) => {
    const point = await pointOnBoard(page, { width: 6, height: 3 }, x + 0.5, y + 0.5)
    await page.mouse.click(point.x, point.y)
    return { tick: (await observe(page)).tick, clone: await active(page) }
  }
  expect(await click(2, 1)).toEqual({ tick: 0, clone: undefined })
  expect(await click(3, 2)).toMatchObject({ tick: 0, clone: { x: 3, y: 2 } })
  expect(await click(0, 0)).toMatchObject({ tick: 1, clone: { x: 0, y: 0 } })
})

test('the zoom buttons cover no exit of The Long Gallery', async ({ page }) => {
  await openGame(page, `maze?seed=1&level=${GALLERY}`)
  await button(page, 'Play').click()
  const exitsEdge = await pointOnBoard(page, { width: 25, height: 11 }, 25, 9.5)
  expect((await button(page, 'Zoom in').boundingBox()).x).toBeGreaterThanOrEqual(exitsEdge.x)
})

test('Q asks before quitting, and any other key plays on', async ({ page }) => {
  await openGame(page, OPEN_FIELD)
  await page.keyboard.press('q')
  await expect(page.locator('.status-bar')).toContainText('Quit?')
  await page.keyboard.press('ArrowRight')
  await expect(page.locator('.status-bar')).not.toContainText('Quit?')
  expect(await stat(page, 'moves')).toBe(0)
  await page.keyboard.press('q')
  await page.keyboard.press('y')
  await expect(page.locator('.menu')).toBeVisible()
  expect(await page.evaluate(() => 'myriad' in window)).toBe(false)
})

test('in real time the ghosts move by the clock, except while paused', async ({ page }) => {
  await openGame(page, `${OPEN_FIELD}&mode=realtime&endless=true&extraGhosts=5&ticksPerSecond=30`)
  expect((await observe(page)).tick).toBe(0)
  await button(page, 'Play').click()
  await expect.poll(async () => (await observe(page)).tick).toBeGreaterThan(3)
  await page.keyboard.press('p')
  const { tick } = await observe(page)
  await page.waitForTimeout(500)
  expect((await observe(page)).tick).toBe(tick)
  await button(page, 'Paused').click()
  await expect.poll(async () => (await observe(page)).tick).toBeGreaterThan(tick)
})

test('three taps in a frame are three turns, and the page never scrolls', async ({ page }) => {
  await openGame(page, OPEN_FIELD)
  const prevented = await page.evaluate(() =>
    [
      { key: 'ArrowDown' },
      { key: 'ArrowDown' },
      { key: 'ArrowDown' },
      { key: 'Tab' },
      { key: 'r', ctrlKey: true },
      { key: 'ArrowLeft', altKey: true },
    ].map(
      (init) =>
        !document.body.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true })),
    ),
  )
  expect(prevented).toEqual([true, true, true, false, false, false])
  expect(await active(page)).toMatchObject({ x: 1, y: 4 })
})

test('a million ghosts: asked for first, built with progress, then paused, panned and left', async ({ page }) => {
  await page.goto('#/maze?preset=million&seed=1')
  await expect(page.getByRole('dialog')).toContainText('1,000,001 entities')
  // The progress may come and go between two looks, so the page notes all of it.
  await page.evaluate(() => {
    window.progress = ''
    new MutationObserver(() => {
      window.progress += document.querySelector('.loading')?.textContent ?? ''
    }).observe(document.body, { subtree: true, childList: true, characterData: true })
  })
  await button(page, 'Build it').click()
  await button(page, 'Play').click({ timeout: 120_000 })
  expect(await page.evaluate(() => window.progress)).toContain('of 1,000,001')
  await expect.poll(async () => (await observe(page)).tick).toBeGreaterThan(1)
  await expect.poll(() => page.workers()).toHaveLength(1)
  expect(Number(await page.locator('.scene > canvas').getAttribute('data-display-objects'))).toBeLessThan(10)

  await button(page, 'Pause').click()
  await expect(button(page, 'Paused')).toBeVisible()
  const viewWindow = page.locator('.minimap div')
  const before = await viewWindow.getAttribute('style')
  await page.mouse.move(900, 500)
  await page.mouse.down()
  await page.mouse.move(300, 150, { steps: 3 })
  await page.mouse.up()
  await expect(viewWindow).not.toHaveAttribute('style', before)

  await button(page, 'Back to the menu').click()
  await expect(page.locator('.menu')).toBeVisible()
  await expect.poll(() => page.workers()).toHaveLength(0)
})

test('building a big world can be called off', async ({ page }) => {
  // The worker is never asked, so the building cannot end before the click.
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => {}
  })
  await page.goto('#/maze?preset=million&seed=1')
  await button(page, 'Build it').click()
  await expect.poll(() => page.workers()).toHaveLength(1)
  await page.getByRole('region', { name: 'Loading' }).getByRole('button', { name: 'Cancel' }).click()
  await expect(page.locator('.menu')).toBeVisible()
  await expect.poll(() => page.workers()).toHaveLength(0)
})

test.describe('on a phone', () => {
  test.use(PHONE)

  test('the first opening card shows all its words on its side', async ({ page }) => {
    await page.setViewportSize({ width: 844, height: 390 })
    await openGame(page, 'maze?seed=1')
    for (const part of await page.locator('.intro p:visible, .intro .gesture-list, .intro button').all()) {
      await expect(part).toBeInViewport({ ratio: 0.99 })
    }
  })

  test('a tap beside a small clone takes the nearest one', async ({ page }) => {
    await openGame(page, `maze?seed=1&level=${GALLERY}`)
    await button(page, 'Play').tap()
    await nextFrames(page)
    const point = await pointOnBoard(page, { width: 25, height: 11 }, 2.6, 6.1)
    await page.touchscreen.tap(point.x, point.y)
    expect(await active(page)).toMatchObject({ x: 1, y: 7 })
  })

  test('the board is sharp either way up, taps hit the right cell, and swipes and the pad move', async ({ page }) => {
    await playMap(page, CLONES, 'Two flames')
    await button(page, 'Play').tap()
    for (const [viewport, x, y] of [
      [PHONE.viewport, 3, 2],
      [{ width: 844, height: 390 }, 0, 0],
    ]) {
      await page.setViewportSize(viewport)
      const pixelsPerCssPixel = () =>
        page
          .locator('.scene > canvas')
          .evaluate((canvas) =>
            [canvas.width / canvas.clientWidth, canvas.height / canvas.clientHeight].map((ratio) => ratio.toFixed(1)),
          )
      await expect.poll(pixelsPerCssPixel).toEqual(['3.0', '3.0'])
      expect(
        await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
      ).toEqual([viewport.width, viewport.height])
      const point = await pointOnBoard(page, { width: 6, height: 3 }, x + 0.9, y + 0.1)
      await page.touchscreen.tap(point.x, point.y)
      expect(await active(page)).toMatchObject({ x, y })
    }
    await touchPath(page, [
      { x: 300, y: 100 },
      { x: 302, y: 140 },
      { x: 304, y: 200 },
    ])
    expect(await active(page)).toMatchObject({ x: 0, y: 1 })
    const scrolled = () =>
      [...document.querySelectorAll('*')].filter((element) => element.scrollTop || element.scrollLeft).length
    expect(await page.evaluate(scrolled)).toBe(0)
    await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none')
    await button(page, 'Right').tap()
    expect(await active(page)).toMatchObject({ x: 1, y: 1 })
  })
})
