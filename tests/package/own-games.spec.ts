import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { button, expect, observe, openTool, send, test } from '../browser/support/arcade.ts'
import { boardIsDrawn, copyExample, createProject, linesIn, run, serve } from './projects.ts'

test.use({ baseURL: 'about:blank' })

const sourcesOf = (name) =>
  readdirSync(`examples/${name}/src`).flatMap((file) => (file.endsWith('.ts') ? `examples/${name}/src/${file}` : []))
const hashOf = (folder, ...words) =>
  JSON.parse(run(folder, 'npx', '--no', '--', 'myriad', 'run', 'src/game.ts', '--json', ...words)).hash

async function testedAndBuilt(folder) {
  run(folder, 'npm', 'test')
  run(folder, 'npm', 'run', 'build')
  return serve(folder, 'preview')
}

test.describe('a created project', () => {
  test.use({ allowedProblems: /out of buckets/ })
  let folder: string
  test.beforeAll(() => {
    folder = createProject('rain')
  })

  test('passes its tests, and builds a site that plays, resumes and sends a big world to the worker', async ({
    page,
  }) => {
    const site = await testedAndBuilt(folder)
    await page.goto(`${site.url}#/rain?seed=4`)
    await boardIsDrawn(page)
    expect((await send(page, 'tick 200')).hash).toBe(hashOf(folder, '--seed', '4', '--ticks', '200'))
    expect(page.workers()).toHaveLength(0)
    await page.keyboard.down('ArrowLeft')
    await expect.poll(async () => (await observe(page)).entities[0].x).toBe(32)
    await page.keyboard.up('ArrowLeft')
    await page.keyboard.press('p')
    const { hash } = await observe(page)
    await page.reload()
    await button(page, 'Continue').click()
    await expect.poll(async () => (await observe(page)).hash).toBe(hash)
    await openTool(page, 'Inspector')
    await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('bucket')

    await page.goto(`${site.url}#/rain?seed=4&storm=100000`)
    await expect
      .poll(async () => (await observe(page)).hash)
      .toBe(hashOf(folder, '--seed', '4', '--set', 'storm=100000'))
    await expect.poll(() => page.workers()).toHaveLength(1)
    site.stop()
  })

  test('reloads as it is edited, and shows an error with its file, line and system', async ({ page }) => {
    const site = await serve(folder, 'dev')
    const file = join(folder, 'src/game.ts')
    const source = readFileSync(file, 'utf8')
    const line = source.split('\n').indexOf('    falling(world) {') + 2
    await page.goto(site.url)
    await boardIsDrawn(page)
    const reloaded = page.waitForEvent('load')
    writeFileSync(file, source.replace('falling(world) {', "$&\nthrow new Error('out of buckets')"))
    await reloaded
    for (const address of ['', '#/rain?storm=50000']) {
      if (address) await page.goto(site.url + address)
      await button(page, 'Play').click()
      await expect(page.getByText(`src/game.ts:${line}: The system "falling" failed: out of buckets`)).toBeVisible()
    }
    await expect.poll(() => page.workers()).toHaveLength(1)
    writeFileSync(file, source)
    site.stop()
  })
})

test('hunted is under 40 lines, and plays in the view of the maze', async ({ page }) => {
  expect(linesIn(...sourcesOf('hunted'))).toBeLessThan(40)
  const folder = copyExample('hunted')
  const site = await testedAndBuilt(folder)
  await page.goto(`${site.url}#/hunted?level=3&seed=1`)
  await boardIsDrawn(page)
  expect((await send(page, 'tick 2')).hash).toBe(hashOf(folder, '--level', '3', '--ticks', '2'))
  await page.keyboard.press('u')
  await expect.poll(async () => (await observe(page)).tick).toBeLessThan(2)
  await openTool(page, 'Inspector')
  await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('hunting')
  site.stop()
})

test('swarm is under 300 lines, and plays by held keys to a high score', async ({ page }) => {
  expect(linesIn(...sourcesOf('swarm'))).toBeLessThan(300)
  const folder = copyExample('swarm')
  const site = await testedAndBuilt(folder)
  await page.goto(`${site.url}#/swarm?seed=1`)
  await boardIsDrawn(page)
  expect((await send(page, 'tick 600')).hash).toBe(hashOf(folder, '--ticks', '600'))
  await page.keyboard.down(' ')
  await expect.poll(async () => (await observe(page)).stats.fire).not.toBe('ready')
  await page.keyboard.up(' ')
  const { status, stats } = await send(page, 'tick 18000')
  expect(status).toBe('lost')
  await expect(page.getByRole('region', { name: 'Game over' })).toContainText(`New best! Kills: ${stats.kills}`)
  site.stop()
})
