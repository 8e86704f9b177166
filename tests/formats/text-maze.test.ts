import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Random } from '../../src/engine/random.ts'
import { carveMaze } from '../../src/engine/space/carve.ts'
import { game as maze } from '../../src/games/maze/game.ts'
import { game as monsterMaze } from '../../src/games/monster-maze/game.ts'
import { SEEDED, start } from '../support/games.ts'
import { MAZE, open, redraw, refusal, wallsIn } from './samples.ts'

const rowsOf = async (text: string, settings = {}) => (await open(maze, text, settings)).rows
const separated = (text: string, mark: string) => text.replace(/(.)(?=.)/g, `$1${mark}`)
const BARE = wallsIn(MAZE)

describe('the maze opens, in both games, from', () => {
  test.each([
    ['S and E', redraw('#.SE')],
    ['s and g', redraw('# sg')],
    ['S and F', redraw('* SF')],
    ['A and B', redraw('# AB')],
    ['a size line', `5 7\n${redraw('#.SG')}`],
    ['a size on two lines, above our own symbols', `7\n5\n${redraw('#.PX')}`],
    ['a size, a start and an exit as x and y', `7 5\n1 1\n5 3\n${separated(redraw('1000'), ' ')}`],
    ['the same as row and column', `5 7\n1 1\n3 5\n${redraw('*...')}`],
    ['a title and an indent', `Maze number 4\n\n${redraw('#.SE').replace(/^(?=.)/gm, '   ')}\nGood luck\n`],
    ['a .lay layout', redraw('% P.')],
    ['a .ber map', redraw('10PE')],
    ['spaced cells', separated(redraw('#.PX'), ' ')],
    ['spaced cells with blank floor', separated(redraw('# SE'), ' ')],
    ['commas', separated(redraw('10SE'), ', ')],
    ['semicolons with empty floor', separated(redraw('X SE'), ';').replaceAll(' ', '')],
    ['tabs', separated(redraw('10SE'), '\t')],
    ['2 and 3 in a matrix', separated(redraw('1023'), ' ')],
    ['a matrix the other way round', redraw('01SE')],
    ['a list in a program', `[\n${separated(redraw('1023'), ', ').replace(/^.+/gm, '  [$&],')}]`],
    ['floats', separated(redraw('1023'), ' ').replace(/\d/g, '$&.000e+00')],
    ['exponents', separated(redraw('1023'), ',').replace(/\d/g, '$&E+00')],
    ['tile numbers', separated(redraw('1023'), ',').replaceAll('1', '17').replaceAll('0', '-1')],
    ['blocks', redraw('█ SE')],
    ['emoji', redraw('⬛⬜🐭🧀')],
    ['green and red', redraw('⬛⬜🟢🔴')],
    [
      'a matrix on one line',
      JSON.stringify(
        redraw('1023')
          .trim()
          .split('\n')
          .map((row) => [...row].map(Number)),
      ),
    ],
    ['strings on one line', JSON.stringify(redraw('#.SE').trim().split('\n'))],
    ['strings in a program', `maze = [\n${redraw('# SE').replace(/^.+/gm, "  '$&',")}]`],
    ['a frame of lines', '+-----+\n|S..#.|\n|.#...|\n|.#.#E|\n+-----+'],
    ['dashes for floor', redraw('#-SE')],
  ])('%s', async (_, text) => {
    const { rows, guesses } = await open(maze, text)
    expect(rows).toEqual(MAZE)
    expect(guesses.map(({ key }) => key)).toContain('wallSymbols')
    expect((await open(monsterMaze, text)).rows).toEqual(MAZE.map((row) => row.replace('P', '.')))
  })
})

test.each([
  ['spaces', separated(redraw('1000'), ' ')],
  ['commas', separated(redraw('1000'), ',')],
  ['0 for a wall', separated(redraw('0111'), ' ')],
  ['no markers', redraw('#   ')],
])('a matrix with %s gets a start and an exit', async (_, text) => {
  const { rows, notes } = await open(maze, text)
  expect(wallsIn(rows)).toEqual(BARE)
  expect(notes.at(-1)).toMatch(/no start or exit/)
})

test('X is a wall where it makes the maze, and an exit round an empty room', async () => {
  expect(await rowsOf(redraw('X P '))).toEqual(MAZE)
  const ring = 'XXXXX\nX.P.X\nXXXXX'
  expect((await open(maze, ring)).source.text).toBe(ring)
})

test.each([
  ['posts and dashes', '+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+'],
  ['narrow rooms', '+-+-+\n|S  |\n+-+ +\n|E  |\n+-+-+'],
  ['tall rooms', '+--+--+\n|S    |\n|     |\n+--+  +\n|     |\n| E   |\n+--+--+'],
  ['a micromouse file', 'o---o---o\n| S     |\no---o   o\n| G     |\no---o---o'],
  ['box drawing', '┌───┬───┐\n│ S     │\n├───┤   │\n│ E     │\n└───┴───┘'],
])('each post, line and room of %s is a cell', async (_, text) => {
  expect(await rowsOf(text)).toEqual(['#####', '#P..#', '###.#', '#X..#', '#####'])
})

test('underscores are the floors of rooms, and gaps in the outer wall are the ends', async () => {
  expect(await rowsOf('   ___\n|_  | |\n|___  |')).toEqual(['#P#####', '#...#.#', '###.#.#', '#.....#', '#####X#'])
  expect(await rowsOf(' # ## \n#S  ##\n ####')).toEqual(['.#X##.', '#P..##', '.####.'])
  expect(await rowsOf('## ##\n#S  #\n#####')).toEqual(['##X##', '#P..#', '#####'])
})

test("a Pac-Man layout's G is a ghost, and its food is floor", async () => {
  expect(await rowsOf('%%%%%%\n%P.G.%\n%o%%%%\n%%%%%%')).toEqual(['######', '#P.NX#', '#.####', '######'])
})

test('with no outer wall, the floor of a matrix is the digit that hangs together', async () => {
  const field = ['00000', '01010', '00000', '01010', '00000'].join('\n')
  const walls = ['.....', '.#.#.', '.....', '.#.#.', '.....']
  expect(wallsIn(await rowsOf(field))).toEqual(walls)
  // Here either digit nearly does, so it asks, with the better first.
  const close = '1000\n1101\n0101\n0111'
  expect(await refusal(maze, close)).toMatch(/wallSymbols=0.*wallSymbols=1/s)
  expect(wallsIn(await rowsOf(close, { wallSymbols: '0' }))).toEqual(['.###', '..#.', '#.#.', '#...'])
})

test('a matrix whose border is only mostly 0 has no outer wall, and costs are floor', async () => {
  expect(wallsIn(await rowsOf('0 0 1 0\n1 0 0 0\n0 0 1 0\n0 1 1 0'))).toEqual(['..#.', '#...', '..#.', '.##.'])
  expect(await rowsOf('S 2 # 4\n# 3 # 5\n# 6 7 E')).toEqual(['P.#.', '#.#.', '#..X'])
})

test('a drawing whose posts are uneven is played as it is drawn', async () => {
  expect(await rowsOf('+-+--+\n|S|E |\n|    |\n+-+--+')).toEqual(['######', '#P#X.#', '#....#', '######'])
})

test('each guess yields to its key', async () => {
  const text = redraw('#.SE').replace('..#', '.~#')
  expect((await open(maze, text)).notes[0]).toBe('Took "#" for walls, and "~" for floor.')
  expect((await rowsOf(text, { wallSymbols: '#~' }))[1]).toBe('#P.##.#')
  expect((await rowsOf(text, { startSymbols: 'E', exitSymbols: '~' })).slice(1, 4)).toEqual([
    '#..X#.#',
    '#.#...#',
    '#.#.#P#',
  ])
  expect((await rowsOf(separated(redraw('#.PX'), ' '), { textLayout: 'plain' }))[0]).toHaveLength(13)
  expect(await rowsOf(`; endless: true\n${redraw('#.SX')}`, { startSymbols: 'S' })).toEqual(MAZE)
  expect(await refusal(maze, text, { wallSymbols: 'W' })).toMatch(/wallSymbols is "W", but .* "#", "\."/)
  expect(await refusal(maze, text, { textLayout: 'posts' })).toMatch(/can only be read as "plain"/)
})

test('a maze that is cut short says so', async () => {
  const cut = redraw('#.SE').split('\n').slice(0, 3).join('\n')
  expect(await refusal(maze, `5 7\n${cut}`)).toMatch(/cut short: it has 3 of the 5 rows/)
  expect((await open(maze, cut)).notes.join()).toMatch(/may be cut short/)
})

test('any one slip in our own symbols gets its line and column', async () => {
  for (const rows of [MAZE, ['P....', '.....', '....X']]) {
    for (const slip of 'SEGAB01%*@o?+') {
      for (const [y, row] of rows.entries()) {
        for (let x = 0; x < row.length; x++) {
          const { source } = await open(maze, rows.with(y, row.slice(0, x) + slip + row.slice(x + 1)).join('\n'))
          expect(() => maze.readLevel(source)).toThrow(`sample:${y + 1}:${x + 1}: Unknown symbol`)
        }
      }
    }
  }
})

test.each([
  ['no exit', redraw('#.P.'), /no exit: add an X/],
  ['no player', redraw('#..X'), /add a P/],
  ['neither, cut short', '#######\n#...#.#\n#.#...#', /add a P/],
  ['a title with no semicolon', `My maze\n${redraw('#.PX')}`, /^sample:1:\d: .*start it with ";"/],
  ['a tab', redraw('#.PX').replace('..', '\t'), /^sample:2:3: A tab/],
  ['prose', 'It was a dark night,\nand the maze was long.\nNobody came back.\n', /Unknown symbol/],
  ['a table', 'tick,wolves,sheep\n0,12,140\n1,13,151\n2,15,149\n3,11,160', /Unknown symbol/],
])('a text with %s is left for the game to explain', async (_, text, message) => {
  const { source } = await open(maze, text)
  expect(() => maze.readLevel(source)).toThrow(message)
})

test('a ring of ghosts is still a ring of ghosts', async () => {
  const { source } = await open(maze, 'NNNNN\nNP.XN\nNNNNN')
  expect(start(maze, { level: source }).observe().stats.ghosts).toBe(12)
})

test('any maze keeps its walls, in any symbols and with any separator', async () => {
  const side = fc.integer({ min: 5, max: 15 })
  const pairs = fc.constantFrom('10', '01', '# ', '% ', 'X.', '*.', 'W.', '█ ', '@.', 'o ')
  const property = fc.asyncProperty(
    side,
    side,
    pairs,
    fc.constantFrom('', ' ', ','),
    async (width, height, [wall, floor], mark) => {
      const cells = [...carveMaze({ width, height }, new Random(`${width}${wall}`), 0)]
      const draw = (symbols: string[], between: string) =>
        Array.from({ length: height }, (_, y) =>
          cells
            .slice(y * width, (y + 1) * width)
            .map((cell) => symbols[cell])
            .join(between),
        )
      const text = draw([floor, wall], mark).join('\n')
      // A small maze with walls of 0 is also a room of 1s in a margin. It may ask, with the right answer first.
      const mayAsk = wall === '0' && (Math.min(width, height) < 7 || width * height < 100)
      const rows = await rowsOf(text).catch((error) => {
        if (!mayAsk) throw error
        return rowsOf(text, error.choices[0].settings)
      })
      expect(wallsIn(rows)).toEqual(draw(['.', '#'], ''))
    },
  )
  await fc.assert(property, { ...SEEDED, numRuns: 150 })
})
