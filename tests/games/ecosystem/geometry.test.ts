import { expect, test } from 'vitest'
import palette from '../../../assets/palette.json' with { type: 'json' }
import { Board, DIRECTIONS, GRIDS } from '../../../src/games/ecosystem/board.ts'
import { SHIPPED_SPECIES } from '../../../src/games/ecosystem/species.ts'
import { card } from '../../../src/games/ecosystem/view/card.ts'
import {
  cellsAlong,
  cellUnder,
  centreOf,
  directionOf,
  GROUND_PIECES,
} from '../../../src/games/ecosystem/view/geometry.ts'

test.each(GRIDS)('on %s, every pixel of a drawn cell picks that cell', (grid) => {
  const picked = (cell) =>
    GROUND_PIECES[grid].flatMap(({ sprite, top }) =>
      card.sheet.get(sprite).flatMap((row, down) =>
        [...row].flatMap((pixel, across) => {
          const { x, y } = centreOf(cell, grid)
          const point = { x: x + (across - 7.5) / 16, y: y + top + (down - 7.5) / 16 }
          return pixel === '.' ? [] : [cellUnder(point, grid)]
        }),
      ),
    )
  for (const y of [0, 1, 2]) expect(picked({ x: 3, y })).toEqual(Array(256).fill({ x: 3, y }))
})

test.each(GRIDS)('on %s, a swipe toward a neighbour is the move that goes there', (grid) => {
  const board = new Board(5, 5, grid)
  const centreAt = (cell) => centreOf({ x: board.xOf(cell), y: board.yOf(cell) }, grid)
  for (const start of [board.cellAt(2, 1), board.cellAt(2, 2)]) {
    const swiped = [...board.stepsFrom(start)].map((step) => {
      const [from, to] = [centreAt(start), centreAt(start + step)]
      return directionOf(30 * (to.x - from.x) + 3, 30 * (to.y - from.y) - 2, grid)
    })
    expect(swiped).toEqual(Object.keys(DIRECTIONS[grid]))
  }
})

test('a quick stroke leaves no holes', () => {
  const cells = cellsAlong({ x: 0.2, y: 1.5 }, { x: 5.5, y: 1.5 }, 0.5, 'square4')
  expect([...new Set(cells.map(({ x }) => x))]).toEqual([0, 1, 2, 3, 4, 5])
})

test('each species has a drawing and a far colour of its own', () => {
  expect(new Set(SHIPPED_SPECIES.map(({ id }) => card.sheet.get(id).join(''))).size).toBe(SHIPPED_SPECIES.length)
  const farColours = SHIPPED_SPECIES.map(({ id }) => palette[card.sheet.get(`${id}.far`)[0]].hex)
  expect([...new Set(farColours)]).toEqual(SHIPPED_SPECIES.map(({ color }) => color))
})
