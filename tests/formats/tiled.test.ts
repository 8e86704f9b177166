import { describe, expect, test } from 'vitest'
import { ChoiceNeeded } from '../../src/formats/report.ts'
import { game as maze } from '../../src/games/maze/game.ts'
import {
  base64,
  bytesOf,
  chunkedLayer,
  idsOf,
  jsonLayer,
  layer,
  objectLayer,
  open,
  PACKERS,
  packedLayer,
  ROOM,
  ROOM_PLAYED,
  refusal,
  tag,
  tmj,
  tmx,
  ZSTD_ROOM,
} from './samples.ts'

const EMPTY = ['.....', '.....', '.....', '.....', '.....']
const rowsOf = async (file: string, settings = {}) => (await open(maze, file, settings)).rows
const wallsOf = async (file: string, settings = {}) =>
  (await rowsOf(file, settings)).map((row) => row.replace(/[^#]/g, '.'))
const withWallAt = (x: number) => EMPTY.with(0, `${'.'.repeat(x)}#`.padEnd(5, '.'))

describe('tile data', () => {
  const packed = [
    ...Object.entries(PACKERS).map(([name, pack]) => [name, base64(pack(bytesOf(idsOf(ROOM))))]),
    ...Object.values(ZSTD_ROOM).map((data) => ['zstd', data]),
  ]
  test.each(packed)('base64 with compression "%s" reads the same in XML and JSON', async (compression, data) => {
    expect(await rowsOf(tmx({}, packedLayer(compression, data)))).toEqual(ROOM_PLAYED)
    expect(await rowsOf(tmj({}, jsonLayer('a', ROOM, { encoding: 'base64', compression, data })))).toEqual(ROOM_PLAYED)
  })

  test('CSV, a JSON array and <tile> elements read the same', async () => {
    const tiles = idsOf(ROOM).map((gid) => tag('tile', gid ? { gid } : {}))
    const elements = tag('layer', {}, tag('data', {}, '<!-- <tile gid="1"/> -->', ...tiles))
    for (const file of [tmx({}, layer('a', ROOM)), tmj({}, jsonLayer('a', ROOM)), tmx({}, elements)]) {
      expect(await rowsOf(file)).toEqual(ROOM_PLAYED)
    }
  })

  test('ids may be written as whole floats', async () => {
    expect(await rowsOf(tmj({}, jsonLayer('a', ROOM)).replace(/\b[07],/g, (id) => `${id[0]}.0,`))).toEqual(ROOM_PLAYED)
  })

  test('flip flags leave a tile a wall and an empty cell empty', async () => {
    const data = idsOf(ROOM).map((id, cell) => id + 2 ** (28 + (cell % 4)))
    expect(await wallsOf(tmj({}, jsonLayer('a', ROOM, { data })))).toEqual(ROOM)
    expect(await wallsOf(tmx({}, packedLayer('', base64(bytesOf(data)))))).toEqual(ROOM)
  })

  test('an infinite map is cut to the tiles in use, in negative chunks too', async () => {
    const [left, right] = [
      ['....', '..##', '..#.', '..##'],
      ['....', '##..', '.#..', '##..'],
    ]
    const chunks = [left, right].map((rows, index) => ({
      x: 4 * index - 4,
      y: -4,
      width: 4,
      height: 4,
      data: idsOf(rows),
    }))
    const files = [
      tmx(
        { infinite: 1 },
        chunkedLayer('walls', [-4, -4, left], [0, -4, right]),
        chunkedLayer('empty'),
        objectLayer('exit', { x: 1, y: -15 }),
      ),
      tmj(
        { infinite: true },
        { type: 'tilelayer', name: 'walls', chunks },
        { type: 'objectgroup', name: 'exit', objects: [{ x: 1, y: -15 }] },
      ),
    ]
    for (const file of files) expect(await rowsOf(file)).toEqual(['####', '#PX#', '####'])
  })

  test('chunks read the same however their tags are written', async () => {
    const plain = tmx({ infinite: 1 }, chunkedLayer('a', [-5, 0, ROOM], [0, 0, ROOM]))
    expect(await rowsOf(plain.replace('x="0" y="0"', "y='0'  x='0'"))).toEqual(await rowsOf(plain))
  })

  test('offsets add up through groups, and what falls off the map is reported', async () => {
    const group = tag('group', { name: 'g', offsetx: 15.5 }, layer('a', ['#...#', ...EMPTY.slice(1)], { offsety: 16 }))
    expect(await wallsOf(tmx({}, group))).toEqual(EMPTY.with(2, '.#...'))
    expect((await open(maze, tmx({}, group))).notes).toContain('Left out 1 wall or marker off the map.')
  })
})

describe('the wall layer', () => {
  test('is collision, else every layer named wall, else the only tile layer', async () => {
    const [a, b, c] = [withWallAt(0), withWallAt(1), withWallAt(2)]
    const walls = tag('group', { name: 'Walls' }, layer('north', b))
    expect(await wallsOf(tmx({}, walls, layer('Collisions', a)))).toEqual(a)
    expect(await wallsOf(tmx({}, layer('ground', a), walls, layer('wall 2', c)))).toEqual(EMPTY.with(0, '.##..'))
    expect(await wallsOf(tmx({}, layer('wallpaper', a), layer('x', b, { class: 'Wall' })))).toEqual(b)
    expect(await wallsOf(tmx({}, layer('start', a), layer('hedges', b)))).toEqual(b)
  })

  test('is otherwise a choice, each option of which works', async () => {
    const file = tmx({}, layer('a &amp; b', withWallAt(0)), tag('group', { name: 'g' }, layer('c', withWallAt(1))))
    const error = await open(maze, file).catch((thrown) => thrown)
    expect(error).toBeInstanceOf(ChoiceNeeded)
    expect(error.choices.map(({ settings }) => settings.wallLayer)).toEqual(['a & b', 'g/c', 'a & b,g/c'])
    expect(await wallsOf(file, { wallLayer: 'a & b' })).toEqual(withWallAt(0))
    for (const wallLayer of ['g/c', 'C', 'g']) expect(await wallsOf(file, { wallLayer })).toEqual(withWallAt(1))
    expect(await refusal(maze, file, { wallLayer: 'z' })).toMatch(/no layer "z".*wallLayer=a & b.*wallLayer=g\/c/s)
  })

  test.each([
    ['rectangle', { x: 16, y: 8, width: 32, height: 16 }, ['.....', '.##..', '.##..', '.....', '.....']],
    [
      'turned rectangle',
      { x: 16, y: 0, width: 24, height: 16, rotation: 90 },
      ['#....', '#....', '#....', '.....', '.....'],
    ],
    ['thin rectangle', { x: 0, y: 8, width: 48, height: 2 }, EMPTY.with(1, '###..')],
    ['ellipse', { x: 0, y: 0, width: 80, height: 40, ellipse: true }, ['.###.', '#####', '#####', '#####', '.###.']],
    [
      'polygon',
      {
        x: 0,
        y: 0,
        polygon: [
          { x: 0, y: 0 },
          { x: 40, y: 0 },
          { x: 0, y: 20 },
        ],
      },
      ['##...', '#....', ...EMPTY.slice(2)],
    ],
    [
      'polyline',
      {
        x: 8,
        y: 4,
        polyline: [
          { x: 0, y: 0 },
          { x: 32, y: 0 },
          { x: 32, y: 8 },
        ],
      },
      ['###..', '..#..', ...EMPTY.slice(2)],
    ],
  ])('may be drawn as a %s', async (_, shape, expected) => {
    const ends = [
      { name: 'start', x: 1, y: 33 },
      { name: 'exit', x: 65, y: 33 },
    ]
    expect(await wallsOf(tmj({}, { type: 'objectgroup', name: 'collision', objects: [shape, ...ends] }))).toEqual(
      expected,
    )
  })
})

describe('markers', () => {
  test('come from names, types, classes, templates, tile classes and layers', async () => {
    const tileset = tag('tileset', { firstgid: 10 }, tag('tile', { id: 2, type: 'npc' }))
    const objects = objectLayer(
      'things',
      { name: 'Player Start', x: 1, y: 1 },
      { type: 'EXIT', x: 16, y: 0, width: 16, height: 8 },
      { class: 'ghost', x: 33, y: 1 },
      { template: 'props/npc.tx', x: 49, y: 1 },
      { gid: 2 ** 31 + 12, x: 64, y: 8, width: 16, height: 8 },
      { name: 'lamp', x: 1, y: 9 },
    )
    const file = tmx(
      {},
      tileset,
      layer('walls', EMPTY),
      objects,
      layer('Ghosts', EMPTY.with(4, '#...#')),
      objectLayer('exits', { x: 33, y: 17 }),
    )
    const { rows, notes } = await open(maze, file)
    expect(rows).toEqual(['PXNNN', '.....', '..X..', '.....', 'N...N'])
    expect(notes).toContainEqual(expect.stringMatching(/^Left out 1 object /))
  })

  test("follow their tileset's alignment", async () => {
    const tileset = tag('tileset', { firstgid: 1, objectalignment: 'topright' })
    const exit = objectLayer('exit', { gid: 1, x: 32, y: 8, width: 16, height: 8 })
    expect((await rowsOf(tmx({}, tileset, layer('walls', EMPTY), exit)))[1]).toBe('.X...')
  })

  test('on an isometric map are measured in tile heights', async () => {
    const objects = objectLayer(
      'o',
      { name: 'start', x: 20, y: 4 },
      { name: 'exit', gid: 1, x: 16, y: 16, width: 16, height: 40 },
    )
    const rows = await rowsOf(tmx({ orientation: 'isometric' }, layer('walls', EMPTY), objects))
    expect(rows.slice(0, 2)).toEqual(['..P..', '.X...'])
  })

  test('open the wall they stand in', async () => {
    const { rows, notes } = await open(maze, tmx({}, layer('walls', ROOM), objectLayer('exit', { x: 17, y: 1 })))
    expect(rows).toEqual(['#X###', '#..#.', '#.#P#', '#...#', '#####'])
    expect(notes).toContain('Opened 1 wall where a start, an exit or a ghost stands.')
  })
})

test.each([
  [tmx({ orientation: 'hexagonal' }, layer('a', ROOM)), /^sample:2:1: .*hexagonal.* no square maze/],
  [tmj({ orientation: 'staggered' }, jsonLayer('a', ROOM)), /staggered.* no square maze/],
  [tmx({ width: 1, height: 1 }, layer('full', ['#'])), /no floor.*"full"/],
  [tmx({}), /no layer of tiles/],
  [tmx({ width: 'wide' }, layer('a', ROOM)), /width "wide"/],
  [tmx({}, layer('a', ROOM, { height: 6 })), /^sample:4:1: The data holds 25 tiles, but .* 30/],
  [tmx({}, layer('a', ROOM), layer('walls', ROOM).replace('7,7', '7,x')), /^sample:10:3: Expected a tile id.*"x"/],
  [tmx({}, layer('a', ROOM).replace('7,7', '7,\n7'), '<b></c>'), /^sample:9:4: This is not valid XML/],
  [tmx({}, layer('a', ROOM)).slice(0, -40), /cut short/],
  [tmj({}, jsonLayer('a', ROOM)).replace('"map"', 'map'), /^sample:37:10: This is not valid JSON/],
  [tmj({}, jsonLayer('a', ROOM, { data: [7.05] })), /Expected a tile id.*"7.05"/],
  [tmj({}, jsonLayer('a', ROOM, { data: ['0', '7'] })), /^sample:8:12: .*one flat list of numbers/],
  [tmj({}, jsonLayer('a', ROOM, { data: [[0], [7]] })), /one flat list of numbers/],
  [tmx({ infinite: 1 }, chunkedLayer('a', [0, 0, ROOM]).replace('7,7', '7,x')), /^sample:6:3: Expected a tile id/],
  [tmx({ infinite: 1 }, chunkedLayer('a', [0, 0, ROOM]).replace('7,7', '7')), /^sample:5:1: The data holds 24/],
  [tmx({}, packedLayer('lzma', 'AAAA')), /Unknown compression "lzma"/],
  [tmx({}, packedLayer('', '*')), /not valid base64/],
  [tmx({}, packedLayer('zstd', ZSTD_ROOM.sized.slice(0, 40))), /zstd data is damaged/],
])('a faulty map is refused with its place and cause (%#)', async (file, message) => {
  expect(await refusal(maze, file)).toMatch(message)
})
