import { expect, test } from 'vitest'
import { SMALLEST_SHARE } from '../../src/games/ecosystem/view/toy/size.ts'
import { lowestCounts } from '../games/ecosystem/million-lives.ts'

test.each([
  [1, [1280, 720]],
  [2, [390, 844]],
])('left alone for 1,500 turns at its smallest size, seed %i keeps thousands of each species', (seed, window) => {
  const { wolf, sheep, grass } = lowestCounts(seed, 1500, SMALLEST_SHARE, window)
  expect(Math.min(wolf, sheep, grass)).toBeGreaterThan(2000)
})
