import { readFileSync } from 'node:fs'
import { deflateSync } from 'node:zlib'
import type { Page } from '@playwright/test'
import { expectAccessible } from './support/access.ts'
import {
  button,
  dropFile,
  expect,
  nextFrames,
  observe,
  openGame,
  PHONE,
  pointOnBoard,
  send,
  stat,
  test,
  touchPath,
} from './support/arcade.ts'

/** Opens a world drawn as rows split by `/`, in which plants do not spread. */
async function openWorld(page: Page, picture: string, query = '') {
  const text = deflateSync(picture.replaceAll('/', '\n')).toString('base64url')
  await openGame(page, `ecosystem?seed=1&spreadChance=0&text=${text}${query}`)
  await button(page, 'Play').click()
}

const pictureOf = async (page: Page) => (await observe(page)).text.split('\n').slice(0, -1).join('/')
const expectPicture = (page: Page, picture: string) => expect.poll(() => pictureOf(page)).toBe(picture)
const tickOf = async (page: Page) => (await observe(page)).tick
const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click()
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true })
const pressIn = (page: Page, where: string, name: string) =>
  region(page, where).getByRole('button', { name, exact: true }).click()

async function clickBoard(page: Page, board: { width: number; height: number }, x: number, y: number) {
  const point = await pointOnBoard(page, board, x, y)
  await page.mouse.click(point.x, point.y)
}

async function exported(page: Page, name: string) {
  await openTab(page, 'Worlds')
  const [file] = await Promise.all([page.waitForEvent('download'), pressIn(page, 'Export', name)])
  return readFileSync(await file.path())
}

const sizeOfPng = (bytes: Buffer) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)]

test('the listed keys move, shield, save, load, switch the music and leave', async ({ page }) => {
  await openWorld(page, 'Hu../....')
  await page.keyboard.press('ArrowRight')
  await expectPicture(page, '.H../....')
  await expect(region(page, 'Log')).toContainText('You ate guarana')
  await expect(page.locator('.status-bar')).toContainText('You are at 1, 0.')

  await page.keyboard.press('End')
  await expect(page.locator('.eco-power')).toHaveText('Immortal 4 turns left')
  await page.keyboard.press('Home')
  await expect(region(page, 'Notices')).toContainText('Saved.')
  const saved = await observe(page)
  for (const key of ['ArrowDown', ' ', ' ', ' ']) await page.keyboard.press(key)
  await expect(page.locator('.eco-power')).toHaveText('Immortality ready in 5')
  await page.keyboard.press('Insert')
  await expect(region(page, 'Notices')).toContainText('Loaded')
  expect((await observe(page)).hash).toBe(saved.hash)

  await page.keyboard.press('m')
  await expect(button(page, 'Music')).toHaveAttribute('aria-pressed', 'false')
  await expect(button(page, 'Mute')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.locator('.menu')).toBeVisible()
})

test('death sets a score unless the world was painted, and the world goes on', async ({ page }) => {
  await openGame(page, 'ecosystem?level=the-clearing&seed=1')
  const epitaph = region(page, 'Your game is over')
  const walkToDeath = () =>
    page.evaluate(async () => {
      const ways = ['up', 'left', 'down', 'right']
      for (let turn = 0; ; turn++) {
        const { stats } = await window.myriad.send(ways[Math.floor(turn / 7) % 4])
        if (stats.human === 0) return stats.turnsSurvived
      }
    })
  await button(page, 'Play').click()
  const score = await walkToDeath()
  await expect(epitaph).toContainText(`New best! Most turns survived: ${score}`)
  await expectAccessible(page)
  const diedAt = await tickOf(page)
  await button(page, 'Watch on').click()
  await expect.poll(() => tickOf(page)).toBeGreaterThan(diedAt)

  await page.keyboard.press('r')
  await expect.poll(() => stat(page, 'human')).toBe(1)
  await send(page, 'place grass 0 0 1')
  expect(await walkToDeath()).toBeGreaterThan(0)
  await expect(epitaph).toContainText('A painted world sets no record.')
  await expect(epitaph.locator('.best-scores')).toHaveText(`Most turns survived: ${score}`)
})

test('the last words leave the place of death in sight, and offer to undo it', async ({ page }) => {
  const epitaph = region(page, 'Your game is over')
  for (const [picture, y] of [
    ['Hb/../../..', 0.5],
    ['../../../Hb', 3.5],
  ] as const) {
    await page.goto('about:blank')
    await openWorld(page, picture)
    await page.keyboard.press('ArrowRight')
    const card = await epitaph.boundingBox()
    const place = await pointOnBoard(page, { width: 2, height: 4 }, 1.5, y)
    expect(Math.abs(place.y - (card.y + card.height / 2))).toBeGreaterThan(card.height)
    await expect(button(page, 'Right')).toBeVisible()
    await pressIn(page, 'Your game is over', 'Undo')
    await expectPicture(page, picture)
  }
})

test('a world with no human offers no moves until one is painted', async ({ page }) => {
  await openWorld(page, 'g../...')
  const pad = region(page, 'Controls').getByRole('button')
  await expect(pad).toHaveText(['', 'Save', 'Load'])
  await send(page, 'place human 1 1')
  await expect(button(page, 'Immortality')).toBeVisible()
  await pressIn(page, 'Controls', 'Right')
  await expectPicture(page, 'g../..H')
})

test('the brush paints and erases, and the inspector says when its organism has died', async ({ page }) => {
  const board = { width: 6, height: 3 }
  await openWorld(page, '....../....../.....T', '&species.turtle.restChance=1')
  await openTab(page, 'Paint')
  await pressIn(page, 'Palette', 'Grass')
  const [from, to] = [await pointOnBoard(page, board, 0.5, 0.5), await pointOnBoard(page, board, 4.5, 0.5)]
  await page.mouse.move(from.x, from.y)
  await page.mouse.down()
  await page.mouse.move(to.x, to.y)
  await page.mouse.up()
  await expectPicture(page, 'ggggg./....../.....T')
  await pressIn(page, 'Palette', 'Eraser')
  await page.getByRole('slider', { name: 'Brush' }).fill('1')
  await clickBoard(page, board, 1.5, 1.5)
  await expectPicture(page, '...gg./....../.....T')
  await expectAccessible(page)

  await openTab(page, 'Species')
  await clickBoard(page, board, 5.5, 2.5)
  await pressIn(page, 'Clock', 'Step')
  await expect(region(page, 'Inspector')).toContainText('Turtle at 5, 2Strength2Age1')
  await expectAccessible(page)
  await send(page, 'erase 5 2')
  await send(page, 'place sheep 5 2')
  await expect(region(page, 'Inspector')).toContainText(/Turtle.*It has died/)

  await openTab(page, 'Paint')
  await pressIn(page, 'Clock', 'Run')
  await pressIn(page, 'Palette', 'Human')
  await page.getByText('Name a cell by number').click()
  await send(page, 'erase 0 0 9')
  await page.getByRole('spinbutton', { name: 'y' }).fill('2')
  await button(page, 'Place').click()
  await expectPicture(page, '....../....../H.....')
  await expect(region(page, 'Clock')).toContainText('Pause')
})

test('the chart follows steps and steps back, and the exports hold the world', async ({ page }) => {
  await openGame(page, 'ecosystem?seed=1')
  await openTab(page, 'Worlds')
  await page.getByRole('button', { name: /^Classic/ }).click()
  await expect(page).toHaveURL(/preset=classic/)
  await openTab(page, 'Chart')
  for (const name of ['Step', 'Step', 'Step', 'Step back']) await pressIn(page, 'Clock', name)
  const { stats } = await observe(page)
  await expect(region(page, 'Counts')).toContainText('Turn 2')
  await expect(region(page, 'Counts')).toContainText(`Grass ${stats.grass}`)
  await expectAccessible(page)

  const [header, ...rows] = String(await exported(page, 'CSV'))
    .trim()
    .split('\n')
    .map((line) => line.split(','))
  expect(rows.map(([tick]) => tick)).toEqual(['0', '1', '2'])
  expect(rows[2].slice(1).map(Number)).toEqual(header.slice(1).map((id) => stats[id]))
  expect(sizeOfPng(await exported(page, 'PNG'))).toEqual([880, 880])
  const picture = await pictureOf(page)
  await dropFile(page, 'world.txt', await exported(page, 'Level'))
  await expect.poll(() => tickOf(page)).toBe(0)
  expect(await pictureOf(page)).toBe(picture)
})

test('a small world plays 100,000 turns without the heap growing', async ({ page }) => {
  await openWorld(page, 'Sg/..', '&spreadChance=0.5')
  await openTab(page, 'Chart')
  const client = await page.context().newCDPSession(page)
  async function heapAfter(thousands: number) {
    for (let done = 0; done < thousands; done += 2) await send(page, 'tick 2000')
    await client.send('HeapProfiler.collectGarbage')
    const { usedSize, backingStorageSize } = await client.send('Runtime.getHeapUsage')
    return usedSize + backingStorageSize
  }
  const early = await heapAfter(20)
  // An object for each turn would take three times this.
  expect((await heapAfter(80)) - early).toBeLessThan(3_000_000)
  await expect(region(page, 'Counts')).toContainText('Turn 100,000')
})

test('a million organisms pause, zoom, pan, answer the inspector, save and load', async ({ page }) => {
  test.slow()
  const patiently = expect.configure({ timeout: 120_000 })
  await page.goto('#/ecosystem?preset=million&seed=1&species.human.share=0')
  await button(page, 'Build it').click()
  await button(page, 'Play').click()
  expect(page.workers()).toHaveLength(1)
  await page.getByRole('slider', { name: 'Speed' }).fill('7')
  await pressIn(page, 'Clock', 'Run')
  await patiently(region(page, 'Counts')).not.toContainText('Turn 0')
  await pressIn(page, 'Clock', 'Pause')
  const paused = await observe(page)
  expect(paused.stats.organisms).toBeGreaterThan(900_000)

  await send(page, 'erase 513 513 40')
  await send(page, 'place guarana 513 513 40')
  for (let press = 0; press < 8; press++) await page.keyboard.press('+')
  await expect(page.locator('.minimap')).toBeVisible()
  const middle = await pointOnBoard(page, { width: 1026, height: 1026 }, 513, 513)
  await page.mouse.move(middle.x, middle.y)
  await page.mouse.down()
  await page.mouse.move(middle.x - 300, middle.y, { steps: 3 })
  await page.mouse.up()
  await page.mouse.click(middle.x, middle.y + 5)
  await expect(region(page, 'Inspector')).toContainText(/Guarana at 53\d, 513/)

  const saved = await observe(page)
  expect(saved.tick).toBe(paused.tick)
  await page.keyboard.press('Home')
  await patiently(region(page, 'Notices')).toContainText('Saved.')
  expect((await send(page, 'tick')).hash).not.toBe(saved.hash)
  await page.keyboard.press('Insert')
  await patiently(region(page, 'Notices')).toContainText('Loaded')
  expect((await observe(page)).hash).toBe(saved.hash)
  expect(sizeOfPng(await exported(page, 'PNG'))).toEqual([2052, 2052])
})

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 2 })

  test('hexagons take swipes, the pad, keys and taps on their tips', async ({ page }) => {
    const board = { width: 4.5, height: 4 }
    await openWorld(page, '..../.H../..../..g.', '&grid=hex')
    await expect(button(page, 'Up')).toHaveCount(0)
    const start = await pointOnBoard(page, board, 2, 2)
    await touchPath(page, [start, { x: start.x + 25, y: start.y - 40 }])
    await expectPicture(page, '..H./..../..../..g.')
    await button(page, 'Down-left').tap()
    await expectPicture(page, '..../.H../..../..g.')
    await page.keyboard.press('ArrowDown')
    await expectPicture(page, '..../..../.H../..g.')

    await nextFrames(page)
    const tip = await pointOnBoard(page, board, 3, 2.92)
    await page.touchscreen.tap(tip.x, tip.y)
    await expect(region(page, 'Inspector')).toContainText('Grass at 2, 3')
    for (const name of ['Play', 'Chart', 'Paint']) {
      await openTab(page, name)
      expect((await page.locator('.scene').boundingBox()).height).toBeGreaterThan(360)
    }
  })
})
