import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, GAMES, test } from '../browser/support/arcade.ts'
import { createProject, serve } from './projects.ts'

test.use({ baseURL: 'about:blank' })

// Its styles would wreck the games if they reached them.
const HOST_PAGE = `<!doctype html><link rel="icon" href="data:,"><title>A blog</title>
<style>html { font-size: 10px } body { font-style: italic } button, canvas { display: none }</style>
<h1>A blog</h1><input autofocus>
<div id="one" style="width: 900px; height: 500px"></div><div id="two" style="width: 380px"></div>
<p style="height: 3000px">
<script type="module">
  import { defineGame, spawn } from 'myriad-arcade'
  import { mountGame } from 'myriad-arcade/page'
  const dots = defineGame({
    id: 'dots', components: { position: { x: Int8Array, y: Int8Array } }, systems: {},
    setup: (world) => spawn(world, { position: { x: 5, y: 5 } }),
    commands: { left: (world) => void world.components.position.x[1]-- },
  })
  Object.assign(window, { mountGame, dots })
</script>`

let site: Awaited<ReturnType<typeof serve>>
test.beforeAll(async () => {
  const folder = createProject('host')
  writeFileSync(join(folder, 'index.html'), HOST_PAGE)
  site = await serve(folder, 'dev')
})
test.afterAll(() => site.stop())
test.beforeEach(async ({ page }) => {
  await page.goto(`${site.url}#chapter-2`)
  await page.waitForFunction(() => window.mountGame)
})

/** Mounts a game, and keeps it and its ticks under the element's id. */
async function mount(page, id, game, options = {}) {
  await page.evaluate(
    async ([id, game, options]) => {
      const ticks = []
      const onTick = ({ tick }) => ticks.push(tick)
      const mounted = await mountGame(document.getElementById(id), window[game] ?? game, { ...options, onTick })
      window.games = { ...window.games, [id]: { ...mounted, ticks } }
    },
    [id, game, options],
  )
  await page.locator(`#${id} .scene > canvas[data-display-objects]`).waitFor({ state: 'attached' })
}
const ticksOf = (page, id) => page.evaluate((name) => games[name].ticks, id)
const hostState = (page) =>
  page.evaluate(() => ({
    title: document.title,
    address: [location.href, history.length],
    focus: document.activeElement.tagName,
    looks: [document.body, document.querySelector('h1')].flatMap((element) =>
      ['font', 'color', 'margin', 'overflow', 'background'].map((name) => getComputedStyle(element)[name]),
    ),
    scripting: 'myriad' in window,
  }))

for (const game of GAMES) {
  test(`${game} leaves the page's focus, keys, address and styles alone`, async ({ page }) => {
    await page.evaluate(() => document.activeElement.blur())
    const before = await hostState(page)
    await mount(page, 'one', game, { seed: 1 })
    for (const key of ['r', 'd', 'q', 'y', 'ArrowDown']) await page.keyboard.press(key)
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0)
    expect(await ticksOf(page, 'one')).toEqual([])
    await page.evaluate(() => games.one.send('set nothing=1').catch(() => {}))
    expect(await hostState(page)).toEqual(before)
    await expect(page.locator('#one .toolbar')).toHaveCSS('font-style', 'normal')
  })
}

test('two games each hear their own keys, restart alone, and can be taken down', async ({ page }) => {
  const level = { text: 'P.....X' }
  await mount(page, 'one', 'maze', level)
  await mount(page, 'two', 'maze', { ...level, toolbar: false })
  const { address } = await hostState(page)
  await expect(page.locator('#two .toolbar')).toHaveCount(0)
  // Each is laid out for its own width, and not the window's.
  await expect(page.locator('#one .play-area')).toHaveCSS('flex-direction', 'row')
  await expect(page.locator('#two .play-area')).toHaveCSS('flex-direction', 'column')

  await page.locator('#one').getByRole('button', { name: 'Play', exact: true }).click()
  for (const key of ['ArrowRight', 'ArrowRight', '?']) await page.keyboard.press(key)
  await expect(page.getByRole('dialog')).toHaveCount(1)
  await page.keyboard.press('Escape')
  await page.locator('#two').getByRole('button', { name: 'Play', exact: true }).click()
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('r')
  await expect.poll(() => page.evaluate(async () => (await games.two.observe()).tick)).toBe(0)
  await page.keyboard.press('ArrowRight')
  expect([await ticksOf(page, 'one'), await ticksOf(page, 'two')]).toEqual([
    [1, 2],
    [1, 1],
  ])
  expect((await hostState(page)).address).toEqual(address)

  await page.evaluate(() => games.one.destroy())
  expect(await page.locator('#one').innerHTML()).toBe('')
  await expect(page.evaluate(() => games.one.send('right'))).rejects.toThrow('taken down')
  await page.keyboard.press('ArrowRight')
  expect(await ticksOf(page, 'two')).toEqual([1, 1, 2])
})

test('a game with a clock reports every tick until it is taken down', async ({ page }) => {
  await mount(page, 'one', 'breakout', { intro: false, config: { autopilot: true } })
  await expect.poll(async () => (await ticksOf(page, 'one')).length).toBeGreaterThan(30)
  await page.evaluate(() => games.one.destroy())
  const ticks = await ticksOf(page, 'one')
  expect(ticks).toEqual(ticks.map((_, index) => index + 1))
  await mount(page, 'two', 'dots')
  expect(await ticksOf(page, 'one')).toEqual(ticks)
})

test('a game with no view gets dots, and keys for its commands', async ({ page }) => {
  await mount(page, 'one', 'dots')
  await page.locator('#one .board').click()
  await page.keyboard.press('a')
  expect(await page.evaluate(async () => (await games.one.observe()).entities)).toMatchObject([{ x: 4 }])
})

test('bad options are refused in words, and leave nothing behind', async ({ page }) => {
  await expect(mount(page, 'one', 'maez')).rejects.toThrow('Did you mean "maze"?')
  await expect(mount(page, 'one', 'maze', { text: 'P?X' })).rejects.toThrow('level:1:2')
  await expect(mount(page, 'nowhere', 'maze')).rejects.toThrow('needs an element')
  expect(await page.locator('#one').innerHTML()).toBe('')
})
