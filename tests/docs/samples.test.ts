import { spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith } from '../support/cli.ts'

const PAGES = ['README.md', ...readdirSync('docs', { recursive: true }).map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
)

/** A folder for each page, in which a sample that begins with a file's name can be imported by the others. */
function samplesOf(page) {
  const blocks = [...readFileSync(page, 'utf8').matchAll(/^```(tsx?)\n(.*?)^```$/gms)]
  return blocks.map(([, language, code], index) => [
    join('src', page, /^\/\/ (\S+\.tsx?)\n/.exec(code)?.[1] ?? `sample-${index + 1}.${language}`),
    code,
  ])
}

test("the built package's types accept every sample in the manual, as a created project checks them, and refuse mistakes", () => {
  const { compilerOptions } = JSON.parse(readFileSync('template/tsconfig.json', 'utf8'))
  const options = { ...compilerOptions, moduleDetection: 'force' }
  const cwd = folderWith({
    'package.json': '{ "type": "module" }',
    'tsconfig.json': JSON.stringify({ compilerOptions: options }),
    'mistakes.ts': `
      import { createGame, movement } from 'myriad-arcade'
      // @ts-expect-error
      createGame('maze', { config: { extraGhosts: 'many' } })
      // @ts-expect-error
      createGame('maze').world.components.velocity
      // @ts-expect-error
      movement(createGame('ecosystem').world)
      createGame('maze', { config: { 'colors.wall': '#fff', colors: { exit: '#0f0' } } })`,
  })
  const samples = PAGES.flatMap(samplesOf)
  expect(new Map(samples).size).toBe(samples.length)
  expect(samples.length).toBeGreaterThan(20)
  for (const [file, code] of samples) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true })
    writeFileSync(join(cwd, file), code)
  }
  mkdirSync(join(cwd, 'node_modules'))
  symlinkSync(resolve('.'), join(cwd, 'node_modules/myriad-arcade'), 'junction')
  for (const name of ['vite', 'vitest', 'bitecs', 'phaser', 'preact', '@types'])
    symlinkSync(resolve('node_modules', name), join(cwd, 'node_modules', name), 'junction')
  const { status, stdout, stderr } = spawnSync(resolve('node_modules/.bin/tsc'), { cwd, encoding: 'utf8' })
  expect(status, stdout + stderr).toBe(0)
})

test.each(['index', 'engine/index', 'testing/index', 'entries/page', 'entries/worker'])(
  'the manual names each export of %s',
  (entry) => {
    const manual = ['library', 'building', 'crowds'].map((page) => readFileSync(`docs/${page}.md`, 'utf8')).join()
    const lists = [...readFileSync(`src/${entry}.ts`, 'utf8').matchAll(/^export (?:type )?\{([^}]+)\}/gm)]
    const names = lists.flatMap(([, list]) => list.split(',').flatMap((item) => item.match(/\w+(?=\s*$)/) ?? []))
    expect(names.length).toBeGreaterThan(1)
    expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))).toEqual([])
  },
)
