import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith, launch, observe, outputOf, refusalOf } from '../support/cli.ts'

const GRID = 'sweep maze --level generated --vary extraGhosts=10:50:20 --vary endless=no,yes --seeds 2 --ticks 40'

function tableOf(csv: string) {
  const [header, ...rows] = csv.trimEnd().split('\n')
  return { header, rows: rows.sort() }
}

test('rows depend on neither jobs nor shards', () => {
  const whole = tableOf(outputOf(`${GRID} --jobs 1`))
  expect(whole.header).toMatch(/^config\.extraGhosts,config\.endless,seed,tick,status,width,/)
  expect(new Set(whole.rows).size).toBe(12)
  expect(tableOf(outputOf(`${GRID} --jobs 3`))).toEqual(whole)
  const shards = [1, 2, 3].map((index) => tableOf(outputOf(`${GRID} --jobs 1 --shard ${index}/3`)))
  expect(shards.flatMap(({ rows }) => rows).sort()).toEqual(whole.rows)
  expect(tableOf(outputOf(`${GRID} --shard 20/20`))).toEqual({ header: whole.header, rows: [] })
})

test('a row is what run gives for the same options', () => {
  const { tick, status, stats } = observe('maze --level generated --set extraGhosts=50 --seed 2 --ticks 40')
  const row = [50, false, 2, tick, status, ...Object.values(stats)].join(',')
  expect(tableOf(outputOf(`${GRID} --bot none`)).rows).toContain(row)
})

test.each([
  ['--vary extraGhosts=1,4194304', 'With extraGhosts=4194304: That world needs'],
  ['--set extraGhosts=1 --vary ghostClearance=1,64', 'With ghostClearance=64, seed=1: There is no room'],
  ['--shard 0/2', '--shard must be I/N'],
  ['--bot nobody', 'Unknown bot "nobody"'],
])('refuses %s before it touches the output', (flags, message) => {
  const cwd = folderWith({ 'rows.csv': 'old' })
  expect(refusalOf(`sweep maze --level generated ${flags} --out rows.csv`, { cwd })).toContain(message)
  expect(readFileSync(join(cwd, 'rows.csv'), 'utf8')).toBe('old')
})

test('Ctrl-C keeps the finished rows, whole', async () => {
  const file = join(folderWith(), 'rows.csv')
  const { child, seen, status } = launch(`sweep maze --seeds 1000000 --ticks 50 --jobs 1 --out ${file}`)
  const lines = () => (existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [])
  await expect.poll(() => lines().length, { timeout: 60_000 }).toBeGreaterThan(4)
  child.kill('SIGINT')
  expect(await status).toBe(130)
  const [header, ...rows] = lines()
  expect(rows.pop()).toBe('')
  expect(rows.every((row) => row.split(',').length === header.split(',').length)).toBe(true)
  expect(seen.stderr).toBe(`Stopped. Kept ${rows.length.toLocaleString('en')} of 1,000,000 rows.\n`)
})
