import { linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { AS_TERMINAL, CORRIDOR, folderWith, launch, myriad as spawned } from '../support/cli.ts'
import { myriad, observe, outputOf, refusalOf } from './in-process.ts'

const LONG = `#P${'.'.repeat(9)}X#`
const ENDLESS = 'maze --level generated --set endless=true'

describe('play --save', () => {
  test('continues the file, with the same options or with none', async () => {
    const cwd = folderWith({ 'map.txt': LONG })
    const line = 'play maze --level map.txt --seed 4 --set endless=true --save a.myriad'
    expect((await myriad(line, { cwd, input: 'right' })).stderr).toBe('')
    expect((await myriad(line, { cwd, input: 'right' })).stderr).toBe('Continuing a.myriad.\n')
    await outputOf('play maze --save a.myriad', { cwd, input: 'right' })
    await outputOf('play maze --load ./a.myriad --save a.myriad', { cwd, input: 'right' })
    expect((await observe('maze --load a.myriad', { cwd })).stats.moves).toBe(4)
  })

  test("keeps the adventure's own save", async () => {
    const cwd = folderWith()
    const tickAfter = async (input: string) => {
      await outputOf('play adventure --save a.myriad', { cwd, input })
      return (await observe('adventure --load a.myriad', { cwd })).tick
    }
    expect([await tickAfter('tick 2\nsave\ntick 3'), await tickAfter('tick'), await tickAfter('restore')]).toEqual([
      5, 6, 2,
    ])
  })

  test.each([
    ['--level other.txt', 'this level'],
    ['--seed 5', 'this --seed'],
    ['--set endless=true', 'endless=true'],
    ['--load b.myriad', 'this --load'],
  ])('refuses %s, which asks for another game than the saved one', async (flags, clash) => {
    const cwd = folderWith({ 'map.txt': LONG, 'other.txt': CORRIDOR })
    for (const file of ['a.myriad', 'b.myriad']) await outputOf(`run maze --level map.txt --save ${file}`, { cwd })
    const before = readFileSync(join(cwd, 'a.myriad'))
    expect(await refusalOf(`play maze ${flags} --save a.myriad`, { cwd })).toContain(`not started with ${clash}.`)
    expect(readFileSync(join(cwd, 'a.myriad'))).toEqual(before)
  })
})

test.each(['play', 'run'])('%s --save leaves alone whatever is not a save of that game', async (command) => {
  const cwd = folderWith({ 'notes.txt': 'mine', 'newer.myriad': 'MYRIAD-SAVE 999 0123456789abcdef\n' })
  await outputOf('run adventure --save other.myriad', { cwd })
  writeFileSync(join(cwd, 'cut.myriad'), readFileSync(join(cwd, 'other.myriad')).subarray(0, 60))
  const causes = {
    'notes.txt': 'not a Myriad',
    'newer.myriad': 'newer version',
    'other.myriad': '"adventure"',
    'cut.myriad': 'damaged',
  }
  for (const [file, cause] of Object.entries(causes)) {
    const before = readFileSync(join(cwd, file))
    expect(await refusalOf(`${command} maze --save ${file}`, { cwd })).toMatch(new RegExp(`${cause}.*left as it is`))
    expect(readFileSync(join(cwd, file))).toEqual(before)
  }
})

test.each([
  'run maze --level map.txt --save map.txt',
  'play maze --level map.txt --save ./map.txt',
  'run maze --config config.json --save config.json',
  'run maze --input empty.txt --save empty.txt',
  'sweep maze --level map.txt --out hard.csv',
  'sweep maze --config config.json --out config.json',
  'sweep maze --level map.txt --plot soft.svg',
])('%s is refused, as it would write over its own input', async (line) => {
  const files = { 'map.txt': CORRIDOR, 'config.json': '{}', 'empty.txt': '' }
  const cwd = folderWith(files)
  linkSync(join(cwd, 'map.txt'), join(cwd, 'hard.csv'))
  symlinkSync('map.txt', join(cwd, 'soft.svg'))
  expect(await refusalOf(line, { cwd })).toContain('This command reads this file')
  for (const [file, text] of Object.entries(files)) expect(readFileSync(join(cwd, file), 'utf8')).toBe(text)
})

test('on a terminal each story has a save file, even where two stories share a name', () => {
  const story = readFileSync('maps/adventure/02-tutorial.yaml', 'utf8')
  const cwd = folderWith({ 'story.yaml': `${story}\n# one` })
  mkdirSync(join(cwd, 'b'))
  writeFileSync(join(cwd, 'b/story.yaml'), `${story}\n# two`)
  const play = (flags: string, input: string) =>
    spawned(`play adventure ${flags}`, { cwd, input, node: AS_TERMINAL }).stdout
  const stories = ['--level story.yaml', '--level b/story.yaml', '']
  const files = stories.map((flags, index) => /Written to (\S+)\./.exec(play(flags, `tick ${index + 1}\rsave\r`))?.[1])
  expect(files).toEqual([
    expect.stringMatching(/^adventure-story-/),
    expect.stringMatching(/^adventure-story-/),
    'adventure.myriad',
  ])
  expect(readdirSync(cwd)).toHaveLength(2 + 3)
  play(stories[0], 'restore\rtick 10\rsave\r')
  const ticks = files.map((file) => JSON.parse(spawned(`run adventure --load ${file} --json`, { cwd }).stdout).tick)
  expect(ticks).toEqual([11, 2, 3])
})

describe('a tick without end stops and saves', () => {
  const savedTick = async (cwd: string) => (await observe('maze --load a.myriad', { cwd })).tick

  test('in run, on SIGINT', async () => {
    const cwd = folderWith()
    const { child, seen, status } = launch(`run ${ENDLESS} --input - --save a.myriad`, { cwd, node: AS_TERMINAL })
    child.stdin.end('tick 1000000000')
    await expect.poll(() => seen.stderr, { timeout: 60_000 }).toContain('Tick')
    child.kill('SIGINT')
    expect(await status).toBe(130)
    expect(seen.stderr).toContain(`Stopped at tick ${(await savedTick(cwd)).toLocaleString('en')}, and saved`)
  })

  test.each([
    ['SIGTERM', 143, (child) => child.kill('SIGTERM')],
    ['the key Ctrl-C', 130, (child) => child.stdin.end('\x03')],
  ])('in play, on %s', async (_how, expected, stop) => {
    const cwd = folderWith()
    const { child, seen, status } = launch(`play ${ENDLESS} --save a.myriad`, { cwd, node: AS_TERMINAL })
    child.stdin.write('tick 1000000000\r')
    await expect.poll(() => seen.stderr, { timeout: 60_000 }).toContain('Tick')
    stop(child)
    expect(await status).toBe(expected)
    expect(await savedTick(cwd)).toBeGreaterThan(0)
  })
})
