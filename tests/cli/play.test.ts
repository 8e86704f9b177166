import { expect, test } from 'vitest'
import { AS_TERMINAL, CORRIDOR, folderWith, launch } from '../support/cli.ts'
import { myriad, observe, outputOf } from './in-process.ts'

test('goes on after a mistyped line, help and a quit that is taken back', async () => {
  const input = 'rihgt\nhelp\nq\nno\nright\nq\ny\nright\n'
  const { status, stdout, stderr } = await myriad('play maze --level map.txt', {
    cwd: folderWith({ 'map.txt': CORRIDOR }),
    input,
  })
  expect(status).toBe(0)
  expect(stderr).toMatch(/^standard input:1: Unknown command "rihgt"/)
  expect(stdout).toMatch(/select X Y.*Quit\?.*#\.PX#.*Quit\?[^#]*$/s)
})

test('an empty line gets an answer from the adventure, and none from the maze', async () => {
  expect(await outputOf('play adventure', { input: '\n; a comment\n' })).toMatch(
    />> \nSay what you would like.*\n>> ; a comment\n>> \n$/,
  )
  expect(await outputOf('play maze', { input: '\n' })).toMatch(/>> \n>> \n$/)
})

test.each([
  ['SIGHUP', null, AS_TERMINAL],
  ['SIGTERM', 143, []],
])('saves when %s ends it', async (signal, expected, node) => {
  const cwd = folderWith({ 'map.txt': CORRIDOR })
  const { child, status, shows } = launch('play maze --level map.txt --save left.myriad', { cwd, node })
  child.stdin.write('right\n')
  await shows('#.PX#')
  child.kill(signal)
  expect(await status).toBe(expected)
  expect((await observe('maze --load left.myriad', { cwd })).stats.moves).toBe(1)
})
