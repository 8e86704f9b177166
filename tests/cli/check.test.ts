import { expect, test } from 'vitest'
import { game as monsterMaze } from '../../src/games/monster-maze/game.ts'
import { CORRIDOR, folderWith, myriad, outputOf, refusalOf } from '../support/cli.ts'

const FILES = {
  'good.txt': CORRIDOR,
  'walled.txt': '#P#X#',
  'odd.txt': '#####\n#P?X#',
  'crowded.txt': '; extraGhosts: 3\nP.X',
}

test('a warning is not a failure', () => {
  const { status, stdout, stderr } = myriad('check maze good.txt walled.txt', { cwd: folderWith(FILES) })
  expect([status, stdout]).toEqual([0, 'good.txt: ok\nwalled.txt: ok, 1 warning\n'])
  expect(stderr).toMatch(/^walled\.txt:1:2: warning: .*unreachable/)
})

test('reports on every file, including one that is refused only as it is built', () => {
  const { status, stdout, stderr } = myriad('check maze odd.txt gone.txt crowded.txt good.txt', {
    cwd: folderWith(FILES),
  })
  expect([status, stdout]).toEqual([2, 'odd.txt: 1 error\ngone.txt: 1 error\ncrowded.txt: 1 error\ngood.txt: ok\n'])
  expect(stderr).toMatch(/^odd\.txt:2:3: .*\ngone\.txt: Cannot read .*\ncrowded\.txt: There is no room/)
})

test('reports on every level of a set', () => {
  const [{ text }] = monsterMaze.levels
  const cwd = folderWith({ 'set.txt': ['?', text, '?'].join('\n---\n') })
  const { stdout, stderr } = myriad('check monster-maze set.txt', { cwd })
  expect(stdout).toBe('set.txt: 2 errors, 3 levels\n')
  expect(stderr).toMatch(/^set\.txt:1:1: .*\nset\.txt:\d\d:1: /)
})

test('convert prints a level that plays, with nothing in it that drives a terminal', () => {
  const cwd = folderWith({ ...FILES, 'loud.txt': `; title: \x1b[2JLoud\r\n${CORRIDOR}` })
  expect(outputOf('convert maze loud.txt', { cwd })).toBe(`; title: \ufffd[2JLoud\n${CORRIDOR}`)
  expect(refusalOf('convert maze odd.txt', { cwd })).toContain('odd.txt:2:3:')
})
