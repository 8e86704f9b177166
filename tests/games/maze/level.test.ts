import { expect, test } from 'vitest'
import { game } from '../../../src/games/maze/game.ts'
import { sendAll, start } from '../../support/games.ts'
import { board, maze } from './support.ts'

const generated = (config, seed = 1) => start(game, { level: 'generated', config, seed })
const warnings = (text) => game.checkLevel(game.readLevel({ name: 'map.txt', text }), maze(['PX']).world.config)

test('the board is as wide as its longest line, and needs no border', () => {
  expect(board(maze(['P', '', ' # n x', '#']).world)).toEqual(['P.....', '......', '.#.N.X', '#.....'])
})

test.each([
  ['', 'map.txt: The map is empty'],
  ['; title: Nothing', 'map.txt: The map is empty'],
  ['..X', 'map.txt: The map has no player'],
  ['P.N', 'map.txt: The map has no exit'],
  ['P.X\n.?.', 'map.txt:2:2: Unknown symbol "?"'],
  [`PX${'.'.repeat(4095)}`, 'the limit is 4096×4096'],
])('a bad map is refused (%#)', (text, message) => {
  expect(() => game.readLevel({ name: 'map.txt', text })).toThrow(message)
})

test('a map warns only if no clone can reach an exit', () => {
  expect(warnings('#.#\nP#X')).toEqual([
    { reason: expect.stringContaining('cannot be won'), place: { file: 'map.txt', line: 2, column: 1 } },
  ])
  expect(warnings('P#PX')).toEqual([])
})

test('a generated maze can be won at every size, even or odd', () => {
  const sides = [3, 4, 5, 6, 7, 8, 13, 20]
  const sizes = [...sides.flatMap((width) => sides.map((height) => [width, height])), [4096, 3], [4, 4096], [255, 256]]
  for (const [width, height] of sizes) {
    for (const loopShare of [0, 0.15]) {
      const simulation = generated({ width, height, loopShare }, width + height)
      expect(sendAll(simulation, game.solve(simulation)).observe()).toMatchObject({
        status: 'won',
        stats: { width, height },
      })
    }
  }
})

test('a generated maze follows its seed, and holds exactly the ghosts asked for', () => {
  expect(board(generated({}, 1).world)).toEqual(board(generated({}, 1).world))
  expect(board(generated({}, 1).world)).not.toEqual(board(generated({}, 2).world))
  for (const ghosts of [0, 1, 5000]) expect(generated({ extraGhosts: ghosts }).observe().stats.ghosts).toBe(ghosts)
})

test('a generated maze has ghosts of its own only at its default size', () => {
  expect([{}, { width: 5 }].map((config) => generated(config).observe().stats.ghosts)).toEqual([8, 0])
})

test('a large board is summarised', () => {
  expect(generated({ width: 201, extraGhosts: 1000 }).observe().text).toMatch(/^A 201×21 maze with 1,000 ghosts\.\n/)
})

test('a world over the limits is refused', () => {
  expect(() => generated({ width: 4097 })).toThrow('from 3 to 4096')
  expect(() => generated({ extraGhosts: 4_194_304 })).toThrow('the limit is 4,194,304')
})
