// tests/contract.test.ts, over more seeds.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { checkContract } from '../../src/testing/contract.ts'
import { SEEDED } from '../support/games.ts'

for (const id of GAME_IDS) {
  const game = await fetchGame(id)
  const { cases, line } = await import(`../games/${id}/contract-cases.ts`)
  const lines = fc.sample(line, { ...SEEDED, numRuns: 400 })

  test.each(Object.entries(cases))(`${id}, %s, keeps the contract`, (_, options) =>
    expect(checkContract(game, { ...options, lines, runs: 12, length: 80 })).resolves.toBeUndefined(),
  )

  test(`${id} keeps it under the input that checkContract picks by itself`, () =>
    expect(checkContract(game)).resolves.toBeUndefined())
}
