// A file opens as what it is, or asks. It never opens as something else.
import { readFileSync } from 'node:fs'
import { encode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { Random } from '../../src/engine/random.ts'
import { carveMaze } from '../../src/engine/space/carve.ts'
import { ChoiceNeeded } from '../../src/formats/report.ts'
import { game as maze } from '../../src/games/maze/game.ts'
import { game as monsterMaze } from '../../src/games/monster-maze/game.ts'
import {
  intGrid,
  jsonLayer,
  layer,
  ldtk,
  MAZE,
  objectLayer,
  open,
  redraw,
  refusal,
  tag,
  tmj,
  tmx,
  wallsIn,
} from './samples.ts'

const fixture = (name: string) => readFileSync(`tests/fixtures/maps/${name}`)
const rowsOf = async (file, settings = {}) => (await open(maze, file, settings, { 'gate.tx': fixture('gate.tx') })).rows
const countWalls = (rows: string[]) => rows.join('').replace(/[^#]/g, '').length
const placeOf = (rows: string[], symbol: string) =>
  rows.flatMap((row, y) => (row.includes(symbol) ? [row.indexOf(symbol), y] : []))

/** The walls of each choice that a file offers, every one of which must open with no further question. */
async function choicesOf(file) {
  const error = await rowsOf(file).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(ChoiceNeeded)
  return Promise.all(error.choices.map(async ({ settings }) => wallsIn(await rowsOf(file, settings))))
}

function carved(width: number, height: number) {
  const cells = [...carveMaze({ width, height }, new Random(`${width}x${height}`), 0)].map((cell) => '.#'[cell])
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(''))
}
const BIG = carved(21, 15)
const BARE = wallsIn(MAZE)
const RING = ['#######', '#.....#', '#.....#', '#.....#', '#######']
const SIZE = { width: 7, height: 5, tilewidth: 16, tileheight: 16 }

test.each([
  ['solid-layer.tmx', 5, 4, 14],
  ['decor-shape.tmx', 7, 5, 21],
  ['template-override.tmx', 7, 5, 20],
  ['tile-override.tmx', 7, 5, 20],
  ['tall-wall.ldtk', 7, 5, 23],
  ['trailing-commas.csv', 6, 5, 21],
  ['minus-one.csv', 7, 6, 15],
  ['x-and-o.txt', 7, 7, 14, [0, 0], [6, 0]],
  ['x-and-o-small.txt', 5, 5, 8, [0, 0], [4, 4]],
  ['open-corners.txt', 7, 5, 20],
  ['assigned-list.txt', 5, 5, 17],
  ['ruled-cells.png', 7, 5, 23, [1, 1], [5, 1]],
  ['grey-walls.png', 7, 5, 22, [0, 1], [6, 3]],
  ['cell-list.csv', 5, 5, 18],
  ['border-layer.tmx', 7, 5, 21],
  ['tree-trunk.tmx', 9, 7, 29, [4, 3]],
  ['big-tile.tmx', 7, 5, 24],
  ['walkable-false.tmx', 7, 5, 1],
  ['value-groups.ldtk', 7, 5, 20],
  ['white-on-clear.png', 7, 5, 22],
  ['hedges.tmj', 7, 5, 24, [3, 3]],
])('%s opens as %d×%d with %d walls', async (name, width, height, walls, start, exit) => {
  const rows = await rowsOf(fixture(name))
  expect([rows[0].length, rows.length, countWalls(rows)]).toEqual([width, height, walls])
  if (start) expect(placeOf(rows, 'P')).toEqual(start)
  if (exit) expect(placeOf(rows, 'X')).toEqual(exit)
})

describe('a question', () => {
  test.each([
    ['shaped-coins.tmx', 6],
    ['zero-margin.csv', 17],
    ['no-border.txt', 8],
  ])('about %s offers the reading with %d walls', async (name, walls) => {
    expect((await choicesOf(fixture(name))).map(countWalls)).toContain(walls)
  })

  test('lists each reading with the flag that picks it', async () => {
    expect(await refusal(maze, fixture('no-border.txt'))).toBe(
      'sample: Which symbols are walls? Choose one of:\n  --set wallSymbols=1  (5×5, 8 walls)\n  --set wallSymbols=0  (5×5, 17 walls)',
    )
  })

  test('offers unnamed layers alone and together, but not one that leaves no floor', async () => {
    const inner = ['.......', '....#..', '..#....', '..#.#..', '.......']
    const full = RING.map(() => '#######')
    const file = tmx(SIZE, layer('Lawn', full), layer("Bob's fence", RING), layer('Shrubs, tall', inner))
    expect(await choicesOf(file)).toEqual([BARE, RING, inner])
    expect(await refusal(maze, file)).toContain(`--set 'wallLayer=Bob'\\''s fence,Shrubs, tall'`)
  })

  test.each(['10', '01'])('is asked of a matrix in a margin, with %s for wall and floor', async (symbols) => {
    const padded = ['.'.repeat(23), ...BIG.map((row) => `.${row}.`), '.'.repeat(23)]
    expect(await choicesOf(redraw(symbols, padded))).toContainEqual(padded)
  })

  test('offers two layers of one name once, and is not asked of two that are alike', async () => {
    const twins = tmx(SIZE, layer('a', BARE), layer('a', BARE.toReversed()), layer('b', RING.with(2, '#..#..#')))
    expect((await refusal(maze, twins)).match(/wallLayer=a(?!,)/g)).toHaveLength(1)
    expect(wallsIn(await rowsOf(tmx(SIZE, layer('a', BARE), layer('b', BARE))))).toEqual(BARE)
  })

  test('is asked where the named layer is only a frame round another', async () => {
    const file = tmx(
      SIZE,
      layer('Border', RING),
      layer(
        'Shrubs',
        BARE.map((row, y) => (y % 4 ? `.${row.slice(1, -1)}.` : '.......')),
      ),
    )
    expect(await choicesOf(file)).toContainEqual(BARE)
  })

  test('is asked of a matrix with numbers that may be walls of other kinds', async () => {
    const matrix = ['111111111', '100000001', '102220301', '100000301', '100000001', '111111111']
    expect((await choicesOf(matrix.join('\n'))).map(countWalls).slice(0, 2)).toEqual([31, 26])
  })
})

test('the ends of a maze with a margin are put inside it', async () => {
  const rows = await rowsOf(fixture('zero-margin.csv'), { wallSymbols: '1' })
  expect(
    rows
      .slice(3, 5)
      .map((row) => row.slice(2, 6))
      .join('')
      .replace(/[.#]/g, ''),
  ).toHaveLength(2)
})

test('an empty room with things to pick up is no question', async () => {
  expect(wallsIn(await rowsOf('1111111\n1P0C001\n10C0C01\n100C0E1\n1111111'))).toEqual(RING)
})

test('a room of letters is not taken for pairs', async () => {
  expect(await rowsOf('BBBBBBBBBB\nB........B\nB........B\nB........B\nBBBBBBBBBB')).toContain('##########')
})

describe('text', () => {
  const lists = (opening: string, closing: string) =>
    BIG.map((row) => `  ${opening}${[...redraw('10', [row]).trim()].join(', ')}${closing}`).join(',\n')

  test.each([
    ['C', `// Level 1\nint maze[15][21] = {\n${lists('{', '}')}\n};\n`],
    ['NumPy', `import numpy as np\nmaze = np.array([\n${lists('[', ']')}], dtype=int)\n`],
    ['tuples', `MAZE = [\n${lists('(', ')')},\n]\n`],
    ['rows with comments', `const maze = [ // 1 is a wall\n${lists('[', ']').replaceAll(',\n', ', // row\n')}\n];\n`],
    ['Java strings', `String[] maze = {\n${BIG.map((row) => `"${row}"`).join(',\n')}\n};\n`],
    ['a title between rules', `=== MAZE 1 ===\n${redraw('% ', BIG)}`],
    ['lines above and below', `-----\n${redraw('%.', BIG)}-----\n`],
    ['empty rows of a spreadsheet', `,,,\n${redraw('10', BIG).replace(/\d/g, '$&,').replaceAll(',\n', ',,\n')},,,\n`],
    [
      'row and column numbers',
      `,${[...Array(21).keys()]}\n${BIG.map((row, y) => [y, ...redraw('10', [row]).trim()]).join('\n')}`,
    ],
    ['a full-width digit', redraw('10', BIG).replace('1', '１')],
    ['two blocks for a cell', redraw('█ ', BIG).replace(/./g, '$&$&').replace('██  ', '██S ')],
    ['two digits for a cell', redraw('10', BIG).replace(/./g, '$&$&')],
    ['a title in capitals', `LEVEL ONE\n${redraw('%.', BIG)}`],
    [
      'tiles of many kinds',
      redraw('10', BIG).replace(/\d/g, (cell, at) => (cell === '0' ? '-1,' : `${10 + (at % 7)},`)),
    ],
  ])('%s keeps every row', async (_, text) => expect(wallsIn(await rowsOf(text))).toEqual(BIG))
})

describe('Tiled', () => {
  const marked = (tile: object) =>
    tmj(
      { ...SIZE, tilesets: [{ firstgid: 1, tiles: [{ id: 0, ...tile }] }] },
      jsonLayer('a', BARE, { data: [...BARE.join('')].map((cell, at) => (cell === '#' ? 1 : 2 + (at % 3))) }),
    )

  test.each([
    { name: 'type', value: 'wall' },
    { name: 'walkable', value: false },
    { name: 'physics', type: 'class', value: { solid: true } },
  ])('a tile is a wall by the property %j', async (property) => {
    const { rows, notes } = await open(maze, marked({ properties: [property] }))
    expect([wallsIn(rows), notes[1]]).toEqual([BARE, 'The walls are the tiles numbered 1.'])
  })

  test('the members of a class property count in TMX too', async () => {
    const properties = (...inside: string[]) => tag('properties', {}, ...inside)
    const body = properties(
      tag('property', { name: 'body', type: 'class' }, properties(tag('property', { name: 'solid', value: true }))),
    )
    const crate = tag('objectgroup', { name: 'o' }, tag('object', { x: 48, y: 32, width: 16, height: 16 }, body))
    expect(wallsIn(await rowsOf(tmx(SIZE, layer('walls', RING), crate)))).toEqual(RING.with(2, '#..#..#'))
  })

  test("a tileset's offset moves its tiles", async () => {
    const tileset = tag('tileset', { firstgid: 7, tilewidth: 16, tileheight: 16 }, tag('tileoffset', { x: 16, y: -16 }))
    const none = RING.map(() => '.......')
    expect(wallsIn(await rowsOf(tmx(SIZE, tileset, layer('walls', none.with(2, '..#....')))))).toEqual(
      none.with(1, '...#...'),
    )
  })

  test("a tile object's collision shape is stretched and flipped with it", async () => {
    const half = tag('tile', { id: 0 }, objectLayer('shapes', { x: 0, y: 0, width: 8, height: 16 }))
    const tileset = tag('tileset', { firstgid: 20, tilewidth: 16, tileheight: 16 }, half)
    const rowWith = async (gid: number) =>
      wallsIn(
        await rowsOf(
          tmx(SIZE, tileset, layer('walls', RING), objectLayer('o', { gid, x: 32, y: 48, width: 32, height: 16 })),
        ),
      )[2]
    expect([await rowWith(20), await rowWith(2 ** 31 + 20)]).toEqual(['#.#...#', '#..#..#'])
  })

  test('a layer of obstacles counts beside the walls, but for what it names otherwise', async () => {
    const at = (x: number, name: string) => ({ name, x: 16 * x, y: 32, width: 16, height: 16 })
    const things = objectLayer('Obstacles', at(1, 'player'), at(2, 'zombie'), at(4, ''))
    expect(wallsIn(await rowsOf(tmx(SIZE, layer('walls', RING), things)))).toEqual(RING.with(2, '#...#.#'))
  })
})

test('LDtk layers of different cell sizes are walls together', async () => {
  const coarse = intGrid('Solid', ['..', '.#'], { __gridSize: 32 })
  const file = ldtk([{ identifier: 'A', layerInstances: [intGrid('Walls', ['####', '....', '....', '....']), coarse] }])
  expect(wallsIn(await rowsOf(file))).toEqual(['####', '....', '..##', '..##'])
})

describe('pictures', () => {
  const [BLACK, WHITE] = [
    [0, 0, 0, 255],
    [255, 255, 255, 255],
  ]
  function paint(width: number, height: number, colourAt: (x: number, y: number) => number[]) {
    const data = new Uint8Array(4 * width * height)
    for (let pixel = 0; pixel < width * height; pixel++)
      data.set(colourAt(pixel % width, Math.floor(pixel / width)), 4 * pixel)
    return encode({ width, height, channels: 4, data })
  }
  const thin = (pixel: number) => 2 * Math.floor(pixel / 13.5) + (pixel % 13.5 < 2 ? 0 : 1)
  const drawn = (scale: number, wall: number[], floor: number[], rule?: number[]) =>
    paint(Math.round(21 * scale), Math.round(15 * scale), (x, y) => {
      if (rule && (x % scale === 0 || y % scale === 0)) return rule
      return BIG[Math.floor(y / scale)][Math.floor(x / scale)] === '#' ? wall : floor
    })

  test.each([
    ['blue on yellow', drawn(3, [20, 40, 200, 255], [250, 230, 60, 255])],
    ['green on brown', drawn(3, [30, 160, 40, 255], [120, 70, 20, 255])],
    ['red on nothing', drawn(3, [220, 0, 0, 255], [0, 0, 0, 0])],
    ['neon on black', drawn(3, [0, 255, 255, 255], BLACK)],
    ['grey rules', drawn(12, BLACK, WHITE, [150, 150, 150, 255])],
    ['black rules', drawn(12, BLACK, WHITE, BLACK)],
    ['white rules', drawn(12, BLACK, WHITE, WHITE)],
    ['thin walls at a scale of 13.5', paint(137, 97, (x, y) => (BIG[thin(y)][thin(x)] === '#' ? BLACK : WHITE))],
    ['cells of 8×12', paint(168, 180, (x, y) => (BIG[Math.floor(y / 12)][x >> 3] === '#' ? BLACK : WHITE))],
    ['cells of 2×1', paint(42, 15, (x, y) => (BIG[y][x >> 1] === '#' ? BLACK : WHITE))],
    [
      'a page with a title and a caption',
      paint(200, 180, (x, y) => {
        const isLetter = (y % 160 > 4 && y % 160 < 15 && x % 7 < 4) || BIG[(y - 27) >> 3]?.[(x - 13) >> 3] === '#'
        return isLetter ? BLACK : WHITE
      }),
    ],
    ['a scale of 9.4', drawn(9.4, BLACK, WHITE)],
  ])('a maze in %s opens', async (_, file) => expect(wallsIn(await rowsOf(file))).toEqual(BIG))

  const dice = new Random('pictures')
  const ink = (isInk: (x: number, y: number) => boolean) => paint(200, 160, (x, y) => (isInk(x, y) ? BLACK : WHITE))
  const isPrint = (x: number, y: number) =>
    x > 15 && x < 180 && y > 15 && y % 14 < 7 && x % 6 < 4 && dice.below(2) === 0
  test.each([
    ['a photograph', paint(90, 60, (x, y) => [3 * x, 4 * y, dice.below(256), 255])],
    [
      'a grey photograph',
      paint(90, 60, (x, y) => [...Array(3).fill(128 + 100 * Math.sin(x / 9) * Math.cos(y / 7)), 255]),
    ],
    ['a round logo', ink((x, y) => Math.abs(Math.hypot(x - 100, y - 80) - 50) < 12)],
    ['a letter', ink((x, y) => y > 30 && y < 131 && x > 50 && x < 151 && (y < 53 || Math.abs(x - 100) < 12))],
    ['a page of print', ink(isPrint)],
    ['an invoice in a frame', ink((x, y) => x % 199 === 0 || y % 159 === 0 || isPrint(x, y))],
    ['a chequered picture', ink((x, y) => (x + y) % 2 === 0)],
    ['a dithered picture', ink(() => dice.below(2) === 0)],
  ])('%s is refused', async (_, file) => expect(await refusal(maze, file)).toMatch(/a picture, but no maze/))

  const inMargin = (rows: string[], margin: number) =>
    paint(4 * (rows[0].length + 2 * margin), 4 * (rows.length + 2 * margin), (x, y) =>
      rows[(y >> 2) - margin]?.[(x >> 2) - margin] === '#' ? BLACK : WHITE,
    )

  test.each([
    ['a heart', '.##...##. ####.#### ######### ######### .#######. ..#####.. ...###... ....#....'],
    ['a robot', '...#.#... ..#####.. .##.#.##. ######### #.#####.# #.#...#.# ..##.##.. ..##.##..'],
    ['a key', '.###....... ##.##...... #...####### ##.##..#.#. .###...#.#.'],
    ['an arrow', '....#.... ...###... ..#####.. .#######. ######### ...###... ...###... ...###...'],
    ['a word', '#..#.###.#.. #..#..#..#.. ####..#..#.. #..#..#..... #..#.###.#..'],
  ])('%s in large pixels is refused', async (_, rows) => {
    for (const margin of [1, 3]) {
      expect(await refusal(maze, inMargin(rows.split(' '), margin))).toMatch(/a picture, but no maze/)
    }
  })

  test.each([21, 25, 33, 57])('a QR code of %d modules is refused', async (side) => {
    const moduleAt = (x: number, y: number) => {
      const far = side - 4
      const ring = Math.min(
        ...[
          [3, 3],
          [far, 3],
          [3, far],
        ].map(([u, v]) => Math.max(Math.abs(x - u), Math.abs(y - v))),
      )
      if (ring <= 4) return '##.#.'[ring]
      return '#.'[x === 6 || y === 6 ? (x + y) % 2 : dice.below(2)]
    }
    for (let code = 0; code < 12; code++) {
      const rows = Array.from({ length: side }, (_, y) =>
        Array.from({ length: side }, (_, x) => moduleAt(x, y)).join(''),
      )
      expect(await refusal(maze, inMargin(rows, [0, 1, 4][code % 3]))).toMatch(/a picture, but no maze/)
    }
  })
})

describe('the start and the exit', () => {
  const hedges = fixture('hedges.tmj')

  test('go to the cells or the objects that their keys name', async () => {
    expect(await rowsOf(redraw('%.SE'), { startAt: '5,3', exitAt: '1, 1' })).toEqual(redraw('#.XP').trim().split('\n'))
    const rows = await rowsOf(hedges, { startAt: 'treasure', exitAt: 'Entrance' })
    expect([placeOf(rows, 'P'), placeOf(rows, 'X')]).toEqual([
      [5, 1],
      [3, 3],
    ])
    expect(placeOf((await open(monsterMaze, hedges, { exitAt: 'Treasure' })).rows, 'X')).toEqual([5, 1])
  })

  test.each([
    [{ startAt: '0,0' }, /start cannot be at \(0, 0\), a wall/],
    [{ exitAt: '9,9' }, /from 0,0 to 6,4, or one of "Entrance", "Treasure"/],
    [{ startAt: '1,1', exitAt: '1,1' }, /cannot share a cell/],
  ])('cannot be %j', async (settings, message) => expect(await refusal(maze, hedges, settings)).toMatch(message))
})

test.each([
  [
    'a Tiled map cut off before its layers',
    '{ "compressionlevel": -1, "height": 5, "tilewidth": 16, "tilese',
    /cut short/,
  ],
  ['a Tiled map cut off in its tiles', tmj(SIZE, jsonLayer('a', RING)).slice(0, 150), /cut short/],
  ['two mazes', `${redraw('% SE')}\n${redraw('% SE')}`, /several mazes/],
  ['a story', 'title: A\nrooms:\n  - id: hall\n', /a story, which is for the adventure/],
  ['a replay', readFileSync('tests/fixtures/sharing/v1.replay.json'), /it is a replay/],
])('%s is refused as what it is', async (_, file, message) => expect(await refusal(maze, file)).toMatch(message))
