import { expectAccessible } from './support/access.ts'
import {
  button,
  expect,
  GAMES,
  myriad,
  nextFrames,
  observe,
  openGame,
  openTool,
  refuseWebGL,
  send,
  test,
} from './support/arcade.ts'
import { FIRST_MOVES } from './support/first-moves.ts'

async function makeFirstMove(page, id) {
  const { hash } = await observe(page)
  for (const key of FIRST_MOVES[id]) await page.keyboard.press(key)
  await expect.poll(async () => (await observe(page)).hash).not.toBe(hash)
}

/** The canvas alone, without what the page lays over it. */
function boardPicture(page) {
  return page.locator('.scene > canvas').screenshot({ style: '.board > :not(.scene), .notices { visibility: hidden }' })
}

async function coloursOnBoard(page) {
  return page.evaluate(
    async (base64) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob())
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
      context.drawImage(image, 0, 0)
      return new Set(new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer)).size
    },
    (await boardPicture(page)).toString('base64'),
  )
}

for (const id of GAMES) {
  test.describe(id, () => {
    test('its address gives the hash of the command line, and it plays by keyboard', async ({ page }) => {
      await openGame(page, `${id}?seed=north 7`)
      await expect(page.locator('.scene > canvas')).toHaveAttribute('data-renderer', 'webgl')
      expect(await send(page, 'tick 3')).toMatchObject(
        JSON.parse(myriad(['run', id, '--seed', 'north 7', '--ticks', '3', '--json'])),
      )
      await page.reload()
      await openGame(page, `${id}?seed=1`)
      await makeFirstMove(page, id)
    })

    test('axe finds nothing serious in it or in any of its tools', async ({ page }) => {
      await page.addInitScript(refuseWebGL)
      await page.emulateMedia({ reducedMotion: 'reduce' })
      await openGame(page, `${id}?seed=1`)
      await expectAccessible(page)
      await send(page, 'tick')
      await expectAccessible(page)
      for (const tool of ['Help', 'Levels', 'Saves', 'High scores', 'Workshop']) {
        await openTool(page, tool)
        await expect(page.locator('dialog .dialog-body > *').first()).toBeVisible()
        await expectAccessible(page)
        await page.keyboard.press('Escape')
      }
    })

    test('after a lost WebGL context it says so and shows the same picture', async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' })
      await openGame(page, `${id}?seed=1`)
      // This puts the opening card away, and leaves a game with a clock paused.
      await send(page, 'tick')
      await nextFrames(page, 10)
      const before = await boardPicture(page)
      const extension = await page
        .locator('.scene > canvas')
        .evaluateHandle((canvas) => canvas.getContext('webgl').getExtension('WEBGL_lose_context'))
      await extension.evaluate((context) => context.loseContext())
      await expect(page.getByText('took away the graphics')).toBeVisible()
      await extension.evaluate((context) => context.restoreContext())
      await expect.poll(async () => (await boardPicture(page)).equals(before)).toBe(true)
      expect(await coloursOnBoard(page)).toBeGreaterThan(4)
    })

    test('without WebGL it draws and plays', async ({ page }) => {
      await page.addInitScript(refuseWebGL)
      await openGame(page, `${id}?seed=1`)
      await expect(page.locator('.scene > canvas')).toHaveAttribute('data-renderer', 'canvas')
      await makeFirstMove(page, id)
      expect(await coloursOnBoard(page)).toBeGreaterThan(4)
    })
  })
}

test.use({ allowedProblems: /WebGL Context (lost|restored)|CONTEXT_LOST_WEBGL/ })

test('switching games 50 times leaks nothing, and one key is still one move', async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 450 })
  await page.addInitScript(() => {
    window.gpuObjects = 0
    for (const kind of ['Texture', 'Buffer', 'Program', 'Framebuffer']) {
      for (const [verb, change] of [
        ['create', 1],
        ['delete', -1],
      ]) {
        const original = WebGLRenderingContext.prototype[verb + kind]
        WebGLRenderingContext.prototype[verb + kind] = function (...input) {
          window.gpuObjects += change
          return original.apply(this, input)
        }
      }
    }
  })
  const client = await page.context().newCDPSession(page)
  const inWorker = 'maze?level=generated&width=301&height=301&seed=1'
  const tour = async (switches) => {
    for (let visit = 0; visit < switches; visit++)
      await openGame(page, visit % 10 === 5 ? inWorker : `${GAMES[visit % GAMES.length]}?seed=${visit}`)
    await openGame(page, 'maze?level=generated&width=9&height=9&seed=1')
  }
  const counts = async () => {
    await client.send('HeapProfiler.collectGarbage')
    const { nodes, jsEventListeners } = await client.send('Memory.getDOMCounters')
    return {
      nodes,
      jsEventListeners,
      workers: page.workers().length,
      gpuObjects: await page.evaluate(() => window.gpuObjects),
    }
  }
  await tour(10)
  const early = await counts()
  await tour(50)
  await expect
    .poll(async () =>
      Object.entries(await counts())
        .filter(([name, count]) => count > early[name])
        .map(([name, count]) => `${name}: ${early[name]} to ${count}`),
    )
    .toEqual([])
  await page.keyboard.press('.')
  await nextFrames(page, 10)
  expect((await observe(page)).stats.moves).toBe(1)
})

test('sound waits for a gesture, comes back after being suspended, and can be muted for good', async ({ page }) => {
  await page.addInitScript(() => {
    window.tones = 0
    window.AudioContext = class extends AudioContext {
      constructor() {
        super()
        window.audio = this
      }
    }
    const { start } = AudioScheduledSourceNode.prototype
    AudioScheduledSourceNode.prototype.start = function (...input) {
      window.tones++
      return start.apply(this, input)
    }
  })
  const state = () => page.evaluate(() => window.audio?.state)
  const tones = () => page.evaluate(() => window.tones)
  await openGame(page, 'maze?level=generated&width=9&height=9&loopShare=1&seed=1')
  await send(page, 'right')
  expect(await state()).toBeUndefined()
  await page.keyboard.press('ArrowRight')
  await expect.poll(state).toBe('running')
  await expect.poll(tones).toBeGreaterThan(0)

  await page.evaluate(() => window.audio.suspend())
  await page.mouse.click(640, 300)
  await expect.poll(state).toBe('running')

  await button(page, 'Mute').click()
  await page.reload()
  await expect(button(page, 'Unmute')).toBeVisible()
  await page.keyboard.press('ArrowRight')
  await expect.poll(state).toBe('running')
  await page.keyboard.press('ArrowRight')
  expect(await tones()).toBe(0)
})
