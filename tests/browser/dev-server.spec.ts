import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, test } from '@playwright/test'
import { createServer } from 'vite'

test('under the dev server, saving a level or a preset reloads the scene', async ({ page }) => {
  test.slow()
  // A copy, so that no real level is ever edited.
  const root = mkdtempSync(join(tmpdir(), 'myriad-dev-'))
  for (const name of ['index.html', 'tsconfig.json', 'src', 'assets', 'maps'])
    cpSync(name, join(root, name), { recursive: true })
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'))
  const server = await createServer({
    root,
    configFile: resolve('vite.config.ts'),
    logLevel: 'error',
    server: { port: 0, host: '127.0.0.1', fs: { allow: [root, resolve('node_modules')] } },
  })
  try {
    const [url] = (await server.listen()).resolvedUrls.local
    // The page is asked while it reloads, too.
    const stats = expect.poll(
      () => page.evaluate(async () => (await window.myriad.observe()).stats).catch(() => ({})),
      {
        timeout: 90_000,
      },
    )
    await page.goto(`${url}#/maze?level=01-the-porch&preset=realtime&seed=1`)
    await stats.toHaveProperty('ghosts')
    writeFileSync(join(root, 'maps/maze/01-the-porch.txt'), 'P.........N.X')
    await stats.toMatchObject({ width: 13, height: 1, ghosts: 1 })
    writeFileSync(
      join(root, 'maps/maze/presets/realtime.json'),
      '{ "description": "", "config": { "extraGhosts": 2 } }',
    )
    await stats.toMatchObject({ width: 13, ghosts: 3 })
    expect(await (await page.request.get(`${url}schemas/maze.json`)).json()).toHaveProperty('properties.extraGhosts')
  } finally {
    await server.close()
    rmSync(root, { recursive: true })
  }
})
