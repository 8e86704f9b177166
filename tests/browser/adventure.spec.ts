import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import {
  button,
  dropFile,
  expect,
  nextFrames,
  observe,
  openGame,
  openTool,
  PHONE,
  send,
  stat,
  test,
} from './support/arcade.ts'

const TUTORIAL = 'adventure?level=tutorial&seed=1'

const prompt = (page: Page) => page.getByRole('textbox', { name: 'Command' })
const log = (page: Page) => page.getByRole('log')
const lastReply = (page: Page) => page.locator('.entry:last-child .reply')
const chip = (page: Page, row: string, name: string | RegExp) =>
  page.getByRole('group', { name: row }).getByRole('button', { name, exact: true })

async function type(page: Page, ...lines: string[]) {
  for (const line of lines) {
    await page.keyboard.insertText(line)
    await page.keyboard.press('Enter')
    await expect(page.locator('.entry:last-child .said')).toHaveText(`>> ${line}`)
  }
}

async function downloadTranscript(page: Page) {
  const downloading = page.waitForEvent('download')
  await button(page, 'Download the transcript').click()
  return readFileSync(await (await downloading).path(), 'utf8')
}

test("after the maze, the maze's keys all arrive in the prompt, with no click", async ({ page }) => {
  await openGame(page, 'maze?seed=1')
  await page.keyboard.type('wasd')
  await openGame(page, 'adventure?seed=1')
  await expect(prompt(page)).toBeFocused()
  await page.keyboard.type('wasd q m')
  await expect(prompt(page)).toHaveValue('wasd q m')
  await prompt(page).clear()
  await page.locator('.title').click()
  await page.keyboard.type('n\n')
  await expect(lastReply(page)).toContainText('The Legend')
})

test('the arrows recall lines, and Tab completes a word or leaves', async ({ page }) => {
  await openGame(page, TUTORIAL)
  await type(page, 'east', 'look')
  await page.keyboard.type('op')
  for (const [key, value] of [
    ['ArrowUp', 'look'],
    ['ArrowUp', 'east'],
    ['ArrowUp', 'east'],
    ['ArrowDown', 'look'],
    ['ArrowDown', 'op'],
    ['Tab', 'open '],
    ['c', 'open c'],
    ['r', 'open cr'],
    ['Tab', 'open crate '],
  ]) {
    await page.keyboard.press(key)
    await expect(prompt(page)).toHaveValue(value)
  }
  await page.keyboard.press('Tab')
  await expect(button(page, 'Send')).toBeFocused()
})

test('each reply enters one live region once, wherever its line came from', async ({ page }) => {
  await openGame(page, TUTORIAL)
  await page.evaluate(() => {
    window.heard = []
    new MutationObserver((changes) => {
      for (const { target, addedNodes, type: kind } of changes) {
        const region = (target instanceof Element ? target : target.parentElement)?.closest(
          '[aria-live], [role=status], [role=alert]',
        )
        if (region)
          window.heard.push(...(kind === 'childList' ? [...addedNodes] : [target]).map((node) => node.textContent))
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true })
  })
  const expected = []
  for (const [line, act] of [
    ['score', () => type(page, 'score')],
    ['east', () => send(page, 'east')],
    ['undo', () => button(page, 'Undo').click()],
    ['score', () => type(page, 'score')],
  ] as const) {
    await act()
    expected.push(`>> ${line}${(await observe(page)).text}`)
  }
  await expect.poll(() => page.evaluate(() => window.heard.filter(Boolean))).toEqual(expected)
})

test('every row of the text map is as wide as the others, in the bundled font', async ({ page }) => {
  await openGame(page, 'adventure?seed=1')
  await type(page, 'open box. take all. n. s. e. erase cross. e. n. u. map')
  const measure = () =>
    page.locator('pre.map').evaluate((map) => {
      const widths = [0, 1, 2, 3, 4].map((row) => {
        const range = new Range()
        range.setStart(map.firstChild, 8 * row)
        range.setEnd(map.firstChild, 8 * row + 7)
        return Math.round(range.getBoundingClientRect().width)
      })
      const family = getComputedStyle(map).fontFamily.split(',')[0].replaceAll('"', '')
      const isBundled = [...document.fonts].some((font) => font.family.includes(family) && font.status === 'loaded')
      return { rows: map.textContent.split('\n').slice(0, 5), widths: new Set(widths).size, isBundled }
    })
  await expect
    .poll(measure)
    .toEqual({ rows: ['.......', '..^....', 'L.+....', 'MrG....', '.......'], widths: 1, isBundled: true })
})

test('markup, an empty line and a 100 kB line stay calm text', async ({ page }) => {
  await openGame(page, TUTORIAL)
  const { hash } = await observe(page)
  await type(page, '<img src=x onerror=alert(1)><b>hi</b>', 'constructor')
  await expect(log(page).locator('img, b')).toHaveCount(0)
  await page.keyboard.press('Enter')
  await expect(lastReply(page)).toContainText('Say what you would like')
  await prompt(page).fill('x'.repeat(100_000))
  await page.keyboard.press('Enter')
  await expect(lastReply(page)).toContainText("I don't know the word")
  expect((await page.locator('.entry:last-child').textContent()).length).toBeLessThan(500)
  expect(await page.locator('.story').evaluate((story) => story.scrollWidth - story.clientWidth)).toBe(0)
  expect((await observe(page)).hash).toBe(hash)
})

test('the page shows the end of a long transcript, and the download has all of it', async ({ page }) => {
  await openGame(page, TUTORIAL)
  await page.evaluate(() => Promise.all(Array.from({ length: 200 }, (_, count) => window.myriad.send(`word${count}`))))
  await expect(page.locator('.entry')).toHaveCount(150)
  await expect(lastReply(page)).toBeInViewport()
  expect(await downloadTranscript(page)).toMatch(/^LOCKED OUT\n.*\n>> word0\nI don't know.*\n>> word199\n/s)
})

/** For a line that opens another game, whose transcript starts afresh. */
async function typeAndArrive(page: Page, line: string, room: string) {
  await page.keyboard.insertText(line)
  await page.keyboard.press('Enter')
  await expect(page.locator('.entry:last-child .room')).toHaveText(room)
  await expect(prompt(page)).toBeFocused()
}

test('typed saves have names, outlast the visit, and never cost the game in play', async ({ page }) => {
  await openGame(page, TUTORIAL)
  await type(page, 'e', 'save In the Shed')
  await expect(lastReply(page)).toContainText('Saved as "In the Shed"')
  await type(page, 'w', 'search mat', 'take key', 'open door', 'n', 'save', 's', 'restore attic')
  await expect(lastReply(page)).toHaveText('There is no save called "attic". You have "Save 1", "In the Shed".')
  await typeAndArrive(page, 'restore in the shed', 'Shed')
  await button(page, 'Go back').click()
  await expect(page.locator('.entry:last-child .room')).toHaveText('Back Yard')
  expect(await stat(page, 'puzzlesSolved')).toBe(1)

  await page.goto('#/')
  await page.reload()
  await openGame(page, 'adventure?level=tutorial&seed=2')
  await typeAndArrive(page, 'restore', 'Kitchen')
})

test('a typed restore finds a save made in the dialog', async ({ page }) => {
  await openGame(page, TUTORIAL)
  await type(page, 'e')
  await openTool(page, 'Saves')
  await button(page, 'Save here').click()
  await expect(page.getByRole('dialog')).toContainText('Save 1')
  await button(page, 'Close').click()
  await prompt(page).click()
  await type(page, 'w')
  await typeAndArrive(page, 'restore', 'Shed')
})

test('a typed save that storage refuses says so', async ({ page }) => {
  await openGame(page, TUTORIAL)
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await type(page, 'save')
  await expect(lastReply(page)).toHaveText('The game was not saved.')
  await expect(button(page, 'Save to a file')).toBeVisible()
})

test('quit asks, a restart can be taken back after a reload, and a line resumes the game on offer', async ({
  page,
}) => {
  await openGame(page, TUTORIAL)
  await type(page, 'e', 'q', 'no')
  expect((await observe(page)).status).toBe('playing')
  await type(page, 'q')
  await page.keyboard.type('yes\n')
  await button(page, 'Play on').click()
  await expect(lastReply(page)).toContainText('Undone')
  await typeAndArrive(page, 'restart', 'Back Yard')

  await page.reload()
  await expect(button(page, 'Continue')).toBeVisible()
  await expect(prompt(page)).toBeFocused()
  await type(page, 'look')
  await expect(log(page)).toContainText('You take up the story')
  expect(await stat(page, 'room')).toBe('Shed')
})

test('a story that has been won is not offered again', async ({ page }) => {
  await openGame(page, TUTORIAL)
  await type(page, 'e. open crate. take milk. w. search mat. take key. open door. n', 'give milk to cat')
  await page.keyboard.type('quit\n')
  await expect(page.locator('.menu')).toContainText('No Such Place')
  await openGame(page, TUTORIAL)
  await type(page, 'look')
  expect(await observe(page)).toMatchObject({ tick: 0, stats: { room: 'Back Yard' } })
})

test('the drawn sheet changes with the story, and changes back on undo', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await openGame(page, 'adventure?seed=1')
  const look = async () => {
    await nextFrames(page)
    return (await page.locator('.scene').screenshot()).toString('base64')
  }
  const closed = await look()
  await type(page, 'open box')
  await expect.poll(async () => (await look()) === closed).toBe(false)
  await type(page, 'undo')
  await expect.poll(async () => (await look()) === closed).toBe(true)
})

for (const [map, address, there, back] of [
  ['drawn', 'adventure?seed=1', 'n', 's'],
  ['plain', TUTORIAL, 'e', 'w'],
]) {
  test(`with the inspector open, a click on the ${map} map picks the room or the player under it`, async ({ page }) => {
    const followed = page.getByRole('region', { name: 'Followed entity' })
    const ringed = async () => {
      await nextFrames(page)
      const { x, y, width, height } = await page.locator('.inspector-ring').boundingBox()
      return [x + width / 2, y + height / 2] as const
    }
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await openGame(page, address)
    const { stats, entities } = await send(page, there)
    const room = entities.find(({ name }) => name === stats.room)
    await send(page, back)
    await openTool(page, 'Inspector')
    await button(page, new RegExp(`explored ${room.x}, ${room.y}$`)).click()
    await expect(followed).toContainText('explored')
    const onRoom = await ringed()
    await page.getByLabel('Filter by query').fill('traveller')
    await button(page, /traveller intent/).click()
    await expect(followed.getByLabel('traveller.room')).toBeVisible()
    const onPlayer = await ringed()
    await page.getByLabel('Filter by query').clear()

    await page.mouse.click(...onRoom)
    await expect(followed.getByLabel('position.x')).toHaveValue(String(room.x))
    await expect(followed.getByLabel('position.y')).toHaveValue(String(room.y))
    await page.mouse.click(...onPlayer)
    await expect(followed.getByLabel('traveller.room')).toBeVisible()
    expect((await observe(page)).tick).toBe(2)

    // The map itself agrees that this is where the room is.
    await page.getByLabel('A click on the board picks an entity').uncheck()
    await page.mouse.click(...onRoom)
    await expect.poll(() => stat(page, 'room')).toBe(room.name)
  })
}

test('a replay writes the transcript, and can be taken over', async ({ page }) => {
  await openGame(page, TUTORIAL)
  await type(page, 'e', 'open crate')
  await openTool(page, 'Share')
  await page.getByRole('checkbox', { name: /moves/ }).check()
  const downloading = page.waitForEvent('download')
  await button(page, 'Save as a file').click()
  await button(page, 'Close').click()
  await dropFile(page, 'game.json', readFileSync(await (await downloading).path()))
  await expect(prompt(page)).toBeDisabled()
  await button(page, 'Step forward').click()
  await button(page, 'Step forward').click()
  await expect(page.locator('.said')).toHaveText(['>> e', '>> open crate'])
  await button(page, 'Step back').click()
  await expect(page.locator('.said')).toHaveText(['>> e'])
  await button(page, 'Take over').click()
  await expect(prompt(page)).toBeFocused()
  await type(page, 'w')
})

test('a dropped story plays as text, and a broken one changes nothing', async ({ page }) => {
  const story = (exit: string) =>
    `title: <i>Mine</i>\nrooms:\n  - { id: cell, name: <b>Cell</b>, symbol: c, at: [0, 0], description: Bare., exits: { up: ${exit} } }\n`
  await openGame(page, TUTORIAL)
  await dropFile(page, 'mine.yaml', story('attic'))
  await expect(page.locator('.notice')).toContainText('mine.yaml:3')
  expect(await stat(page, 'room')).toBe('Back Yard')
  await dropFile(page, 'mine.yaml', story('cell'))
  await expect(log(page).getByRole('heading')).toHaveText(['<I>MINE</I>', '<b>Cell</b>'])
  await type(page, 'up')
})

test('the map of 10,000 rooms grows with no more objects, and a click on it walks', async ({ page }) => {
  const canvas = page.locator('.scene > canvas')
  await openGame(page, 'adventure?preset=vast&seed=1')
  const objects = await canvas.getAttribute('data-display-objects')
  const before = await page.locator('.scene').screenshot()
  await send(page, 'e. '.repeat(40))
  await nextFrames(page)
  expect(await stat(page, 'roomsVisited')).toBe(41)
  await expect(canvas).toHaveAttribute('data-display-objects', objects)
  expect(await page.locator('.scene').screenshot()).not.toEqual(before)

  await openGame(page, TUTORIAL)
  await expect(log(page)).toContainText('LOCKED OUT')
  // One room is drawn in the middle at 36 pixels to a tile, and its east exit two tiles from there.
  const { width, height } = await canvas.boundingBox()
  await canvas.click({ position: { x: width / 2 + 72, y: height / 2 } })
  await expect(lastReply(page)).toContainText('Shed')
})

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 })

  test('input events alone type, and the prompt stays in sight and focused above the keyboard', async ({ page }) => {
    await openGame(page, 'adventure?seed=1')
    await prompt(page).tap()
    await expect(prompt(page)).toHaveAttribute('inputmode', 'text')
    await expect(prompt(page)).toHaveAttribute('autocorrect', 'off')
    await page.setViewportSize({ width: 390, height: 400 })
    for (const line of ['north', 'help', 'x tree']) {
      await page.keyboard.insertText(line)
      await button(page, 'Send').tap()
      await expect(page.locator('.entry:last-child .said')).toHaveText(`>> ${line}`)
      await expect(page.locator('.entry:last-child .said')).toBeInViewport()
      await expect(prompt(page)).toBeInViewport({ ratio: 1 })
      await expect(prompt(page)).toBeFocused()
    }
  })

  test('the tutorial can be won by taps alone', async ({ page }) => {
    await openGame(page, TUTORIAL)
    const taps =
      'Here mat|Do search|Here take key|Carrying key|Do use|Go east|Here crate|Do open|Here take milk|Go west|Go north|Carrying milk|Do use'
    for (const tap of taps.split('|')) {
      const [row, ...name] = tap.split(' ')
      await chip(page, row, new RegExp(`^${name.join(' ')}`)).tap()
    }
    await expect(button(page, 'Another story')).toBeVisible()
    await expect(page.locator('.status-bar')).toContainText('Score117.0')

    await page.setViewportSize({ width: 844, height: 390 })
    const topOf = async (name) => (await button(page, name).boundingBox()).y
    await expect.poll(async () => (await topOf('Leave')) - (await topOf('Another story'))).toBe(0)
  })
})
