// Every screen at the widths of a small phone, a phone, a tablet and a small laptop.
import {
  button,
  dropFile,
  expect,
  GAMES,
  nextFrames,
  openGame,
  openTool,
  PLAIN_BOARD,
  send,
  test,
  winLevel,
} from './support/arcade.ts'
import { layoutFaults } from './support/layout.ts'

test.use(PLAIN_BOARD)

for (const [width, height] of [
  [320, 568],
  [390, 720],
  [768, 1024],
  [1024, 768],
]) {
  test.describe(`at ${width} px`, () => {
    const isTouch = width < 1024
    test.use({ viewport: { width, height }, hasTouch: isTouch, isMobile: isTouch })

    async function check(page, screen) {
      await page.evaluate(() => document.fonts.ready)
      await nextFrames(page, 2)
      expect.soft(await layoutFaults(page, width < 700 ? 44 : 0), screen).toEqual([])
    }

    async function checkDialogs(page, tools) {
      for (const tool of tools) {
        await openTool(page, tool)
        await page.locator('dialog .dialog-body > *').first().waitFor()
        await check(page, tool)
        await page.keyboard.press('Escape')
      }
    }

    test('the pages, the shared dialogs and the result card fit', async ({ page }) => {
      await winLevel(page, 'maze', '1')
      await button(page, 'Challenge a friend').waitFor()
      await check(page, 'result card')
      await checkDialogs(page, ['Workshop', 'Saves', 'High scores', 'Share'])
      for (const [address, landmark] of [
        ['', 'High scores'],
        ['lab', 'Watch'],
        ['editor', 'Play'],
      ]) {
        await page.goto(`#/${address}`)
        await button(page, landmark).first().waitFor()
        await check(page, `#/${address}`)
      }
    })

    for (const id of GAMES) {
      test(`${id} fits, with each of its tools`, async ({ page }) => {
        await openGame(page, `${id}?seed=1`)
        await check(page, 'opening')
        await send(page, 'tick')
        await check(page, 'playing')
        const labels = await page.locator('.toolbar > button:visible span').all()
        for (const label of width < 700 ? [] : labels) expect((await label.boundingBox()).width).toBeGreaterThan(20)
        for (const tab of await page.getByRole('tab').all()) {
          await tab.click()
          await check(page, `tab ${await tab.textContent()}`)
        }

        await dropFile(page, 'cut.myriad', 'MYRIAD-SAVE 1')
        const [notice, board] = [
          await page.getByRole('alert').boundingBox(),
          await page.locator('.scene').boundingBox(),
        ]
        expect(notice.y).toBeGreaterThanOrEqual(board.y + board.height - 1)
        await check(page, 'notice')
        await button(page, 'Dismiss').first().click()

        await checkDialogs(page, ['Help', 'Levels'])
        for (const tool of ['Tuning', 'Meters']) {
          await openTool(page, tool)
          await page.getByRole('region', { name: tool }).locator('> :nth-child(2)').waitFor()
          await check(page, tool)
          await button(page, `Close ${tool}`).click()
        }
      })
    }
  })
}
