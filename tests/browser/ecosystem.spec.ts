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
  openTool,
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
  await expect(page.locator('.eco-power')).toHaveText('Immortality 4 turns left')
  await page.keyboard.press('Home')
  await expect(region(page, 'Notices')).toContainText('Saved')
  const saved = await observe(page)
  for (const key of ['ArrowDown', ' ', ' ', ' ']) await page.keyboard.press(key)
  await expect(page.locator('.eco-power')).toHaveText('Immortality ready in 5')
  await page.keyboard.press('End')
  await expect(page.locator('.status-bar')).toContainText('Immortality is still recovering')
  await page.keyboard.press('Insert')
  await expect(region(page, 'Notices')).toContainText('Loaded')
  expect((await observe(page)).hash).toBe(saved.hash)

  await page.keyboard.press('m')
  await expect(button(page, 'Music')).toHaveAttribute('aria-pressed', 'false')
  for (const name of ['Run', 'Undo']) await expect(button(page, name)).toHaveCount(1)
  expect(await button(page, /^Saves?$/).count()).toBeLessThan(2)
  await page.keyboard.press('Escape')
  await expect(page.locator('.status-bar')).toContainText('Quit?')
  await page.keyboard.press('y')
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
  await expect(epitaph).toContainText(`New best! Longest survival: ${score}`)
  await expectAccessible(page)
  const diedAt = await tickOf(page)
  await button(page, 'Watch on').click()
  await expect.poll(() => tickOf(page)).toBeGreaterThan(diedAt)

  await page.keyboard.press('r')
  await expect.poll(() => stat(page, 'human')).toBe(1)
  await send(page, 'place grass 0 0 1')
  expect(await walkToDeath()).toBeGreaterThan(0)
  await expect(epitaph).toContainText('A painted world sets no record.')
  await expect(epitaph.locator('.best-scores')).toContainText(`Longest survival: ${score}`)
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

test('the menu opens winters, where a sheep is eaten by its button and the score is winters', async ({ page }) => {
  await page.goto('#/')
  await expect(page.locator('a.way-in[href*="ecosystem"]')).toHaveAttribute('href', /preset=winters/)
  const year = 'winter.warmTurns=3&winter.turns=4'
  await openWorld(page, '.SS../.SHS./.....', `&preset=winters&${year}&species.wolf.winterPack=0`)
  const almanac = region(page, 'Season and flock')
  await expect(almanac).toContainText(/Spring.*Winter in 3.*Flock 4.*2 lambs due/)
  await send(page, 'tick 3')
  await expect(almanac).toContainText(/Winter 1.*Spring in 4.*Eat one: \+3 food, −1 lamb/)
  await expectAccessible(page)
  await pressIn(page, 'Controls', 'Eat')
  await expect(almanac).toContainText(/Flock 3.*1 lamb due/)
  await page.keyboard.press('u')
  await expect(almanac).toContainText('Flock 4')
  await send(page, 'tick 3')
  await page.keyboard.press(' ')
  await expect(page.locator('.status-bar')).toContainText('You lived to see the spring. Winter 2 comes in 3 turns')
  await expect(almanac).toContainText('Flock 6')
  await page.evaluate(async () => {
    while ((await window.myriad.send('wait')).stats.human === 1);
  })
  await expect(region(page, 'Your game is over')).toContainText('You survived 2 winters (29 turns).')
})

test('a world with no human offers no moves until one is painted', async ({ page }) => {
  await openWorld(page, 'g../...')
  const pad = region(page, 'Controls').getByRole('button')
  await expect(pad).toHaveText([''])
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

test('the chart draws in a browser that gives its language as "C"', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(Navigator.prototype, 'language', { value: 'C' }))
  await openWorld(page, 'S.W')
  await openTab(page, 'Chart')
  await expect(page.locator('.uplot canvas')).toBeVisible()
})

test('the chart follows steps and steps back, and the exports hold the world', async ({ page }) => {
  await openGame(page, 'ecosystem?seed=1')
  await openTab(page, 'Worlds')
  await page.getByRole('button', { name: /^Classic/ }).click()
  await expect(page).toHaveURL(/preset=classic/)
  await openTab(page, 'Chart')
  for (const name of ['Step', 'Step', 'Step', 'Undo']) await pressIn(page, 'Clock', name)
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

test('Ctrl+Z takes back one stroke, and a stroke that paints nothing says why', async ({ page }) => {
  const board = { width: 4, height: 3 }
  await openWorld(page, '..../..../....')
  await pressIn(page, 'Clock', 'Step')
  for (const y of [0.5, 1.5, 2.5]) {
    const [from, to] = [await pointOnBoard(page, board, 0.5, y), await pointOnBoard(page, board, 2.5, y)]
    await page.mouse.move(from.x, from.y)
    await page.mouse.down()
    await page.mouse.move(to.x, to.y, { steps: 4 })
    await page.mouse.up()
  }
  await expectPicture(page, 'ggg./ggg./ggg.')
  await clickBoard(page, board, 0.5, 0.5)
  await expect(region(page, 'Notices')).toContainText('That cell is taken (grass).')
  for (const [key, picture] of [
    ['Control+z', 'ggg./ggg./....'],
    ['Control+z', 'ggg./..../....'],
    ['Control+y', 'ggg./ggg./....'],
  ]) {
    await page.keyboard.press(key)
    await expectPicture(page, picture)
  }
  expect(await tickOf(page)).toBe(1)
})

test('the chart outlives a save and a reload, and its sliders act on the running world', async ({ page }) => {
  await openGame(page, 'ecosystem?preset=living&seed=1')
  await button(page, 'Survive').click()
  await send(page, 'tick 40')
  await openTab(page, 'Chart')
  await page.getByRole('slider', { name: 'Plant growth' }).fill('0')
  await expect(page).toHaveURL(/spreadChance=0(&|$)/)
  const csv = String(await exported(page, 'CSV'))
  expect(csv.trim().split('\n')).toHaveLength(42)
  await page.keyboard.press('Home')
  await expect(region(page, 'Notices')).toContainText('Saved')
  await send(page, 'tick 2')
  await page.keyboard.press('Insert')
  await expect.poll(() => tickOf(page)).toBe(40)
  expect(String(await exported(page, 'CSV'))).toBe(csv)
  await page.goto('#/')
  await page.reload()
  await page
    .getByRole('button', { name: /Continue/ })
    .or(page.getByRole('link', { name: /Continue/ }))
    .first()
    .click()
  expect(String(await exported(page, 'CSV')).startsWith(csv)).toBe(true)
})

test('the opening card offers an ability, a scenario to win, a food chain and an empty world', async ({ page }) => {
  const openCard = async (seed: number) => {
    await page.goto('about:blank')
    await openGame(page, `ecosystem?preset=living&seed=${seed}`)
  }
  await openCard(1)
  await expectAccessible(page)
  await page.getByRole('combobox', { name: 'Your ability' }).selectOption('shield')
  await expect(page).toHaveURL(/ability=shield/)
  await button(page, 'Survive').click()
  await pressIn(page, 'Controls', 'Shield')
  await expect(region(page, 'Log')).toContainText('You raised the shield')

  await openCard(2)
  await button(page, 'Watch a food chain').click()
  await expect(region(page, 'Clock')).toContainText('Pause')
  await expect(region(page, 'Counts')).not.toContainText('Turn 0')

  await openCard(3)
  await button(page, 'Paint a world').click()
  await expect(region(page, 'Palette')).toBeVisible()
  expect(await stat(page, 'organisms')).toBe(0)

  await openCard(4)
  await button(page, 'Scenarios').click()
  await button(page, /^Three Placements/).click()
  await expect(region(page, 'Three Placements')).toContainText('a cell to place one')
  await expect(region(page, 'Three Placements')).not.toContainText('Paint')
  await button(page, 'Play').click()
  await expect(region(page, 'Goal')).toContainText(/Clear the hogweed.*Par: at most 20 turns.*3 left/)
  for (const [x, y] of [
    [4, 5],
    [13, 2],
    [4, 1],
  ])
    await clickBoard(page, { width: 17, height: 10 }, x + 0.5, y + 0.5)
  await expect(region(page, 'Goal')).toContainText('0 left')
  await send(page, 'tick 30')
  await expect(region(page, 'Won, at par')).toContainText('You had 17.')
  await button(page, 'Next').click()
  await expect(page).toHaveURL(/long-winter/)
})

test('the log survives a load, and goes on from there', async ({ page }) => {
  await openWorld(page, 'Hggg')
  await page.keyboard.press('ArrowRight')
  const log = region(page, 'Log')
  await expect(log.getByRole('heading')).toHaveCount(1)
  const saved = await log.textContent()
  await page.keyboard.press('Home')
  await expect(region(page, 'Notices')).toContainText('Saved')
  await page.keyboard.press('ArrowRight')
  await expect(log.getByRole('heading')).toHaveCount(2)
  await page.keyboard.press('Insert')
  await expect(log).toHaveText(saved)
  await page.keyboard.press('ArrowRight')
  await expect(log.getByRole('heading')).toHaveText(['Turn 2', 'Turn 1'])
})

test('the form makes a species that lives at once, everywhere, and changes it', async ({ page }) => {
  await openGame(page, 'ecosystem?seed=1&species.human.share=0')
  await button(page, 'Play').click()
  await openTab(page, 'Species')
  await button(page, 'New species').click()
  const field = (name: string) => page.getByRole('dialog').getByLabel(name, { exact: true })
  await field('Name').fill('Snow bear')
  await field('Colour').fill('#ddeeff')
  await field('Strength').fill('lots')
  await button(page, 'Bring it to life').click()
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('species.snowBear.strength must be')
  await expectAccessible(page)
  await field('Strength').fill('120')
  await field('Seeks').fill('sheep, Sow thistle')
  await button(page, 'Bring it to life').click()
  await expect.poll(() => tickOf(page)).toBeGreaterThan(0)
  await pressIn(page, 'Clock', 'Pause')
  await expect(page.locator('.eco-species li').first()).toContainText(/Snow bear.*strength 120.*Heads for sheep/)
  await expect(page).toHaveURL(/species.snowBear.like=wolf/)

  await button(page, 'Change: Snow bear').click()
  await expect(field('Seeks')).toHaveValue('Sheep, Sow thistle')
  await field('Leap').fill('3')
  await button(page, 'Change it').click()
  await expect(page.locator('.eco-species li').first()).toContainText('Leaps 3 cells.')
  await openTab(page, 'Paint')
  await expect(region(page, 'Palette').getByRole('button', { name: 'Snow bear' })).toBeVisible()
  await openTab(page, 'Chart')
  await expect(region(page, 'Counts')).toContainText('Snow bear')
  expect(String(await exported(page, 'CSV'))).toMatch(/^tick,.*,snowBear\n/)
  await page.keyboard.press('?')
  await expect(page.getByRole('dialog')).toContainText('Snow bear')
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
  await expect.poll(() => page.workers()).toHaveLength(1)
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
  await patiently(region(page, 'Notices')).toContainText('Saved')
  expect((await send(page, 'tick')).hash).not.toBe(saved.hash)
  await page.keyboard.press('Insert')
  await patiently(region(page, 'Notices')).toContainText('Loaded')
  expect((await observe(page)).hash).toBe(saved.hash)
  expect(sizeOfPng(await exported(page, 'PNG'))).toEqual([2052, 2052])
})

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 2 })

  test('a short screen shows the log, the pad and the board together', async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 720 })
    await openWorld(page, 'Hu../....')
    await button(page, 'Right').tap()
    await expect(region(page, 'Log').getByText('You ate guarana')).toBeInViewport({ ratio: 1 })
    expect((await page.locator('.scene').boundingBox()).height).toBeGreaterThan(250)
  })

  test("the arcade's inspector picks the organism that is tapped", async ({ page }) => {
    await openWorld(page, 'H.../..../..W.')
    await openTool(page, 'Inspector')
    await expect(region(page, 'Inspector')).toBeVisible()
    await nextFrames(page)
    const { x, y } = await pointOnBoard(page, { width: 4, height: 3 }, 2.5, 2.5)
    await page.touchscreen.tap(x, y)
    await expect(region(page, 'Inspector').getByLabel('organism.kind')).toHaveValue('1')
  })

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
