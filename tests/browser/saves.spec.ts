import { readFileSync } from 'node:fs'
import { readSaveFile, writeSaveFile } from '../../src/engine/persistence/save-file.ts'
import { button, dropFile, expect, myriad, observe, openGame, PLAIN_BOARD, send, test } from './support/arcade.ts'
import { openFromMenu } from './support/menu.ts'

test.use(PLAIN_BOARD)

const FIELD = 'maze?level=generated&width=15&height=15&loopShare=1&endless=true&extraGhosts=4&seed=7'

/** Reads or replaces the bytes of every stored save. */
function storedBytes(page, replacement?) {
  return page.evaluate(async (bytes) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)))
    const table = (await done(indexedDB.open('myriad'))).transaction('saves', 'readwrite').objectStore('saves')
    const keys = (await done(table.getAllKeys())).filter((key) => key.startsWith('bytes/'))
    if (bytes) await Promise.all(keys.map((key) => done(table.put(new Uint8Array(bytes), key))))
    return Promise.all(keys.map(async (key) => [...(await done(table.get(key)))]))
  }, replacement)
}

async function playAndAutosave(page, lines) {
  for (const line of lines) await send(page, line)
  const observation = await observe(page)
  await page.keyboard.press('o')
  await expect(page.getByRole('dialog')).toContainText(`Moves ${observation.stats.moves} `)
  await page.keyboard.press('Escape')
  return observation
}

test('a game saves itself, and goes on after a reload or from the menu', async ({ page }) => {
  await openGame(page, FIELD)
  const played = await playAndAutosave(page, ['right', 'right', 'down'])
  await page.reload()
  await button(page, 'Continue').click()
  await expect.poll(async () => (await observe(page)).hash).toBe(played.hash)

  const further = await send(page, 'wait')
  await button(page, 'Back to the menu').click()
  await expect(button(page, 'Continue')).toHaveAttribute('title', /Moves 4/)
  await button(page, 'Continue').click()
  await page.waitForFunction(() => window.myriad)
  expect((await observe(page)).hash).toBe(further.hash)
  await expect.poll(() => storedBytes(page)).toHaveLength(1)
})

test('a save file opens in the page and on the command line, and a damaged one changes nothing', async ({ page }) => {
  await openGame(page, FIELD)
  const saved = await send(page, 'right')
  await button(page, 'Saves').click()
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save to a file').click()])
  const path = await download.path()
  expect(JSON.parse(myriad(['run', 'maze', '--load', path, '--json'])).hash).toBe(saved.hash)

  const later = await send(page, 'tick 5')
  await dropFile(page, 'cut.myriad', readFileSync(path).subarray(0, 200))
  await expect(page.getByRole('alert')).toContainText('cut.myriad: This save is damaged')
  expect((await observe(page)).hash).toBe(later.hash)
  await page.locator('input[type=file]').setInputFiles(path)
  await expect.poll(async () => (await observe(page)).hash).toBe(saved.hash)
})

test('full storage is reported, keeps the old save and offers a file', async ({ page }) => {
  await openGame(page, FIELD)
  await playAndAutosave(page, ['right'])
  const before = await storedBytes(page)
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await send(page, 'right')
  await expect(page.getByRole('alert')).toContainText('The game was not saved')
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save to a file').click()])
  expect(JSON.parse(myriad(['run', 'maze', '--load', await download.path(), '--json'])).stats.moves).toBe(2)
  expect(await storedBytes(page)).toEqual(before)
})

test('with storage blocked the arcade starts, plays and says that nothing is kept', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError')
        },
      })
    }
  })
  await openGame(page, FIELD)
  expect((await send(page, 'right')).stats.moves).toBe(1)
  await expect(page.getByRole('alert')).toContainText('full or blocked')
  await page.keyboard.press('m')
  await expect(button(page, 'Unmute')).toBeVisible()
})

test('a damaged autosave is reported and left in place', async ({ page }) => {
  await openGame(page, FIELD)
  await playAndAutosave(page, ['right'])
  const [bytes] = await storedBytes(page)
  const damaged = bytes.with(100, bytes[100] ^ 1)
  await storedBytes(page, damaged)
  await page.reload()
  await button(page, 'Continue').click()
  await expect(page.getByRole('alert')).toContainText('damaged')
  await playAndAutosave(page, ['down', 'down'])
  expect(await storedBytes(page)).toContainEqual(damaged)
})

test('two tabs are told of each other, and each keeps its game', async ({ page, context }) => {
  await openGame(page, FIELD)
  await playAndAutosave(page, ['right'])
  const other = await context.newPage()
  await openGame(other, FIELD)
  await expect(other.getByText('is open in another tab')).toBeVisible()
  await button(other, 'Continue').click()
  await expect.poll(async () => (await observe(other)).stats.moves).toBe(1)
  await playAndAutosave(other, ['left', 'down'])
  await page.bringToFront()
  await playAndAutosave(page, ['right'])
  await page.keyboard.press('o')
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Moves 2 /, /Moves 3 /])
})

test.describe('when a worker crashes', () => {
  test.use({ allowedProblems: /out of luck/ })

  test('the player is told, and the stored game still opens', async ({ page }) => {
    await openGame(page, 'maze?level=generated&width=301&height=301&seed=1')
    const saved = await send(page, 'wait')
    await button(page, 'Saves').click()
    await button(page, 'Save here').click()
    await expect(page.getByText('Saved by you')).toBeVisible()
    await page.keyboard.press('Escape')
    await page.workers()[0].evaluate(() => {
      setTimeout(() => {
        throw new Error('out of luck')
      })
    })
    const card = page.getByRole('region', { name: 'The game has stopped' })
    await expect(card).toContainText('Your stored games are unharmed')
    await card.getByRole('button', { name: 'Saves' }).click()
    await page.getByText('Saved by you').click()
    await expect(card).toBeHidden()
    expect((await observe(page)).hash).toBe(saved.hash)
  })
})

test('a double click on Save here saves once', async ({ page }) => {
  await openFromMenu(page, 'maze')
  await button(page, 'Saves').click()
  await button(page, 'Save here').dblclick()
  await page.getByLabel('Name of the save').fill('Second')
  await button(page, 'Save here').dblclick()
  await expect(page.getByText('Saved as "Second".')).toBeVisible()
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/^Second/, /^Save 1/])
})

test('Undo says so where the log has been cut', async ({ page }) => {
  await openFromMenu(page, 'maze')
  await send(page, 'next')
  const { hash } = await send(page, 'wait')
  await button(page, 'Saves').click()
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save to a file').click()])
  const saved = readSaveFile(new Uint8Array(readFileSync(await download.path())), 'saved')
  await dropFile(page, 'cut.myriad', writeSaveFile({ ...saved, current: { ...saved.current, past: undefined } }))
  await button(page, 'Go back').waitFor()
  await button(page, 'Undo').click()
  await expect(page.getByText('the record of its earlier moves is no longer held')).toBeVisible()
  expect((await observe(page)).hash).toBe(hash)
})
