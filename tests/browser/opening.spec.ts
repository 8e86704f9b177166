import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { idsOf, layer, lbreakoutLevel, MAZE, png, ROOM, redraw, tag, tmx, wallsIn } from '../formats/samples.ts'
import { button, dropFile, expect, observe, openGame, openTool, stat, test } from './support/arcade.ts'

const HERD = 'W..S\n.gg.\nS..g\n'
const TILESET = tag('tileset', {}, tag('tile', { id: 6, type: 'wall' }))
const TRIMMED_IDS = idsOf(wallsIn(MAZE)).with(9, 2).join()
const TRIMMED = tmx(
  { width: 7 },
  tag('tileset', { firstgid: 1, source: '../art/tiles.tsx' }),
  tag('layer', {}, tag('data', { encoding: 'csv' }, TRIMMED_IDS)),
)

const heading = (page, name) => page.getByRole('heading', { name })
const walls = (page) => expect.poll(() => stat(page, 'walls').catch(() => 0))

async function openMenu(page) {
  await page.goto('#/')
  await button(page, 'Open a level or a save').waitFor()
}

/** A drop of files on the disk, as the browser itself would make it. */
async function dropPaths(page, files: string[]) {
  const client = await page.context().newCDPSession(page)
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await client.send('Input.dispatchDragEvent', {
      type,
      x: 200,
      y: 200,
      data: { items: [], files, dragOperationsMask: 1 },
    })
  }
}

test('a board that suits two games gets a question, unless it names its own', async ({ page }) => {
  await openMenu(page)
  await dropFile(page, 'herd.txt', HERD)
  await expect(button(page, 'Breakout').locator('canvas')).toBeVisible()
  await button(page, 'World Simulator').click()
  await expect(heading(page, /World Simulator/)).toBeVisible()
  await openMenu(page)
  await dropFile(page, 'herd.txt', `; game: ecosystem\n${HERD}`)
  await expect(heading(page, /World Simulator/).and(page.locator('h1'))).toBeVisible()
})

test('a broken maze is told what it lacks, and starts no other game', async ({ page }) => {
  await openMenu(page)
  await dropFile(page, 'cut.txt', MAZE.slice(0, 3).join('\n'))
  await expect(page.getByText(/no exit: add an X/)).toBeVisible()
  await dropFile(page, 'lost.txt', redraw('#..X'))
  await expect(page.getByText(/add a P/)).toBeVisible()
  expect(page.url()).toMatch(/#\/$/)
})

test('a map that can be read in two ways shows them, and no layer that leaves no floor', async ({ page }) => {
  await openMenu(page)
  const full = layer('ground', Array(5).fill('#####'))
  await dropFile(page, 'room.tmx', tmx({}, full, layer('trees', ROOM), layer('rocks', ROOM.toReversed())))
  await expect(button(page, 'rocks').locator('canvas')).toBeVisible()
  await expect(button(page, 'ground')).toHaveCount(0)
  await button(page, 'trees').click()
  await expect(heading(page, 'Maze Escape room')).toBeVisible()
})

test('the start and the exit can be moved, after a reload too', async ({ page }) => {
  await openMenu(page)
  await dropFile(page, 'hedges.tmj', readFileSync('tests/fixtures/maps/hedges.tmj'))
  await walls(page).toBe(24)
  await page.reload()
  await openTool(page, 'Levels')
  await button(page, 'How this file was read').click()
  const picture = page.locator('.ends canvas')
  const { width, height } = await picture.boundingBox()
  await picture.click({ position: { x: (1.5 / 7) * width, y: (1.5 / 5) * height } })
  await button(page, 'Exit').click()
  await button(page, 'Treasure').click()
  await button(page, 'Swap them').click()
  await button(page, 'Use these places').click()
  await button(page, 'Change').click()
  await expect(page.getByLabel('The start, as x,y')).toHaveValue('5,1')
  await button(page, 'Exit').click()
  await expect(page.getByLabel('The exit, as x,y')).toHaveValue('1,1')
})

test('the editor says what a file is if it is no level, and has the picker too', async ({ page }) => {
  await page.goto('#/editor?game=maze')
  await dropFile(page, 'photo.jpg', Buffer.from([0xff, 0xd8, 0xff, 0xe0]))
  await expect(page.getByRole('alert')).toContainText('a picture in JPEG')
  await dropFile(page, 'story.yaml', 'title: A\nrooms:\n  - id: hall\n   name: Hall\n')
  await expect(page.getByRole('alert')).toContainText(/came nearest: story.yaml:4/)
  await dropFile(page, 'odd.txt', redraw('%.SE'))
  await button(page, 'Change').click()
  await button(page, 'Swap them').click()
  await button(page, 'Use these places').click()
  await expect(page.getByLabel('Level text')).toHaveValue(/#X\.\.#\.#/)
  await page.reload()
  await button(page, 'New or open').click()
  await button(page, 'How odd.txt was read').click()
  await expect(page.getByLabel('The start, as x,y')).toHaveValue('5,3')
  await button(page, 'Swap them').click()
  await button(page, 'Use these places').click()
  await expect(page.getByLabel('Level text')).toHaveValue(/#P\.\.#\.#/)
})

test('version 1 imported files open in the picker, in a game and in the editor', async ({ page }) => {
  await openMenu(page)
  await dropFile(page, 'odd.txt', redraw('%.SE'))
  await walls(page).toBe(24)
  await page.evaluate(
    async (text) => {
      const request = indexedDB.open('myriad-imports')
      await new Promise((resolve) => request.addEventListener('success', resolve))
      const transaction = request.result.transaction('last', 'readwrite')
      const stored = JSON.parse(text, (key, value) => (key === 'bytes' ? new TextEncoder().encode(value) : value))
      for (const [key, value] of Object.entries(stored)) transaction.objectStore('last').put(value, key)
      await new Promise((resolve) => transaction.addEventListener('complete', resolve))
    },
    readFileSync('tests/fixtures/storage/imports-v1.json', 'utf8'),
  )
  await page.reload()
  await openTool(page, 'Levels')
  await button(page, 'How this file was read').click()
  await expect(page.getByLabel('The start, as x,y')).toHaveValue('3,1')
  await page.goto('#/editor?game=maze')
  await button(page, 'New or open').click()
  await button(page, 'How draft.txt was read').click()
  await expect(page.getByLabel('The start, as x,y')).toHaveValue('1,2')
})

test('a guess can be changed from its note, and later from Levels', async ({ page }) => {
  await openMenu(page)
  await dropFile(page, 'odd.txt', redraw('%.SE').replace('..%', '.~%'))
  await walls(page).toBe(24)
  await button(page, 'Change').click()
  await expect(page.getByRole('dialog')).toContainText('and "~" for floor')
  await button(page, '%~').click()
  await walls(page).toBe(25)
  await openTool(page, 'Levels')
  await button(page, 'How this file was read').click()
  await page.getByLabel('Or another').first().fill('%')
  await page.keyboard.press('Enter')
  await walls(page).toBe(24)
})

test('a map opens with its tileset and picture, or gets the tileset afterwards', async ({ page }) => {
  await openMenu(page)
  const files = Object.entries({ 'tiles.png': png(ROOM), 'tiles.tsx': TILESET, 'map.tmx': TRIMMED })
  await page
    .locator('input[type=file]')
    .setInputFiles(files.map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })))
  await walls(page).toBe(24)
  await dropFile(page, 'map.tmx', TRIMMED)
  await walls(page).toBe(25)
  await expect(page.getByText(/Did without "tiles.tsx"/)).toBeVisible()
  await dropFile(page, 'tiles.tsx', TILESET)
  await walls(page).toBe(24)
})

test('a folder gets a plain answer, and a picture opens', async ({ page }) => {
  await openMenu(page)
  const folder = mkdtempSync(join(tmpdir(), 'myriad-'))
  await dropPaths(page, [folder])
  await expect(page.getByRole('alert')).toContainText('is a folder')
  rmSync(folder, { recursive: true })
  await dropFile(page, 'drawn.png', png(MAZE, 4))
  await expect(heading(page, 'Maze Escape drawn')).toBeVisible()
})

test('my own map and real time go together in either order, and there is a way back', async ({ page }) => {
  const expectMine = async (title, isTimed) => {
    await expect(heading(page, `Maze Escape ${title}`)).toBeVisible()
    await expect.poll(() => page.url().includes('preset=realtime')).toBe(isTimed)
  }
  await openGame(page, 'maze?seed=1')
  await dropFile(page, 'a.txt', `; title: First\n${redraw('#.PX')}`)
  await expectMine('First', false)
  await openTool(page, 'Levels')
  await button(page, /^realtime/).click()
  await expectMine('First', true)
  await dropFile(page, 'b.txt', `; title: Second\n${redraw('#.PX')}`)
  await expectMine('Second', true)
  await openTool(page, 'Levels')
  await button(page, /^standard/).click()
  await expectMine('Second', false)
})

test('the Levels box keeps its text, and a mended level loses its error', async ({ page }) => {
  const box = page.getByLabel('Level text')
  await openGame(page, 'maze?seed=1')
  await openTool(page, 'Levels')
  await box.fill('#P..#')
  await button(page, 'Play this text').click()
  await expect(page.getByRole('alert')).toContainText('no exit')
  await page.keyboard.press('Escape')
  const stored = await page.evaluate(() => JSON.parse(localStorage['myriad/typed levels']))
  expect(stored).toEqual(JSON.parse(readFileSync('tests/fixtures/storage/typed-levels-v1.json', 'utf8')))
  await page.reload()
  await openTool(page, 'Levels')
  await expect(box).toHaveValue('#P..#')
  await button(page, 'Play this text').click()
  await expect(page.getByRole('alert')).toContainText('no exit')
  await box.fill('#P.X#')
  await button(page, 'Play this text').click()
  await expect.poll(async () => (await observe(page)).stats.width).toBe(5)
  await expect(page.getByRole('alert')).toHaveCount(0)
  await openTool(page, 'Levels')
  await expect(box).toHaveValue('#P.X#')
})

test("on a phone, an import's note is clear of the board", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 })
  await openMenu(page)
  await dropFile(page, 'set', lbreakoutLevel('Anon', 'First', ['ddxyz!@cd'], ['w......b']))
  await expect(button(page, 'Details')).toBeVisible()
  const [note, board] = await Promise.all(['.notice', '.scene'].map((part) => page.locator(part).boundingBox()))
  expect(note.y >= board.y + board.height || note.y + note.height <= board.y).toBe(true)
})
