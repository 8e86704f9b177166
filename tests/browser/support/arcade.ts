import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { test as base, expect, type Page } from '@playwright/test'
import { serveArcade } from './server.ts'

export { expect }

export const GAMES = readdirSync('src/games').filter((name) => !name.includes('.'))
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true }

/** For tests of the page around the board. WebGL without a GPU, and scenes that never rest, are most of a test's time. */
export const PLAIN_BOARD = { hasWebGL: false, reducedMotion: 'reduce' } as const

interface Fixtures {
  hasWebGL: boolean
  allowedProblems: RegExp | undefined
  problems: string[]
}

/** Playwright's `test`, with the arcade served, failing on any error or warning that the page did not mean. */
export const test = base.extend<Fixtures, { arcadeUrl: string }>({
  arcadeUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serveArcade()
      await use(server.url)
      server.stop()
    },
    { scope: 'worker' },
  ],
  baseURL: ({ arcadeUrl }, use) => use(arcadeUrl),
  hasWebGL: [true, { option: true }],
  context: async ({ context, hasWebGL }, use) => {
    await context.addInitScript(countOutSeeds)
    if (!hasWebGL) await context.addInitScript(refuseWebGL)
    await use(context)
  },
  allowedProblems: [undefined, { option: true }],
  problems: [
    async ({ context, allowedProblems }, use) => {
      const problems: string[] = []
      context.on('weberror', (error) => problems.push(String(error.error().stack)))
      context.on('console', (message) => ['error', 'warning'].includes(message.type()) && problems.push(message.text()))
      await use(problems)
      const fromTheBrowser = /GL Driver Message|Service Worker registration blocked/
      expect(problems.filter((problem) => !fromTheBrowser.test(problem) && !allowedProblems?.test(problem))).toEqual([])
    },
    { auto: true },
  ],
})

/** A seed is one random word. Here each tab draws the same ones in turn, so that no test passes or fails by luck. */
function countOutSeeds() {
  const draw = crypto.getRandomValues.bind(crypto)
  crypto.getRandomValues = (words) => {
    if (words.length !== 1) return draw(words)
    // A window's name outlasts a reload.
    window.name = String(Number(window.name) + 1)
    return words.fill(1000 + Number(window.name))
  }
}

export function refuseWebGL() {
  const { getContext } = HTMLCanvasElement.prototype
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest)
  }
}

/** Opens a game by its address, such as `maze?seed=1`, and waits until its board is drawn. */
export async function openGame(page: Page, address: string) {
  await page.goto(`#/${address}`)
  await page.waitForFunction(() => window.myriad)
  await observe(page)
  await page.locator('.scene > canvas[data-display-objects]').waitFor({ state: 'attached' })
  await nextFrames(page)
}

export const observe = (page: Page) => page.evaluate(() => window.myriad.observe())
export const send = (page: Page, line: string) => page.evaluate((input) => window.myriad.send(input), line)
export const stat = async (page: Page, name: string) => (await observe(page)).stats[name]
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })

/** Presses one of the shell's buttons, in the toolbar or under Workshop, wherever this screen has it. */
export async function openTool(page: Page, name: string) {
  const inBar = page.locator('.toolbar > button').and(button(page, name))
  await button(page, 'Workshop').waitFor()
  if (await inBar.isVisible()) return inBar.click()
  await button(page, 'Workshop').click()
  await page.getByRole('dialog', { name: 'Workshop' }).getByRole('button', { name, exact: true }).click()
}

export function nextFrames(page: Page, count = 3) {
  return page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame)
  }, count)
}

export async function dropFile(page: Page, name: string, content: string | Uint8Array) {
  await page.evaluate(
    ([fileName, bytes]) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([new Uint8Array(bytes)], fileName))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    [name, [...Buffer.from(content)]] as const,
  )
}

/** Real touch events along a path of page coordinates. */
export async function touchPath(page: Page, points: { x: number; y: number }[]) {
  const client = await page.context().newCDPSession(page)
  for (const [index, point] of points.entries()) {
    await client.send('Input.dispatchTouchEvent', {
      type: index === 0 ? 'touchStart' : 'touchMove',
      touchPoints: [point],
    })
  }
  await client.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await client.detach()
}

/** The page coordinates of a point of a board that is wholly in view. */
export async function pointOnBoard(page: Page, board: { width: number; height: number }, x: number, y: number) {
  const box = await page.locator('.scene').boundingBox()
  const zoom = Math.min((box.width - 16) / board.width, (box.height - 16) / board.height, 128)
  return {
    x: box.x + box.width / 2 + (x - board.width / 2) * zoom,
    y: box.y + box.height / 2 + (y - board.height / 2) * zoom,
  }
}

/** Opens a level with seed 1 and plays the solver's lines, but for the last few if asked. Returns those. */
export async function winLevel(page: Page, game: string, level: string, { more = '', linesLeft = 0 } = {}) {
  await openGame(page, `${game}?level=${level}&seed=1${more}`)
  const script = myriad(['solve', game, '--level', level]).trim().split('\n')
  const left = script.splice(script.length - linesLeft)
  await sendAll(page, script)
  return left
}

export function sendAll(page: Page, lines: string[]) {
  return page.evaluate(async (all) => {
    for (const line of all) await window.myriad.send(line)
  }, lines)
}

/** What the command line prints. */
export function myriad(options: string[], input = '') {
  return execFileSync(process.execPath, ['dist/node/cli.js', ...options], { input, encoding: 'utf8' })
}
