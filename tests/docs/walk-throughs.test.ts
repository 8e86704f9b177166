import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { readConfigFile } from '../../src/engine/config/config-file.ts'
import { game as maze } from '../../src/games/maze/game.ts'
import { folderWith } from '../support/cli.ts'
import { codeBlocks } from '../support/docs.ts'
import { startOn } from '../support/games.ts'

/** A copy of the project with some files added, and a way to run its programs. */
function projectWith(files: Record<string, string>) {
  const cwd = folderWith({})
  const configs = readdirSync('.').filter((name) => /^(package|tsconfig.*)\.json$|\.config\.ts$/.test(name))
  for (const name of ['src', 'assets', 'maps', 'tests/support', ...configs])
    cpSync(name, join(cwd, name), { recursive: true })
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction')
  for (const [file, code] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true })
    writeFileSync(join(cwd, file), code)
  }
  return (program: string, ...words: string[]) => {
    const path = program === 'myriad' ? join(cwd, 'dist/node/cli.js') : resolve('node_modules/.bin', program)
    const { status, stdout, stderr } = spawnSync(path, words, { cwd, encoding: 'utf8' })
    expect(status, stdout + stderr).toBe(0)
    return stdout
  }
}

test('the unit test in testing.md passes', () => {
  const [code] = codeBlocks('docs/testing.md', 'ts')
  expect(projectWith({ 'tests/games/maze/my.test.ts': code })('vitest', 'run', 'my.test')).toContain('1 passed')
})

test('the game in adding-a-game.md type-checks, builds and is won, with no other file changed', () => {
  const files = codeBlocks('docs/adding-a-game.md', 'ts').map((code) => [/^\/\/ (\S+)/.exec(code)[1], code])
  const run = projectWith(Object.fromEntries(files))
  run('tsc')
  run('vite', 'build', '--config', 'vite.node.config.ts')
  const [command] = codeBlocks('docs/adding-a-game.md', 'sh')
  expect(JSON.parse(run(...command.trim().split(' '), '--json'))).toMatchObject({ game: 'rain', status: 'won' })
})

test('the level and the config in formats.md load', () => {
  const [level] = codeBlocks('docs/formats.md', 'text')
  const [config] = codeBlocks('docs/formats.md', 'json')
  const { world } = startOn(maze, [level], { config: readConfigFile(maze.config, config, 'config.json') })
  expect(world.config).toMatchObject({
    mode: 'realtime',
    ghostsThroughWalls: false,
    colors: { wall: '#405080', exit: '#ffd05a' },
  })
})

test('every link between the docs leads somewhere, and the README lists every page', () => {
  const pages = readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name))
  const linksOf = (page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => join(dirname(page), link))
  expect(['README.md', ...pages].flatMap(linksOf).filter((file) => !existsSync(file))).toEqual([])
  expect(pages.filter((page) => !linksOf('README.md').includes(page))).toEqual([])
})
