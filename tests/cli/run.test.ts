import { lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { game as maze } from '../../src/games/maze/game.ts'
import { CORRIDOR, folderWith } from '../support/cli.ts'
import { start } from '../support/games.ts'
import { observe, outputOf, refusalOf } from './in-process.ts'

const GENERATED = 'maze --level generated --set extraGhosts=5 --set endless=true'

test('prints what the engine observes, and keeps the seed as text', async () => {
  const simulation = start(maze, { level: 'generated', seed: '007', config: { extraGhosts: 5, endless: true } })
  simulation.tick(9)
  expect(await observe(`${GENERATED} --seed 007 --ticks 9 --entities`)).toEqual(simulation.observe({ entities: true }))
})

test('later config wins, in whatever order the flags come', async () => {
  const cwd = folderWith({
    'map.txt': `; extraGhosts: 1\nP${'.'.repeat(20)}X`,
    'config.json': '{ // more\n "extraGhosts": 2, }',
  })
  const ghosts = async (flags: string) => (await observe(`maze --level map.txt ${flags}`, { cwd })).stats.ghosts
  expect([await ghosts(''), await ghosts('--config config.json')]).toEqual([1, 2])
  expect(await ghosts('--set extraGhosts=3 --config config.json')).toBe(3)
})

test.each([
  ['CR and comments', '; a plan\r\r  RIGHT\u00a0\rright'],
  ['UTF-16', Buffer.from('\ufeffright\r\n\r\nright\r\n', 'utf16le')],
  ['Windows-1252', Buffer.from('; caf\xe9\nright\nright\n', 'latin1')],
  ['undo and redo', 'right\nright\nUNDO\nundo\nredo\nright\n'],
])('reads a script with %s, in run and in play', async (_form, input) => {
  const cwd = folderWith({ 'map.txt': CORRIDOR })
  expect(await observe('maze --level map.txt --input -', { cwd, input })).toMatchObject({ status: 'won', tick: 2 })
  expect(await outputOf('play maze --level map.txt', { cwd, input })).toContain('You won.')
})

test('traces the start, each input line and each tick', async () => {
  const lines = await outputOf(`run ${GENERATED} --input - --ticks 2 --trace --entities`, {
    input: 'tick 3\n\n; no\nundo',
  })
  const observations = lines
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect(observations.map(({ tick }) => tick)).toEqual([0, 3, 2, 3, 4])
  expect(observations[3]).toEqual(observations[1])
})

test("undoes on a game's own word for it", async () => {
  expect((await observe('adventure --input -', { input: 'tick 2\noops' })).tick).toBe(1)
})

test('lists more entities than fit in one write', async () => {
  const { entities } = await observe('maze --level generated --set extraGhosts=9000 --entities')
  expect(entities.filter(({ kind }) => kind === 'ghost')).toHaveLength(9000)
})

test('a save goes on as an unbroken run would, and is written through a link', async () => {
  const cwd = folderWith({ 'real.myriad': '' })
  symlinkSync('real.myriad', join(cwd, 'link.myriad'))
  await outputOf(`run ${GENERATED} --ticks 5 --save link.myriad`, { cwd })
  expect(await observe('maze --load real.myriad --ticks 5', { cwd })).toEqual(await observe(`${GENERATED} --ticks 10`))
  expect(lstatSync(join(cwd, 'link.myriad')).isSymbolicLink()).toBe(true)
  expect(readdirSync(cwd)).toHaveLength(2)
})

test('a bad input line is named, and the old save stays', async () => {
  const cwd = folderWith({ 'moves.txt': 'wait\n\n  rihgt\x1b[2J\n' })
  await outputOf('run maze --save game.myriad', { cwd })
  const old = readFileSync(join(cwd, 'game.myriad'))
  const message = await refusalOf('run maze --input moves.txt --save game.myriad', { cwd })
  expect(message).toMatch(/^moves\.txt:3:3: Unknown command "rihgt\ufffd\[2J"/)
  expect(readFileSync(join(cwd, 'game.myriad'))).toEqual(old)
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
  ['run maze --entities --stats moves', 'cannot go with --stats'],
  ['serve game.ts --host 0.0.0.0', 'this machine only'],
  ['run maze --level nowhere', 'The levels are:'],
  ['run maze --level gone.txt', 'gone.txt: Cannot read this file: no such file'],
  ['run maze --config .', 'it is a folder'],
  ['run maze --save gone/game.myriad', 'Cannot write this file: no such file'],
  ['run maze --load map.txt', 'map.txt: This is not a Myriad Arcade save'],
  ['run maze --load map.txt --seed 2', '--load cannot go with --seed'],
])('refuses "%s"', async (line, message) => {
  expect(await refusalOf(line, { cwd: folderWith({ 'map.txt': CORRIDOR }) })).toContain(message)
})

test('prints the stats as CSV, with a row for each tick of the input too', async () => {
  const csv = await outputOf(`run ${GENERATED} --input - --ticks 1 --csv --stats ghosts`, {
    input: 'tick 2\nwait\nundo',
  })
  expect(csv).toBe(`tick,status,ghosts\n${[0, 1, 2, 3, 2, 3].map((tick) => `${tick},playing,5\n`).join('')}`)
})

test('gives its version, and help on commands and games', async () => {
  expect((await outputOf('--version')).trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version)
  const overview = await outputOf('--help')
  for (const file of readdirSync('src/cli/commands')) expect(overview).toContain(`\n  ${file.replace('.ts', '')} `)
  const help = await outputOf('run --seed 3 maze --help')
  for (const part of ['--trace', 'select X Y', maze.levels[0].name, 'realtime', 'extraGhosts=0']) {
    expect(help).toContain(part)
  }
})

test('takes the lines that switch, step and edit, and undoes them one by one', async () => {
  const after = (input: string) => observe(`${GENERATED} --input - --entities`, { input })
  const begun = await after('')
  const ghostsOf = ({ entities }) => entities.filter(({ kind }) => kind === 'ghost')
  expect(ghostsOf(await after('system ghostThroughWalls off\ntick 3'))).toEqual(ghostsOf(begun))
  expect((await after('system next\ntick')).hash).toBe((await after('tick')).hash)
  const deleted = 'entity 6 delete'
  expect((await after(deleted)).entities).toHaveLength(begun.entities.length - 1)
  expect((await after(`${deleted}\nsystem next\nundo 2 steps`)).hash).toBe(begun.hash)
})
