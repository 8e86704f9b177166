import { layer, lbreakoutLevel, ROOM, tmx } from '../formats/samples.ts'
import { button, dropFile, expect, openGame, PHONE, PLAIN_BOARD, send, test } from './support/arcade.ts'

test.use(PLAIN_BOARD)

async function openMenu(page) {
  await page.goto('#/')
  await page.getByRole('link', { name: /Stress lab/ }).waitFor()
}

test('a file refused on the menu gets its true cause, which goes when the player moves on', async ({ page }) => {
  const alert = page.getByRole('alert')
  await openMenu(page)
  await dropFile(page, 'hex.tmx', tmx({ orientation: 'hexagonal' }, layer('walls', ROOM)))
  await expect(alert).toContainText('hexagonal')
  await dropFile(page, 'typo.txt', '#####\n#P..#\n#.~X#\n#####\n')
  await expect(alert).toContainText('Maze Escape came nearest: typo.txt:3:3')
  await page.getByRole('link', { name: /Stress lab/ }).click()
  await expect(button(page, 'Watch')).toBeVisible()
  await expect(alert).toHaveCount(0)
})

test("a map opens through the layer picker, and another game's file is offered to that game", async ({ page }) => {
  await openMenu(page)
  await dropFile(page, 'room.tmx', tmx({}, layer('rocks', ROOM.toReversed()), layer('trees', ROOM)))
  await expect(page.getByRole('dialog')).toContainText('Which layer holds the walls?')
  await expect(page.getByRole('dialog')).not.toContainText('wallLayer')
  await button(page, 'trees').click()
  await expect(page.getByRole('heading', { name: 'Maze Escape room' })).toBeVisible()
  await dropFile(page, 'set', lbreakoutLevel('Anon', 'First', ['dd']))
  await button(page, 'Open it there').click()
  await expect(page.getByRole('heading', { name: 'Breakout First' })).toBeVisible()
})

test('a file dropped while the editor loads is opened in it', async ({ page }) => {
  await openMenu(page)
  const dropped = new Promise((resolve) => page.exposeFunction('letLoad', resolve))
  await page.route('**/*.js', (route) => dropped.then(() => route.continue()))
  await page.getByRole('link', { name: /Level editor/ }).click()
  await dropFile(page, 'early.txt', '; title: Early\nP.X\n')
  await page.evaluate(() => window.letLoad())
  await expect(page.getByLabel('Title')).toHaveValue('Early')
})

test('the keyboard starts at the top of a new screen, and comes back to the link that it left by', async ({ page }) => {
  await openMenu(page)
  const link = page.getByRole('link', { name: /Stress lab/ })
  await link.press('Enter')
  await expect(button(page, 'Watch')).toBeVisible()
  await page.keyboard.press('Tab')
  await expect(page.getByRole('link', { name: 'Back to the menu' })).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(link).toBeFocused()
})

test('Tab goes into a drawer that was opened by its key, and the drawer stays behind on leaving', async ({ page }) => {
  await openGame(page, 'maze?seed=1')
  await button(page, 'Play').press('Enter')
  await page.keyboard.press('t')
  await expect(button(page, 'Close Tuning')).toBeVisible()
  await page.keyboard.press('Tab')
  await expect(button(page, 'Close Tuning')).toBeFocused()
  await button(page, 'Back to the menu').click()
  await page.getByRole('link', { name: /Breakout/ }).click()
  await button(page, 'Workshop').click()
  await expect(button(page, 'Tuning')).toHaveAttribute('aria-pressed', 'false')
})

test('a dialog closes on a click outside it, but not on a drag that ends there', async ({ page }) => {
  await openGame(page, 'maze?seed=1')
  await button(page, 'Saves').click()
  await page.getByText('Nothing yet.').hover()
  await page.mouse.down()
  await page.mouse.move(5, 300)
  await page.mouse.up()
  await button(page, 'Save here').click()
  await page.mouse.click(5, 300)
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('a refused autosave is tried again on leaving', async ({ page }) => {
  await openGame(page, 'maze?seed=1')
  const put = await page.evaluateHandle(() => IDBObjectStore.prototype.put)
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await send(page, 'wait')
  await expect(page.getByRole('alert')).toContainText('The game was not saved')
  await put.evaluate((original) => {
    IDBObjectStore.prototype.put = original
  })
  await button(page, 'Back to the menu').click()
  await expect(button(page, 'Continue')).toHaveAttribute('title', /Moves 1/)
})

test.describe('on a phone', () => {
  test.use(PHONE)
  test('the title is one line, and tuning has room for a whole key', async ({ page }) => {
    await openMenu(page)
    await page.evaluate(() => document.fonts.ready)
    const [title, lastWord] = await Promise.all([
      page.locator('h1').boundingBox(),
      page.locator('h1 span').boundingBox(),
    ])
    expect(title.height).toBeLessThan(1.5 * lastWord.height)
    await openGame(page, 'maze?seed=1')
    await button(page, 'Workshop').tap()
    await page.getByRole('dialog').getByRole('button', { name: 'Tuning' }).tap()
    await expect(page.locator('.drawer [id^=help-]').first()).toBeInViewport({ ratio: 1 })
  })
})
