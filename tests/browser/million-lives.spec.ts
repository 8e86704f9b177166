import { expectAccessible } from './support/access.ts'
import { button, expect, observe, PHONE, stat, test, touchPath } from './support/arcade.ts'

const SMALL = '#/ecosystem?preset=million-lives&seed=3&width=150&height=320'
const countOf = async (page) => Number((await page.locator('.toy-count strong').innerText()).replaceAll(',', ''))

test("the menu's first card opens it running, on a named sheep, and it pulls back", async ({ page }) => {
  // A device with little memory gets the smallest world.
  await page.addInitScript(() => Object.defineProperty(navigator, 'deviceMemory', { value: 0.5 }))
  await page.goto('#/')
  await page.locator('.menu').getByRole('link').first().click()
  await expect(page.getByRole('region', { name: 'One life' }).getByRole('heading')).toHaveText(/^\w+ \w+$/)
  await expect(page).toHaveURL(/preset=million-lives&seed=\d+&width=527&height=297$/)
  expect(await page.locator('.scene').boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() })
  await expect(button(page, 'Try the full million')).toBeVisible()
  await expect.poll(async () => (await observe(page)).tick).toBeGreaterThan(0)
  await button(page, 'Close').click()
  // The way back is offered only while the camera is close.
  await expect(button(page, 'See them all')).toBeHidden({ timeout: 30_000 })
  await page.mouse.click(640, 300)
  await button(page, 'See them all').click({ timeout: 30_000 })
})

test.describe('on a phone, with reduced motion', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce' })
  test('it waits, takes a brush and a word, and its link gives the word to a friend', async ({ page, context }) => {
    await page.goto(SMALL)
    await expect(button(page, 'Follow')).toBeVisible()
    await expect(button(page, 'Run')).toBeVisible()
    await button(page, 'Close').tap()
    await expect(button(page, 'See them all')).toBeHidden()

    await button(page, 'Word').tap()
    await page.getByRole('textbox').fill('Zoë')
    await button(page, 'Write').tap()
    await expect(page.locator('.toy-word [role=alert]')).toContainText('cannot write "ë"')
    await expectAccessible(page)
    const before = await countOf(page)
    await page.getByRole('textbox').fill('hi & bye')
    await button(page, 'Write').tap()
    await expect.poll(() => countOf(page)).toBeLessThan(before)
    await expect(page).toHaveURL(/word=HI/)
    const [link, written] = [page.url(), await observe(page)]

    await button(page, 'Wolves').tap()
    await touchPath(page, [
      { x: 60, y: 200 },
      { x: 300, y: 220 },
    ])
    await expect.poll(() => stat(page, 'wolf')).toBeGreaterThan(written.stats.wolf + 1000)
    await expect.poll(async () => (await countOf(page)) - (await stat(page, 'organisms'))).toBe(0)
    await button(page, 'Chart').tap()
    await expect(page.getByRole('slider', { name: 'Plant growth' })).toBeVisible()
    expect((await observe(page)).tick).toBe(0)

    const friend = await context.newPage()
    await friend.setViewportSize({ width: 900, height: 500 })
    await friend.goto(link)
    await expect.poll(() => countOf(friend)).toBe(written.stats.organisms)
    expect(await stat(friend, 'grass')).toBe(written.stats.grass)
  })
})
