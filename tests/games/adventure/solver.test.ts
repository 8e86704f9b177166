import { expect, test } from 'vitest'
import { game } from '../../../src/games/adventure/game.ts'
import { sendAll } from '../../support/games.ts'
import { after, lockedChain, story, warningsOf } from './support.ts'

test.each([
  ['numbered keys', {}],
  ['keys and doors that share their names', { areNamesShared: true }],
])('a chain of locked rooms with %s is solved and passes the check', (_, how) => {
  const level = lockedChain(40, how)
  expect(sendAll(after('', { level }), game.solve(after('', { level }))).observe().status).toBe('won')
  expect(warningsOf(level)).toEqual([])
})

test('one missing key gives the first few warnings and a count', () => {
  const warnings = warningsOf(story(lockedChain(40).text.replace('id: key5, in: room5,', 'id: key5,')))
  expect(warnings).toHaveLength(23)
  expect(warnings[0]).toContain('"Room 6" is unreachable')
  expect(warnings[10]).toBe('test.yaml: And 24 more unreachable rooms.')
})
