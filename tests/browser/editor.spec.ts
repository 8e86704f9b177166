import { readFileSync } from 'node:fs'
import { packText } from '../../src/shell/play/link.ts'
import { desktopSave, layer, lbreakoutLevel, ROOM, tmx } from '../formats/samples.ts'
import { expectAccessible } from './support/access.ts'
import {
  button,
  dropFile,
  expect,
  nextFrames,
  openGame,
  openTool,
  PHONE,
  PLAIN_BOARD,
  send,
  test,
  touchPath,
} from './support/arcade.ts'

test.use(PLAIN_BOARD)

const KEY = 'myriad/maze drafts'
const OPEN_ROOM = ['; a note', 'P...........', ...Array(6).fill('............'), '...........X'].join('\n')

const field = (page) => page.getByLabel('Level text')
const verdict = (page) => page.locator('.editor-status [role=status]')
const rows = async (page) => (await field(page).inputValue()).split('\n').filter((line) => /^[^;]/.test(line))
const stored = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.value[0].text, KEY)

async function openEditor(page, query = 'game=maze') {
  await page.goto(`#/editor?${query}`)
  await page.locator('.editor canvas[data-display-objects]').waitFor()
}

/** The page coordinates of cells of a board that is wholly in view. */
async function pointsOf(page, [width, height], cells) {
  await nextFrames(page)
  const box = await page.locator('.scene').boundingBox()
  const zoom = Math.min((box.width - 16) / width, (box.height - 16) / height)
  return cells.map(([x, y]) => ({
    x: box.x + box.width / 2 + (x + 0.5 - width / 2) * zoom,
    y: box.y + box.height / 2 + (y + 0.5 - height / 2) * zoom,
  }))
}

async function drag(page, size, ...cells) {
  const [first, ...rest] = await pointsOf(page, size, cells)
  await page.mouse.move(first.x, first.y)
  await page.mouse.down()
  for (const { x, y } of rest) await page.mouse.move(x, y)
  await page.mouse.up()
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key)
}

test('a level is drawn with the mouse, checked, played and come back to', async ({ page }) => {
  await openEditor(page)
  await field(page).fill(OPEN_ROOM)
  await expect(verdict(page)).toHaveText('Ready to play. Shortest way: 18 steps.')
  await expect(page.getByText(/The blind bot wins 100% of \d+ game/)).toBeVisible()
  await button(page, 'Line').click()
  await drag(page, [12, 8], [2, 0], [5, 5], [2, 7])
  await expect(verdict(page)).toContainText('Warning at line 2, column 1: The map cannot be won')
  await expectAccessible(page)
  await button(page, 'Erase').click()
  await drag(page, [12, 8], [2, 1])
  await page.getByLabel('Title').pressSequentially('A way in')
  const drawn = ['P.#.........', '............', ...Array(5).fill('..#.........'), '..#........X']
  await expect(field(page)).toHaveValue(['; title: A way in', '; a note', ...drawn].join('\n'))

  await button(page, 'Play').click()
  await expect(page.getByRole('heading', { name: 'A way in' })).toBeVisible()
  expect((await send(page, 'down')).tick).toBe(1)
  await button(page, 'Back').click()
  await expect(page.getByLabel('Title')).toHaveValue('A way in')
  while ((await field(page).inputValue()) !== OPEN_ROOM) await button(page, 'Undo').click()
  await button(page, 'Redo').click()
  expect((await rows(page))[1]).toBe('..#.........')
  // A trial leaves no save behind to crowd out the player's own.
  const saves = await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)))
    const database = await done(indexedDB.open('myriad'))
    return database.objectStoreNames.length && done(database.transaction('saves').objectStore('saves').count())
  })
  expect(saves).toBe(0)
})

test('the keyboard alone draws, and each move is announced', async ({ page }) => {
  await openEditor(page)
  await field(page).fill('....\n....\n....')
  await page.getByRole('application').focus()
  await press(page, 'r', 'Enter', 'End', 'PageDown')
  const announcement = page.locator('.board [aria-live]')
  await expect(announcement).toHaveText('Wall at 3, 2. Rectangle from 0, 0: Enter ends it')
  await press(page, 'Enter', 'ArrowUp', 'Delete', '.', 'p', ' ', 'ArrowLeft', '.', 'Shift+ArrowLeft')
  await expect(announcement).toHaveText('Player clone at 1, 1')
  expect(await rows(page)).toEqual(['####', '#PPX', '####'])
  await press(page, 'l', 'Enter', 'Home', 'Escape', 'Control+z')
  expect(await rows(page)).toEqual(['####', '#..X', '####'])
  await page.getByLabel('Width').fill('6')
  await press(page, 'Enter')
  expect(await rows(page)).toEqual(['####..', '#..X..', '####..'])
  await field(page).fill('')
  await expect(page.getByText('There is no board to show')).toBeVisible()
  await page.getByLabel('Height').fill('2')
  await press(page, 'Enter')
  expect(await rows(page)).toEqual(['..', '..'])
})

test('text that does not parse is kept, placed and drawn around', async ({ page }) => {
  await openEditor(page)
  const typed = `; ghots: 3\n${OPEN_ROOM.replace('P.', 'Pq')}`
  await field(page).fill(typed)
  await expect(verdict(page)).toContainText('Error at line 1, column 3: Unknown config key "ghots"')
  await button(page, 'Show').click()
  expect(await field(page).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toBe(
    'ghots: 3',
  )
  await drag(page, [12, 8], [2, 0])
  await expect(field(page)).toHaveValue(typed.replace('Pq.', 'Pq#'))
  await button(page, 'Play').click()
  await expect(page.getByRole('alert')).toContainText('my-level:1:3: Unknown config key')
  await button(page, 'Remove the line').click()
  await expect(verdict(page)).toContainText('Error at line 2, column 2: Unknown symbol "q"')
})

test("each game opens other tools' files, and a refused one changes nothing", async ({ page }) => {
  await openEditor(page)
  await dropFile(page, 'room.tmx', tmx({}, layer('rocks', ROOM.toReversed()), layer('trees', ROOM)))
  await button(page, 'trees').click()
  await expect(verdict(page)).toHaveText('Ready to play. Shortest way: 6 steps.')
  const opened = await field(page).inputValue()
  await dropFile(page, 'save.txt', desktopSave([1, 2, 3, 11]))
  await page.getByRole('dialog', { name: "Another game's level" }).getByRole('button', { name: 'Cancel' }).click()
  await expect(field(page)).toHaveValue(opened)

  await page.getByLabel('Game', { exact: true }).selectOption('breakout')
  await expect(verdict(page)).toContainText('nothing to break')
  await dropFile(page, 'set', lbreakoutLevel('Anon', 'First', ['dd']) + lbreakoutLevel('Anon', 'Second', ['eee']))
  await page.getByLabel('Level of this file').selectOption('2 of 2: Second')
  await expect(page.getByLabel('Title')).toHaveValue('Second')
  await button(page, 'Play').click()
  await expect(page.getByRole('heading', { name: 'Breakout Second' })).toBeVisible()
})

test("what is no level is refused, another game's is offered to it, and a broken one opens", async ({ page }) => {
  await openEditor(page)
  await field(page).fill(OPEN_ROOM)
  const strangers = {
    'letter.txt': 'Dear Pat,\n\nThe maze is coming on well. See you next week.\n',
    'rows.csv': 'seed,tick,status\n1,24,won\n2,15,lost\n',
    'link.txt': `${page.url()}&level=2`,
  }
  for (const [name, content] of Object.entries(strangers)) {
    await dropFile(page, name, content)
    await expect(page.getByRole('alert')).toContainText(new RegExp(`${name}[:\\d]*: This is not a level`))
  }
  await expect(field(page)).toHaveValue(OPEN_ROOM)

  const wall = readFileSync('maps/breakout/02-balloon.txt', 'utf8')
  await dropFile(page, 'balloon.txt', wall)
  await button(page, 'Edit it in Breakout').click()
  await expect(field(page)).toHaveValue(wall)
  await page.getByLabel('Game', { exact: true }).selectOption('maze')
  await expect(field(page)).toHaveValue(OPEN_ROOM)
  await dropFile(page, 'cut.txt', '#####\n#P.N#\n###')
  await expect(verdict(page)).toContainText(/Error.*no exit/)
})

test('a species that the header defines joins the palette, and is painted', async ({ page }) => {
  await openEditor(page, 'game=ecosystem')
  await field(page).fill(
    '; species.bear.like: wolf\n; species.bear.symbol: Z\n; species.bear.color: #aa5500\n....\n....',
  )
  await button(page, 'Bear').click()
  await page.getByRole('application').press('Enter')
  await expect.poll(() => rows(page)).toEqual(['Z...', '....'])
  await expect(verdict(page)).toHaveText('Ready to play.')
  await field(page).fill('Z...')
  await expect(button(page, 'Bear')).toBeHidden()
  await expect(verdict(page)).toContainText('Unknown symbol "Z"')
})

test('the level being played opens in the editor, and leaves as a file or a link', async ({ page }) => {
  await openGame(page, 'maze?level=2&seed=1')
  await button(page, 'Play').first().click()
  await openTool(page, 'Levels')
  await button(page, 'Edit this level').click()
  await page.getByLabel('Title').fill('Coats & hats')
  const text = await field(page).inputValue()
  expect(text).toBe(readFileSync('maps/maze/02-the-cloakroom.txt', 'utf8').replace('The Cloakroom', 'Coats & hats'))

  await button(page, 'Save or share').click()
  await expectAccessible(page)
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save coats-hats.txt').click()])
  expect(readFileSync(await file.path(), 'utf8')).toBe(`; game: maze\n${text}`)
  const toPlay = await page.getByLabel('Link to play it').inputValue()
  const toEdit = await page.getByLabel('Link to edit it').inputValue()
  await button(page, 'Close').click()
  await field(page).fill('PX')
  await page.goto(toEdit)
  await expect(field(page)).toHaveValue(text)
  await button(page, 'Undo').click()
  await expect(field(page)).toHaveValue('PX')
  await page.goto(toPlay)
  await expect(page.getByRole('heading', { name: 'Maze Escape Coats & hats' })).toBeVisible()
})

test('a 512 by 512 level is drawn on, typed into, and too long for a link', async ({ page }) => {
  await openEditor(page)
  const row = (y) => Array.from({ length: 512 }, (_, x) => ((x * x * 7919 + y * y * y * x) % 1009 < 100 ? '#' : '.'))
  const big = Array.from({ length: 512 }, (_, y) => row(y).join('')).with(0, `P${'.'.repeat(510)}X`)
  await dropFile(page, 'big.txt', big.join('\n'))
  await expect(verdict(page)).toHaveText('Ready to play. Shortest way: 511 steps.')
  await page.getByRole('application').focus()
  await press(page, 'End', 'Enter')
  // At once, while the text pane is still waiting for the drawing to rest.
  await field(page).focus()
  await press(page, 'Control+Home', ';', 'Enter')
  expect((await field(page).inputValue()).slice(0, 14)).toBe(';\nP.........#.')
  await button(page, 'Save or share').click()
  await expect(page.getByText('This level is too long for a link')).toBeVisible()
})

test('both drafts of version 1 open, and no draft is lost to links, undo or a reload', async ({ page }) => {
  const drafts = page.getByRole('list', { name: 'Your other drafts' }).locator('strong')
  await page.goto('#/')
  const fixture = readFileSync('tests/fixtures/storage/drafts-v1.json', 'utf8')
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, fixture])
  await openEditor(page)
  await expect(field(page)).toHaveValue(JSON.parse(fixture).value.text)
  await button(page, 'New or open').click()
  await button(page, /^Before/).click()
  await page.getByLabel('Plot').fill('Typed just now')
  for (const title of ['One', 'Two']) {
    await openEditor(page, `game=maze&text=${packText(`; title: ${title}\nPX`)}`)
    await expect(page.getByLabel('Title')).toHaveValue(title)
  }
  await button(page, 'Undo').click()
  await page.getByLabel('Title').fill('One more')
  await openEditor(page, 'game=maze&level=the-porch')
  await expect(page.getByLabel('Title')).toHaveValue('The Porch')
  await page.reload()
  await expect(page.getByLabel('Title')).toHaveValue('The Porch')
  await button(page, 'New or open').click()
  await expect(drafts).toHaveText(['One more', 'Two', 'Before', 'Kept'])
  await expectAccessible(page)
  await button(page, 'Delete the draft Two').click()
  await button(page, 'Delete').click()
  await expect(drafts).toHaveText(['One more', 'Before', 'Kept'])
  await button(page, /^Before/).click()
  await expect(field(page)).toHaveValue('; title: Before\n; plot: Typed just now\nP.X\n')
})

test('stored drafts of version 2 open', async ({ page }) => {
  const fixture = readFileSync('tests/fixtures/storage/drafts-v2.json', 'utf8')
  await page.addInitScript(([key, value]) => localStorage.setItem(key, value), [KEY, fixture])
  await openEditor(page)
  await expect(page.getByLabel('Title')).toHaveValue('Kept')
  await button(page, 'New or open').click()
  await expect(button(page, /^Before 3×1/)).toBeVisible()
})

test('a second tab is followed, told of and can be undone', async ({ page, context }) => {
  await openEditor(page)
  await field(page).fill('P.X')
  await expect.poll(() => stored(page)).toBe('P.X')
  const other = await context.newPage()
  await openEditor(other)
  await field(other).fill('P..X')
  await expect(field(page)).toHaveValue('P..X')
  await expect(page.getByText('Another tab changed this draft')).toBeVisible()
  await button(page, 'Undo').click()
  await expect(field(other)).toHaveValue('P.X')
})

for (const isStoredFirst of [true, false]) {
  test(`both versions of a draft edited in two tabs survive, ${isStoredFirst ? 'in turn' : 'at once'}`, async ({
    page,
    context,
  }) => {
    await context.clock.install()
    const other = await context.newPage()
    for (const tab of [page, other]) {
      await tab.goto('#/')
      await tab.getByRole('link', { name: /Level editor/ }).click()
      await tab.getByLabel('Game', { exact: true }).selectOption('maze')
      if (tab === page) await field(tab).fill('; title: Start\nP.X')
      await expect.poll(() => stored(tab)).toContain('Start')
    }
    // While the clock stands still, no tab stores what is typed.
    if (!isStoredFirst) await context.clock.pauseAt(Date.now() + 600_000)
    await field(page).fill('; title: Left\nP..X')
    if (isStoredFirst) await expect(other.getByLabel('Title')).toHaveValue('Left')
    await field(other).fill('; title: Right\nP...X')
    await context.clock.resume()
    await expect.poll(() => page.evaluate((key) => localStorage.getItem(key), KEY)).toMatch(/Left.*Right|Right.*Left/)
    await other.close()
    await page.reload()
    const onBoard = await page.getByLabel('Title').inputValue()
    await button(page, 'New or open').click()
    await button(page, onBoard === 'Left' ? /^Right 5×1/ : /^Left 4×1/).click()
    expect([onBoard, await page.getByLabel('Title').inputValue()].sort()).toEqual(['Left', 'Right'])
  })
}

test('when storage is full it says so, keeps the old draft and offers a file', async ({ page }) => {
  await openEditor(page)
  await field(page).fill('P.X')
  await expect.poll(() => stored(page)).toBe('P.X')
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await field(page).fill('P..X')
  await expect(page.getByRole('alert')).toContainText('storage is full or blocked')
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Not stored: save a file').click()])
  expect([readFileSync(await file.path(), 'utf8'), await stored(page)]).toEqual(['; game: maze\nP..X', 'P.X'])
})

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1, hasWebGL: true, reducedMotion: 'no-preference' })

  test('every button of the toolbar is whole at any width', async ({ page }) => {
    await openEditor(page)
    for (const width of [320, 390, 640, 768, 1024]) {
      await page.setViewportSize({ width, height: 640 })
      for (const control of await page.locator('.toolbar button, .editor-tools button, .editor-toggle').all()) {
        await expect(control, `${width} px`).toBeInViewport({ ratio: 1 })
      }
    }
  })

  test('a tool takes a tap straight after a quick stroke', async ({ page }) => {
    await openEditor(page)
    const tool = await button(page, 'Line').boundingBox()
    const stroke = await pointsOf(
      page,
      [15, 11],
      [1, 4, 7, 10, 13].map((x) => [x, 2]),
    )
    const client = await page.context().newCDPSession(page)
    // The events carry their own times, so that the stroke is as quick on a slow machine.
    let timestamp = Date.now() / 1000
    const touch = (type, ...touchPoints) => {
      timestamp += 0.016
      return client.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp })
    }
    for (const [index, point] of stroke.entries()) await touch(index === 0 ? 'touchStart' : 'touchMove', point)
    await touch('touchEnd')
    await touch('touchStart', { x: tool.x + tool.width / 2, y: tool.y + tool.height / 2 })
    await touch('touchEnd')
    await expect(button(page, 'Line')).toHaveAttribute('aria-pressed', 'true')
  })

  test('a finger draws either way up, and a pinch draws nothing', async ({ page }) => {
    await openEditor(page)
    await button(page, 'Ghost').tap()
    // biome-ignore format: a path to a line
    await touchPath(page, await pointsOf(page, [15, 11], [[3, 2], [6, 2]]))
    await expectAccessible(page)
    await page.setViewportSize({ width: 844, height: 390 })
    await button(page, 'Solid rectangle').tap()
    // biome-ignore format: a path to a line
    const [from, to, far] = await pointsOf(page, [15, 11], [[8, 2], [10, 3], [13, 8]])
    await touchPath(page, [from, to])

    const client = await page.context().newCDPSession(page)
    const fingers = (...points) => points.map((point, id) => ({ ...point, id }))
    await client.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers({ ...from, y: far.y }) })
    await client.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: fingers({ ...from, y: far.y }, far),
    })
    await client.send('Input.dispatchTouchEvent', {
      type: 'touchMove',
      touchPoints: fingers({ x: from.x - 200, y: far.y }, far),
    })
    await client.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    await expect(page.locator('.minimap')).toBeVisible()

    await button(page, 'Text').tap()
    await expect
      .poll(async () => (await rows(page)).filter((line) => line.includes('N')))
      .toEqual(['#..NNNN.NNN...#', '#.......NNN...#'])
  })
})
