import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { MAIN_PATHS } from '../../playwright.config.ts'

test('every main path names a browser test that npm test runs, and every test is in one project', () => {
  const words = ['node_modules/@playwright/test/cli.js', 'test', '--list']
  const list = execFileSync(process.execPath, words, { encoding: 'utf8' })
  const tests = [...list.matchAll(/\[(\w+)\] › ([\w-]+)\.spec\.ts:\S+ › (.*)/g)].map(([, project, file, title]) => ({
    project,
    file,
    title: title.replaceAll(' › ', ' '),
  }))
  const missing = Object.entries(MAIN_PATHS).flatMap(([wanted, parts]) =>
    parts
      .filter(
        (part) =>
          !tests.some(({ project, file, title }) => project === 'main' && file === wanted && title.includes(part)),
      )
      .map((part) => `${wanted}.spec.ts: ${part}`),
  )
  expect(missing).toEqual([])
  expect(new Set(tests.map(({ file, title }) => `${file} ${title}`)).size).toBe(tests.length)
})
