import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const manual = readFileSync('docs/views.md', 'utf8')
const missingFromManual = (names) => names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))

test.each(['src/render/index.ts', 'src/view-kit/index.ts'])('the manual names each export of %s', (file) => {
  const lists = [...readFileSync(file, 'utf8').matchAll(/^export (?:type )?(\{[^}]+\}|.*)/gm)].map(([, list]) => list)
  expect(lists.filter((list) => !list.startsWith('{'))).toEqual([])
  const names = lists.flatMap((list) => list.match(/\w+/g)).filter((word) => word !== 'type')
  expect(names.length).toBeGreaterThan(10)
  expect(missingFromManual(names)).toEqual([])
})

test.each(['GameCard', 'Control', 'FullView'])('the manual names each key of a %s', (type) => {
  const [body] = new RegExp(`^export interface ${type}\\b.*?^}`, 'ms').exec(
    readFileSync('src/view-kit/game-view.ts', 'utf8'),
  )
  // A stranger's games are in the order of their list.
  const keys = [...body.matchAll(/^ {2}(\w+)/gm)].map(([, key]) => key).filter((key) => key !== 'order')
  expect(keys.length).toBeGreaterThan(5)
  expect(missingFromManual(keys)).toEqual([])
})
