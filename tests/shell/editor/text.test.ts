import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readGridLevel } from '../../../src/engine/text/grid-level.ts'
import { TOOLS } from '../../../src/shell/editor/model/brush.ts'
import { nameOf, readField, writeField } from '../../../src/shell/editor/model/header.ts'
import { legendOf } from '../../../src/shell/editor/model/legend.ts'
import { isComment, readPicture, redraw, resize } from '../../../src/shell/editor/model/picture.ts'
import { SEEDED } from '../../support/games.ts'
import { edit, GRID_GAMES, gameOf } from './support.ts'

const { legend, config } = gameOf('maze')
const RUNS = { ...SEEDED, numRuns: 300 }
const textOf = (symbols: string) =>
  fc
    .array(fc.oneof(fc.string({ unit: fc.constantFrom(...symbols), maxLength: 7 }), fc.constant(' ; a note')))
    .map((lines) => lines.join('\n'))
const commentsOf = (text: string) => text.split('\n').filter(isComment)

test('the picture is the grid that the game reads', () => {
  const agree = (game, text) => {
    const { width, height, cells } = readGridLevel({ name: 'test', text }, game.legend, game.config)
    expect(readPicture(text, game.legend)).toMatchObject({ width, height, cells })
  }
  for (const game of GRID_GAMES)
    for (const { text } of game.levels) agree({ ...game, legend: legendOf(game, text) }, text)
  fc.assert(
    fc.property(textOf('#. xP'), (text) => agree({ legend, config }, text)),
    RUNS,
  )
})

test('drawing on any text changes that cell alone, and no comment', () => {
  fc.assert(
    fc.property(textOf('#. p?\té;'), fc.nat(), fc.nat(4), (text, at, entry) => {
      const picture = readPicture(text, legend)
      fc.pre(picture.height > 0)
      const cells = picture.cells.with(at % picture.cells.length, entry)
      const drawn = redraw(text, legend, picture, cells)
      expect(readPicture(drawn, legend)).toEqual({ ...picture, cells })
      expect(commentsOf(drawn)).toEqual(commentsOf(text))
    }),
    RUNS,
  )
})

test('any text can be given any size, and keeps its comments and its top left', () => {
  const side = fc.integer({ min: 1, max: 9 })
  fc.assert(
    fc.property(textOf('#. p?'), side, side, (text, width, height) => {
      const old = readPicture(text, legend)
      const resized = resize(text, { width, height })
      const cells = new Uint8Array(width * height).map((_, cell) =>
        cell % width < old.width ? old.cells[Math.floor(cell / width) * old.width + (cell % width)] : 0,
      )
      expect(readPicture(resized, legend)).toMatchObject({ width, height, cells })
      expect(commentsOf(resized)).toEqual(commentsOf(text))
    }),
    RUNS,
  )
})

test('drawing keeps settings, annotations, letter case and mistakes as typed', () => {
  const typed = [';; Title: Mine', '; wall: repeat', '; lives: lots', 'rr?r', '; halfway', '', 'g  ', '', '; the end']
  const { drag, lines } = edit('breakout', typed)
  drag(TOOLS.line, 'B', [1, 0], [1, 1])
  expect(lines()).toEqual(typed.with(3, 'rB?r').with(5, '.B..'))
})

test('a board over the limit has no picture', () => {
  expect(readPicture('#'.repeat(legend.maxSide + 1), legend).cells).toHaveLength(0)
})

test('title and plot are written where they stand, and read back as typed', () => {
  const text = '; mine\n; TITLE: Old\n; extraGhosts: 2\nPX'
  expect(writeField(text, 'title', 'New ')).toBe('; mine\n; title: New \n; extraGhosts: 2\nPX')
  expect(writeField(text, 'plot', 'a\nb')).toBe('; mine\n; TITLE: Old\n; plot: a\n; plot: b\n; extraGhosts: 2\nPX')
  expect(writeField(text, 'title', '')).toBe('; mine\n; extraGhosts: 2\nPX')
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a /:;-\n') }), (plot) => {
      const written = writeField(writeField(text, 'plot', 'one\ntwo'), 'plot', plot)
      expect(readField(written, 'plot')).toBe(plot)
      expect(readPicture(written, legend).height).toBe(1)
    }),
    RUNS,
  )
  expect([nameOf('; title: ../Café <b>2'), nameOf('PX')]).toEqual(['café-b-2', 'my-level'])
})

test('each level of a file is edited alone', () => {
  const { draft, drag, lines } = edit('breakout', ['; title: One', 'RR', '-----', '', '---', 'GG', '---', 'BB'])
  draft.showLevel(1)
  drag(TOOLS.paint, 'Y', [0, 0])
  draft.resize({ width: 3, height: 2 })
  draft.setField('title', 'Two')
  expect(lines()).toEqual(['; title: One', 'RR', '-----', '', '---', '; title: Two', 'YG.', '...', '---', 'BB'])
  draft.removeLevel()
  expect(lines()).toEqual(['; title: One', 'RR', '---', 'BB'])
  draft.showLevel(0)
  draft.removeLevel()
  expect(lines()).toEqual(['BB'])
  draft.addLevel()
  expect([draft.parts.value.length, draft.level.value, draft.picture.value.width]).toEqual([2, 1, 15])
})

test('the board follows the caret, and undo returns to the level that it changes', () => {
  const { draft, drag } = edit('breakout', ['R', '---', 'G'])
  drag(TOOLS.paint, 'B', [0, 0])
  draft.type('B\n---\nGG', 8)
  expect(draft.level.value).toBe(1)
  draft.travel('undo')
  draft.showLevel(1)
  draft.travel('undo')
  expect(draft.version.value).toMatchObject({ text: 'R\n---\nG', level: 0 })
})
