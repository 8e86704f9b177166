import { readFileSync } from 'node:fs'
import { button, expect, myriad, observe, openGame, PLAIN_BOARD, test, winLevel } from './support/arcade.ts'

test.use(PLAIN_BOARD)

const fixture = (name) => readFileSync(`tests/fixtures/storage/${name}.json`, 'utf8')

async function visitWith(page, items) {
  await page.goto('')
  await page.evaluate((entries) => Object.assign(localStorage, entries), items)
  await page.reload()
}

const storedRecords = (page) =>
  page.evaluate(() => [localStorage['myriad/records'], localStorage['myriad/records.damaged']])

function storeAsReleased(page, label, file) {
  return page.evaluate(
    async ([stored, bytes]) => {
      const request = indexedDB.open('myriad')
      await new Promise((resolve) => request.addEventListener('success', resolve))
      const transaction = request.result.transaction('saves', 'readwrite')
      transaction.objectStore('saves').put(stored, `label/${stored.id}`)
      transaction.objectStore('saves').put(new Uint8Array(bytes), `bytes/${stored.id}`)
      await new Promise((resolve) => transaction.addEventListener('complete', resolve))
    },
    [label, [...readFileSync(file)]],
  )
}

test('version 1 records and preferences open whole', async ({ page }) => {
  await visitWith(page, { 'myriad/records': fixture('records-v1'), 'myriad/preferences': fixture('preferences-v1') })
  await expect(page.getByRole('link', { name: /Maze Escape/ })).toContainText('1 won · Best 21')
  await button(page, 'Continue').click()
  await expect(page).toHaveURL(/level=02-the-cloakroom/)
  await expect(button(page, 'Unmute')).toBeVisible()
  await button(page, 'Levels').click()
  await expect(page.getByRole('dialog')).toContainText('Fewest moves: 21')
})

test('a version 1 stored save opens from the menu', async ({ page }) => {
  const file = 'tests/fixtures/saves/v1/maze.myriad'
  await openGame(page, 'maze?seed=1')
  await storeAsReleased(page, JSON.parse(fixture('save-label-v1')), file)
  await button(page, 'Back to the menu').click()
  await button(page, 'Continue').click()
  await page.waitForFunction(() => window.myriad)
  expect((await observe(page)).hash).toBe(JSON.parse(myriad(['run', 'maze', '--load', file, '--json'])).hash)
})

test('records from a newer version are refused in words and left untouched', async ({ page }) => {
  const newer = '{"version":2,"value":"anything"}'
  await visitWith(page, { 'myriad/records': newer })
  await expect(page.getByRole('alert')).toContainText('newer version')
  await winLevel(page, 'maze', '1')
  expect(await storedRecords(page)).toEqual([newer, undefined])
})

test('damaged records are set aside, and new ones are kept', async ({ page }) => {
  const damaged = '{"version":1,"value":{"maze":null}}'
  await visitWith(page, { 'myriad/records': damaged })
  await expect(page.getByRole('alert')).toContainText('set aside')
  await winLevel(page, 'maze', '1')
  expect(await storedRecords(page)).toEqual([expect.stringContaining('01-the-porch'), damaged])
})

test('a version 1 autosave is offered at its address, and the mark of its typed save is restored', async ({ page }) => {
  const { address, label, marked, furthest } = JSON.parse(fixture('story-autosave-v1'))
  await openGame(page, 'maze?seed=1')
  await storeAsReleased(page, label, 'tests/fixtures/storage/story-autosave-v1.myriad')
  await openGame(page, address)
  await button(page, 'Continue').click()
  await expect.poll(() => observe(page)).toMatchObject(furthest)
  await page.getByRole('textbox').fill('restore')
  await page.keyboard.press('Enter')
  await expect.poll(() => observe(page)).toMatchObject(marked)
  await button(page, 'Go back').click()
  await expect.poll(() => observe(page)).toMatchObject(furthest)
})
