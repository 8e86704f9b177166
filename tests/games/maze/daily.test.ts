import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { optionsOf, planGame } from '../../../src/engine/simulation/setup.ts'
import { game } from '../../../src/games/maze/game.ts'
import { createGame, loadGame } from '../../../src/library.ts'
import { readLink, writeLink } from '../../../src/shell/play/link.ts'
import { readRoute } from '../../../src/shell/route.ts'
import { BOARD_COUNT, boardOf, dateOf, expectVetted } from './daily-boards.ts'

const days = (count) => Array.from({ length: count }, (_, day) => dateOf(day))
const SUNDAY = { level: 'daily', seed: '2027-01-31' }

test.each(days(7))('the puzzle of %s is as promised', expectVetted)

test('every day of a year has a board of its own, and they then come round in turn', () => {
  expect(new Set(days(BOARD_COUNT).map(boardOf)).size).toBe(BOARD_COUNT)
  for (const turn of [-2, -1, 1, 30, 400]) expect(boardOf(dateOf(turn * BOARD_COUNT + 5))).toBe(boardOf(dateOf(5)))
})

test('the boards never change, since links name them by date', () => {
  const digest = createHash('sha256').update(days(BOARD_COUNT).map(boardOf).join()).digest('hex')
  expect(digest.slice(0, 16)).toBe('1174f8fd3df58d7a')
})

test('the title names the day of the week, and a whole number picks a board for practice', () => {
  const titleOf = (seed) => game.readLevel(planGame(game, { level: 'daily', seed }).levels[0]).title
  expect(['2027-01-31', '2028-02-29', '1999-12-31', 6].map(titleOf)).toEqual([
    "Sunday's Puzzle",
    "Tuesday's Puzzle",
    "Friday's Puzzle",
    'Practice Puzzle 6',
  ])
  expect(boardOf(6)).toBe(boardOf(dateOf(5)))
})

test('a date may lack its zeros', () => expect(boardOf(' 2027-2-3 ')).toBe(boardOf('2027-02-03')))

test.each(['2027-02-29', '2027-13-01', '2027-01-00', '31/01/2027', '20270131', 'today', ''])(
  'the seed "%s" is refused',
  (seed) => expect(() => boardOf(seed)).toThrow('a date, such as 2027-01-31'),
)

test('a save and a link lead to the same puzzle, and the link holds only its date', () => {
  const session = createGame('maze', SUNDAY)
  const opening = session.observe()
  session.send('next')
  expect(loadGame(session.save()).observe()).toEqual(session.observe())
  const { hash } = writeLink(game, optionsOf(game, planGame(game, SUNDAY)))
  expect(hash).toBe('#/maze?level=daily&seed=2027-01-31')
  expect(createGame('maze', readLink(game, readRoute(hash).query) as typeof SUNDAY).observe()).toEqual(opening)
})

test("somebody's own level may be named daily", () => {
  const level = { name: 'daily', text: 'P.X' }
  for (const seed of ['2027-01-31', 'any words'])
    expect(optionsOf(game, planGame(game, { level, seed })).level).toEqual(level)
})
