import { expect, test } from 'vitest'
import { AS_TERMINAL, CORRIDOR, folderWith, launch, myriad, observe, outputOf } from '../support/cli.ts'

test('answers each line of a pipe as it comes, and leaves on quit', async () => {
  const cwd = folderWith({ 'map.txt': CORRIDOR })
  const { child, status, shows } = launch('play maze --level map.txt --save left.myriad', { cwd })
  await shows(/>> $/)
  child.stdin.write('up\n')
  await shows(/Nothing happens\.\n>> $/)
  child.stdin.write('right\n')
  await shows('#.PX#')
  child.stdin.write('quit\n')
  expect(await status).toBe(0)
  expect(observe('maze --load left.myriad', { cwd }).stats.moves).toBe(1)
})

test('goes on after a mistyped line, help and a quit that is taken back', () => {
  const input = 'rihgt\nhelp\nq\nno\nright\nq\ny\nright\n'
  const { status, stdout, stderr } = myriad('play maze --level map.txt', {
    cwd: folderWith({ 'map.txt': CORRIDOR }),
    input,
  })
  expect(status).toBe(0)
  expect(stderr).toMatch(/^standard input:1: Unknown command "rihgt"/)
  expect(stdout).toMatch(/select X Y.*Quit\?.*#\.PX#.*Quit\?[^#]*$/s)
})

test('in real time on a terminal, an arrow key moves and the ghosts then come by themselves', async () => {
  const cwd = folderWith({ 'map.txt': '; mode: realtime\n; ticksPerSecond: 60\nXP.N' })
  const { child, status, shows } = launch('play maze --level map.txt', { cwd, node: AS_TERMINAL })
  await shows('arrow keys')
  child.stdin.write('\x1b[C')
  await shows('You lost.')
  child.stdin.write('quit\r')
  expect(await status).toBe(0)
})

test("the adventure's save outlasts the session, and its quit has the last word", async () => {
  const cwd = folderWith()
  const [firstMove] = outputOf('solve adventure').split('\n')
  const { child, seen, status } = launch('play adventure', { cwd, node: AS_TERMINAL })
  child.stdin.write(`${firstMove}\rsave\rquit\r`)
  expect(await status).toBe(0)
  expect(seen.stdout).toMatch(/Written to adventure\.myriad.*Game over\s*$/s)

  outputOf('play adventure --save adventure.myriad', { cwd, input: 'restore\nquit\n' })
  const { hash } = observe('adventure --input -', { input: firstMove })
  expect(hash).not.toBe(observe('adventure').hash)
  expect(observe('adventure --load adventure.myriad', { cwd })).toMatchObject({ hash, status: 'playing' })
})

test('an empty line gets an answer from the adventure, and none from the maze', () => {
  expect(outputOf('play adventure', { input: '\n; a comment\n' })).toMatch(
    />> \nSay what you would like.*\n>> ; a comment\n>> \n$/,
  )
  expect(outputOf('play maze', { input: '\n' })).toMatch(/>> \n>> \n$/)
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
  expect(observe('maze --load left.myriad', { cwd }).stats.moves).toBe(1)
})
