import { deflateSync } from 'node:zlib'
import { expectAccessible } from './support/access.ts'
import {
  button,
  expect,
  myriad,
  nextFrames,
  observe,
  openGame,
  PHONE,
  stat,
  test,
  touchPath,
} from './support/arcade.ts'

const KEYS = { forward: 'ArrowUp', left: 'ArrowLeft', right: 'ArrowRight' }
const EMPTY_HALL = 'monster-maze?level=generated&width=21&height=21&loopShare=1&ghosts=0&zombies=0&seed=1'
/** One open room, so that a zombie always gets to a player who only turns. */
const room = (header) => `${header}\n${'.........\n'.repeat(3)}.......X.\n.........\n`

const solve = (...options) =>
  myriad(['solve', 'monster-maze', ...options])
    .trim()
    .split('\n')
const moves = (page) => stat(page, 'playerMoves')
const facing = async (page) => (await observe(page)).entities[0].facing
const sceneCard = (page) => page.locator('.card:has(.picture)')

const sendAll = (page, lines) =>
  page.evaluate(async (all) => {
    for (const line of all) await window.myriad.send(line)
  }, lines)

/** By a link, since a dropped file would draw a new seed. */
async function playRoom(page, header) {
  const text = deflateSync(room(`; title: The Room\n${header}`)).toString('base64url')
  await openGame(page, `monster-maze?seed=1&text=${text}`)
  await expect(page.getByRole('heading', { level: 1 })).toContainText('The Room')
}

/** Turns on the spot until a scene is raised, and gives its name. */
const awaitScene = (page) =>
  page.evaluate(async () => {
    for (let turn = 0; turn < 500; turn++) {
      const { scene } = (await window.myriad.send('left')).stats
      if (scene) return scene
    }
  })

const boardPicture = (page) =>
  page.locator('.scene').screenshot({ style: '.board > :not(.scene) { visibility: hidden }' })

/** The red of each column of the board, averaged down it. */
async function brightnessByColumn(page) {
  return page.evaluate(
    async (base64) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob())
      const context = new OffscreenCanvas(32, 1).getContext('2d')
      context.imageSmoothingQuality = 'high'
      context.drawImage(image, 0, 0, 32, 1)
      return [...context.getImageData(0, 0, 32, 1).data].filter((_, index) => index % 4 === 0)
    },
    (await boardPicture(page)).toString('base64'),
  )
}

/** Each lit point, in cells to the right of the player and ahead, for a view 6 ahead and 3 behind on a wide screen. */
async function litCells(page) {
  const picture = await boardPicture(page)
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))]))
    const { width, height } = image
    const context = new OffscreenCanvas(width, height).getContext('2d')
    context.drawImage(image, 0, 0)
    const { data } = context.getImageData(0, 0, width, height)
    const cell = height / 10
    const lit = []
    for (let y = 2; y < height - 2; y += 2) {
      for (let x = 2; x < width - 2; x += 2) {
        const at = 4 * (y * width + x)
        const fromInk = Math.abs(data[at] - 12) + Math.abs(data[at + 1] - 10) + Math.abs(data[at + 2] - 24)
        if (fromInk > 4) lit.push([(x - width / 2) / cell, 6.5 - y / cell])
      }
    }
    return lit
  }, picture.toString('base64'))
}

test('a newcomer passes level one by keyboard, and continues from level two with its score', async ({ page }) => {
  await page.goto('')
  await page.getByRole('link', { name: /Monster Maze/ }).click()
  await expect(page).toHaveURL(/seed=/)
  await expect(page).toHaveURL(/preset=stalker/)
  await openGame(page, 'monster-maze?seed=7')
  await expect(sceneCard(page)).toContainText('swallowed the stairs')
  await page.keyboard.press('ArrowLeft')
  await expect(sceneCard(page)).toBeHidden()
  expect(await moves(page)).toBe(0)

  let made = 0
  for (const line of solve('--seed', '7')) {
    await page.keyboard.press(KEYS[line])
    made++
    const { scene, playerMoves } = (await observe(page)).stats
    if (scene === 'levelPassed') break
    expect(playerMoves).toBe(made)
    if (scene) await page.keyboard.press('x')
    await expect(sceneCard(page)).toBeHidden()
  }
  const points = (1500 - made).toLocaleString('en')
  await expect(sceneCard(page)).toContainText(`Level 1 took ${made} moves: ${points} points`)
  await expect(sceneCard(page)).toContainText('The Laundry')
  await expectAccessible(page)
  const records = await page.evaluate(() => JSON.parse(localStorage['myriad/records']).value['monster-maze'])
  expect(records).toMatchObject({ cleared: ['01-the-cellar'], reached: '02-the-laundry' })

  await page.locator('.toolbar > :first-child').click()
  await expect(button(page, 'Continue')).toBeVisible()
  await page.reload()
  await button(page, 'Continue').click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('The Laundry')
  await expect(page.locator('.status-bar')).toContainText(points)
})

test('the opening card fits a laptop screen without scrolling', async ({ page }) => {
  await openGame(page, 'monster-maze?seed=1')
  await expect.poll(() => sceneCard(page).evaluate((card) => card.scrollHeight - card.clientHeight)).toBe(0)
})

test('a held key neither skips a scene nor walks on behind it, and the key that skips makes no move', async ({
  page,
}) => {
  await playRoom(page, '; ghosts: 3\n; zombies: 0\n; ghostSpeed: 1000')
  await page.keyboard.press('x')
  await page.keyboard.down('w')
  await page.evaluate(async () => {
    for (let move = 0; ; move++) {
      if ((await window.myriad.send(move % 7 === 6 ? 'left' : 'forward')).stats.scene === 'ghost') return
      if (move > 2000) throw new Error('No ghost was met')
    }
  })
  await expect(sceneCard(page)).toContainText('Cold hands')
  const before = await moves(page)
  await page.keyboard.down('w')
  await page.keyboard.up('w')
  await expect(sceneCard(page)).toBeVisible()

  await page.keyboard.down('d')
  await expect(sceneCard(page)).toBeHidden()
  await page.keyboard.down('d')
  await page.keyboard.up('d')
  expect(await moves(page)).toBe(before)
  await page.keyboard.press('d')
  expect(await moves(page)).toBe(before + 1)
})

test('zombies are announced, take lives, and end the game on one card', async ({ page }) => {
  await playRoom(
    page,
    '; ghosts: 0\n; zombies: 1\n; zombieSpeed: 2\n; lives: 2\n; warningRadius: 16\n; rearVision: 20\n; forwardVision: 20',
  )
  await page.keyboard.press(' ')
  await expect(page.locator('.countdown')).toHaveText('Zombies step in 2')
  await page.keyboard.press('a')
  await expect(page.locator('.countdown')).toHaveText('Zombies step in 1')
  await expect(page.locator('.status-bar [role=status]')).toContainText('drags its feet')
  const [player, zombie] = (await observe(page)).entities
  const [dx, dy] = [zombie.x - player.x, zombie.y - player.y]
  const [ahead, right] = { north: [-dy, dx], east: [dx, dy], south: [dy, -dx], west: [-dx, -dy] }[player.facing]
  const spoken = await page.locator('.status-bar p[aria-live]').textContent()
  const ways = { ahead, left: -right, right, behind: -ahead }
  const place = Object.entries(ways).flatMap(([way, cells]) => (cells > 0 ? `${cells} ${way}` : []))
  expect(spoken).toContain(`Zombie ${place.join(', ')}.`)
  await expect(page.getByRole('img', { name: `Facing ${player.facing}` })).toBeVisible()

  expect(await awaitScene(page)).toBe('zombie')
  await expect(sceneCard(page)).toContainText('1 life left.')
  await sceneCard(page).click()
  await expect(sceneCard(page)).toBeHidden()
  await expect(page.getByRole('img', { name: '1 life' })).toBeVisible()

  expect(await awaitScene(page)).toBe('gameOver')
  await expect(page.locator('.card')).toHaveText([/The lamp goes out/])
  await expect(async () => {
    await page.keyboard.press('x')
    await expect(sceneCard(page)).toBeHidden({ timeout: 500 })
  }).toPass()
  await button(page, 'Play again').click()
  await expect(page.getByRole('img', { name: '2 lives' })).toBeVisible()
})

test('below level nine lie ever deeper generated levels', async ({ page }) => {
  await openGame(page, 'monster-maze?level=9&seed=3')
  await sendAll(page, solve('--level', '9', '--seed', '3'))
  await expect(page.locator('.card')).toHaveText([/Wet grass.*Your run scored [\d,]{5}.*New best/])
  const { best } = await page.evaluate(() => JSON.parse(localStorage['myriad/records']).value['monster-maze'])
  expect(best).toEqual({ default: [expect.any(Number)] })
  await button(page, 'Next').click()
  await expect(page).toHaveURL(/level=generated.*depth=10|depth=10.*level=generated/)
  expect(await stat(page, 'level')).toBe(10)

  await openGame(page, 'monster-maze?preset=deeper&seed=3')
  await sendAll(page, solve('--preset', 'deeper', '--seed', '3'))
  await button(page, 'Next').click()
  await expect.poll(() => stat(page, 'level')).toBe(11)
})

test('from above, nothing outside the view is lit, at rest or in mid-turn', async ({ page }) => {
  await openGame(page, EMPTY_HALL)
  await page.keyboard.press('v')
  await page.keyboard.press('x')
  await expect(sceneCard(page)).toBeHidden()
  const isInView = ([right, ahead]) => Math.abs(right) < 2.55 && ahead < 6.55 && ahead > -3.55
  const atRest = await litCells(page)
  expect(atRest.filter((point) => !isInView(point))).toEqual([])
  expect(atRest.some(([right, ahead]) => ahead > 5.7 && right > 1.7)).toBe(true)

  // The view's clock is stopped 70 ms into a turn of 240, which its easing makes half of the way.
  await page.evaluate(async () => {
    let now = performance.now()
    performance.now = () => now
    await window.myriad.send('right')
    now += 70.3
  })
  await nextFrames(page)
  const midTurn = await litCells(page)
  const turned = ([right, ahead]) => [(right - ahead) * Math.SQRT1_2, (right + ahead) * Math.SQRT1_2]
  expect(midTurn.filter((point) => !isInView(point) || !isInView(turned(point)))).toEqual([])
  expect(midTurn.some(([right, ahead]) => ahead > 4 && right > 1.5)).toBe(true)
})

test('the corridor comes first, V changes the view without a move, and the choice is kept', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await openGame(page, EMPTY_HALL)
  await page.keyboard.press('x')
  await expect(page.locator('.sight')).toBeVisible()
  await nextFrames(page)
  const corridor = await boardPicture(page)
  await page.keyboard.press('v')
  await expect(page.locator('.sight')).toBeHidden()
  expect((await boardPicture(page)).equals(corridor)).toBe(false)
  expect(await moves(page)).toBe(0)
  await page.reload()
  await button(page, 'Play').click()
  await button(page, 'Corridor').click()
  await expect.poll(async () => (await boardPicture(page)).equals(corridor)).toBe(true)
})

test('the inspector looks from above, where a click picks what is under it whichever way the player faces', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await playRoom(page, '; ghosts: 0\n; zombies: 1\n; zombieSpeed: 99\n; rearVision: 16\n; forwardVision: 16')
  await page.keyboard.press('x')
  await page.keyboard.press('j')
  await expect(button(page, 'Corridor')).toBeDisabled()
  const followed = page.getByRole('region', { name: 'Followed entity' })
  for (const turn of ['left', 'left', 'left']) {
    await sendAll(page, [turn])
    await nextFrames(page)
    const [player, zombie] = (await observe(page)).entities
    const [dx, dy] = [zombie.x - player.x, zombie.y - player.y]
    const [ahead, right] = { north: [-dy, dx], east: [dx, dy], south: [dy, -dx], west: [-dx, -dy] }[player.facing]
    const { x, y, width, height } = await page.locator('.scene').boundingBox()
    const cell = height / 33
    await page.mouse.click(x + width / 2 + right * cell, y + height / 2 - ahead * cell)
    await expect(followed.getByRole('button', { name: 'Remove zombie' })).toBeVisible()
    await page.mouse.click(x + width / 2, y + height / 2)
    await expect(followed.getByLabel('facing.direction')).toBeVisible()
  }
  await page.keyboard.press('j')
  await expect(button(page, 'Overhead')).toBeEnabled()
})

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`with ${reducedMotion} for motion, a turn ${reducedMotion === 'reduce' ? 'is a cut' : 'glides'}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion })
    await openGame(page, EMPTY_HALL)
    await page.keyboard.press('x')
    await page.evaluate(async () => {
      // This clock stops the turn where the test wants it.
      window.now = performance.now()
      performance.now = () => window.now
      await window.myriad.send('right')
    })
    const pictureAfter = async (ms) => {
      await page.evaluate((passed) => Object.assign(window, { now: window.now + passed }), ms)
      await nextFrames(page)
      return brightnessByColumn(page)
    }
    const [midTurn, after] = [await pictureAfter(70), await pictureAfter(400)]
    const change = Math.max(...midTurn.map((brightness, column) => Math.abs(brightness - after[column])))
    if (reducedMotion === 'reduce') expect(change).toBe(0)
    else expect(change).toBeGreaterThan(20)
  })
}

test('the map in the corridor shows a monster that is behind the player or a wall', async ({ page }) => {
  await openGame(page, 'monster-maze?level=4&endless=true&seed=2')
  const { shown, expected } = await page.evaluate(async () => {
    let rows = []
    while (!/[GZ]/.test(rows.slice(7).join(''))) rows = (await window.myriad.send('left')).text.split('\n')
    await new Promise(requestAnimationFrame)
    await new Promise(requestAnimationFrame)
    const context = document.querySelector('.sight').getContext('2d')
    const { data, width } = context.getImageData(0, 0, 80, 160)
    // A monster's cell is ink at its top left corner, a wall's is dusk, and a corridor's is tan.
    const kinds = { 12: 'M', 53: '#', 217: '.' }
    const at = (x, y) => (rows[y][x] === 'X' || rows[y][x] === '^' ? rows[y][x] : kinds[data[64 * (y * width + x)]])
    const shown = rows.map((row, y) => [...row].map((_, x) => at(x, y)).join(''))
    return { shown, expected: rows.map((row) => row.replace(/[GZ]/g, 'M')) }
  })
  expect(shown).toEqual(expected)
})

test('the countdowns are on the screen at any width', async ({ page }) => {
  await openGame(page, 'monster-maze?level=4&seed=1&zombieSpeed=1000')
  await page.keyboard.press('x')
  for (const width of [320, 390, 700, 768, 900, 1024, 1100, 1200]) {
    await page.setViewportSize({ width, height: 700 })
    for (const count of await page.locator('.countdown strong').all()) await expect(count).toBeInViewport({ ratio: 1 })
  }
  await expect(page.locator('.countdown')).toHaveCount(2)
})

test('the map can be put away, and stays away', async ({ page }) => {
  const map = page.getByRole('img', { name: /A map of what you have seen/ })
  await openGame(page, EMPTY_HALL)
  await button(page, 'Play').click()
  await expect(map).toBeVisible()
  await page.keyboard.press('c')
  await expect(map).toBeHidden()
  await page.reload()
  await expect(button(page, 'Map')).toHaveAttribute('aria-pressed', 'false')
  await expect(page.locator('.minimap')).toHaveCount(0)
})

test('in stalker there is one map, what is heard is shown, and keys work the lamp and a flare', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await openGame(page, 'monster-maze?preset=stalker&seed=1')
  await page.keyboard.press('Space')
  const maps = page.getByRole('img', { name: /A map of/ })
  await expect(maps).toHaveCount(1)
  expect((await observe(page)).stats).toMatchObject({ lamp: 'bright', flares: 1 })
  const total = async () => (await brightnessByColumn(page)).reduce((sum, red) => sum + red)
  const bright = await total()
  await page.keyboard.press('Space')
  await expect(page.locator('.fear')).toHaveText('Dark: fear grows')
  await expect.poll(total).toBeLessThan(0.6 * bright)
  await page.keyboard.press('Space')
  await page.keyboard.press('s')
  expect(await moves(page)).toBe(1)

  const heard = page.locator('.heard')
  while (!(await page.locator('.heard.near').count())) await sendAll(page, ['wait', 'wait'])
  await expect(heard).toHaveText('running near')
  await expect(page.locator('.status-bar [role=status]')).toContainText('It is running, near')
  await expectAccessible(page)
  await page.keyboard.press('x')
  await expect(heard).toContainText('fleeing')
  expect(await stat(page, 'flares')).toBe(0)
  expect(await awaitScene(page)).toBe('hunter')
  await expect(sceneCard(page)).toContainText('2 lives left.')
})

test('a level picked in stalker is played in stalker', async ({ page }) => {
  await openGame(page, 'monster-maze?preset=stalker&seed=1')
  await page.keyboard.press('Space')
  await button(page, 'Levels').click()
  await page.getByRole('dialog').locator('.choice').nth(2).click()
  await expect.poll(async () => (await observe(page)).stats).toMatchObject({ level: 3, lamp: 'bright' })
})

test('the horde is played in a worker', async ({ page }) => {
  await openGame(page, 'monster-maze?preset=horde&seed=1')
  expect(page.workers()).toHaveLength(1)
  await page.keyboard.press('x')
  await page.keyboard.press('ArrowLeft')
  await expect.poll(() => stat(page, 'zombieMoves')).toBe(1)
})

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 })

  test('stalker has buttons for the lamp, a wait and a flare, either way up', async ({ page }) => {
    await openGame(page, 'monster-maze?preset=stalker&seed=1')
    await button(page, 'Play').tap()
    for (const name of ['Lamp', 'Wait', 'Flare']) await button(page, name).tap()
    expect((await observe(page)).stats).toMatchObject({ lamp: 'dark', playerMoves: 1, flares: 0 })
    for (const size of [PHONE.viewport, { width: 844, height: 390 }]) {
      await page.setViewportSize(size)
      for (const part of await page.locator('.pad button, .remembered, .fear').all())
        await expect(part).toBeInViewport({ ratio: 0.99 })
    }
  })

  test('buttons and swipes play, either way up, and the tap that skips a scene does not', async ({ page }) => {
    await openGame(page, EMPTY_HALL)
    await button(page, 'Turn left').tap()
    await expect(sceneCard(page)).toBeHidden()
    expect(await moves(page)).toBe(0)

    for (const size of [PHONE.viewport, { width: 844, height: 390 }]) {
      await page.setViewportSize(size)
      const [start, before] = [await facing(page), await moves(page)]
      await button(page, 'Turn left').tap()
      await expect.poll(() => facing(page)).not.toBe(start)
      const { x, y, width, height } = await page.locator('.scene').boundingBox()
      await touchPath(
        page,
        [0, 30, 60].map((dx) => ({ x: x + width / 2 + dx, y: y + height / 2 })),
      )
      await expect.poll(() => facing(page)).toBe(start)
      expect(await moves(page)).toBe(before + 2)

      for (const name of ['Turn left', 'Forward', 'Turn right']) {
        const box = await button(page, name).boundingBox()
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(64)
      }
      for (const part of ['.pad', '.compass', '.lamps', '.remembered', '.key'])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 })
    }
  })
})
