import { expect, test } from 'vitest'
import { SearchRanOut } from '../../src/engine/simulation/game.ts'
import { game } from '../../src/games/adventure/game.ts'
import { fuzzParser } from '../games/adventure/fuzz.ts'
import { after, lockedChain, story, warningsOf } from '../games/adventure/support.ts'
import { sendAll } from '../support/games.ts'

fuzzParser(100)

test('a chain of 1,000 locked rooms is solved and passes the check', () => {
  const level = lockedChain(1000)
  expect(sendAll(after('', { level }), game.solve(after('', { level }))).observe()).toMatchObject({
    status: 'won',
    stats: { puzzlesSolved: 1000 },
  })
  expect(warningsOf(level)).toEqual([])
})

test('a search that runs out says so in one line, and claims nothing', () => {
  const levers = Array.from({ length: 400 }, (_, lever) => lever)
  const level = story(`title: Levers
rooms:
  - { id: hall, name: Hall, symbol: h, at: [0, 0], description: Bare., features: [{ id: lever, description: Stiff. }] }
  - { id: vault, name: Vault, symbol: v, at: [1, 0], description: Bare. }
actions: [${levers.map((lever) => `{ id: pull${lever}, on: lever, say: Click. }`)}]`)
  expect(warningsOf(level)).toEqual([
    'test.yaml: The search ran out with 1 room and 0 puzzles still to reach, and no win found.',
  ])
  expect(() => game.solve(after('', { level }))).toThrow(SearchRanOut)
})
