import { expect, test } from 'vitest'
import { game as monsterMaze } from '../../src/games/monster-maze/game.ts'
import { CORRIDOR, folderWith } from '../support/cli.ts'
import { myriad, outputOf, refusalOf } from './in-process.ts'

const FILES = {
  'good.txt': CORRIDOR,
  'walled.txt': '#P#X#',
  'odd.txt': '#####\n#P?X#',
  'crowded.txt': '; extraGhosts: 3\nP.X',
}

test('a warning is not a failure', async () => {
  const { status, stdout, stderr } = await myriad('check maze good.txt walled.txt', { cwd: folderWith(FILES) })
  expect([status, stdout]).toEqual([0, 'good.txt: ok\nwalled.txt: ok, 1 warning\n'])
  expect(stderr).toMatch(/^walled\.txt:1:2: warning: .*unreachable/)
})

test('reports on every file, including one that is refused only as it is built', async () => {
  const { status, stdout, stderr } = await myriad('check maze odd.txt gone.txt crowded.txt good.txt', {
    cwd: folderWith(FILES),
  })
  expect([status, stdout]).toEqual([2, 'odd.txt: 1 error\ngone.txt: 1 error\ncrowded.txt: 1 error\ngood.txt: ok\n'])
  expect(stderr).toMatch(/^odd\.txt:2:3: .*\ngone\.txt: Cannot read .*\ncrowded\.txt: There is no room/)
})

test('reports on every level of a set', async () => {
  const [{ text }] = monsterMaze.levels
  const cwd = folderWith({ 'set.txt': ['?', text, '?'].join('\n---\n') })
  const { stdout, stderr } = await myriad('check monster-maze set.txt', { cwd })
  expect(stdout).toBe('set.txt: 2 errors, 3 levels\n')
  expect(stderr).toMatch(/^set\.txt:1:1: .*\nset\.txt:\d\d:1: /)
})

test('convert prints a level that plays, with nothing in it that drives a terminal', async () => {
  const cwd = folderWith({ ...FILES, 'loud.txt': `; title: \x1b[2JLoud\r\n${CORRIDOR}` })
  expect(await outputOf('convert maze loud.txt', { cwd })).toBe(`; title: \ufffd[2JLoud\n${CORRIDOR}`)
  expect(await refusalOf('convert maze odd.txt', { cwd })).toContain('odd.txt:2:3:')
})
