// The linter's own rule passes over type imports and dynamic imports, which tangle a reader just as much.
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

const files = readdirSync('src/shell', { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => join('src/shell', file))
const imports = new Map(
  files.map((file) => [
    file,
    [...readFileSync(file, 'utf8').matchAll(/(?:from |import ?\(?)'(\.[^']+)'/g)].map(([, path]) =>
      join(dirname(file), path),
    ),
  ]),
)

/** All that a file imports, directly or not. */
function reachedFrom(file) {
  const reached = new Set(imports.get(file))
  for (const next of reached) for (const further of imports.get(next) ?? []) reached.add(further)
  return [...reached]
}

test('no file of the shell imports itself by way of others', () => {
  expect(reachedFrom('src/shell/start.tsx')).toContain('src/shell/dialogs/help.tsx')
  expect(files.filter((file) => reachedFrom(file).includes(file))).toEqual([])
})

test.each([
  ['play', /shell\/(dialogs|game-screen)\//],
  ['dialogs', /shell\/game-screen\//],
])('%s/ imports nothing from the folders that are built on it', (folder, above) => {
  const own = files.filter((file) => file.startsWith(`src/shell/${folder}/`))
  expect(own).not.toEqual([])
  expect(own.flatMap(reachedFrom).filter((file) => above.test(file))).toEqual([])
})
