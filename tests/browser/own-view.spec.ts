// Somebody's own scene, controls and overlay, on the built package.
import { resolve } from 'node:path'
import { build } from 'vite'
import { button, expect, nextFrames, PHONE, PLAIN_BOARD, test, touchPath } from './support/arcade.ts'

const PAGE = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<body style="margin: 0"><div id="one" style="height: 600px"></div><input aria-label="Comment">`

let script: string

test.beforeAll(async () => {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    resolve: {
      alias: [
        { find: /^myriad-arcade$/, replacement: resolve('dist/node/index.js') },
        { find: /^myriad-arcade\/(\w+)$/, replacement: resolve('dist/node/$1.js') },
      ],
    },
    build: {
      ...{ write: false, minify: false, modulePreload: false },
      rolldownOptions: { input: 'tests/browser/support/own-view-page.ts', output: { codeSplitting: false } },
    },
  })
  script = output[0].code
})

test.beforeEach(async ({ page }) => {
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html; charset=utf-8', body: PAGE }))
  await page.goto('blank')
  await page.addScriptTag({ content: script, type: 'module' })
  await page.waitForFunction(() => window.mount)
})

const statOf = (page, name) => () => page.evaluate(async (stat) => (await game.observe()).stats[stat], name)
const logOf = (page) => () => page.evaluate(() => log)

/** Waits for the board, and returns what turns its CSS pixels into the page's. */
async function boardOf(page) {
  await page.locator('canvas[data-display-objects]').waitFor()
  await nextFrames(page)
  const { x, y, width, height } = await page.locator('.scene').boundingBox()
  const zoom = Math.min((width - 16) / 40, (height - 16) / 30)
  return {
    ...{ width, height },
    pixel: (across, down) => [x + across, y + down],
    cell: (across, down) => [x + width / 2 + (across - 20) * zoom, y + height / 2 + (down - 15) * zoom],
  }
}

/** A key of a French keyboard, which Playwright has no layout for. */
function pressFrench(page, type, key, code) {
  return page.locator('#app').dispatchEvent(type, { key, code, bubbles: true })
}

for (const renderer of ['webgl', 'canvas']) {
  test.describe(`with ${renderer} on a sharp screen`, () => {
    test.use({ viewport: { width: 720, height: 640 }, deviceScaleFactor: 2, hasWebGL: renderer === 'webgl' })

    test('create, update, the pointer, the camera, pinned objects and a restart do as Phaser says', async ({
      page,
    }) => {
      await page.evaluate(() => {
        const Scene = sceneOf({
          create() {
            window.updates = 0
            this.add.rectangle(0, 0, 1, 1, 0x0000ff).setOrigin(0).setScrollFactor(0).setScale(2000)
            this.tower = this.add.rectangle(5, 5, 2, 2, 0xff0000).setInteractive()
            this.tower.on('pointerdown', () => log.push('tower'))
            const label = this.add.text(10, 10, '    ', { backgroundColor: '#0f0' }).setScrollFactor(0)
            label.setInteractive().on('pointerdown', () => log.push('label'))
            this.input.on('pointerdown', ({ worldX, worldY }) => this.send(`place ${worldX | 0} ${worldY | 0}`))
          },
          update: () => updates++,
          onTap: ({ x, y }) => log.push(`tap ${x | 0} ${y | 0}`),
        })
        return mount({ Scene })
      })
      const { cell, pixel, width, height } = await boardOf(page)
      const colourAt = (x, y) => page.evaluate((point) => colourAt(...point), [x, y])
      await expect.poll(statOf(page, 'count')).toBeGreaterThan(2)
      expect(await page.evaluate(() => [updates > 0, scene.scale.width, scene.game.canvas.width])).toEqual([
        true,
        width,
        2 * width,
      ])
      await page.mouse.click(...cell(5.5, 4.5))
      expect(await statOf(page, 'place')()).toBe('5 4')
      expect(await page.evaluate(() => log.splice(0).sort())).toEqual(['tap 5 4', 'tower'])

      await page.evaluate(() => void scene.cameras.main.setZoom(50).startFollow(scene.tower))
      await page.evaluate(() => void scene.tower.setPosition(1, 28))
      await nextFrames(page)
      expect(await colourAt(width / 2 + 45, height / 2)).toBe('f00')
      expect(await colourAt(width / 2 + 55, height / 2)).toBe('00f')
      expect(await colourAt(width - 3, height - 3)).toBe('00f')
      expect([await colourAt(14, 14), await colourAt(6, 6)]).toEqual(['0f0', '00f'])
      await page.mouse.click(...pixel(14, 14))
      expect(await page.evaluate(() => log.splice(0))).toContain('label')
      await page.evaluate(() => void scene.cameras.main.shake(60_000, 0.005))
      expect(await colourAt(width / 2, height / 2)).toBe('f00')
      await page.mouse.click(...pixel(width / 2 + 125, height / 2 - 75))
      expect([await statOf(page, 'place')(), await logOf(page)()]).toEqual(['3 26', ['tap 3 26']])

      await page.evaluate(() => void scene.scene.restart())
      await nextFrames(page)
      const lines = await statOf(page, 'lines')()
      await page.mouse.click(...cell(30.5, 20.5))
      expect([await statOf(page, 'lines')(), await logOf(page)()]).toEqual([lines + 1, ['tap 3 26', 'tap 30 20']])
    })
  })
}

test.describe(() => {
  test.use(PLAIN_BOARD)

  test("Phaser's keys reach the scene, and leave fields and the shell's shortcuts alone", async ({ page }) => {
    await page.evaluate(() => {
      function create() {
        this.cursors = this.input.keyboard.createCursorKeys()
        this.input.keyboard.on('keydown-R', () => log.push('reload'))
        this.overlay.innerHTML = '<input aria-label="Name">'
      }
      return mount({ Scene: sceneOf({ create }), controls: {} })
    })
    await page.mouse.click(...(await boardOf(page)).cell(30, 20))
    const isDown = () => page.evaluate(() => scene.cursors.left.isDown)
    await page.keyboard.down('ArrowLeft')
    expect(await isDown()).toBe(true)
    await page.keyboard.up('ArrowLeft')
    expect(await isDown()).toBe(false)
    await page.evaluate(() => game.send('honk once'))
    await page.keyboard.press('r')
    for (const name of ['Name', 'Comment']) {
      await page.getByLabel(name, { exact: true }).pressSequentially('a r')
      await expect(page.getByLabel(name, { exact: true })).toHaveValue('a r')
    }
    expect([await logOf(page)(), await statOf(page, 'honk')()]).toEqual([['reload'], 'once'])
  })

  test('a sound file is heard, but not when muted or hidden', async ({ page }) => {
    await page.mouse.click(5, 5)
    await page.evaluate(() => {
      const { connect } = AudioNode.prototype
      AudioNode.prototype.connect = function (target) {
        if (!(target instanceof AudioDestinationNode)) return connect.call(this, target)
        target.meter ??= new AnalyserNode(this.context, { fftSize: 32 })
        connect.call(target.meter, target)
        return connect.call(this, target.meter)
      }
      const Scene = sceneOf({
        preload() {
          this.load.audio('hum', { url: soundUrl(), type: 'wav' })
        },
        create() {
          this.sound.play('hum', { loop: true })
        },
      })
      return mount({ Scene })
    })
    await boardOf(page)
    const isHeard = () =>
      page.evaluate(() => {
        const samples = new Float32Array(32)
        scene.sound.context.destination.meter.getFloatTimeDomainData(samples)
        return samples.some((level) => level > 0.1)
      })
    await expect.poll(isHeard).toBe(true)
    await button(page, 'Mute').click()
    await expect.poll(isHeard).toBe(false)
    await button(page, 'Unmute').click()
    await expect.poll(isHeard).toBe(true)
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true })
      document.dispatchEvent(new Event('visibilitychange'))
    })
    await expect.poll(isHeard).toBe(false)
    await page.evaluate(() => game.destroy())
  })

  test("an overlay has the browser's own styles, and its dialog holds the clock", async ({ page }) => {
    await page.evaluate(() => {
      function create() {
        this.overlay.innerHTML =
          '<button class="button">Shop</button><dialog><h2>Shop</h2><button>Buy</button></dialog>'
        const [shop, dialog, buy] = this.overlay.querySelectorAll('button, dialog')
        shop.onclick = () => dialog.showModal()
        buy.onclick = () => {
          this.send('honk bought')
          dialog.close()
        }
      }
      return mount({ Scene: sceneOf({ create }) })
    })
    await boardOf(page)
    const looksOf = (element) => {
      const plain = document.body.appendChild(document.createElement('button'))
      plain.style.colorScheme = 'dark'
      const names = ['color', 'backgroundColor', 'font', 'padding', 'minHeight']
      return [element, plain].map((one) => names.map((name) => getComputedStyle(one)[name]))
    }
    const [own, plain] = await button(page, 'Shop').evaluate(looksOf)
    expect(own).toEqual(plain)
    await button(page, 'Shop').click()
    const count = await statOf(page, 'count')()
    await page.keyboard.press('r')
    await nextFrames(page, 10)
    expect(await statOf(page, 'count')()).toBe(count)
    await button(page, 'Buy').click()
    await expect.poll(statOf(page, 'count')).toBeGreaterThan(count)
    await page.keyboard.down('ArrowUp')
    expect([await statOf(page, 'honk')(), await statOf(page, 'held')()]).toEqual(['bought', 'up'])
  })

  test("a panel shares the package's Preact, with its hooks and signals", async ({ page }) => {
    await page.evaluate(() => mount({ Panel }))
    for (const last of ['never', 1, 2]) await button(page, `Last honk: ${last}`).click()
    expect(await statOf(page, 'honk')()).toBe('3')
  })

  test('default keys stay apart on AZERTY, and a command with arguments is no button', async ({ page }) => {
    await page.evaluate(() => mount())
    await boardOf(page)
    await expect(page.locator('.pad-actions button')).toHaveText(['Fire', 'Dash', 'Honk'])
    await pressFrench(page, 'keydown', 'z', 'KeyW')
    await pressFrench(page, 'keydown', 'w', 'KeyZ')
    expect(await statOf(page, 'held')()).toBe('dash,up')
  })

  test('keys may be letters, places, Shift and Space', async ({ page }) => {
    await page.evaluate(() =>
      mount({ controls: { up: ['z'], left: ['q'], dash: ['Shift'], fire: ['Space'], honk: ['KeyB'] } }),
    )
    await page.mouse.click(...(await boardOf(page)).cell(30, 20))
    await pressFrench(page, 'keydown', 'z', 'KeyW')
    await pressFrench(page, 'keydown', 'q', 'KeyA')
    for (const key of ['Shift', 'Space', 'KeyB']) await page.keyboard.down(key)
    expect([await statOf(page, 'held')(), await statOf(page, 'honk')()]).toEqual(['dash,fire,left,up', ''])
    await page.keyboard.up('Shift')
    expect(await statOf(page, 'held')()).toBe('fire,left,up')
  })

  const ACTION = {
    move: ['Arrows', 'LeftStick'],
    aim: ['PointerDirection', 'RightStick'],
    place: ['Pointer'],
    fire: ['Click', 'GamepadRT'],
  }

  test('the pointer, the arrows and a gamepad aim and move, in short lines that are sent only on a change', async ({
    page,
  }) => {
    await page.evaluate((controls) => {
      window.pad = { id: 'pad', index: 0, mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] }
      navigator.getGamepads = () => [pad]
      return mount({ controls })
    }, ACTION)
    const { cell } = await boardOf(page)
    await expect(page.locator('.pad button')).toHaveText(['Fire'])
    await page.mouse.move(...cell(28, 9))
    await page.mouse.down()
    expect(await page.evaluate(async () => (await game.observe()).stats)).toMatchObject({
      ...{ aim: '80 -60', place: '28 9', held: 'fire' },
    })
    await page.mouse.up()
    await page.keyboard.down('a')
    await page.keyboard.down('ArrowDown')
    await expect.poll(statOf(page, 'move')).toBe('-71 71')
    await page.evaluate(() => {
      pad.axes = [0.59, 0, 0, -1]
      pad.buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === 7 }))
    })
    await expect.poll(statOf(page, 'aim')).toBe('0 -100')
    const { lines, count, ...stats } = await page.evaluate(async () => (await game.observe()).stats)
    expect(stats).toMatchObject({ move: '50 0', held: 'fire' })
    await expect.poll(statOf(page, 'count')).toBeGreaterThan(count + 6)
    expect(await statOf(page, 'lines')()).toBe(lines)
  })

  test.describe('on a phone', () => {
    test.use({ ...PHONE, deviceScaleFactor: 1 })

    test("a thumb has the sticks, and a finger is Phaser's pointer", async ({ page }) => {
      await page.evaluate((controls) => {
        function create() {
          this.camera.limits.smallestFit = 0
          const crate = this.add.rectangle(5, 5, 4, 4, 0xff0000).setInteractive({ draggable: true })
          crate.on('pointerdown', () => log.push('down')).on('drag', (_, x) => log.push(Math.round(x)))
        }
        return mount({ controls, Scene: sceneOf({ create }) })
      }, ACTION)
      const { cell } = await boardOf(page)
      await touchPath(
        page,
        [cell(5, 5), cell(12, 5)].map(([x, y]) => ({ x, y })),
      )
      await expect.poll(statOf(page, 'place')).toBe('12 5')
      expect(await logOf(page)()).toEqual(['down', 12])

      const client = await page.context().newCDPSession(page)
      const [move, aim] = await Promise.all(
        ['Move', 'Aim'].map((name) => page.getByLabel(`${name} stick`).boundingBox()),
      )
      const touchPoints = [
        { id: 1, x: move.x + 4, y: move.y + move.height / 2 },
        { id: 2, x: aim.x + aim.width / 2, y: aim.y + aim.height - 4 },
      ]
      await client.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints })
      await expect.poll(statOf(page, 'move')).toBe('-100 0')
      await expect.poll(statOf(page, 'aim')).toBe('0 100')
      await client.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
      await expect.poll(statOf(page, 'move')).toBe('0 0')
    })
  })

  test('embeds with one id keep their own rules, and one mounted while hidden gets its height', async ({ page }) => {
    const counts = () =>
      page.evaluate(() =>
        Promise.all(games.map((one) => one.send('tick 3').then(({ tick, stats }) => stats.count / tick))),
      )
    await page.evaluate(async () => {
      document.body.innerHTML =
        '<div id="a" style="height: 300px"></div><div id="b" hidden style="height: 250px"></div>'
      window.games = await Promise.all([mountGame(a, defineYard(1)), mountGame(b, defineYard(10))])
      b.hidden = false
    })
    expect(await counts()).toEqual([1, 10])
    await page.locator('#a').getByRole('button', { name: 'Restart' }).click()
    await expect(page.locator('#a .status-bar')).not.toContainText('Count3')
    expect(await counts()).toEqual([1, 10])
    await expect(page.locator('#b #app')).toHaveCSS('height', '250px')
  })

  test('a small embed gives the board most of its height, and a tall one gets the tall field', async ({ page }) => {
    await page.evaluate(async () => {
      document.body.innerHTML =
        '<div id="a" style="width: 600px; height: 250px"></div><div id="b" style="width: 300px; height: 560px"></div>'
      await mountGame(a, 'maze', { intro: false })
      await mountGame(b, 'breakout', { preset: 'run', intro: false })
    })
    await expect.poll(async () => (await page.locator('#a .scene').boundingBox()).height).toBeGreaterThan(160)
    const field = await page.locator('#b .breakout-field').boundingBox()
    expect(field.height).toBeGreaterThan(field.width)
  })

  test.describe('mistakes', () => {
    test.use({ allowedProblems: /physics cannot decide/ })

    test('physics, a dead key and a button without its arguments are refused in words', async ({ page }) => {
      const refusalOf = (controls) =>
        page.evaluate((given) => mount({ controls: given }).catch(({ message }) => message), controls)
      expect(await refusalOf({ fire: ['Spcae'] })).toContain('Did you mean "Space"?')
      expect(await refusalOf({ fire: ['Control'] })).toContain('The browser needs it')
      expect(await refusalOf({ place: ['b'] })).toContain('without its arguments')
      await page.evaluate(() => {
        function update() {
          this.physics.add.sprite(0, 0, 'ball')
        }
        return mount({ Scene: sceneOf({ update }) })
      })
      await expect(page.getByRole('alert')).toContainText('Move and collide entities in a system')
    })
  })
})
