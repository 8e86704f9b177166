import { expect, test } from 'vitest'
import { TOOLS } from '../../../src/shell/editor/model/brush.ts'
import { edit, GRID_GAMES } from './support.ts'

const EMPTY = ['.....', '.....', '.....', '.....']

// biome-ignore format: a case to a line
test.each([
  ['paint', [[0, 0], [4, 0], [4, 2]], ['#####', '....#', '....#', '.....']],
  ['paint', [[1, 0], [1, -3], [3, -3], [3, 0]], ['.#.#.', '.....', '.....', '.....']],
  ['line', [[0, 0], [4, 0], [3, 3]], ['#....', '.#...', '..#..', '...#.']],
  ['rectangle', [[3, 2], [0, 0]], ['####.', '#..#.', '####.', '.....']],
  ['rectangle', [[2, 1], [9, 9]], ['.....', '..###', '..#.#', '..###']],
  ['block', [[2, 1], [4, 3], [-5, 2]], ['.....', '###..', '###..', '.....']],
  ['move', [[1, 1], [2, 2]], EMPTY],
  ['paint', [[5, 0], [4, 0]], EMPTY],
])('%s along %j', (tool, path, expected) => {
  const { draft, drag, lines } = edit('maze', EMPTY)
  drag(TOOLS[tool], '#', ...path)
  expect(lines()).toEqual(expected)
  draft.travel('undo')
  expect(lines()).toEqual(EMPTY)
})

test('fill stops at other cells, and does not slip between corners', () => {
  const { drag, lines } = edit('maze', ['..#.', '.#..', '#..P'])
  drag(TOOLS.fill, 'N', [0, 0])
  expect(lines()).toEqual(['NN#.', 'N#..', '#..P'])
})

test('erase clears whatever the palette holds, and choosing an entry puts it down', () => {
  const { brush, drag, lines } = edit('maze', ['###'])
  drag(TOOLS.erase, 'N', [1, 0], [2, 0])
  expect(lines()).toEqual(['#..'])
  brush.chooseEntry(2)
  expect(brush.tool.value).toBe(TOOLS.paint)
})

test('a stroke shows before it is made, and a cancelled or idle one leaves no step', () => {
  const { draft, brush, drag, lines } = edit('maze', ['..#'])
  brush.press({ x: 0, y: 0 })
  expect([...brush.canvas.value.cells]).toEqual([1, 0, 1])
  brush.cancel()
  brush.release()
  drag(TOOLS.paint, '#', [2, 0])
  expect([lines(), draft.history.canUndo]).toEqual([['..#'], false])
})

test('a stroke is dropped when the board changes under it', () => {
  const { draft, brush, lines } = edit('maze', EMPTY)
  brush.press({ x: 4, y: 3 })
  draft.resize({ width: 2, height: 1 })
  brush.release()
  expect([lines(), brush.cursor.value]).toEqual([['..'], { x: 1, y: 0 }])
})

test.each(GRID_GAMES)('every entry of the legend of $id can be painted', ({ id, legend }) => {
  const { drag, lines } = edit(id, ['.'.repeat(legend.entries.length)])
  for (const [x, { symbol }] of legend.entries.entries()) drag(TOOLS.paint, symbol, [x, 0])
  expect(lines()).toEqual([legend.entries.map(({ symbol }) => symbol).join('')])
})
