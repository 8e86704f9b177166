import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith, refusalOf } from '../support/cli.ts'

// tests/package installs, tests and plays what it writes.
test.each([
  ['.', 'This folder is not empty'],
  ['notes.txt', 'This is a file'],
  ['notes.txt/game', 'could not be written'],
])('create %s is refused, and changes nothing', (folder, message) => {
  const cwd = folderWith({ 'notes.txt': 'mine' })
  expect(refusalOf(`create ${folder}`, { cwd })).toContain(message)
  expect([readdirSync(cwd), readFileSync(join(cwd, 'notes.txt'), 'utf8')]).toEqual([['notes.txt'], 'mine'])
})
