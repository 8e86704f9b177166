// A quick sample. tests/bench/ecosystem-balance.bench.ts checks the same at full size.
import { expect, test } from 'vitest'
import { runFoodChain, speciesLeft } from './balance.ts'

test('most meadows hold five species after 200 turns', () => {
  const seeds = Array.from({ length: 20 }, (_, index) => index + 1)
  expect(seeds.filter((seed) => speciesLeft({ seed }) >= 5).length).toBeGreaterThan(10)
})

test('in a small food chain all three last, and the wolves follow the sheep up and down', () => {
  const { survived, cycles, wolvesFollow } = runFoodChain(1, 700, { width: 128, height: 128 })
  expect(survived).toBe(true)
  expect(cycles).toBeGreaterThanOrEqual(2)
  expect(wolvesFollow).toBeGreaterThan(0)
})
