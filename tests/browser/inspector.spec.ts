import {
  button,
  expect,
  GAMES,
  observe,
  openGame,
  openTool,
  PHONE,
  pointOnBoard,
  send,
  test,
} from './support/arcade.ts'
import { openFromMenu } from './support/menu.ts'

const drawer = (page) => page.getByRole('region', { name: 'Inspector' })
const ghosts = async (page) => (await observe(page)).entities.filter(({ kind }) => kind === 'ghost')

test('an entity is picked on the board, edited, refused and undone', async ({ page }) => {
  await openGame(page, 'maze?level=1&seed=1&endless=true')
  await send(page, 'wait')
  await openTool(page, 'Inspector')
  const before = await observe(page)
  const [ghost] = await ghosts(page)
  await drawer(page)
    .getByRole('button', { name: /^ghost \d/ })
    .click()
  await expect(drawer(page).getByRole('status')).toContainText(`of ${before.stats.ghosts}`)

  const lines = before.text.split('\n').filter((line) => line.startsWith('#'))
  const { x, y } = await pointOnBoard(
    page,
    { width: lines[0].length, height: lines.length },
    ghost.x + 0.5,
    ghost.y + 0.5,
  )
  await page.mouse.click(x, y)
  const field = drawer(page).getByLabel('position.x')
  await expect(field).toHaveValue(String(ghost.x))
  const ring = await page.locator('.inspector-ring').boundingBox()
  expect(Math.hypot(ring.x + ring.width / 2 - x, ring.y + ring.height / 2 - y)).toBeLessThan(3)

  await field.fill('500')
  await field.press('Enter')
  await expect(drawer(page).getByRole('alert')).toContainText('would break the game')
  await expect(field).toHaveValue(String(ghost.x))
  expect((await observe(page)).hash).toBe(before.hash)

  await button(page, 'Delete').click()
  await expect.poll(() => ghosts(page)).toHaveLength(before.stats.ghosts - 1)
  await expect(page.locator('.inspector-ring')).toBeHidden()
  expect((await send(page, 'undo 1 step')).hash).toBe(before.hash)
})

test('systems are timed, switched and stepped', async ({ page }) => {
  await openGame(page, 'maze?level=1&seed=1&endless=true')
  await openTool(page, 'Inspector')
  await button(page, 'Systems').click()
  await send(page, 'tick 3')
  const row = drawer(page).getByRole('row', { name: /ghostThroughWalls/ })
  await expect(row).toContainText(/\d\.\d{3}/)
  while (!(await row.getAttribute('aria-current'))) await button(page, 'Step a system').click()
  await button(page, 'Step a system').click()
  await expect(drawer(page).getByRole('region', { name: 'Changes' })).toContainText(
    /ghostThroughWalls changed.*Random: \d/,
  )
  await button(page, 'Finish the tick').click()

  await row.getByRole('checkbox').click()
  await expect(row).toContainText('off')
  const before = await ghosts(page)
  expect((await send(page, 'tick 5')).tick).toBe(9)
  expect(await ghosts(page)).toEqual(before)
})

test('the meters time scripted ticks', async ({ page }) => {
  await openGame(page, 'ecosystem?seed=1')
  await openTool(page, 'Meters')
  await page.locator('.meters').waitFor()
  await send(page, 'tick 20')
  await expect(page.locator('.meters tfoot')).toContainText(/\d\.\d/)
})

for (const address of [...GAMES, 'maze?level=generated&width=600&height=600&extraGhosts=60000&endless=true']) {
  test(`${address} can be listed and followed`, async ({ page }) => {
    await openGame(page, address)
    await openTool(page, 'Inspector')
    await drawer(page).getByRole('listitem').nth(1).getByRole('button').click()
    await expect(drawer(page).getByRole('heading', { name: 'Entity 2' })).toBeVisible()
    await drawer(page).getByLabel('Filter by query').fill('nonsense')
    await expect(drawer(page)).toContainText('Unknown component')
  })
}

test.describe('on a phone', () => {
  test.use(PHONE)
  test('the card of an entity comes into view, and takes a decimal comma', async ({ page }) => {
    await openGame(page, 'breakout?seed=1')
    await openTool(page, 'Inspector')
    await expect(button(page, 'Play')).toBeHidden()
    await drawer(page).getByRole('listitem').last().getByRole('button').tap()
    await expect(drawer(page).getByRole('heading', { name: 'Entity 8' })).toBeInViewport()

    await drawer(page).getByLabel('Filter by query').fill('paddle')
    await expect(drawer(page).getByRole('status')).toHaveText('1 to 1 of 1')
    await drawer(page).getByRole('listitem').getByRole('button').tap()
    await expect(drawer(page).getByRole('region', { name: 'Followed entity' })).toContainText('paddle')
    await drawer(page).getByLabel('position.x').fill('150,5')
    await page.keyboard.press('Enter')
    await expect(drawer(page).getByLabel('position.x')).toHaveValue('150.5')
  })
})

test('in a real-time game, one Undo takes back one switch or step, and no play', async ({ page }) => {
  await openFromMenu(page, 'breakout')
  await send(page, 'launch')
  await send(page, 'tick 70')
  await openTool(page, 'Inspector')
  await button(page, 'Systems').click()
  const hashes = []
  for (const control of [
    drawer(page).getByRole('checkbox', { name: 'collision' }),
    button(page, 'Step a tick'),
    button(page, 'Step a system'),
    button(page, 'Finish the tick'),
  ]) {
    hashes.push((await observe(page)).hash)
    await control.click()
  }
  for (const hash of hashes.reverse()) {
    await button(page, 'Undo').click()
    expect((await observe(page)).hash).toBe(hash)
  }
  expect((await observe(page)).tick).toBe(70)
})
