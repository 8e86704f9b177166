import type { Page } from '@playwright/test'
import { observe } from './arcade.ts'

const FIELD_WIDTH = 360

export async function paddleX(page: Page) {
  const { x, width } = (await observe(page)).entities.find(({ kind }) => kind === 'paddle')
  return x + width / 2
}

/** The page coordinates of a point of the default field. */
export async function onField(page: Page, x: number, y: number) {
  const box = await page.locator('.breakout-field').boundingBox()
  return { x: box.x + (x * box.width) / FIELD_WIDTH, y: box.y + (y * box.width) / FIELD_WIDTH }
}

/** What the canvas shows at each `[x, y]` of the field, as `#rrggbb`. */
export async function coloursAt(page: Page, points: number[][]) {
  const pixels = await Promise.all(points.map(([x, y]) => onField(page, x, y)))
  const png = await page.screenshot({ style: '.board > :not(.scene) { visibility: hidden }' })
  return page.evaluate(
    async ([base64, wanted]) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob())
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true })
      context.drawImage(image, 0, 0)
      const hex = (byte) => byte.toString(16).padStart(2, '0')
      return wanted.map(({ x, y }) => `#${Array.from(context.getImageData(x, y, 1, 1).data.slice(0, 3), hex).join('')}`)
    },
    [png.toString('base64'), pixels] as const,
  )
}

/** Stops the page's frames and clocks, so that a test is the screen, at any rate and on any machine. */
export function takeFrames(page: Page) {
  return page.evaluate(async () => {
    const realFrame = window.requestAnimationFrame.bind(window)
    const waiting = new Map()
    let now = Math.ceil(performance.now())
    let lastId = 1e9
    window.requestAnimationFrame = (callback) => waiting.set(++lastId, callback) && lastId
    window.cancelAnimationFrame = (id) => waiting.delete(id)
    await new Promise(realFrame)
    performance.now = () => now
    Object.defineProperty(document.timeline, 'currentTime', { get: () => now })
    // A new size is reported after a real frame's callbacks, so it takes a second one to be sure.
    window.awaitLayout = () => new Promise((resolve) => realFrame(() => realFrame(resolve)))
    window.drawFrame = (elapsedMs) => {
      now += elapsedMs
      const callbacks = [...waiting.values()]
      waiting.clear()
      for (const callback of callbacks) callback(now)
    }
  })
}

/** After `takeFrames`, lets time pass in whole frames. No time at all is one frame. */
export function playFor(page: Page, ms: number, hertz = 20) {
  return page.evaluate(
    async ([total, frames]) => {
      await window.awaitLayout()
      for (let frame = 0; frame < frames; frame++) await window.drawFrame(total / frames)
    },
    [ms, Math.max(1, Math.round((ms * hertz) / 1000))],
  )
}

/** Plugs in a gamepad, and counts WebGL's draws in `window.draws`. Call it before opening the game. */
export async function fakeGamepad(page: Page) {
  await page.addInitScript(() => {
    Object.assign(window, { held: {}, draws: 0 })
    navigator.getGamepads = () => {
      const { stick = 0, button, mapping = 'standard' } = window.held
      return [
        null,
        {
          id: mapping,
          index: 1,
          mapping,
          axes: [stick, 0],
          buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: index === button })),
        },
      ]
    }
    const { drawArrays } = WebGLRenderingContext.prototype
    WebGLRenderingContext.prototype.drawArrays = function (...input) {
      window.draws++
      return drawArrays.apply(this, input)
    }
  })
  /** It resolves once the page has seen the change. */
  async function hold(held: { stick?: number; button?: number; mapping?: string }) {
    await page.evaluate((state) => void Object.assign(window, { held: state }), held)
    // Phaser asks too, in each frame. The page's own timer is due before this one.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 20)))
  }
  async function press(button: number) {
    for (const held of [{}, { button }, {}]) await hold(held)
  }
  return { hold, press }
}
