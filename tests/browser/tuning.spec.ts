import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import {
  button,
  dropFile,
  expect,
  myriad,
  observe,
  openGame,
  openTool,
  PHONE,
  PLAIN_BOARD,
  send,
  stat,
  test,
} from './support/arcade.ts'
import { openFromMenu, reload } from './support/menu.ts'

const field = (page: Page, key: string) => page.getByLabel(key, { exact: true })
const queryOf = (page: Page) => page.url().split('?')[1]
const hashOf = (options: string, input = '') =>
  JSON.parse(myriad(['run', ...options.split(' '), '--json', '--input', '-'], input)).hash

async function tune(page: Page, address: string, search = '') {
  await openGame(page, address)
  await openTool(page, 'Tuning')
  await page.getByLabel('Find a key').fill(search)
}

async function enter(page: Page, key: string, text: string) {
  await field(page, key).fill(text)
  await page.keyboard.press('Enter')
}

test('a live key takes effect in the game in play, is undone with it, and leaves the address when put back', async ({
  page,
}) => {
  await tune(page, 'maze?seed=1&endless=true', 'walls')
  await send(page, 'tick 2')
  await field(page, 'ghostsThroughWalls').locator('..').click()
  await expect.poll(() => queryOf(page)).toBe('seed=1&endless=true&ghostsThroughWalls=false')
  // The click has left the keyboard with the game.
  await expect(field(page, 'ghostsThroughWalls')).not.toBeFocused()
  expect((await send(page, 'tick 6')).hash).toBe(
    hashOf('maze --set endless=true', 'tick 2\nset ghostsThroughWalls=false\ntick 6'),
  )

  for (let turn = 0; turn < 7; turn++) await send(page, 'undo')
  await expect(field(page, 'ghostsThroughWalls')).toBeChecked()
  await expect.poll(() => queryOf(page)).toBe('seed=1&endless=true')
  await send(page, 'set endless=false')
  await expect.poll(() => queryOf(page)).toBe('seed=1')
})

test('a key that must restart says so, asks before it ends a game in play, and keeps the focus', async ({ page }) => {
  await tune(page, 'maze?seed=1', 'extraGhosts')
  const { hash } = await send(page, 'wait')
  await expect(field(page, 'extraGhosts')).toHaveAccessibleDescription(/Restarts the level/)
  await enter(page, 'extraGhosts', '4')
  await button(page, 'Cancel').click()
  await expect(field(page, 'extraGhosts')).toHaveValue('0')
  expect((await observe(page)).hash).toBe(hash)
  await enter(page, 'extraGhosts', '4')
  await page.getByRole('dialog').getByRole('button', { name: 'Restart' }).click()
  await expect.poll(() => queryOf(page)).toBe('seed=1&extraGhosts=4')
  expect((await observe(page)).hash).toBe(hashOf('maze --set extraGhosts=4'))
  await expect(field(page, 'extraGhosts')).toBeFocused()
})

test('nine moves of a restarting slider ask once, and the game that was played is still there', async ({ page }) => {
  await tune(page, 'maze?seed=1', 'extraGhosts')
  const { hash } = await send(page, 'wait')
  for (let ghosts = 1; ghosts <= 9; ghosts++) {
    await field(page, 'extraGhosts slider').press('ArrowRight')
    if (ghosts === 1) await page.getByRole('dialog').getByRole('button', { name: 'Restart' }).click()
    await expect.poll(() => queryOf(page)).toBe(`seed=1&extraGhosts=${ghosts}`)
    await expect(field(page, 'extraGhosts slider')).toBeFocused()
  }
  await openTool(page, 'Saves')
  await page.getByRole('dialog').locator('.choice').click()
  await expect.poll(async () => (await observe(page)).hash).toBe(hash)
})

test('in Breakout, everyday words find a key that acts now, and a restart stays on level 2', async ({ page }) => {
  await tune(page, 'breakout?seed=1&rows=1&columns=2&autopilot=true', 'paddle width')
  await page.evaluate(async () => {
    while ((await window.myriad.send('tick 50')).stats.level === 1);
    for (const line of ['set autopilot=false', 'launch', 'tick']) await window.myriad.send(line)
  })
  await expect(page.locator('.tp-lblv_l').first()).toHaveText('Paddle width')
  await expect(field(page, 'Paddle width')).toHaveAccessibleDescription(/Acts at once/)
  await enter(page, 'Paddle width', '1,5')
  await expect(field(page, 'Paddle width')).toHaveValue('1.5')
  await expect.poll(() => queryOf(page)).toMatch(/paddle\w+=1\.5/)

  await page.getByLabel('Find a key').fill('lives')
  await enter(page, 'lives', '7')
  await expect(page.getByRole('dialog')).toContainText('restarts this level')
  await page.getByRole('dialog').getByRole('button', { name: 'Restart' }).click()
  await expect.poll(async () => (await observe(page)).stats).toMatchObject({ lives: 7, level: 2 })
})

test('typing stays in its field, and a refused value is explained there while the game goes on', async ({ page }) => {
  await tune(page, 'maze?seed=1', 'ticksPerSecond')
  const { hash } = await send(page, 'wait')
  await field(page, 'ticksPerSecond').fill('')
  await page.keyboard.type('wasd q m\n')
  await expect(field(page, 'ticksPerSecond')).toHaveValue('wasd q m')
  await expect(field(page, 'ticksPerSecond')).toHaveAccessibleDescription(
    /must be a number from 0.5 to 60, not "wasd q m"/,
  )
  await expect(button(page, 'Unmute')).toHaveCount(0)
  expect([(await observe(page)).hash, queryOf(page)]).toEqual([hash, 'seed=1'])

  await page.keyboard.press('Escape')
  await page.keyboard.press('.')
  await expect.poll(() => stat(page, 'moves')).toBe(2)
})

test('a refusal that spans keys, or that only building the world finds, is shown at its field too', async ({
  page,
}) => {
  await tune(page, 'breakout?seed=1', 'XVelocity brickSeparation')
  const { hash } = await send(page, 'launch')
  await enter(page, 'minXVelocity', '5')
  await expect(field(page, 'minXVelocity')).toHaveAccessibleDescription(/must not be more than maxXVelocity/)
  await expect(page.getByText(/must not be more than maxXVelocity/)).toBeInViewport()
  await enter(page, 'brickSeparation', '1000')
  await expect(field(page, 'brickSeparation')).toHaveAttribute('aria-invalid', 'true')
  await expect(field(page, 'minXVelocity')).toHaveValue('1')
  expect([(await observe(page)).hash, queryOf(page)]).toEqual([hash, 'seed=1'])
})

test('dragging a slider ends on its last value, having logged and addressed few of the others', async ({ page }) => {
  await tune(page, 'maze?seed=1', 'ticksPerSecond')
  const { writes, elapsedMs } = await field(page, 'ticksPerSecond slider').evaluate(
    async (slider: HTMLInputElement) => {
      const started = performance.now()
      const replaceState = history.replaceState.bind(history)
      let writes = 0
      history.replaceState = (...input) => {
        writes++
        replaceState(...input)
      }
      for (let move = 0; move <= 200; move++) {
        slider.value = move === 200 ? slider.max : String(move % 20)
        slider.dispatchEvent(new Event('input', { bubbles: true }))
        if (move % 20 === 0) await new Promise((resolve) => setTimeout(resolve, 40))
      }
      return { writes, elapsedMs: performance.now() - started }
    },
  )
  await expect.poll(() => queryOf(page)).toBe('seed=1&ticksPerSecond=60')
  await openTool(page, 'Share')
  await page.getByLabel(/Include the moves/).check()
  const download = page.waitForEvent('download')
  await button(page, 'Save as a file').click()
  const { moves } = JSON.parse(readFileSync(await (await download).path(), 'utf8'))
  expect(Math.max(moves.length, writes)).toBeLessThanOrEqual(elapsedMs / 250 + 3)
})

test('presets, own presets, reset, export and import', async ({ page }) => {
  // A game with no clock, since one that has run for a while asks before it restarts.
  await tune(page, 'monster-maze?seed=1', 'zombies')
  const presets = field(page, 'Preset')
  await presets.selectOption('candle')
  await expect.poll(() => queryOf(page)).toBe('preset=candle&seed=1')
  await enter(page, 'zombies', '3')
  await expect.poll(() => queryOf(page)).toContain('zombies=3')
  await button(page, 'Reset').click()
  await expect.poll(() => queryOf(page)).toBe('preset=candle&seed=1')
  // The press ends the typing, which restarts the game under it.
  await field(page, 'zombies').fill('2')
  await button(page, 'Keep as a preset').click({ delay: 300 })
  await expect(field(page, 'Preset name')).toBeFocused()
  await page.keyboard.type('<b>Mine</b>\n')
  const download = page.waitForEvent('download')
  await button(page, 'Export').click()
  const exported = await (await download).path()
  expect(JSON.parse(readFileSync(exported, 'utf8'))).toMatchObject({ lives: 3, zombies: 2 })
  await presets.selectOption('Defaults')
  await expect.poll(() => queryOf(page)).toBe('seed=1')

  await presets.selectOption('<b>Mine</b>')
  await expect(field(page, 'zombies')).toHaveValue('2')
  await enter(page, 'zombies', '5')
  await expect.poll(() => queryOf(page)).toContain('zombies=5')
  await page.reload()
  await openTool(page, 'Tuning')
  await expect(presets.locator(':checked')).toHaveText('<b>Mine</b>, tuned')
  await button(page, 'Reset').click()
  await expect.poll(() => queryOf(page)).toBe('preset=candle&seed=1&zombies=2')
  await button(page, 'Delete the preset <b>Mine</b>').click()
  await button(page, 'Delete').click()
  await expect(presets).not.toContainText('Mine')
  await presets.selectOption('Defaults')
  await expect.poll(() => queryOf(page)).toBe('seed=1')
  await page.locator('.tuning input[type=file]').setInputFiles(exported)
  await expect.poll(() => queryOf(page)).toMatch(/^seed=1&lives=3.*zombies=2/)
})

test('a dropped config tunes the game in play, and a bad one names its line', async ({ page }) => {
  await openGame(page, 'maze?seed=1')
  await send(page, 'wait')
  await dropFile(page, 'bad.json', '{\n  "endles": true\n}')
  await expect(page.getByRole('alert')).toContainText(
    'bad.json:2:3: Unknown config key "endles". Did you mean "endless"?',
  )
  await dropFile(page, 'live.json', Buffer.from('\ufeff// Safe\r\n{ "endless": true, }', 'utf16le'))
  await expect.poll(() => queryOf(page)).toBe('seed=1&endless=true')
  expect(await stat(page, 'moves')).toBe(1)
})

test.describe('on a phone', () => {
  test.use(PHONE)
  test('folders open by touch, with their help, and axe finds nothing serious', async ({ page }) => {
    await openGame(page, 'maze?seed=1')
    await button(page, 'Play').tap()
    await openTool(page, 'Tuning')
    await expect(page.locator('.tp-fldv_b').first()).toHaveText('Try first')
    await button(page, 'Colours').tap()
    await expect(button(page, 'Colours')).toHaveAttribute('aria-expanded', 'true')
    await expect(page.getByText('The clone you control.')).toBeInViewport()
    await enter(page, 'colors.wall', 'f80')
    await expect(field(page, 'colors.wall')).toHaveValue('#ff8800')
    await expect(field(page, 'colors.wall')).toHaveAccessibleName(/^Wall.* colors\.wall$/)
    await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' })
    // That rule takes any label that is scrolled out of the drawer for a hidden one.
    const rules = { 'label-title-only': { enabled: false } }
    const { violations } = await page.evaluate((options) => window.axe.run('.drawer', options), { rules })
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([])
  })
})

test.describe("Breakout's run, on an upright phone", () => {
  test.use({ ...PHONE, ...PLAIN_BOARD, deviceScaleFactor: 1 })
  const preset = (page: Page) => field(page, 'Preset').locator(':checked')
  const restartAnyway = (page: Page) => page.getByRole('dialog').getByRole('button', { name: 'Restart' }).click()

  test('stays a tall run through Continue, Reset and an own preset', async ({ page }) => {
    await openGame(page, 'breakout?preset=run')
    await send(page, 'launch')
    await send(page, 'tick 20')
    await openFromMenu(page, 'breakout', 'Continue')
    const untuned = /^preset=run&seed=\d+&run.shape=tall$/
    expect(queryOf(page)).toMatch(untuned)
    await openTool(page, 'Share')
    await expect(page.getByRole('dialog')).toContainText('starts this game from its very beginning')
    await button(page, 'Close').click()
    await openTool(page, 'Tuning')
    await expect(preset(page)).toHaveText('run')

    await page.getByLabel('Find a key').fill('paddle width')
    await enter(page, 'Paddle width', '2')
    await expect(preset(page)).toHaveText('run, tuned')
    await button(page, 'Keep as a preset').click()
    await field(page, 'Preset name').fill('Wide')
    await button(page, 'Keep').click()
    await expect(preset(page)).toHaveText('Wide')
    await field(page, 'Preset').selectOption('run')
    await expect(page.getByRole('dialog')).toContainText('starts a new game, from the beginning')
    await restartAnyway(page)
    await expect.poll(() => queryOf(page)).toMatch(untuned)
    await enter(page, 'Paddle width', '3')
    await expect(preset(page)).toHaveText('run, tuned')
    await button(page, 'Reset').click()
    await expect.poll(() => queryOf(page)).toMatch(untuned)
    await expect(field(page, 'Paddle width')).toHaveValue('1')

    await reload(page)
    await openTool(page, 'Tuning')
    await field(page, 'Preset').selectOption('Wide')
    await expect(preset(page)).toHaveText('Wide')
    expect(queryOf(page)).toMatch(/preset=run&seed=\d+&run.shape=tall&paddle\w+=2$/)
    await expect(page.locator('.status-bar')).toContainText('Wall1/12')
  })
})
