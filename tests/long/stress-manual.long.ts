import { spawnSync } from 'node:child_process'
import { mkdirSync, symlinkSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith, outputOf } from '../support/cli.ts'
import { codeBlocks } from '../support/docs.ts'

const PAGE = 'docs/stress-testing.md'

test('the commands of the walk-through do what it says', () => {
  const [bench, run, sweep, ...rest] = codeBlocks(PAGE, 'sh').map((line) => outputOf(line.trim().replace('myriad', '')))
  expect(bench.trim().split('\n')).toHaveLength(1 + 2)
  expect(JSON.parse(run)).toMatchObject({ tick: 100, status: 'playing', stats: { ghosts: 20_000 } })
  expect(sweep.trim().split('\n')).toHaveLength(1 + 5 * 10)
  expect(rest).toEqual([])
})

test('its test passes against the build', () => {
  const cwd = folderWith({ 'crowd.test.mts': codeBlocks(PAGE, 'ts').join('\n') })
  mkdirSync(join(cwd, 'node_modules'))
  for (const [name, target] of Object.entries({ 'myriad-arcade': '.', vitest: 'node_modules/vitest' })) {
    symlinkSync(resolve(target), join(cwd, 'node_modules', name), 'junction')
  }
  const { status, stdout, stderr } = spawnSync(resolve('node_modules/.bin/vitest'), ['run'], { cwd, encoding: 'utf8' })
  expect(status, stdout + stderr).toBe(0)
})
