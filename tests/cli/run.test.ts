import { lstatSync, readdirSync, readFileSync, symlinkSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { game as maze } from '../../src/games/maze/game.ts'
import { AS_TERMINAL, CORRIDOR, folderWith, launch, myriad, observe, outputOf, refusalOf } from '../support/cli.ts'
import { start } from '../support/games.ts'

const GENERATED = 'maze --level generated --set extraGhosts=5 --set endless=true'

test('prints what the engine observes, and keeps the seed as text', () => {
  const simulation = start(maze, { level: 'generated', seed: '007', config: { extraGhosts: 5, endless: true } })
  simulation.tick(9)
  expect(observe(`${GENERATED} --seed 007 --ticks 9 --entities`)).toEqual(simulation.observe({ entities: true }))
})

test('later config wins, in whatever order the flags come', () => {
  const cwd = folderWith({
    'map.txt': `; extraGhosts: 1\nP${'.'.repeat(20)}X`,
    'config.json': '{ // more\n "extraGhosts": 2, }',
  })
  const ghosts = (flags: string) => observe(`maze --level map.txt ${flags}`, { cwd }).stats.ghosts
  expect(['', '--config config.json', '--set extraGhosts=3 --config config.json'].map(ghosts)).toEqual([1, 2, 3])
})

test.each([
  ['CR and comments', '; a plan\r\r  RIGHT\u00a0\rright'],
  ['UTF-16', Buffer.from('\ufeffright\r\n\r\nright\r\n', 'utf16le')],
  ['Windows-1252', Buffer.from('; caf\xe9\nright\nright\n', 'latin1')],
  ['undo and redo', 'right\nright\nUNDO\nundo\nredo\nright\n'],
])('reads a script with %s, in run and in play', (_form, input) => {
  const cwd = folderWith({ 'map.txt': CORRIDOR })
  expect(observe('maze --level map.txt --input -', { cwd, input })).toMatchObject({ status: 'won', tick: 2 })
  expect(outputOf('play maze --level map.txt', { cwd, input })).toContain('You won.')
})

test('traces the start, each input line and each tick', () => {
  const lines = outputOf(`run ${GENERATED} --input - --ticks 2 --trace --entities`, { input: 'tick 3\n\n; no\nundo' })
  const observations = lines
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect(observations.map(({ tick }) => tick)).toEqual([0, 3, 2, 3, 4])
  expect(observations[3]).toEqual(observations[1])
})

test("undoes on a game's own word for it", () => {
  expect(observe('adventure --input -', { input: 'tick 2\noops' }).tick).toBe(1)
})

test('lists more entities than fit in one write', () => {
  const { entities } = observe('maze --level generated --set extraGhosts=9000 --entities')
  expect(entities.filter(({ kind }) => kind === 'ghost')).toHaveLength(9000)
})

test('a save goes on as an unbroken run would, and is written through a link', () => {
  const cwd = folderWith({ 'real.myriad': 'old' })
  symlinkSync('real.myriad', join(cwd, 'link.myriad'))
  outputOf(`run ${GENERATED} --ticks 5 --save link.myriad`, { cwd })
  expect(observe('maze --load real.myriad --ticks 5', { cwd })).toEqual(observe(`${GENERATED} --ticks 10`))
  expect(lstatSync(join(cwd, 'link.myriad')).isSymbolicLink()).toBe(true)
  expect(readdirSync(cwd)).toHaveLength(2)
})

test('a bad input line is named, and the old save stays', () => {
  const cwd = folderWith({ 'moves.txt': 'wait\n\n  rihgt\x1b[2J\n', 'game.myriad': 'old' })
  const message = refusalOf('run maze --input moves.txt --save game.myriad', { cwd })
  expect(message).toMatch(/^moves\.txt:3:3: Unknown command "rihgt\ufffd\[2J"/)
  expect(readFileSync(join(cwd, 'game.myriad'), 'utf8')).toBe('old')
})

test.each([
  ['rn maze', 'Did you mean "run"?'],
  ['run', 'Missing GAME'],
  ['run maez', 'Did you mean "maze"?'],
  ['run maze extra', 'Unexpected "extra"'],
  ['run maze --tick 3', 'Did you mean --ticks?'],
  ['run maze --seed --json', '--seed needs a value'],
  ['run maze --json=no', '--json takes no value'],
  ['run maze --ticks -1', '--ticks must be a whole number from 0'],
  ['run maze --csv --json', 'cannot go with --json'],
  ['run maze --level nowhere', 'The levels are:'],
  ['run maze --level gone.txt', 'gone.txt: Cannot read this file: no such file'],
  ['run maze --config .', 'it is a folder'],
  ['run maze --save gone/game.myriad', 'Cannot write this file: no such file'],
  ['run maze --load map.txt', 'map.txt: This is not a Myriad Arcade save'],
  ['run maze --load map.txt --seed 2', '--load cannot go with --seed'],
])('refuses "%s"', (line, message) => {
  expect(refusalOf(line, { cwd: folderWith({ 'map.txt': CORRIDOR }) })).toContain(message)
})

test('refuses a file or an input over the limit', () => {
  const cwd = folderWith({ 'huge.txt': '' })
  truncateSync(join(cwd, 'huge.txt'), 3e9)
  expect(refusalOf('run maze --level huge.txt', { cwd })).toContain('huge.txt: The file is over the limit of 64 MB')
  const input = Buffer.alloc(65 * 1024 * 1024, ' ')
  expect(refusalOf('run maze --input -', { input })).toContain('standard input: The file is over the limit')
  expect(refusalOf('play maze', { input })).toContain('standard input: The file is over the limit')
})

test('stops quietly when its reader does', async () => {
  const { child, seen, status, shows } = launch(`run ${GENERATED} --trace --ticks 1000000000`)
  await shows('"tick":1,')
  child.stdout.destroy()
  expect(await status).toBe(0)
  expect(seen.stderr).toBe('')
})

test('prints the stats as CSV, with a row for each tick of the input too', () => {
  const csv = outputOf(`run ${GENERATED} --input - --ticks 1 --csv --stats ghosts`, { input: 'tick 2\nwait\nundo' })
  expect(csv).toBe(`tick,status,ghosts\n${[0, 1, 2, 3, 2, 3].map((tick) => `${tick},playing,5\n`).join('')}`)
})

test('warns once where undo runs out, and not where it reaches the start', () => {
  const undoAll = (turns: number) =>
    myriad('run maze --set endless=true --input - --json', {
      input: 'wait\n'.repeat(turns) + 'undo\n'.repeat(turns + 1),
    })
  const { stdout, stderr } = undoAll(10_000)
  const { tick } = JSON.parse(stdout)
  expect(stderr).toBe(
    `standard input:${20_001 - tick}:1: warning: Undo goes no further back: older turns were dropped to spare memory. It stops at tick ${tick.toLocaleString('en')}.\n`,
  )
  expect(undoAll(5).stderr).toBe('')
})

test('shows progress on a terminal alone, and wipes it', () => {
  const { stderr } = myriad(`run ${GENERATED} --ticks 50`, { node: AS_TERMINAL })
  expect(stderr).toMatch(/Tick \[[#-]+\] 1\/50/)
  expect(stderr.endsWith('\r\x1b[K')).toBe(true)
  expect(myriad(`run ${GENERATED} --ticks 50`).stderr).toBe('')
})

test('gives its version, and help on commands and games', () => {
  expect(outputOf('--version').trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version)
  const overview = outputOf('--help')
  for (const file of readdirSync('src/cli/commands')) expect(overview).toContain(`\n  ${file.replace('.ts', '')} `)
  const help = outputOf('run --seed 3 maze --help')
  for (const part of ['--trace', 'select X Y', maze.levels[0].name, 'realtime', 'extraGhosts=0']) {
    expect(help).toContain(part)
  }
})
