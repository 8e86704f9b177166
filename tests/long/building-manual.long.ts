import { spawnSync } from 'node:child_process'
import { mkdirSync, symlinkSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith, observe } from '../support/cli.ts'
import { codeBlocks } from '../support/docs.ts'

test("the manual's examples pass against the build", () => {
  const blocks = ['README.md', 'docs/building.md'].flatMap((page) => codeBlocks(page, 'ts'))
  const examples = blocks.map((code) => [/^\/\/ (\S+)/.exec(code)[1], code])
  const cwd = folderWith({
    ...Object.fromEntries(examples),
    'package.json': '{ "type": "module" }',
  })
  mkdirSync(join(cwd, 'node_modules'))
  symlinkSync(resolve('.'), join(cwd, 'node_modules/myriad-arcade'), 'junction')
  for (const name of ['node_modules/vitest', 'node_modules/bitecs'])
    symlinkSync(resolve(name), join(cwd, name), 'junction')
  const { status, stdout, stderr } = spawnSync(resolve('node_modules/.bin/vitest'), ['run'], { cwd, encoding: 'utf8' })
  expect(status, stdout + stderr).toBe(0)

  const hashOf = (game) => observe(`${game} --set autopilot=true --ticks 500`, { cwd }).hash
  expect(new Set(['breakout', 'gusty.ts', 'heavy.ts'].map(hashOf)).size).toBe(3)
})
