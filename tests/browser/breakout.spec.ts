import { expectAccessible } from './support/access.ts'
import {
  button,
  expect,
  myriad,
  nextFrames,
  observe,
  openGame,
  PHONE,
  PLAIN_BOARD,
  send,
  stat,
  test,
  touchPath,
} from './support/arcade.ts'
import { coloursAt, fakeGamepad, onField, paddleX, playFor, takeFrames } from './support/breakout.ts'
import { openFromMenu } from './support/menu.ts'

const ONE_BRICK = 'level=generated&rows=1&columns=1&brickAspectRatio=30&brickToBallRatio=30&brickToPaddleRatio=2'
const banner = (page) => page.locator('.breakout-banner')

async function begin(page, query = '') {
  await openGame(page, `breakout?seed=1&${query}`)
  await button(page, 'Play').press('Enter')
  await expect.poll(async () => (await observe(page)).tick).toBeGreaterThan(0)
}

/** Starts a game in which time passes only through `playFor`. */
async function beginByFrames(page, query = '') {
  await page.goto('about:blank')
  await openGame(page, `breakout?seed=1&${query}`)
  await takeFrames(page)
  await button(page, /^(Play|Start over)$/).dispatchEvent('click')
  await playFor(page, 0)
}

test('classic is the rainbow on a white field, with a black ball and paddle', async ({ page }) => {
  await openGame(page, 'breakout?preset=classic&seed=1')
  const rows = Array.from({ length: 10 }, (_, row) => [19, 64.2 + 10.45 * row])
  expect(await coloursAt(page, rows)).toEqual(
    ['#ff0000', '#ffa500', '#008000', '#00ffff', '#0000ff'].flatMap((colour) => [colour, colour]),
  )
  const black = [
    [180, 300],
    [157, 563],
    [203, 563],
    [180, 559],
    [180, 568],
  ]
  const white = [
    [180, 308],
    [152, 563],
    [208, 563],
    [180, 555],
    [180, 572],
    [19, 57],
    [19, 165],
  ]
  expect(await coloursAt(page, [...black, ...white])).toEqual([
    ...black.map(() => '#000000'),
    ...white.map(() => '#ffffff'),
  ])
})

test('the mouse steers within the field, a click serves, and a second click changes nothing', async ({ page }) => {
  await beginByFrames(page, 'preset=classic')
  await expect(banner(page)).toContainText('to serve')
  for (const [pointed, expected] of [
    [100, 100],
    [-200, 25.35],
    [500, 334.65],
  ]) {
    const { x, y } = await onField(page, pointed, 400)
    await page.mouse.move(x, y)
    await playFor(page, 50)
    expect(Math.abs((await paddleX(page)) - expected)).toBeLessThan(1)
  }
  await page.mouse.down()
  await page.mouse.up()
  const once = await observe(page)
  expect(once.stats.serving).toBe(false)
  await page.mouse.down()
  await page.mouse.up()
  expect((await observe(page)).hash).toBe(once.hash)
  await expect(banner(page)).toBeHidden()
})

test('a tap of a key nudges the paddle, a held one runs it, and nothing drifts after a blur', async ({ page }) => {
  await beginByFrames(page)
  await page.keyboard.press('a')
  await playFor(page, 200)
  expect(await paddleX(page)).toBe(172)

  await page.keyboard.down('ArrowRight')
  await playFor(page, 200)
  const reached = await paddleX(page)
  expect(reached).toBeGreaterThan(260)
  expect(reached).toBeLessThan(300)
  // The key comes up in another window, so the page never hears of it.
  await page.evaluate(() => ['blur', 'focus'].map((type) => window.dispatchEvent(new Event(type))))
  await playFor(page, 200)
  expect(await paddleX(page)).toBe(reached)
})

test('a mouse at rest does not take the paddle from the keys when a dialog covers it', async ({ page }) => {
  await begin(page)
  await page.mouse.move(400, 400)
  await expect.poll(() => paddleX(page)).toBeCloseTo(25.35)
  await page.keyboard.down('d')
  await expect.poll(() => paddleX(page)).toBeCloseTo(334.65)
  await page.keyboard.up('d')
  await page.keyboard.press('?')
  await expect(page.locator('dialog:hover')).toBeVisible()
  await page.keyboard.press('Escape')
  const { tick } = await observe(page)
  await expect.poll(async () => (await observe(page)).tick).toBeGreaterThan(tick + 10)
  expect(await paddleX(page)).toBeCloseTo(334.65)
})

test('the same timed input gives one hash at 30, 60 and 144 Hz', async ({ page }) => {
  await page.setViewportSize({ width: 400, height: 400 })
  const ends = []
  for (const hertz of [30, 60, 144]) {
    // The ball lands while the paddle is moving, so where it goes depends on every tick's steering.
    await beginByFrames(page, 'minXVelocity=0&maxXVelocity=0&brickToPaddleRatio=0.2&initialYVelocity=6')
    await page.keyboard.press('Space')
    await playFor(page, 1000 / 3, hertz)
    await page.keyboard.down('ArrowLeft')
    await playFor(page, 1000 / 6, hertz)
    await page.keyboard.up('ArrowLeft')
    await page.mouse.move(220, 150)
    await playFor(page, 1000 / 6, hertz)
    ends.push(await observe(page))
  }
  expect(ends[0].tick).toBe(66)
  expect(ends[0].entities.find(({ kind }) => kind === 'ball').vx).toBeGreaterThan(1)
  expect(ends.map(({ hash }) => hash)).toEqual(Array(3).fill(ends[0].hash))
})

test('a frame of 30 seconds costs no life, and a hidden tab pauses', async ({ page }) => {
  await beginByFrames(page)
  await page.keyboard.press('Space')
  await playFor(page, 30_000, 1 / 30)
  expect(await observe(page)).toMatchObject({ tick: 10, stats: { lives: 3, serving: false } })

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
    delete document.hidden
  })
  await playFor(page, 200)
  expect((await observe(page)).tick).toBe(10)
  await expect(button(page, 'Paused')).toBeVisible()
  await expect(banner(page)).toContainText('to go on')
  await page.mouse.click(640, 400)
  await playFor(page, 200)
  expect((await observe(page)).tick).toBeGreaterThan(20)
})

test('the ball is drawn between its ticks', async ({ page }) => {
  await beginByFrames(page, 'preset=classic&timeStep=1000&initialYVelocity=40&minXVelocity=0&maxXVelocity=0')
  await page.keyboard.press('Space')
  await playFor(page, 1500, 10)
  expect((await observe(page)).entities.find(({ kind }) => kind === 'ball').y).toBe(340)
  expect(
    await coloursAt(
      page,
      [300, 320, 340].map((y) => [180, y]),
    ),
  ).toEqual(['#ffffff', '#000000', '#ffffff'])
})

test('a gamepad starts, steers, serves and pauses, even once the scene rests', async ({ page }) => {
  const { hold, press } = await fakeGamepad(page)
  await openGame(page, 'breakout?seed=1&initialYVelocity=0.01')
  await press(0)
  await expect(banner(page)).toContainText('to serve')
  await hold({ stick: -0.8 })
  await expect.poll(() => paddleX(page)).toBeCloseTo(25.35)
  await hold({ button: 15, stick: 0.1 })
  await expect.poll(() => paddleX(page)).toBeCloseTo(334.65)
  await press(0)
  expect(await stat(page, 'serving')).toBe(false)

  await press(9)
  await expect(button(page, 'Paused')).toBeVisible()
  const drawsInTenFrames = async () => {
    const before = await page.evaluate(() => window.draws)
    await nextFrames(page, 10)
    return (await page.evaluate(() => window.draws)) - before
  }
  await expect.poll(drawsInTenFrames).toBe(0)
  const { tick } = await observe(page)
  await press(9)
  await expect.poll(async () => (await observe(page)).tick).toBeGreaterThan(tick)
})

test('it plays on where the Gamepad API is forbidden', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.getGamepads = () => {
      throw new DOMException('Disallowed by permissions policy.', 'SecurityError')
    }
  })
  await begin(page)
  await page.keyboard.down('d')
  await expect.poll(() => paddleX(page)).toBeCloseTo(334.65)
})

test('a pad of unknown layout steers only once its axis has centred, and yields to the mouse', async ({ page }) => {
  const { hold } = await fakeGamepad(page)
  await beginByFrames(page)
  const xAfter = async (held) => {
    await hold({ mapping: '', ...held })
    await playFor(page, 1000)
    return paddleX(page)
  }
  expect(await xAfter({ stick: -1, button: 14 })).toBe(180)
  expect(await xAfter({ stick: 0 })).toBe(180)
  expect(await xAfter({ stick: -1 })).toBeCloseTo(25.35)
  const { x, y } = await onField(page, 250, 400)
  await page.mouse.move(x, y)
  expect(await xAfter({ stick: -1 })).toBeCloseTo(250, -1)
})

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 })

  test('the field fills it either way up, and a finger steers from off the field', async ({ page }) => {
    await begin(page, 'initialYVelocity=0.01')
    const field = () => page.locator('.breakout-field').boundingBox()
    expect((await field()).width).toBeGreaterThan(370)
    const room = await page.getByText('Drag here to steer').boundingBox()
    expect(room.height).toBeGreaterThanOrEqual(80)
    const y = room.y + room.height / 2
    await touchPath(page, [
      { x: 250, y },
      { x: 180, y },
      { x: (await onField(page, 90, 0)).x, y },
    ])
    await expect.poll(async () => Math.abs((await paddleX(page)) - 90)).toBeLessThan(1)
    expect(await stat(page, 'serving')).toBe(true)

    await page.setViewportSize({ width: 844, height: 390 })
    await expect.poll(async () => Math.round((await field()).height)).toBe(374)
    await touchPath(
      page,
      [700, 720, 740].map((x) => ({ x, y: 330 })),
    )
    await expect.poll(async () => Math.abs((await paddleX(page)) - 180)).toBeLessThan(2)
    await page.touchscreen.tap(740, 330)
    await expect.poll(() => stat(page, 'serving')).toBe(false)
    await expectAccessible(page)
  })

  test('a second finger does not end the steering of the first', async ({ page }) => {
    await begin(page)
    const client = await page.context().newCDPSession(page)
    const touch = (type, ...xs) =>
      client.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 730, id })) })
    await touch('touchStart', 200)
    await touch('touchStart', 200, 350)
    await touch('touchMove', (await onField(page, 60, 0)).x, 350)
    await expect.poll(async () => Math.abs((await paddleX(page)) - 60)).toBeLessThan(1)
  })
})

test('a lost game stores its score, and so does the one played after a demo', async ({ page }) => {
  await openGame(page, 'breakout?seed=1')
  await button(page, 'Demo').click()
  await expect.poll(() => stat(page, 'score')).toBeGreaterThan(0)
  await button(page, 'My turn').click()
  await expect(banner(page)).toContainText('Level 1')
  expect(page.url()).not.toContain('autopilot')

  await page.keyboard.press('p')
  // The paddle follows one ball until it has scored, and is then left in a corner.
  await page.evaluate(async () => {
    let now = await window.myriad.send('launch')
    while (now.stats.score === 0) {
      await window.myriad.send(`paddle ${now.entities.find(({ kind }) => kind === 'ball').x}`)
      now = await window.myriad.send('tick 3')
    }
    while (now.status === 'playing')
      for (const line of ['paddle 0', 'launch', 'tick 500']) now = await window.myriad.send(line)
  })
  const score = await stat(page, 'score')
  await expect(page.getByRole('region', { name: 'Game over' })).toContainText(`New best! High scores: ${score}`)
  await page.reload()
  await expect(page.locator('.breakout-plaque')).toContainText(`Best ${score}`)
})

test('Demo in the middle of a game keeps it, and My turn goes back to it', async ({ page }) => {
  await begin(page)
  await page.keyboard.press('p')
  await send(page, 'launch')
  const { hash } = await send(page, 'tick 30')
  await button(page, 'Demo').click()
  await expect(banner(page)).toContainText('Demo')
  await button(page, 'My turn').click()
  await expect(button(page, 'Demo')).toBeVisible()
  await expect.poll(async () => (await observe(page)).hash).toBe(hash)
})

test.describe('a run', () => {
  const choice = (page) => page.getByRole('region', { name: 'Pick a perk' })
  const fieldShare = async (page) =>
    (await page.locator('.breakout-field').boundingBox()).width / page.viewportSize().width

  /** Lets the autopilot play until a stat passes a test, and hands the paddle back. */
  async function pilotUntil(page, name, least, most) {
    await send(page, 'set autopilot=true')
    await page.evaluate(
      async ([stat, from, to]) => {
        let value = -1
        while (value < from || value > to) value = (await window.myriad.send('tick 25')).stats[stat]
      },
      [name, least, most],
    )
    await send(page, 'set autopilot=false')
  }

  test('fills most of a laptop, shows its multiplier and points, and keeps the perk that a key picks', async ({
    page,
  }) => {
    await begin(page, 'preset=run')
    await page.keyboard.press('p')
    await expect.poll(() => fieldShare(page)).toBeGreaterThan(0.55)
    const floater = page.waitForSelector('.breakout-floater')
    await pilotUntil(page, 'multiplier', 3, 1000)
    expect(await (await floater).textContent()).toMatch(/^\+[\d,]+$/)
    await expect(page.locator('.breakout-multiplier')).toHaveAttribute(
      'data-text',
      `×${await stat(page, 'multiplier')}`,
    )

    await pilotUntil(page, 'bricks', 0, 0)
    const { score, offers } = (await observe(page)).stats
    await expect(choice(page)).toContainText(`This wall${score.toLocaleString('en')}`)
    await expect(choice(page).getByRole('button')).toHaveCount(3)
    await expectAccessible(page)
    // Keys are ignored for a moment after the last brick.
    await expect.poll(() => page.keyboard.press('2').then(() => stat(page, 'level'))).toBe(2)
    expect(await stat(page, 'perks')).toBe(offers.split(' ')[1])
    await expect(page.getByRole('list', { name: 'Perks' }).getByRole('listitem')).toHaveCount(1)
  })

  test('a double click on a perk picks it, and does not serve', async ({ page }) => {
    await begin(page, 'preset=run')
    await page.keyboard.press('p')
    await pilotUntil(page, 'bricks', 0, 0)
    await page.keyboard.press('p')
    const first = choice(page).getByRole('button').first()
    await expect.poll(() => first.dblclick().then(() => stat(page, 'level'))).toBe(2)
    expect(await stat(page, 'serving')).toBe(true)
  })

  test("a wall's introduction stays clear of the paddle on a short field", async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 })
    await begin(page, 'preset=run&run.shape=wide')
    await expect(banner(page)).toContainText('Wall 1 of')
    const { entities } = await observe(page)
    const [field, words] = await Promise.all(
      [page.locator('.breakout-field'), banner(page)].map((one) => one.boundingBox()),
    )
    // A paddle that waits to serve is in the middle of the field, which gives the scale.
    const ball = entities.find(({ kind }) => kind === 'ball')
    expect(words.y + words.height).toBeLessThan(field.y + (ball.y * field.width) / (2 * (await paddleX(page))))
  })

  test.describe('on a phone', () => {
    test.use({ ...PHONE, deviceScaleFactor: 1 })

    test('opens as wide as the screen, names that shape in its link, and takes a tapped perk', async ({ page }) => {
      await openGame(page, 'breakout?preset=run')
      await button(page, 'Play').tap()
      await expect(page).toHaveURL(/run\.shape=tall/)
      await expect.poll(() => fieldShare(page)).toBeGreaterThan(0.95)
      await button(page, 'Pause').tap()
      await pilotUntil(page, 'bricks', 0, 0)
      const third = choice(page).getByRole('button').last()
      await expect(third).toBeInViewport({ ratio: 1 })
      const offers = await stat(page, 'offers')
      await expect.poll(() => third.tap().then(() => stat(page, 'perks'))).toBe(offers.split(' ')[2])
    })
  })
})

test.describe(() => {
  test.use(PLAIN_BOARD)

  test('the menu opens builds, where a run earns a perk that the next run and a later visit have', async ({ page }) => {
    await openFromMenu(page, 'breakout')
    await button(page, 'Play').click()
    await expect(page).toHaveURL(/preset=builds&seed=\d+&run.lockedFrom=warheads$/)
    await expect(banner(page)).toContainText('Clear wall 3 to unlock Warheads.')
    await page.keyboard.press('p')
    // By the player's own commands, since a demo earns nothing.
    await page.evaluate(async () => {
      const { send } = window.myriad
      let now = await send('launch')
      while (now.status === 'playing' && !(now.stats.level === 3 && now.stats.offers)) {
        const { x, y = 0, vx, vy } = now.entities.find(({ marked }) => marked) ?? {}
        if (now.stats.offers) await send('pick 1')
        if (now.stats.offers || now.stats.serving) await send('launch')
        const isFalling = vy > 0 && y > 310
        const ticks = isFalling ? Math.ceil((548 - y) / vy) : 45
        // Where it lands, folded back at the sides.
        if (isFalling) await send(`paddle ${Math.round(480 - Math.abs(500 - (Math.abs(x + vx * ticks) % 1000)))}`)
        now = await send(`tick ${Math.max(1, ticks)}`)
      }
    })
    await expect(page.getByRole('region', { name: 'Pick a perk' })).toContainText('You unlocked Warheads')
    await expect(page.getByRole('list', { name: 'Perks' })).toContainText(/Juggler I+\s*Return\s*Split\s*×\d/)
    await expectAccessible(page)

    await page.evaluate(async () => {
      for (let status = 'playing'; status === 'playing'; )
        for (const line of ['pick 1', 'paddle 0', 'launch', 'tick 900'])
          status = (await window.myriad.send(line)).status
    })
    await expect(page.getByRole('region', { name: 'Game over' })).toContainText(/You unlocked Warheads.*New best!/)
    await button(page, 'Play again').click()
    await expect(page).toHaveURL(/run.lockedFrom=thunderclap$/)
    await expect(banner(page)).toContainText('Clear wall 5 to unlock Thunderclap.')
    await page.goto('about:blank')
    await openGame(page, 'breakout?preset=builds')
    await expect(page).toHaveURL(/run.lockedFrom=thunderclap$/)
  })
})

test('a cleared wall leads to the next title, and the last to the winning card', async ({ page }) => {
  await openGame(page, 'breakout?seed=1&autopilot=true')
  const firstWall = JSON.parse(
    myriad('run breakout --set autopilot=true --set campaign=false --ticks 99999 --json'.split(' ')),
  )
  await send(page, `tick ${firstWall.tick}`)
  await send(page, 'set autopilot=false')
  await page.keyboard.press('p')
  await expect(banner(page)).toContainText(/Level 2\s*Balloon/)

  await openGame(page, `breakout?seed=1&${ONE_BRICK}&autopilot=true`)
  await send(page, 'tick 5000')
  await expect(page.getByRole('region', { name: 'Not a brick left' })).toContainText('You won with 10 points')
})

test('a caught power-up and the coming lightning are named, with their time left', async ({ page }) => {
  await openGame(page, 'breakout?seed=1&autopilot=true&powerUps.chance=1&lightning.bricks=1000')
  const gauges = page.locator('.breakout-gauges')
  const playUntil = (words) =>
    page.evaluate(async (pattern) => {
      for (let step = 0; step < 500 && !document.querySelector('.breakout-gauges').textContent.match(pattern); step++)
        await window.myriad.send('tick 10')
    }, words)
  await playUntil('Lightning')
  await expect(gauges).toContainText('Lightning 4 s')
  await playUntil('Wide')
  await expect(gauges).toContainText('Wide 12 s')
  await expectAccessible(page)
})

test('the storm runs in a worker, with few display objects, and can be zoomed and panned', async ({ page }) => {
  await begin(page, 'preset=storm')
  await expect.poll(() => page.workers()).toHaveLength(1)
  expect(await stat(page, 'balls')).toBe(10_000)
  expect(Number(await page.locator('.scene > canvas').getAttribute('data-display-objects'))).toBeLessThan(10)
  await expect(page.locator('.minimap')).toBeHidden()
  await page.mouse.move(640, 300)
  await page.mouse.wheel(0, -1200)
  const shown = page.locator('.minimap > div')
  await expect(shown).toBeVisible()
  const { x } = await shown.boundingBox()
  await page.mouse.down()
  await page.mouse.move(300, 300, { steps: 2 })
  await page.mouse.up()
  await expect.poll(async () => (await shown.boundingBox()).x).toBeGreaterThan(x + 3)
  await button(page, 'My turn').click()
  await expect(button(page, 'Demo')).toBeVisible()
})
