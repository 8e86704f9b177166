import { expect, test } from 'vitest'
import { game as maze } from '../../src/games/maze/game.ts'
import { movingAi, open, ROOM, refusal } from './samples.ts'

test('every terrain is floor or wall, in either case', async () => {
  expect((await open(maze, movingAi(['.GSgs.', '@OTWot']))).rows).toEqual(['X....P', '######'])
})

test('the header may give the width first', async () => {
  expect((await open(maze, 'TYPE octile\nWidth\t3\nheight 1\n\nMap\n...')).rows).toEqual(['X.P'])
})

test.each([
  [movingAi(['...', '.?.']), /^sample:6:2: "\?" is no Moving AI symbol/],
  [movingAi(['...', '..']), /^sample:6:1: This row has 2 cells, but the map's width is 3/],
  [movingAi(['...', '....']), /^sample:6:1: This row has 4 cells/],
  [movingAi(ROOM).slice(0, -6), /cut short: it has 4 of its 5 rows/],
  [`${movingAi(['...'])}...`, /^sample:6:1: .*more rows than its height of 1/],
  ['type octile\nheight -3\nwidth 3\nmap', /^sample:2:1: The height must be 1 or more/],
  ['type octile\nheight 3\nmap', /needs a height and a width/],
  [movingAi(['##']), /no floor/],
  [movingAi(['.#.']), /no floor to walk on/],
])('a faulty map is refused with its place and cause (%#)', async (file, message) => {
  expect(await refusal(maze, file)).toMatch(message)
})
