import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, symlinkSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { fieldsOf } from '../../src/engine/config/fields.ts'
import { CLI, folderWith } from '../support/cli.ts'
import { codeBlocks } from '../support/docs.ts'

const PAGE = 'docs/tuning.md'

test("the walk-through's commands run on its config, and fewer of the weak wolves are left", () => {
  const [config] = codeBlocks(PAGE, 'jsonc')
  expect(existsSync(/myriad-arcade\/([^"]+)/.exec(config)[1])).toBe(true)
  const cwd = folderWith({ 'weak-wolves.json': config })
  symlinkSync(CLI, join(cwd, 'myriad'))
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH }
  for (const block of codeBlocks(PAGE, 'sh')) execFileSync('bash', ['-e', '-c', block], { cwd, env })

  const [header, ...rows] = readFileSync(join(cwd, 'wolves.csv'), 'utf8')
    .trim()
    .split('\n')
    .map((row) => row.split(','))
  const wolvesAt = (strength: string) =>
    rows.filter(([varied]) => varied === strength).map((row) => Number(row[header.indexOf('wolf')]))
  const [weak, strong] = ['1', '9'].map((strength) => wolvesAt(strength).reduce((sum, wolves) => sum + wolves))
  expect(weak).toBeLessThan(strong / 2)
})

test("the walk-through's new key is a live field of the panel", async () => {
  const [code] = codeBlocks(PAGE, 'ts')
  const folder = folderWith({ 'config.ts': code.replace('myriad-arcade/engine', resolve('src/engine/index.ts')) })
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'))
  const { config } = await import(join(folder, 'config.ts'))
  expect(fieldsOf(config)).toMatchObject([{ key: 'drought', kind: 'decimal', group: 'Weather', live: true }])
})
