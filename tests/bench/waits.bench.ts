// Each thing that a person waits for, by the wall clock, through the library, the command line and the page.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { createGame, loadGame, Random } from 'myriad-arcade'
import { ROUNDS } from './against.ts'
import { inArcade } from './frame-cost.ts'
import { median } from './measure.ts'
import { figure } from './report.ts'

const TICKS = 100
const SWEEP = { key: 'spreadChance', values: '0.1,0.2,0.3,0.4', seeds: 2, ticks: 20 }
/** World Simulator level files of hexagons that wrap, which no other suite plays. */
const INPUTS = { small: [37, 22], large: [905, 600] }

function levelOf([width, height]: number[]) {
  const random = new Random('waits')
  const row = () => Array.from({ length: width }, () => random.pick('..........gggggttuSSFTAW')).join('')
  return ['; game: ecosystem', '; grid: hex', '; wrap: true', ...Array.from({ length: height }, row)].join('\n')
}

async function timed(work: () => unknown) {
  const startedAt = performance.now()
  await work()
  return performance.now() - startedAt
}

const node = (cwd: string, words: string[], input = '') => execFileSync(process.execPath, words, { cwd, input })

async function library(text: string, folder: string) {
  let [session, bytes, loaded] = []
  const open = await timed(() => (session = createGame('ecosystem', { text })))
  session.tick(TICKS)
  const figures = {
    'start-up': await timed(() => node('.', ['-e', "import('./dist/node/index.js')"])),
    'open a level': open,
    save: await timed(() => (bytes = session.save())),
    load: await timed(() => (loaded = loadGame(bytes))),
    undo: await timed(() => session.send('undo')),
    'the first undo after a load': await timed(() => loaded.send('undo')),
  }
  writeFileSync(join(folder, 'game.myriad'), bytes)
  return figures
}

/** Whole commands, so each has start-up in it, and the last three a load. */
async function commandLine(_: string, cwd: string) {
  const myriad = (words: string, input?: string) =>
    timed(() => node(cwd, [resolve('dist/node/cli.js'), ...words.split(' ')], input))
  const { key, values, seeds, ticks } = SWEEP
  return {
    'start-up': await myriad('run ecosystem'),
    'open a level': await myriad('run ecosystem --level level.txt'),
    'a sweep': await myriad(
      `sweep ecosystem --level level.txt --vary ${key}=${values} --seeds ${seeds} --ticks ${ticks}`,
    ),
    load: await myriad('run ecosystem --load game.myriad'),
    save: await myriad('run ecosystem --load game.myriad --save copy.myriad'),
    'the first undo after a load': await myriad('run ecosystem --load game.myriad --input -', 'undo'),
  }
}

function inPage(text: string, folder: string) {
  const setup = { seed: '1', settings: {}, firstStage: 1, levels: [{ name: 'level.txt', text }] }
  const replay = { format: 'myriad-replay', version: 1, game: 'ecosystem', rules: 1, setup, moves: [`tick ${TICKS}`] }
  return inArcade('', async (page) => {
    const button = (name: string) => page.getByRole('button', { name, exact: true }).first()
    const shows = (words: string | RegExp) => page.getByText(words).first().waitFor()
    const isAtTurn = (tick: number) =>
      page.locator('.game', { hasText: new RegExp(`Turn\\s*${tick}(?!\\d)`) }).waitFor()
    async function drop(name: string, content: string | Uint8Array, isOpen: () => Promise<unknown>) {
      const files = await page.evaluateHandle(
        async ([fileName, base64]) => {
          const transfer = new DataTransfer()
          transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], fileName))
          return transfer
        },
        [name, Buffer.from(content).toString('base64')],
      )
      return timed(() => page.dispatchEvent('body', 'drop', { dataTransfer: files }).then(isOpen))
    }
    const figures = {}
    await shows('World Simulator')
    figures['start-up'] = await page.evaluate(() => performance.now())
    figures['open a level'] = await drop('level.txt', text, () =>
      page.locator('canvas[data-display-objects]').waitFor(),
    )
    await page.evaluate((line) => window.myriad.send(line).then(() => {}), `tick ${TICKS}`)
    figures.undo = await timed(() => page.keyboard.press('u').then(() => isAtTurn(TICKS - 1)))
    await page.keyboard.press('j')
    await shows(/1 to \d+ of/)
    const filter = page.getByLabel('Filter by query')
    figures["the inspector's filter"] = await timed(() =>
      filter.fill('organism.energy>999').then(() => shows('None match')),
    )
    await button('Close Inspector').click()
    await page.keyboard.press('o')
    await page.getByLabel('Name of the save').fill('Timed')
    figures.save = await timed(() => page.keyboard.press('Enter').then(() => shows('Saved as "Timed".')))
    await page.keyboard.press('Escape')
    figures.load = await drop('game.myriad', readFileSync(join(folder, 'game.myriad')), () => isAtTurn(TICKS))
    figures['the first undo after a load'] = await timed(() => page.keyboard.press('u').then(() => isAtTurn(TICKS - 1)))
    const scrubber = page.locator('.scrubber input')
    await drop('game.replay.json', JSON.stringify(replay), () => scrubber.waitFor())
    const seek = (tick: number) => timed(() => scrubber.fill(String(tick)).then(() => isAtTurn(tick)))
    figures['seek to the end of a replay'] = await seek(TICKS)
    figures['seek back to its middle'] = await seek(TICKS / 2)
    return figures
  })
}

export async function measure() {
  for (const [size, shape] of Object.entries(INPUTS)) {
    const [text, folder] = [levelOf(shape), mkdtempSync(join(tmpdir(), 'myriad-'))]
    writeFileSync(join(folder, 'level.txt'), text)
    for (const [way, time] of Object.entries({ library, 'command line': commandLine, page: inPage })) {
      const runs = []
      for (let round = 0; round < ROUNDS; round++) runs.push(await time(text, folder))
      for (const wait of Object.keys(runs[0]))
        figure(`${size}, ${way}: ${wait}`, median(runs.map((run) => run[wait])), 'ms')
    }
    rmSync(folder, { recursive: true })
  }
}
