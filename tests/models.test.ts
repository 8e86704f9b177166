// Each published model does what it is known for.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import flocking from '../examples/models/flocking.ts'
import schelling from '../examples/models/schelling.ts'
import wolfSheep from '../examples/models/wolf-sheep.ts'
import { createGame } from '../src/index.ts'
import { checkContract } from '../src/testing/index.ts'

function statsOver(game, ticks, config = {}) {
  const session = createGame(game, { config })
  const { world } = session
  return Array.from({ length: ticks + 1 }, (_, tick) => session.tick(Math.min(tick, 1)) && game.stats(world))
}

test('sheep and wolves rise and fall in cycles, the wolves behind the sheep', () => {
  const stats = statsOver(wolfSheep, 400).slice(50)
  const [sheep, wolves] = ['sheep', 'wolves'].map((kind) => {
    const mean = stats.reduce((sum, each) => sum + each[kind], 0) / stats.length
    return stats.map((each) => each[kind] / mean - 1)
  })
  const rises = sheep.filter((share, tick) => share > 0 && sheep[tick - 1] <= 0)
  const together = (lag) => sheep.reduce((sum, share, tick) => sum + share * (wolves[tick + lag] ?? 0), 0)
  expect(rises.length).toBeGreaterThanOrEqual(4)
  expect(Math.min(...sheep, ...wolves)).toBeGreaterThan(-1)
  expect(together(10)).toBeGreaterThan(Math.max(0, together(-10)))
})

test('birds come to fly one way, unless they do not match headings', () => {
  const [aligned, blind] = [{}, { match: 0, cohere: 0 }].map((config) =>
    statsOver(flocking, 600, { side: 60, birds: 100, ...config }),
  )
  expect(Math.max(aligned[0].alignment, blind.at(-1).alignment)).toBeLessThan(0.25)
  expect(aligned.at(-1).alignment).toBeGreaterThan(0.8)
})

test('a town segregates, although each resident would be content with a third of the neighbourhood', () => {
  const stats = statsOver(schelling, 20)
  expect(stats[0].alike).toBeCloseTo(0.5, 1)
  expect(stats.at(-1).alike).toBeGreaterThan(0.7)
  expect(stats.at(-1).happy).toBeGreaterThan(0.99)
})

test.each([
  [wolfSheep, { side: 12, 'sheep.count': 30, 'wolf.count': 8 }],
  [flocking, { side: 40, birds: 20 }],
  [schelling, { side: 8, residents: 60 }],
])('%# keeps the contract, in at most 80 lines', async (game, config) => {
  await checkContract(game, { config, runs: 1, length: 12 })
  expect(readFileSync(`examples/models/${game.id}.ts`, 'utf8').trimEnd().split('\n').length).toBeLessThanOrEqual(80)
})
