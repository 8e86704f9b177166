import fc from 'fast-check'
import { expect, test } from 'vitest'
import { game as maze } from '../../src/games/maze/game.ts'
import { BUDGET_MS, boundsOf, PRECISION, searchForLimit, type Trial, trialsCsv } from '../../src/lab/limit.ts'
import { measureCount } from '../../src/lab/measure.ts'
import { verdictOf } from '../../src/shell/lab/verdict.ts'
import { SEEDED } from '../support/games.ts'

const MAX = 4_000_000

/** A device on which a tick of `limit` entities just fits the budget. */
const deviceOf = (limit: number) => (count: number) => {
  const msPerTick = BUDGET_MS * (count / limit)
  return { entities: count, msPerTick, nsPerEntity: (msPerTick * 1e6) / count }
}

async function search(measure, { earlier = [], signal = { aborted: false } } = {}) {
  let trials: Trial[] = earlier
  const onTrial = (all: Trial[]) => {
    trials = all
  }
  await searchForLimit(earlier, { maxCount: MAX, measure: async (count) => measure(count), onTrial, signal })
  return trials
}

const countsOf = (trials: Trial[]) => trials.map(({ count }) => count)

test('finds the limit of a real game on a fake clock', async () => {
  let time = 0
  const spend = (world) => {
    time += (world.config.extraGhosts + 1) / 200
  }
  const game = { ...maze, systems: { ...maze.systems, spend } }
  const trials = await search((count) => measureCount(game, count, { now: () => time }))
  expect(countsOf(trials)).toEqual([1000, 2000, 5000, 3160, 3970, 3540, 3340, 3250])
  expect(verdictOf(trials, MAX)).toEqual({
    headline: '3,250 entities',
    detail:
      'That is the largest world that held 60 ticks a second on this device, at 16.3 ms a tick. A world of 3,340 took 16.7 ms.',
  })
})

test('comes within its precision of any limit, in a few trials and never far above it', async () => {
  const property = fc.asyncProperty(fc.integer({ min: 1000, max: MAX }), async (limit) => {
    const trials = await search(deviceOf(limit))
    const found = boundsOf(trials).largestHeld.count
    expect(found).toBeLessThanOrEqual(limit)
    expect(found * (1 + PRECISION)).toBeGreaterThanOrEqual(limit)
    expect(trials.length).toBeLessThanOrEqual(17)
    expect(Math.max(...countsOf(trials))).toBeLessThanOrEqual(Math.min(MAX, 2.5 * limit))
  })
  await fc.assert(property, SEEDED)
})

test('ends, and tries no size twice, however noisy the timings', async () => {
  const property = fc.asyncProperty(fc.infiniteStream(fc.integer({ min: 1000, max: MAX })), async (limits) => {
    const counts = countsOf(await search((count) => deviceOf(limits.next().value)(count)))
    expect(new Set(counts).size).toBe(counts.length)
  })
  await fc.assert(property, SEEDED)
})

test('says when even the smallest world is too slow, and when the largest is not', async () => {
  const slow = await search(deviceOf(500))
  expect(verdictOf(slow, MAX)).toEqual({
    headline: 'Even the smallest world misses 60 ticks a second',
    detail: 'A world of 1,000 took 33.3 ms.',
  })
  const fast = await search(deviceOf(2 * MAX))
  expect(countsOf(fast).slice(-3)).toEqual([1_000_000, 2_000_000, MAX])
  expect(verdictOf(fast, MAX).detail).toMatch(/^Even the largest world that this game allows holds/)
})

test('searches below a world that does not fit in memory', async () => {
  const withMemoryFor = (most: number) => (count: number) => {
    if (count > most) throw new RangeError('Array buffer allocation failed')
    return deviceOf(MAX)(count)
  }
  const { headline, detail } = verdictOf(await search(withMemoryFor(10_200)), MAX)
  expect(headline).toBe('10,000 entities')
  expect(detail).toContain('A world of 10,400 failed: Array buffer allocation failed.')
  expect(verdictOf(await search(withMemoryFor(0)), MAX).headline).toBe('Nothing was measured')
})

test('a cancelled trial is no failure, and the search goes on from there to the same end', async () => {
  const device = deviceOf(77_000)
  const signal = { aborted: false }
  const cancelAt5000 = (count: number) => {
    signal.aborted = count === 5000
    if (signal.aborted) throw new Error('The worker was stopped.')
    return device(count)
  }
  const earlier = await search(cancelAt5000, { signal })
  expect(countsOf(earlier)).toEqual([1000, 2000])
  expect(verdictOf(earlier, MAX).headline).toBe('At least 2,000 entities')
  expect(await search(device, { earlier })).toEqual(await search(device))
})

test('exports the trials by size', () => {
  const measurement = { entities: 1003, msPerTick: 2, nsPerEntity: 1994 }
  const trials = [
    { count: 2000, failure: 'No room, sorry' },
    { count: 1000, measurement },
  ]
  expect(trialsCsv(trials)).toBe(
    'count,entities,msPerTick,nsPerEntity,holds,failure\n1000,1003,2,1994,true,\n2000,,,,false,"No room, sorry"\n',
  )
})
