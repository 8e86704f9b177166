import { beforeEach, expect, test, vi } from 'vitest'

const FEWEST = { label: 'Moves', better: 'lower' } as const
const MOST = { label: 'Points', better: 'higher' } as const

let days: typeof import('../../src/shell/daily.ts')
let records: typeof import('../../src/shell/storage/records.ts')

// The records are a module's state, so each test loads its own.
beforeEach(async () => {
  vi.resetModules()
  vi.doMock('../../src/shell/catalog.ts', () => ({
    catalog: () => [
      { id: 'riddle', daily: { title: 'Riddle' } },
      { id: 'story' },
      { id: 'race', daily: { title: 'Race' } },
    ],
  }))
  days = await import('../../src/shell/daily.ts')
  records = await import('../../src/shell/storage/records.ts')
})

function finish(game, day, score, { hasUndone = false, isOnTime = true } = {}) {
  const [measure, words] = game === 'riddle' ? [FEWEST, `${score} moves`] : [MOST, `${score} points`]
  records.recordDaily(game, day, { score, words, hasUndone, isOnTime }, measure)
}

test('either game keeps a streak going, and it lasts until a whole day is missed', () => {
  finish('riddle', '2028-02-26', 9)
  finish('riddle', '2028-02-28', 9)
  finish('race', '2028-02-29', 9)
  finish('riddle', '2028-03-01', 9)
  expect(['2028-02-28', '2028-03-01', '2028-03-02', '2028-03-03'].map(days.streakOn)).toEqual([1, 3, 3, 0])
})

test('a day played late neither mends a streak nor breaks one', () => {
  finish('riddle', '2027-01-01', 20)
  finish('riddle', '2027-01-02', 20, { isOnTime: false })
  finish('riddle', '2027-01-03', 20)
  finish('riddle', '2027-01-03', 15, { isOnTime: false })
  expect(days.streakOn('2027-01-03')).toBe(1)
  expect(days.resultOf('riddle', '2027-01-03').score).toBe(15)
})

test('the best try is kept, and the line says whether that one used undo', () => {
  const lineAfter = (score, hasUndone) => {
    finish('riddle', '2027-01-31', score, { hasUndone })
    return days.shareLine('2027-01-31').split('Riddle: ')[1]
  }
  expect(lineAfter(30, false)).toBe('30 moves')
  expect(lineAfter(24, true)).toBe('24 moves, with undo')
  expect(lineAfter(26, false)).toBe('24 moves, with undo')
  expect(lineAfter(24, false)).toBe('24 moves')
  expect(lineAfter(24, true)).toBe('24 moves')
})

test('the line to share has both games and the streak', () => {
  finish('race', '2027-01-30', 5)
  expect(days.shareLine('2027-01-31')).toBeUndefined()
  finish('race', '2027-01-31', 700)
  finish('race', '2027-01-31', 300)
  finish('riddle', '2027-01-31', 28)
  expect(days.shareLine('2027-01-31')).toBe(
    'Myriad Arcade 2027-01-31 · Riddle: 28 moves · Race: 700 points · 2-day streak',
  )
})

test('only a real date is a day', () =>
  expect(['2028-02-29', '2027-02-29', '2027-13-01', '2027', '7'].filter(days.isDay)).toEqual(['2028-02-29']))
