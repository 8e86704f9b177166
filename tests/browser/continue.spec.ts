// Nothing that a player made is lost, and Continue leads where they left off.
import { readFileSync } from 'node:fs'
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
  sendAll,
  stat,
  test,
  winLevel,
} from './support/arcade.ts'
import { cabinet, openFromMenu, reload } from './support/menu.ts'

test.use(PLAIN_BOARD)

const FIELD = 'maze?level=generated&width=15&height=15&loopShare=1&endless=true&seed=7'
const CROWD = 'maze?level=generated&width=601&height=601&extraGhosts=60000&endless=true&seed=1'

const hashIs = (page, hash) => expect.poll(async () => (await observe(page)).hash).toBe(hash)
const rows = (page) => page.getByRole('dialog').getByRole('listitem')

async function leave(page) {
  await button(page, 'Back to the menu').click()
  await page.getByRole('link', { name: /Stress lab/ }).waitFor()
}

/** What a second tab finds stored, which tells when a write is over without prompting one. */
async function storedSummary(context) {
  const other = await context.newPage()
  await other.goto('#/')
  return async () => {
    await other.reload()
    return button(other, 'Continue')
      .getAttribute('title', { timeout: 1000 })
      .catch(() => '')
  }
}

test('a move is kept through a reload or a closed tab that follows it at once', async ({ page, context }) => {
  await openGame(page, FIELD)
  await sendAll(page, ['wait', 'wait'])
  const reloaded = page.waitForEvent('load')
  await page.evaluate(() => void window.myriad.send('wait').then(() => location.reload()))
  await reloaded
  await expect(button(page, 'Continue')).toHaveAttribute('title', /Moves 3/)
  await button(page, 'Continue').click()
  await expect.poll(() => stat(page, 'moves')).toBe(3)
  await sendAll(page, ['wait', 'wait'])
  await page.close({ runBeforeUnload: true })
  await expect.poll(await storedSummary(context)).toMatch(/Moves 5/)
})

test('a last save that the database never got is finished on the next visit', async ({ page }) => {
  await openGame(page, FIELD)
  const reloaded = page.waitForEvent('load')
  await page.evaluate(() => {
    // As a closing tab does, the transaction never answers.
    IDBDatabase.prototype.transaction = () => ({ objectStore: () => ({ put() {}, transaction: { commit() {} } }) })
    void window.myriad.send('wait').then(() => location.reload())
  })
  await reloaded
  await button(page, 'Continue').click()
  await expect.poll(() => stat(page, 'moves')).toBe(1)
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('unwritten')))).toEqual([])
})

test('a big world keeps each move, and is stored while it runs', async ({ page, context }) => {
  await openGame(page, CROWD)
  await sendAll(page, ['wait', 'wait', 'wait'])
  const { hash } = await observe(page)
  const summary = await storedSummary(context)
  await expect.poll(summary).toMatch(/Moves 3/)
  await page.reload()
  await button(page, 'Continue').click()
  await hashIs(page, hash)

  await openGame(page, 'ecosystem?level=generated&width=220&height=220&seed=1')
  await page.bringToFront()
  await page.keyboard.press('p')
  const labels = () =>
    page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)))
      const table = (await done(indexedDB.open('myriad'))).transaction('saves').objectStore('saves')
      return (await done(table.getAll(IDBKeyRange.lowerBound('label/')))).map(({ game }) => game)
    })
  await expect.poll(labels).toContain('ecosystem')
  await expect(button(page, 'Pause').first()).toBeVisible()
})

test('a big world plays on while its save is compressed, which never replaces a later one', async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage, terminate } = Worker.prototype
    Worker.prototype.postMessage = function (message, transfer) {
      if (message.m !== 'compress') return postMessage.call(this, message, transfer)
      window.compress = () =>
        new Promise((done) => {
          this.terminate = () => done(terminate.call(this))
          postMessage.call(this, message, transfer)
        })
    }
  })
  await openGame(page, 'ecosystem?level=generated&width=220&height=220&species.human.share=0&seed=1')
  await page.keyboard.press('p')
  await page.waitForFunction(() => window.compress)
  const { tick } = await observe(page)
  await expect.poll(async () => (await observe(page)).tick).toBeGreaterThan(tick + 1)
  await page.keyboard.press('p')
  const paused = await observe(page)
  await expect.poll(await storedSummary(page.context())).toContain(`Turn ${paused.tick.toLocaleString('en')} `)
  await page.evaluate(() => window.compress())
  await leave(page)
  await button(page, 'Continue').click()
  await page.waitForFunction(() => window.myriad)
  await hashIs(page, paused.hash)
})

test('Continue passes over an abandoned try, shows its target, and never goes back', async ({ page }) => {
  await openGame(page, 'maze?level=1&seed=2')
  await send(page, 'wait')
  await winLevel(page, 'maze', '1')
  await button(page, 'Next').click()
  await expect(page).toHaveURL(/level=02/)
  await leave(page)
  await expect(button(page, 'Continue')).toContainText('2. The cloakroom')

  await winLevel(page, 'maze', '2')
  await winLevel(page, 'maze', '1')
  await leave(page)
  await expect(page.getByRole('link', { name: /Maze Escape/ })).toContainText(/2 of \d+ won/)
  await button(page, 'Continue').click()
  await expect(page).toHaveURL(/level=03/)
  await openTool(page, 'Saves')
  await expect(rows(page)).toHaveText([/The Porch · Moves 1/])
})

test('winning the last map of a house erases no progress', async ({ page }) => {
  await winLevel(page, 'maze', '1')
  await winLevel(page, 'maze', '10')
  await leave(page)
  await expect(page.getByRole('link', { name: /Maze Escape/ })).toContainText('2 of 20 won')
  await expect(button(page, 'Continue')).toContainText('11. ')
})

test('a story that is only opened and looked at is not stored', async ({ page }) => {
  await openGame(page, 'adventure?level=tutorial&seed=1')
  await send(page, 'e')
  await openGame(page, 'adventure?seed=2')
  await send(page, 'look')
  await openTool(page, 'Saves')
  await expect(rows(page)).toHaveText([/Locked Out/])
})

test('after a reload, a tap or an arrow resumes the game, and only Start over begins another', async ({ page }) => {
  await openGame(page, FIELD)
  const fresh = await observe(page)
  const { hash } = await send(page, 'tick 4')
  for (const act of [() => page.mouse.click(640, 200), () => page.keyboard.press('ArrowRight')]) {
    await page.reload()
    await button(page, 'Start over').waitFor()
    await act()
    await hashIs(page, hash)
  }
  await page.reload()
  await button(page, 'Start over').click()
  await expect(button(page, 'Continue')).toBeHidden()
  await hashIs(page, fresh.hash)
})

for (const [id, lines] of Object.entries({
  breakout: ['launch', 'tick 40'],
  ecosystem: ['tick 3'],
  'monster-maze': ['left', 'left'],
})) {
  test(`${id} is resumed by an arrow after a reload, and offered by its card on the menu`, async ({ page }) => {
    await openGame(page, `${id}?seed=1`)
    await sendAll(page, lines)
    const { hash } = await observe(page)
    await page.reload()
    await button(page, 'Start over').waitFor()
    await page.keyboard.press('ArrowLeft')
    await hashIs(page, hash)
    await leave(page)
    await page.locator(`a.way-in[href^="#/${id}"]`).click()
    await button(page, 'Start over').waitFor()
    await page.mouse.click(400, 150)
    await hashIs(page, hash)
  })
}

test('a line typed after a reload is played in the stored story, and a won story is finished', async ({ page }) => {
  const [last] = await winLevel(page, 'adventure', 'tutorial', { linesLeft: 1 })
  await page.reload()
  await button(page, 'Continue').waitFor()
  await page.getByRole('textbox').fill(last)
  await page.keyboard.press('Enter')
  await expect.poll(async () => (await observe(page)).status).toBe('won')
  await leave(page)
  await expect(page.getByRole('link', { name: /Adventure/ })).toContainText(/1 of \d+ won/)
  await page.reload()
  await openGame(page, 'adventure')
  await openTool(page, 'Saves')
  await expect(rows(page)).toHaveText([/Finished/])
  await expect(button(page, 'Continue')).toHaveCount(0)
})

test('games that were only opened or tuned are not stored, and none that was played is pruned', async ({ page }) => {
  await openGame(page, FIELD)
  await send(page, 'tick 9')
  for (let count = 0; count < 3; count++) {
    await openGame(page, `maze?seed=${count}`)
    await send(page, 'set endless=true')
  }
  await leave(page)
  await expect(button(page, 'Continue')).toContainText(/^Continue Moves/)
  for (let count = 0; count < 9; count++) {
    await openGame(page, `maze?endless=true&seed=${count}`)
    await send(page, 'wait')
  }
  await openTool(page, 'Saves')
  await button(page, 'Show 2 older').click()
  await expect(rows(page)).toHaveCount(10)
  await button(page, 'Delete 2 older').click()
  await button(page, 'Delete').click()
  await expect(rows(page)).toHaveCount(8)
})

test('a save is named, renamed and loaded, storage is asked to persist, and the game in play is kept', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.askedToPersist = true)
  })
  await openGame(page, FIELD)
  const saved = await send(page, 'wait')
  await openTool(page, 'Saves')
  await page.getByLabel('Name of the save').fill('By the  door')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Saved as "By the door".')).toBeVisible()
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true)
  await button(page, 'Rename By the door').click()
  await page.keyboard.type('Hall\n')
  await button(page, 'Rename Hall').click()
  await page.keyboard.type('Never mind')
  await page.keyboard.press('Escape')
  const further = await send(page, 'wait')
  await button(page, /^Hall/).click()
  await hashIs(page, saved.hash)
  await button(page, 'Go back').click()
  await hashIs(page, further.hash)
})

test('R in a campaign asks, and the game that it leaves outlives a reload', async ({ page }) => {
  await openGame(page, 'monster-maze?seed=1')
  for (const line of myriad(['solve', 'monster-maze']).trim().split('\n')) {
    if ((await send(page, line)).stats.level === 2) break
  }
  const { hash } = await observe(page)
  await openTool(page, 'Restart')
  await button(page, 'Cancel').click()
  await hashIs(page, hash)
  await openTool(page, 'Restart')
  await page.getByRole('dialog').getByRole('button', { name: 'Restart' }).click()
  await button(page, 'Go back').waitFor()
  expect(await stat(page, 'level')).toBe(1)
  await page.reload()
  await button(page, 'Continue').click()
  await hashIs(page, hash)
})

test('a save file that was opened is offered again after a reload', async ({ page }) => {
  await openGame(page, 'breakout?seed=1')
  await dropFile(page, 'old.myriad', readFileSync('tests/fixtures/saves/v1/maze.myriad'))
  await expect(page).toHaveURL(/#\/maze/)
  const { hash } = await observe(page)
  await page.reload()
  await button(page, 'Continue').click()
  await hashIs(page, hash)
})

test('a demo wins no level, sets no record and is not stored', async ({ page }) => {
  await openGame(page, 'breakout?seed=1&autopilot=true')
  while ((await stat(page, 'level')) === 1) await send(page, 'tick 2000')
  await openTool(page, 'Saves')
  await expect(page.getByText('Nothing yet.')).toBeVisible()
  expect(await page.evaluate(() => localStorage['myriad/records'])).toBeUndefined()
})

test('a game that Demo interrupts is offered again after a reload', async ({ page }) => {
  await openGame(page, 'breakout?seed=1')
  await send(page, 'launch')
  const { hash } = await send(page, 'tick 40')
  await button(page, 'Demo').click()
  await button(page, 'Go back').waitFor()
  await page.reload()
  await leave(page)
  await button(page, 'Continue').click()
  await page.locator('.game').waitFor()
  await hashIs(page, hash)
})

test('Space held until the end does not press the button that the card offers', async ({ page }) => {
  await openGame(page, 'maze?level=generated&width=7&height=7&extraGhosts=8&seed=1')
  await button(page, 'Play').click()
  while ((await observe(page)).status === 'playing') await page.keyboard.down(' ')
  await expect(button(page, 'Play again')).toBeFocused()
  await page.keyboard.down(' ')
  await page.keyboard.up(' ')
  await page.getByRole('main').getByRole('button', { name: 'Undo' }).click()
  expect((await observe(page)).status).toBe('playing')
  await expect(page).toHaveURL(/seed=1(&|$)/)
})

test('a click beside a win card leaves Next and a way back to the card', async ({ page }) => {
  await winLevel(page, 'maze', '1')
  await button(page, 'Play again').waitFor()
  await page.mouse.click(40, 200)
  await expect(button(page, 'Play again')).toBeHidden()
  await expect(button(page, 'Next')).toBeVisible()
  await button(page, 'Show the result').click()
  await button(page, 'Next').click()
  await expect(page).toHaveURL(/level=02/)
})

test('Continue leads to an unfinished campaign after a daily game is finished', async ({ page }) => {
  await openFromMenu(page, 'monster-maze')
  await button(page, 'Play').click()
  await sendAll(page, ['left', 'left'])
  const { hash } = await observe(page)
  await leave(page)
  // As the links to an earlier release's daily games do.
  const seed = '2027-01-01'
  await openGame(page, `monster-maze?seed=${seed}`)
  await button(page, 'Play').click()
  await sendAll(page, myriad(['solve', 'monster-maze', '--seed', seed]).trim().split('\n'))
  expect((await observe(page)).status).toBe('won')
  await openFromMenu(page, 'monster-maze', 'Continue')
  await hashIs(page, hash)
})

test('after the last level, Continue leads to where Next did, or nowhere', async ({ page }) => {
  await winLevel(page, 'monster-maze', '9')
  await button(page, 'Next').click()
  await expect(page).toHaveURL(/depth=10/)
  await openFromMenu(page, 'monster-maze', 'Continue')
  await expect(page).toHaveURL(/level=generated.*depth=10/)

  await winLevel(page, 'maze', '20')
  await leave(page)
  await expect(cabinet(page, 'maze')).toContainText('1 of 20 won')
  await expect(cabinet(page, 'maze').getByRole('button', { name: 'Continue' })).toHaveCount(0)
})

test('each of two tabs shows its own game after a reload', async ({ page, context }) => {
  await openFromMenu(page, 'breakout')
  await button(page, 'Play').click()
  await button(page, 'Pause').click()
  await send(page, 'launch')
  const first = await send(page, 'tick 30')
  await reload(page)
  expect((await observe(page)).hash).toBe(first.hash)
  await button(page, 'Continue').click()

  const other = await context.newPage()
  await openFromMenu(other, 'breakout', 'Continue')
  const second = await send(other, 'tick 7')
  await openTool(other, 'Saves')
  // The first tab stores its game again, since this one has taken its save over.
  await expect(async () => {
    await reload(other)
    await openTool(other, 'Saves')
    await expect(rows(other)).toHaveCount(2, { timeout: 1000 })
  }).toPass()
  expect((await observe(other)).hash).toBe(second.hash)
  await reload(page)
  expect((await observe(page)).hash).toBe(first.hash)
  await button(page, 'Start over').click()
  await button(page, 'Go back').waitFor()
  await expect(page).toHaveURL(/preset=builds/)
})

test('a big world keeps an undo, and the moves after it, through a reload', async ({ page }) => {
  await openGame(page, CROWD)
  await sendAll(page, ['wait', 'wait', 'wait', 'wait'])
  await reload(page)
  await button(page, 'Continue').click()
  await send(page, 'wait')
  await openTool(page, 'Saves')
  await expect(rows(page)).toHaveText([/Moves 5/])
  await page.keyboard.press('Escape')
  // From here on no timer runs, so only what is stored at once counts.
  await page.evaluate(() => {
    window.setTimeout = new Proxy(setTimeout, { apply: (run, _, [work, ms]) => (ms >= 250 ? 0 : run(work, ms)) })
  })
  await button(page, 'Undo').click()
  await expect.poll(() => stat(page, 'moves')).toBe(4)
  await sendAll(page, ['wait', 'wait', 'wait'])
  const { hash } = await observe(page)
  await expect.poll(await storedSummary(page.context())).toMatch(/Moves 7/)
  await reload(page)
  expect((await observe(page)).hash).toBe(hash)
})

for (const [where, address, ticks] of [
  ['in the page', 'breakout?seed=1&endless=true', 30_000],
  ['in a worker', CROWD, 200],
] as const) {
  test(`after a reload, a long undo ${where} shows its progress`, async ({ page }) => {
    await openGame(page, address)
    await send(page, `tick ${ticks}`)
    await expect.poll(await storedSummary(page.context())).not.toBe('')
    await reload(page)
    await button(page, 'Continue').click()
    await page.evaluate(() => {
      new MutationObserver(() => {
        window.shownProgress ??= document.querySelector('.undo-progress progress')?.position
      }).observe(document.body, { subtree: true, childList: true })
    })
    await button(page, 'Undo').click()
    await expect.poll(async () => (await observe(page)).tick).toBeLessThan(ticks)
    // A bar with no value has the position -1.
    expect(Math.sign(await page.evaluate(() => window.shownProgress))).toBe(where === 'in a worker' ? 1 : -1)
    await expect(page.getByText('Going back')).toHaveCount(0)
  })
}
