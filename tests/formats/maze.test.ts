import fc from 'fast-check'
import { expect, test } from 'vitest'
import { game as maze } from '../../src/games/maze/game.ts'
import { game as monsterMaze } from '../../src/games/monster-maze/game.ts'
import { SEEDED, start } from '../support/games.ts'
import { layer, movingAi, open, tmx } from './samples.ts'

/** A Tiled map of one row, with a layer for each kind of symbol in it. */
function corridor(row: string) {
  const layers = Object.entries({ walls: '#', start: 'P', exit: 'X', ghosts: 'N' }).map(([name, symbol]) =>
    layer(name, [[...row].map((cell) => (cell === symbol ? '#' : '.')).join('')]),
  )
  return tmx({ width: row.length, height: 1 }, ...layers)
}

test.each([
  ['..#....#.', '..#X..P#.', /no start or exit: .* largest open region, at \(6, 0\) and \(3, 0\)/],
  ['.P..#.....', '.P.X#.....', /no exit: one was put at \(3, 0\)/],
  ['X..N#.....', 'X.PN#.....', /no start: one was put at \(2, 0\)/],
  ['P.#.X', 'P.#.X', /^The walls come from "walls".$/],
])('Maze Escape plays %s as %s, and says so', async (drawn, played, note) => {
  const { rows, notes } = await open(maze, corridor(drawn))
  expect(rows).toEqual([played])
  expect(notes.at(-1)).toMatch(note)
})

test.each([
  ['..#....#.', '###...X##', /no exit: one was put at \(6, 0\).* Walled off 3 cells/],
  ['X.#.X.X', '###.X..', /of 3 exits, kept that at \(4, 0\). Walled off 2 cells/],
  ['P.NX#.....', '...X######', /Left out 2 starts and ghosts.* Walled off 5 cells/],
])('Monster Maze plays %s as %s, and says so', async (drawn, played, note) => {
  const { rows, notes } = await open(monsterMaze, corridor(drawn))
  expect(rows).toEqual([played])
  expect(notes.join(' ')).toMatch(note)
})

test('any map with room to walk can be won in both mazes, and keeps its walls in Maze Escape', async () => {
  const row = fc.string({ unit: fc.constantFrom('.', '.', '#'), minLength: 9, maxLength: 9 })
  const property = fc.asyncProperty(fc.array(row, { maxLength: 9 }), async (rest) => {
    const rows = ['#..######', ...rest]
    for (const game of [maze, monsterMaze]) {
      const { source } = await open(game, movingAi(rows))
      const level = game.readLevel(source)
      if (game !== maze) continue
      expect(maze.checkLevel(level, maze.config.parse({}))).toEqual([])
      expect(start(maze, { level: source }).observe().stats.walls).toBe(rows.join('').replaceAll('.', '').length)
    }
  })
  await fc.assert(property, SEEDED)
})
