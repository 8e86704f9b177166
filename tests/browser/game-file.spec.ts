import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { button, expect, observe, PLAIN_BOARD, test } from './support/arcade.ts'

const MODEL = `import { query } from 'bitecs'
import { defineGame, spawn } from 'myriad-arcade'
export default defineGame({
  id: 'walkers',
  components: { position: { x: Float32Array, y: Float32Array } },
  config: { count: 30, width: 40, height: 20 },
  pace: () => 10,
  setup(world) {
    for (let made = 0; made < world.config.count; made++) spawn(world, { position: { x: made, y: 10 } })
  },
  systems: {
    walking(world) {
      const { position } = world.components
      for (const id of query(world, [position])) position.y[id] = world.random.below(20)
    },
  },
})`

test.use({ ...PLAIN_BOARD, allowedProblems: /lost my way/ })

test('myriad serve GAME.ts opens the file, sweeps it, and follows its changes', async ({ page }) => {
  const cwd = mkdtempSync(join(tmpdir(), 'myriad-'))
  const write = (text: string) => writeFileSync(join(cwd, 'model.ts'), text)
  write(MODEL)
  const server = spawn(process.execPath, [resolve('dist/node/cli.js'), 'serve', 'model.ts', '--port', '0'], { cwd })
  try {
    const [url] = /http\S+/.exec(String(await once(server.stdout, 'data')))
    // The page is asked while it reloads, too.
    const stats = expect.poll(() =>
      observe(page).then(
        ({ stats }) => stats,
        () => ({}),
      ),
    )
    await page.goto(url)
    await stats.toMatchObject({ entities: 30 })
    write('const = 2')
    await expect(page.getByRole('alert').filter({ hasText: 'model.ts:1:7: Unexpected token' })).toBeVisible()
    write(
      MODEL.replace('count: 30', 'count: 12').replace(
        'const { position }',
        "if (world.config.count > 2) throw new Error('lost my way'); $&",
      ),
    )
    await stats.toMatchObject({ entities: 12 })
    await button(page, 'Play').last().click()
    await expect(page.getByText('model.ts:13: The system "walking" failed: lost my way')).toBeVisible()

    await page.goto(`${url}#/lab?game=walkers&key=count&values=1,2&seeds=2&ticks=5`)
    await button(page, 'Run the sweep').click()
    await expect(page.getByText('Played 4 runs.')).toBeVisible()
  } finally {
    server.kill()
    rmSync(cwd, { recursive: true })
  }
})

test('a served model charts its stats, beside a control for each key', async ({ page }) => {
  const server = spawn(process.execPath, ['dist/node/cli.js', 'serve', 'examples/models/schelling.ts', '--port', '0'])
  try {
    await page.goto(/http\S+/.exec(String(await once(server.stdout, 'data')))[0])
    await expect(page.getByRole('region', { name: 'Tuning' }).getByRole('slider')).toHaveCount(4)
    await button(page, 'Play').last().click()
    const chart = page.getByRole('region', { name: 'Chart' })
    await expect(chart.getByRole('img', { name: /up to tick [1-9]/ })).toBeVisible()
    await expect(chart.getByRole('button', { name: /^happy 0\.\d{1,4}$/ })).toBeVisible()
  } finally {
    server.kill()
  }
})
