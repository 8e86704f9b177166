import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { button, expect, observe, openTool, PHONE, send, test } from '../browser/support/arcade.ts'
import { boardIsDrawn, copyExample, createProject, linesIn, run, serve } from './projects.ts'

test.use({ baseURL: 'about:blank' })

/** From the rules, levels, art and styles of the five games, and from the menu, the lab, the editor and the importers. */
const NOT_IN_A_PRODUCT =
  /Maze Escape|Monster Maze|World Simulator|Breakout|ghostThroughWalls|paddleBounce|hogweed|data-game=|Stress lab|playSweepRun|checkDraft|layerInstances/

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
    await button(page, 'More').click()
    await expect(button(page, 'High scores')).toBeVisible()
    await expect(button(page, /Undo|Share|Tuning|Inspector|Workshop|Quit|Back to the menu/)).toHaveCount(0)

    await page.goto(`${site.url}#/rain?seed=4&storm=100000`)
    await expect
      .poll(async () => (await observe(page)).hash)
      .toBe(hashOf(folder, '--seed', '4', '--set', 'storm=100000'))
    await expect.poll(() => page.workers()).toHaveLength(1)
    site.stop()
  })

  test('builds a small site with none of the five games, which plays from a sub-folder in an iframe', async ({
    page,
  }) => {
    run(folder, 'npm', 'run', 'build')
    const files = readdirSync(join(folder, 'dist'), { recursive: true })
      .map((file) => join(folder, 'dist', file))
      .filter((file) => statSync(file).isFile())
    const bytesOnDisk = files.reduce((sum, file) => sum + statSync(file).size, 0)
    expect(bytesOnDisk).toBeLessThanOrEqual(2_500_000)
    for (const file of files) expect(NOT_IN_A_PRODUCT.exec(readFileSync(file, 'utf8'))?.[0], file).toBeUndefined()
    // Each word must still be in the arcade, or it would prove nothing.
    const arcade = readdirSync('dist/node')
      .filter((file) => file.endsWith('.js'))
      .map((file) => readFileSync(`dist/node/${file}`, 'utf8'))
      .join()
    expect(NOT_IN_A_PRODUCT.source.split('|').filter((word) => !arcade.includes(word))).toEqual([])

    cpSync(join(folder, 'dist'), join(folder, 'host/html/42'), { recursive: true })
    writeFileSync(
      join(folder, 'host/index.html'),
      '<link rel="icon" href="data:,"><iframe src="html/42/index.html" width="800" height="600"></iframe>',
    )
    const site = await serve(folder, 'preview', '--outDir', 'host')
    const scripts = new Set<string>()
    page.on('request', (request) => request.url().endsWith('.js') && scripts.add(new URL(request.url()).pathname))
    await page.goto(site.url)
    const [, frame] = page.frames()
    await boardIsDrawn(frame)
    await button(frame, 'Play').click()
    await expect.poll(async () => (await observe(frame)).tick).toBeGreaterThan(0)
    const scriptBytes = [...scripts].reduce(
      (sum, path) => sum + gzipSync(readFileSync(join(folder, 'host', path))).length,
      0,
    )
    console.log({ bytesOnDisk, scriptBytes })
    expect(scriptBytes).toBeGreaterThan(300_000)
    expect(scriptBytes).toBeLessThanOrEqual(520_000)
    expect(await frame.title()).toBe('Rain')
    await expect(frame.locator('link[rel=icon]')).toHaveAttribute('href', /svg/)
    await expect(frame.locator('.game')).toHaveCSS('background-color', 'rgb(13, 21, 34)')
    site.stop()
  })

  test('reloads as it is edited, and shows an error with its file, line and system', async ({ page }) => {
    const site = await serve(folder, 'dev')
    const file = join(folder, 'src/game.ts')
    const source = readFileSync(file, 'utf8')
    const line = source.split('\n').indexOf('    falling(world) {') + 2
    await page.goto(site.url)
    await boardIsDrawn(page)
    await expect(button(page, 'Undo')).toBeVisible()
    await openTool(page, 'Inspector')
    await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('bucket')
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

test.describe('swarm', () => {
  let folder: string
  let site: Awaited<ReturnType<typeof serve>>
  test.beforeAll(async () => {
    folder = copyExample('swarm')
    site = await testedAndBuilt(folder)
  })
  test.afterAll(() => site.stop())
  test.beforeEach(async ({ page }) => {
    await page.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype
      AudioBufferSourceNode.prototype.start = function (...times) {
        window.secondsPlayed = this.buffer?.duration
        start.apply(this, times)
      }
    })
    await page.goto(`${site.url}#/swarm?seed=1`)
    await boardIsDrawn(page)
  })
  const heroOf = async (page) => (await observe(page)).entities[0]

  test('is under 500 lines, and plays with a sound file and a dialog of its own to a high score', async ({ page }) => {
    expect(linesIn(...sourcesOf('swarm'))).toBeLessThan(500)
    expect((await send(page, 'tick 600')).hash).toBe(hashOf(folder, '--ticks', '600'))
    await page.keyboard.down(' ')
    await expect.poll(async () => (await observe(page)).stats.fire).not.toBe('ready')
    await page.keyboard.up(' ')
    await expect.poll(() => page.evaluate(() => window.secondsPlayed)).toBeCloseTo(0.75)
    await page.keyboard.press('p')
    const dialog = page.getByRole('dialog', { name: 'Choose an upgrade' })
    let chosen = 0
    for (; (await send(page, 'tick 18000')).status === 'playing'; chosen++) {
      await expect(dialog).toBeVisible()
      await (chosen % 2 ? page.keyboard.press('1') : dialog.getByRole('button').first().click())
      await expect(dialog).toBeHidden()
    }
    const { status, stats } = await observe(page)
    expect([status, chosen > 1]).toEqual(['lost', true])
    await expect(page.getByRole('region', { name: 'Game over' })).toContainText(`New best! Kills: ${stats.kills}`)
  })

  test('replays play by mouse and arrows exactly, and opens a save of its first version', async ({ page }) => {
    await button(page, 'Play').click()
    await page.keyboard.down('ArrowUp')
    for (const [x, y] of [
      [900, 200],
      [333, 123],
      [401, 555],
    ]) {
      await page.mouse.move(x, y, { steps: 4 })
      const { tick } = await observe(page)
      await expect.poll(async () => (await observe(page)).tick).toBeGreaterThan(tick + 20)
      await page.keyboard.down('ArrowLeft')
    }
    for (const key of ['ArrowUp', 'ArrowLeft']) await page.keyboard.up(key)
    await button(page, 'More').click()
    await button(page, 'Share').click()
    await page.getByRole('checkbox', { name: 'Include the moves' }).check()
    const downloading = page.waitForEvent('download')
    await button(page, 'Save as a file').click()
    const replay = JSON.parse(readFileSync(await (await downloading).path(), 'utf8'))
    expect(new Set(replay.moves.filter((move) => move.startsWith('aim '))).size).toBeGreaterThan(2)
    expect(replay.moves).toContain('move -71 -71')
    const { hash } = await observe(page)
    writeFileSync(join(folder, 'moves.txt'), replay.moves.join('\n'))
    expect(hashOf(folder, '--input', 'moves.txt')).toBe(hash)

    await page.locator('input[type=file]').setInputFiles('examples/swarm/tests/version-1.myriad')
    await expect.poll(async () => (await observe(page)).stats).toMatchObject({ kills: 44, rank: 2 })
  })

  test.describe('on a phone', () => {
    test.use(PHONE)
    test('moves by its stick', async ({ page }) => {
      const { x, y, width, height } = await page.getByRole('application', { name: 'Move stick' }).boundingBox()
      const touch = await page.context().newCDPSession(page)
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x: x + 0.8 * width, y: y + height / 2 }],
      })
      await expect.poll(async () => (await heroOf(page)).x).toBeGreaterThan(540)
      expect((await heroOf(page)).y).toBeCloseTo(512, -1)
    })
  })
})
