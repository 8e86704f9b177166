// The workshop around somebody's game that has no levels, config, bots, scene or stress recipe.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { build, preview } from 'vite'
import { button, expect, observe, openTool, PLAIN_BOARD, test } from './support/arcade.ts'

const EMBERS = `import { embers } from '${resolve('tests/engine/embers.ts')}'`
const FILES = {
  'index.html': '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/main.ts"></script>',
  'worker.ts': `${EMBERS}
    import { serveGames } from '${resolve('src/entries/arcade-worker.ts')}'
    serveGames([embers])`,
  'main.ts': `${EMBERS}
    import { startArcade } from '${resolve('src/entries/arcade-page.ts')}'
    const worker = () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    startArcade(document.body, [embers], location.search ? {} : { worker })`,
}

test.use(PLAIN_BOARD)

let root: string
let server: Awaited<ReturnType<typeof preview>>

test.beforeAll(async () => {
  root = mkdtempSync(join(tmpdir(), 'myriad-bare-'))
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(root, name), text)
  const config = { root, configFile: false, logLevel: 'error', worker: { format: 'es' } } as const
  // Built from the source, the styles come as files, and not as the library's text.
  await build({ ...config, define: { __ARCADE_CSS__: '""' }, build: { minify: false, reportCompressedSize: false } })
  server = await preview({ ...config, preview: { port: 0, host: '127.0.0.1' } })
})

test.afterAll(async () => {
  await server.close()
  rmSync(root, { recursive: true })
})

test('it is tuned, inspected, swept and watched, and the editor says why it is not drawn', async ({ page }) => {
  const [url] = server.resolvedUrls.local
  await page.goto(`${url}#/embers?seed=1`)
  await openTool(page, 'Tuning')
  await expect(page.getByText('This game has no config keys.')).toBeVisible()
  await openTool(page, 'Inspector')
  await page.getByRole('list', { name: 'Entities' }).getByRole('button').first().click()
  await button(page, 'Delete').click()
  await expect.poll(async () => (await observe(page)).stats.entities).toBe(99)

  await page.goto(`${url}#/lab?entities=1000&seeds=2&ticks=20&every=10`)
  await button(page, 'Run the sweep').click()
  await expect(
    page.getByRole('region', { name: 'Sweep a key' }).getByRole('img', { name: /against tick/ }),
  ).toBeVisible()
  await button(page, 'Watch').click()
  await expect(page.locator('.meters dl')).toContainText('Entities1,000')

  await page.goto(`${url}#/editor`)
  await expect(page.getByRole('alert')).toContainText('No game here has a legend')

  await page.goto(`${url}?alone#/lab`)
  await expect(page.getByText('give startArcade a worker')).toBeVisible()
  await expect(button(page, 'Run the sweep')).toHaveCount(0)
})
