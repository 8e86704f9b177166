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
  PLAIN_BOARD,
  send,
  test,
} from './support/arcade.ts'
import { openFromMenu } from './support/menu.ts'

test.use(PLAIN_BOARD)

const FILE = readFileSync('tests/fixtures/sharing/v1.replay.json', 'utf8')
const LINK = readFileSync('tests/fixtures/sharing/v1-link.txt', 'utf8').trim().slice('#/'.length)

const scrubber = (page: Page) => page.getByRole('slider', { name: 'Replay' })
const hashIs = (page: Page, hash: string) => expect.poll(async () => (await observe(page)).hash).toBe(hash)

async function linkWithMoves(page: Page) {
  await openTool(page, 'Share')
  await page.getByLabel(/Include the moves/).check()
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/moves=/)
  return page.getByLabel('Link', { exact: true }).inputValue()
}

async function openAfresh(page: Page, link: string) {
  await page.goto('about:blank')
  await openGame(page, link.split('#/')[1])
}

test('one button copies a link to this exact game, with its own level', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await openGame(page, 'maze?seed=1')
  await dropFile(page, 'mine.txt', 'P....\n....N\n..N.X')
  await expect(page).toHaveURL(/text=/)
  const { hash } = await send(page, 'set endless=true')
  await openTool(page, 'Share')
  await expect(page.getByText('Copied.')).toBeVisible()
  const link = await page.evaluate(() => navigator.clipboard.readText())
  expect(link).toMatch(/endless=true/)
  await openAfresh(page, link)
  await hashIs(page, hash)
})

test('a clipboard that refuses leaves the link selected', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('Not allowed'))
  })
  await openGame(page, 'maze?seed=5')
  await openTool(page, 'Share')
  await expect(page.getByText(/would not copy it/)).toBeVisible()
  await expect(page.getByLabel('Link', { exact: true })).toBeFocused()
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/#\/maze\?seed=5$/)
})

const PLAYED: Record<string, [address: string, opening: string[], ending: string[]]> = {
  'a turn-based game': ['maze?seed=2&endless=true', ['wait', 'set ghostsThroughWalls=false'], ['tick 5', 'wait']],
  'a real-time game': ['breakout?seed=2', ['launch', 'tick'], ['paddle 90', 'tick 40']],
  'a typed game': ['adventure?seed=2&level=tutorial', ['search mat', 'take all'], ['set puzzleValue=3', 'unlock door']],
  'a game in the worker': [
    'maze?seed=2&endless=true&level=generated&width=300&height=300&extraGhosts=50',
    ['wait', 'wait'],
    ['tick 9'],
  ],
}

for (const [name, [address, opening, ending]] of Object.entries(PLAYED)) {
  test(`${name} is watched, scrubbed back and taken over`, async ({ page }) => {
    await openGame(page, address)
    const first = await observe(page)
    for (const line of opening) await send(page, line)
    const middle = await observe(page)
    for (const line of ending) await send(page, line)
    const last = await observe(page)

    await openAfresh(page, await linkWithMoves(page))
    await hashIs(page, first.hash)
    await expect(send(page, 'tick')).rejects.toThrow(/This is a replay/)
    await page.getByLabel('Replay speed').selectOption('16')
    await button(page, 'Play the replay').click()
    await hashIs(page, last.hash)
    await scrubber(page).fill(String(opening.length))
    await hashIs(page, middle.hash)
    await expect(page).toHaveURL(/moves=/)

    await button(page, 'Take over').click()
    await expect(page).not.toHaveURL(/moves=/)
    for (const line of ending) await send(page, line)
    await hashIs(page, last.hash)
    await expect(page.getByRole('alert')).toHaveCount(0)
  })
}

test('watching takes no keys and stores nothing, and a win after taking over is no record', async ({ page }) => {
  await openGame(page, LINK)
  const { hash } = await observe(page)
  for (const key of ['d', 'ArrowRight', 'u']) await page.keyboard.press(key)
  expect((await observe(page)).hash).toBe(hash)
  await button(page, 'Step forward').click()
  await button(page, 'Saves').click()
  await expect(page.getByText('Nothing yet.')).toBeVisible()
  await page.keyboard.press('Escape')

  await openGame(page, 'maze?seed=1')
  const moves = myriad(['solve', 'maze']).trim().split('\n')
  const records = () => page.evaluate(() => JSON.parse(localStorage.getItem('myriad/records') ?? '{}').value?.maze)
  for (const move of moves) await send(page, move)
  expect(Object.keys((await records()).best)).toHaveLength(1)
  const link = await linkWithMoves(page)
  await page.evaluate(() => localStorage.clear())
  await openAfresh(page, link)
  await scrubber(page).press('End')
  await expect.poll(async () => (await observe(page)).status).toBe('won')
  expect(await records()).toBeUndefined()
  await button(page, 'Step back').click()
  await expect.poll(async () => (await observe(page)).status).toBe('playing')
  await button(page, 'Take over').click()
  expect((await send(page, moves.at(-1))).status).toBe('won')
  expect((await records()).best).toEqual({})
})

test('what is too long for a link is saved as a file, which opens from the picker', async ({ page }) => {
  await openGame(page, 'maze?seed=1')
  const { hash } = await page.evaluate(async () => {
    // Colours in no order, which do not compress.
    const colour = (index: number) => (Math.imul(index + 1, 2654435761) >>> 8).toString(16).padStart(6, '0')
    const lines = Array.from({ length: 2000 }, (_, index) => `set colors.exit=${colour(index)}`)
    return (await Promise.all([...lines, 'wait'].map((line) => window.myriad.send(line)))).at(-1)
  })
  await openTool(page, 'Share')
  await page.getByLabel(/Include the moves/).check()
  await expect(page.getByText(/too long for a link/)).toBeVisible()
  const download = page.waitForEvent('download')
  await button(page, 'Save as a file').click()
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles(await (await download).path())
  await expect(scrubber(page)).toHaveAttribute('max', '2001')
  await scrubber(page).press('End')
  await hashIs(page, hash)
})

test('other rules are refused in words, a changed end is reported, and a billion ticks can be called off', async ({
  page,
}) => {
  const edited = (changes: object) => JSON.stringify({ ...JSON.parse(FILE), ...changes })
  await openGame(page, 'maze?seed=1')
  const { hash } = await send(page, 'wait')
  await dropFile(page, 'old.json', edited({ rules: 0 }))
  await expect(page.getByRole('alert')).toContainText('made under other rules')
  expect((await observe(page)).hash).toBe(hash)

  await dropFile(page, 'edited.json', edited({ moves: ['wait'], hash: `2-${hash}` }))
  await scrubber(page).press('End')
  await expect(page.getByText(/did not end as it was recorded/)).toBeVisible()

  await dropFile(page, 'long.json', edited({ moves: ['tick 1000000000'] }))
  await expect(scrubber(page)).toHaveAttribute('max', '1000000000')
  await scrubber(page).press('End')
  await expect.poll(async () => (await observe(page)).tick).toBeGreaterThan(1000)
  await scrubber(page).press('Home')
  await expect.poll(async () => (await observe(page)).tick).toBe(0)
})

test("Share on a campaign's second level names that level and opens it", async ({ page }) => {
  await openGame(page, 'breakout?seed=1&autopilot=true')
  while ((await observe(page)).stats.level === 1) await send(page, 'tick 2000')
  await openTool(page, 'Share')
  await expect(page.getByRole('dialog')).toContainText('starts at "Balloon"')
  await openAfresh(page, await page.getByLabel('Link', { exact: true }).inputValue())
  expect(await observe(page)).toMatchObject({ tick: 0, stats: { level: 2 } })
})

test('a world with a species made in the page is shared with that species alive', async ({ page }) => {
  await openFromMenu(page, 'ecosystem')
  await button(page, 'Paint a world').click()
  await expect(page).toHaveURL(/preset=blank/)
  await page.getByRole('tab', { name: 'Species' }).click()
  await button(page, 'New species').click()
  await page.getByLabel('Name', { exact: true }).fill('Yeti')
  await button(page, 'Bring it to life').click()
  await button(page, 'Pause').click()
  await openTool(page, 'Share')
  const { hash, stats } = await observe(page)
  expect(stats.yeti).toBeGreaterThan(0)
  const link = page.getByLabel('Link', { exact: true })
  await expect(link).toHaveValue(/moves=/)
  const address = await link.inputValue()
  const download = page.waitForEvent('download')
  await button(page, 'Save as a file').click()
  const file = readFileSync(await (await download).path())
  await page.getByLabel(/Include the moves/).uncheck()
  await expect(page.getByRole('dialog')).toContainText('Nothing that you have done or placed since then is in it.')

  await openAfresh(page, address)
  await scrubber(page).press('End')
  await hashIs(page, hash)
  await openAfresh(page, '#/maze')
  await dropFile(page, 'yeti.replay.json', file)
  await scrubber(page).press('End')
  await hashIs(page, hash)
})
