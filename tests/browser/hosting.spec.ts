import { once } from 'node:events'
import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import sirv from 'sirv'
import { expectAccessible } from './support/access.ts'
import { button, expect, GAMES, observe, openGame, PLAIN_BOARD, send, test } from './support/arcade.ts'

test.use(PLAIN_BOARD)

/** What the page fetches from now on, with sizes as they would be gzipped. */
function weighDownloads(page) {
  const downloads = []
  page.on('response', (response) => {
    if (!response.url().startsWith('http')) return
    downloads.push(
      response.body().then((body) => ({ url: response.url(), text: String(body), kB: gzipSync(body).length / 1000 })),
    )
  })
  return async () => {
    await page.waitForLoadState('networkidle')
    return Promise.all(downloads)
  }
}
const total = (files) => files.reduce((sum, { kB }) => sum + kB, 0)

test('the menu needs at most 100 kB of script, and neither Phaser nor the engine', async ({ page }) => {
  const downloads = weighDownloads(page)
  await page.goto('')
  await expect(page.locator('.cabinet img')).toHaveCount(GAMES.length)
  const scripts = (await downloads()).filter(({ url }) => url.endsWith('.js'))
  expect(total(scripts)).toBeLessThanOrEqual(100)
  expect(scripts.filter(({ text }) => /WebGLRenderer|bitecs-opType|ZodError/.test(text)).map(({ url }) => url)).toEqual(
    [],
  )
  await expectAccessible(page)
})

for (const id of GAMES) {
  test(`${id} as a first game needs at most 750 kB, all from this host`, async ({ page, baseURL }) => {
    const downloads = weighDownloads(page)
    await openGame(page, id)
    const files = await downloads()
    expect(total(files)).toBeLessThanOrEqual(750)
    expect(files.filter(({ url }) => !url.startsWith(baseURL))).toEqual([])
    expect(files.some(({ text }) => text.includes('WebGLRenderer'))).toBe(true)
  })
}

test('a bad address says what is wrong, and leaves a running game alone', async ({ page }) => {
  await page.goto('#/maze?extraGhost=3')
  await expect(page.getByRole('alert')).toContainText('Did you mean "extraGhosts"?')
  await expectAccessible(page)
  await page.goto('#/constructor')
  await expect(page.getByRole('alert')).toContainText('no such page')

  await openGame(page, 'maze?level=generated&seed=1')
  const { hash } = await send(page, 'wait')
  await page.goto('#/maze?width=<img src=x>')
  await expect(page.getByRole('alert')).toContainText('width must be a whole number from 3 to 4096, not "<img src=x>"')
  await expect(page).toHaveURL(/#\/maze\?level=generated&seed=1$/)
  expect((await observe(page)).hash).toBe(hash)
})

test.describe('on a plain static host, under a sub-path', () => {
  test.use({ serviceWorkers: 'allow' })

  test('it installs, works offline after one visit, and keeps a save through an update in two tabs', async ({
    page,
  }) => {
    const root = mkdtempSync(join(tmpdir(), 'myriad-host-'))
    cpSync('dist/web', join(root, 'games/arcade'), { recursive: true })
    const server = createServer(sirv(root, { dev: true }))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const { port } = server.address()
    const home = `http://127.0.0.1:${port}/games/arcade/`
    const goOffline = () => new Promise((resolve) => server.close(resolve).closeAllConnections())
    try {
      await page.goto(home)
      await page.waitForFunction(() => navigator.serviceWorker.controller)
      const client = await page.context().newCDPSession(page)
      const { errors, data } = await client.send('Page.getAppManifest')
      expect(errors).toEqual([])
      expect(JSON.parse(data)).toMatchObject({
        display: 'standalone',
        start_url: './',
        icons: [{ sizes: '192x192' }, { sizes: '512x512' }],
      })

      await goOffline()
      await page.reload()
      for (const address of [...GAMES, 'maze?level=generated&width=301&height=301']) {
        await page.goto(`${home}#/${address}`)
        await page.waitForFunction(() => window.myriad)
        expect((await observe(page)).game).toBe(address.split('?')[0])
      }
      const { hash } = await send(page, 'wait')
      await button(page, 'Back to the menu').click()
      await expect(button(page, 'Continue')).toBeVisible()

      const second = await page.context().newPage()
      await second.goto(home)
      appendFileSync(join(root, 'games/arcade/sw.js'), '\n// The next version.')
      await once(server.listen(port, '127.0.0.1'), 'listening')
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()))
      await expect(button(second, 'Update')).toBeVisible()
      for (const tab of [page, second]) await Promise.all([tab.waitForEvent('load'), button(tab, 'Update').click()])
      await second.close()
      await button(page, 'Continue').click()
      await page.waitForFunction(() => window.myriad)
      expect((await observe(page)).hash).toBe(hash)
    } finally {
      await goOffline()
      rmSync(root, { recursive: true })
    }
  })
})
