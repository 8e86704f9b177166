import { expect, test } from 'vitest'
import { SHIPPED_GAMES } from '../../../src/entries/shipped-games.ts'
import { inspect } from '../../../src/shell/editor/checks/findings.ts'
import { measureBot } from '../../../src/shell/editor/checks/win-rates.ts'
import { blankLevel, isMaze } from '../../../src/shell/editor/model/legend.ts'
import { artOf } from '../../../src/shell/editor/view/legend-art.ts'
import { edit, GRID_GAMES, gameOf } from './support.ts'

const findings = (id: string, lines: string[], level = 0) => inspect(gameOf(id), { text: lines.join('\n'), level })
const rate = (id: string, bot: string, lines: string[], isTimeUp = () => false) =>
  measureBot(gameOf(id), edit(id, lines).draft.part.value, bot, isTimeUp)

test('every entry of a legend has a sprite', () => {
  for (const { id, card } of SHIPPED_GAMES) {
    const missing = gameOf(id)?.legend.entries.filter(({ name }) => !card.sheet.has(name))
    expect(missing ?? [], id).toEqual([])
  }
})

test('an entry with no sprite is drawn as a block of its own colour', () => {
  const { legend } = gameOf('maze')
  const { sheet, tints } = artOf(legend, { sheet: new Map() })
  expect([...sheet.keys()]).toEqual(legend.entries.map(({ symbol }) => symbol))
  expect(new Set(Object.values(tints)).size).toBe(legend.entries.length)
})

test.each(GRID_GAMES)('the shipped levels of $id, and its blank if it is a maze, have no problems', (game) => {
  const texts = [...game.levels.map(({ text }) => text), ...(isMaze(game.legend) ? [blankLevel(game.legend)] : [])]
  for (const text of texts) expect(inspect(game, { text, level: 0 }).problems).toEqual([])
})

// biome-ignore format: a case to a line
test.each([
  ['maze', ['P..'], /no exit/, { kind: 'error' }],
  ['maze', ['; a note', '###', 'X#P'], /unreachable/, { kind: 'warning', line: 3, column: 3, cell: { x: 2, y: 1 } }],
  ['maze', ['PX', '; a note', '.q'], /Unknown symbol "q"/, { kind: 'error', line: 3, cell: { x: 1, y: 1 } }],
  ['maze', ['; ghots: 3', 'PX'], /Unknown config key/, { line: 1, isInHeader: true }],
  ['maze', ['PX', '#'.repeat(4097)], /the limit is 4096/, { kind: 'error' }],
  ['breakout', ['#..'], /nothing to break/, { kind: 'error' }],
  ['breakout', ['###', '#R#', '###'], /sealed in/, { kind: 'warning', cell: { x: 1, y: 1 } }],
  ['breakout', ['R', '---', '; title: Two', 'R?'], /Unknown symbol/, { level: 1, line: 4, cell: { x: 1, y: 0 } }],
  ['breakout', Array(1001).fill('R\n---'), /limit of 1000 levels/, { kind: 'error' }],
  ['monster-maze', ['X.#.'], /cut off/, { cell: { x: 3, y: 0 } }],
  ['monster-maze', ['X..'], /no room for the shuffle/, { kind: 'error' }],
  ['ecosystem', ['; organism: 1 0', 'W.'], /no organism at 1 0/, { line: 1, isInHeader: true }],
])('problem %#, in %s', (id, lines, reason, rest) => {
  expect(findings(id, lines).problems).toMatchObject([{ reason: expect.stringMatching(reason), ...rest }])
})

test('removing the line of a problem mends it', () => {
  const { draft, lines } = edit('ecosystem', ['; organism: 0 0', '; organism: 1 0', 'W.'])
  draft.removeLine(findings('ecosystem', lines()).problems[0].line)
  expect(lines()).toEqual(['; organism: 0 0', 'W.'])
})

test('the shortest way starts at the nearest player, or with none at the furthest cell', () => {
  expect([...findings('maze', ['P#X', '...', '.##']).way.cells]).toEqual([0, 3, 4, 5, 2])
  expect([...findings('maze', ['P...X.P']).way.cells]).toEqual([6, 5, 4])
  expect([...findings('monster-maze', ['.X...']).way.cells]).toEqual([4, 3, 2, 1])
  expect([findings('maze', ['P#X']).way, findings('breakout', ['R']).way]).toEqual([undefined, undefined])
})

test('bots win an open maze, never a shut one, and a haunted one by chance', () => {
  expect(rate('maze', 'blind', ['P..X'])).toEqual({ bot: 'blind', games: 100, wins: 100, undecided: 0 })
  expect(rate('maze', 'blind', ['P.#X'])).toMatchObject({ games: 100, wins: 0, undecided: 100 })
  const { wins, undecided } = rate('maze', 'blind', ['P...N...X', '.........'])
  expect([wins > 0, wins < 100, undecided]).toEqual([true, true, 0])
})

test('a game that the clock cuts short is not counted', () => {
  let looks = 0
  expect(rate('breakout', 'autopilot', ['RRRR'], () => looks++ > 10)).toMatchObject({ games: 0, wins: 0 })
})

test('the shortest way goes round a door, and is not shown for a level that cannot be won', () => {
  expect(findings('maze', ['PJX', '.7.', 'P..']).way.cells).not.toContain(1)
  expect(findings('maze', ['P#X']).way).toBeUndefined()
})
