import { chromium, type Page } from '@playwright/test'
import { LAUNCH_OPTIONS } from '../../scripts/browsers.mjs'
import { serveArcade } from '../browser/support/server.ts'
import { median } from './measure.ts'

/** Opens an address in Chromium, lets `work` measure it, and cleans up. */
export async function inArcade<Result>(address: string, work: (page: Page) => Promise<Result>, build = '.') {
  const server = await serveArcade(build)
  const browser = await chromium.launch(LAUNCH_OPTIONS)
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' })
    page.setDefaultTimeout(120_000)
    await page.goto(`${server.url}#/${address}`)
    return await work(page)
  } finally {
    await browser.close()
    server.stop()
  }
}

/**
 * The median CPU time of the page's main thread from one frame to the next, from a trace: script, messages,
 * style, layout and paint. With no GPU, Chromium also copies the canvas back on that thread, which `own` leaves out.
 * A still scene draws only when something changes, so `drawn` gives those frames alone.
 */
export async function mainThreadMsPerFrame(page: Page, durationMs = 8000) {
  const browser = page.context().browser()
  await page.evaluate(() => {
    const { clear } = WebGLRenderingContext.prototype
    WebGLRenderingContext.prototype.clear = function (mask) {
      console.timeStamp('drawn')
      clear.call(this, mask)
    }
  })
  await browser.startTracing(page, { categories: ['devtools.timeline', 'cc'] })
  await page.waitForTimeout(durationMs)
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()))
  const callbacks = traceEvents
    .filter(({ name }) => name === 'FireAnimationFrame')
    .sort((one, other) => one.ts - other.ts)
  // Callbacks within a millisecond of each other belong to one frame. `tts` is the thread's own clock, in microseconds.
  const starts = callbacks.filter(
    ({ ts }, index) => index === 0 || ts - callbacks[index - 1].ts - callbacks[index - 1].dur > 1000,
  )
  if (starts.length < 20) throw new Error(`Only ${starts.length} frames were traced`)
  const draws = traceEvents.filter(({ name, args }) => name === 'TimeStamp' && args.data.message === 'drawn')
  const [{ pid, tid }] = starts
  const copies = traceEvents.filter(
    (event) => event.name === 'LayerTreeHost::DoUpdateLayers' && event.pid === pid && event.tid === tid,
  )
  const frames = starts.slice(1).map((next, index) => {
    const { ts, tts } = starts[index]
    const isDrawn = draws.some((draw) => draw.ts >= ts && draw.ts < next.ts)
    const copying = copies
      .filter((copy) => copy.ts >= ts && copy.ts < next.ts)
      .reduce((sum, { tdur = 0 }) => sum + tdur, 0)
    return { all: (next.tts - tts) / 1000, own: (next.tts - tts - copying) / 1000, isDrawn }
  })
  const drawn = frames.filter(({ isDrawn }) => isDrawn).map(({ all }) => all)
  if (drawn.length < 10) throw new Error(`Only ${drawn.length} frames were drawn`)
  return { all: median(frames.map(({ all }) => all)), own: median(frames.map(({ own }) => own)), drawn: median(drawn) }
}
