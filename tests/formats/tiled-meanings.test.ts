// Tiled as the makers of Phaser games use it: what tiles, objects and layers say of themselves.
import { describe, expect, test } from 'vitest'
import { game as maze } from '../../src/games/maze/game.ts'
import { jsonLayer, layer, MAZE, objectLayer, open, refusal, tag, tmj, tmx, wallsIn } from './samples.ts'

const SIZE = { width: 7, height: 5, tilewidth: 16, tileheight: 16 }
const BARE = wallsIn(MAZE)
const ROOM = ['#######', '#.....#', '#.....#', '#.....#', '#######']
const rowsOf = async (file: string, settings = {}, beside = {}) => (await open(maze, file, settings, beside)).rows
const wallsOf = async (...given: Parameters<typeof rowsOf>) => wallsIn(await rowsOf(...given))
const at = (x: number, y: number, more = {}) => ({ x: 16 * x, y: 16 * y, width: 16, height: 16, ...more })
const objects = (name: string, ...list: object[]) => ({ type: 'objectgroup', name, objects: list })
/** A layer in which a digit is that tile, `#` is tile 1, and anything else is `floor`. */
const ids = (rows: string[], floor = 0) => [...rows.join('')].map((cell) => Number(cell) || (cell === '#' ? 1 : floor))
const tiles = (name: string, rows: string[], floor = 0) => jsonLayer(name, rows, { data: ids(rows, floor) })
const xmlTiles = (name: string, rows: string[], floor = 0) =>
  tag('layer', { name }, tag('data', { encoding: 'csv' }, ids(rows, floor).join()))
const marking = (tile: object, firstgid = 1) => ({ ...SIZE, tilesets: [{ firstgid, tiles: [{ id: 0, ...tile }] }] })
const flag = (name: string, value: unknown = true) => ({ properties: [{ name, type: 'bool', value }] })
const TRIMMED = BARE.with(2, '#.#2..#')

describe('marked tiles', () => {
  test.each([
    ...['collides', 'ge_collide', 'Collision', 'isSolid', 'blocked'].map((name) => flag(name)),
    flag('collides', 'true'),
    { type: 'wall' },
    { class: 'Solid' },
    { objectgroup: { objects: [at(0, 0)] } },
  ])('are the only walls, marked by %j', async (tile) => {
    expect(await wallsOf(tmj(marking(tile), tiles('ground', BARE, 2)))).toEqual(BARE)
    expect(await wallsOf(tmj(marking(tile), tiles('walls', TRIMMED)))).toEqual(BARE)
  })

  test('count across layers, whatever those are called, and a false property marks nothing', async () => {
    const [upper, lower] = [
      BARE.map((row, y) => (y < 2 ? row : '.......')),
      BARE.map((row, y) => (y < 2 ? '.......' : row)),
    ]
    const layers = [
      tiles('Below Player', upper, 2),
      tiles('World', lower),
      tiles(
        'Above Player',
        BARE.map(() => '3333333'),
      ),
    ]
    expect(await wallsOf(tmj(marking(flag('collides')), ...layers))).toEqual(BARE)
    expect(await refusal(maze, tmj(marking(flag('collides', false)), ...layers))).toMatch(/--set wallLayer/)
  })

  test('do not undo a collision layer whose own tile nobody marked', async () => {
    const barrel = tiles(
      'props',
      ROOM.map((_, y) => (y === 1 ? '...9...' : '.......')),
    )
    expect(await wallsOf(tmj(marking(flag('collides'), 9), barrel, tiles('Collisions', ROOM)))).toEqual(
      ROOM.with(1, '#..#..#'),
    )
  })

  test('yield to wallTiles', async () => {
    const file = tmj(marking(flag('collides')), tiles('walls', TRIMMED))
    for (const wallTiles of ['all', '1-2', '[2, 1]'])
      expect(await wallsOf(file, { wallTiles })).toEqual(BARE.with(2, '#.##..#'))
    expect((await open(maze, file)).guesses[1]).toMatchObject({ key: 'wallTiles', choices: ['1', 'all', '2'] })
    expect(await refusal(maze, file, { wallTiles: '5' })).toMatch(/The tiles are 1-2/)
    expect(await refusal(maze, file, { wallTiles: 'some' })).toMatch(/must be "all" or tile numbers/)
  })

  test('may be starts and exits, by their class', async () => {
    const classes = ['wall', 'start', 'exit'].map((type, id) => tag('tile', { id, type }))
    const file = tmx(
      SIZE,
      tag('tileset', { firstgid: 1 }, ...classes),
      xmlTiles('Tile Layer 1', ROOM.with(1, '#2...3#')),
    )
    expect(await rowsOf(file)).toEqual(ROOM.with(1, '#P...X#'))
  })

  test('are read from before Tiled 1.2, when tiles and properties were objects', async () => {
    const tilesets = [{ firstgid: 1, tiles: { 2: { type: 'start' } }, tileproperties: { 0: { collides: true } } }]
    const rows = await rowsOf(tmj({ ...SIZE, tilesets }, tiles('a', TRIMMED), objects('o', at(3, 3, { gid: 3 }))))
    expect([wallsIn(rows), rows[2][3]]).toEqual([BARE, 'P'])
  })
})

describe('a tileset in a file of its own', () => {
  const map = (source: string) => tmx(SIZE, tag('tileset', { firstgid: 1, source }), xmlTiles('walls', TRIMMED))
  const xml = tag(
    'tileset',
    {},
    tag('tile', { id: 0 }, tag('properties', {}, tag('property', { name: 'collides', value: true }))),
  )

  test('is read, in XML or JSON', async () => {
    const json = JSON.stringify({ type: 'tileset', tiles: [{ id: 0, ...flag('collides') }] })
    expect(await wallsOf(map('../art/t.tsx'), {}, { '../art/t.tsx': xml })).toEqual(BARE)
    expect(await wallsOf(map('t.tsj'), {}, { 't.tsj': json })).toEqual(BARE)
  })

  test('gets a note if it is missing or damaged, and no other kind of file is read', async () => {
    const notesOf = async (source: string, beside: object) =>
      (await open(maze, map(source), {}, beside)).notes.join(' ')
    expect(await notesOf('art/t.tsx', {})).toMatch(/Did without "t.tsx"/)
    expect(await notesOf('t.tsx', { 't.tsx': xml.slice(0, 30) })).toMatch(/cannot be read. t.tsx:.* cut short/)
    expect(await notesOf('diary.txt', { 'diary.txt': xml })).toMatch(/Did without "diary.txt"/)
  })
})

describe('a layer with no empty cell', () => {
  test('has the tiles of its border for walls', async () => {
    expect(await wallsOf(tmj(SIZE, tiles('board', BARE, 2)))).toEqual(BARE)
    expect(await wallsOf(tmj(SIZE, tiles('board', BARE.with(0, '3444445'), 2)))).toEqual(BARE)
  })

  test('is otherwise refused with the reason and the other layers', async () => {
    const file = tmj(SIZE, tiles('ground', BARE, 1), tiles('trees', BARE))
    const error = await open(maze, file, { wallLayer: 'ground' }).catch((thrown) => thrown)
    expect(error).toMatchObject({ problem: expect.stringMatching(/no floor.*"ground"/), choices: [{ label: 'trees' }] })
  })
})

describe('names', () => {
  const exit = at(5, 3, { name: 'exit' })
  const trailers = ['', 's', ' 2', '_layer', 'Start', 'Spawn', ' Point', 'Position', '-Spawn-Location']
  const meanings = {
    start: 'P',
    player: 'P',
    hero: 'P',
    spawn: 'P',
    exit: 'X',
    goal: 'X',
    finish: 'X',
    ghost: 'N',
    npc: 'N',
    wall: '#',
  }

  test.each(Object.entries(meanings))(
    '%s places %s, as an object, a class or a layer, in each of its forms',
    async (word, symbol) => {
      for (const name of [word.toUpperCase(), ...trailers.map((trailer) => word + trailer)]) {
        const marked = ROOM.map((_, y) => (y === 2 ? '...#...' : '.......'))
        for (const marker of [
          objects('o', at(3, 2, { name })),
          objects('o', at(3, 2, { type: name })),
          objects(name, at(3, 2)),
          tiles(name, marked),
        ]) {
          expect((await rowsOf(tmj(SIZE, tiles('walls', ROOM), marker, objects('o', exit))))[2][3], name).toBe(symbol)
        }
      }
    },
  )

  test.each(['collision', 'Colliders', 'blockedLayer', 'Obstacles', 'solid'])('%s is a wall layer', async (name) => {
    expect(await wallsOf(tmj(SIZE, tiles('grass', ROOM, 1), tiles(name, BARE)))).toEqual(BARE)
  })

  test('so is a layer with the property collides', async () => {
    expect(await wallsOf(tmj(SIZE, tiles('a', ROOM), { ...tiles('b', BARE), ...flag('collides') }))).toEqual(BARE)
  })

  test('a spawn is a start only if it is of nothing else, and the map has no other', async () => {
    const things = [
      at(1, 1, { name: 'player' }),
      at(2, 1, { name: 'Spawn' }),
      at(3, 1, { name: 'ghost', type: 'spawn' }),
      exit,
    ]
    expect((await rowsOf(tmj(SIZE, tiles('walls', ROOM), objects('o', ...things))))[1]).toBe('#P.N..#')
  })

  test("an object's own class wins over its layer's name", async () => {
    const patrol = objects(
      'NPC1',
      at(5, 1, { type: 'npc' }),
      at(4, 2, { name: '1', type: 'route' }),
      at(3, 2, { type: 'route' }),
    )
    const ends = objects('o', at(1, 1, { name: 'start' }), exit)
    expect(await rowsOf(tmj(SIZE, tiles('walls', BARE), ends, patrol))).toEqual(MAZE.with(1, '#P..#N#'))
  })
})

describe('cells with no tile', () => {
  const inVoid = (rows: string[]) => [...rows.map((row) => `${row}.....`), ...Array(3).fill('.'.repeat(12))]
  const map = (ground: string) =>
    tmj(
      { ...SIZE, width: 12, height: 8 },
      tiles(ground, inVoid(ROOM.map(() => '2222222'))),
      tiles('walls', inVoid(ROOM)),
    )

  test.each(['Ground', 'Tile Layer 1'])('are outside when the layer %s shows the inside', async (ground) => {
    const rows = await rowsOf(map(ground))
    expect(rows.slice(1, 4).join('')).toMatch(/^#X.*P#{6}$/)
    expect(rows.join('').replaceAll('#', '')).toHaveLength(15)
    expect((await rowsOf(map(ground), { emptyCells: 'floor' }))[7]).not.toContain('#')
  })

  test('are floor when the ground is only patches', async () => {
    expect(await wallsOf(tmj(SIZE, tiles('floor', ROOM.with(2, '#.2.2.#')), tiles('walls', ROOM)))).toEqual(ROOM)
  })
})

describe('objects', () => {
  const walled = (...list: string[]) =>
    tmx(SIZE, tag('tileset', { firstgid: 5, source: 't.tsx' }), layer('walls', ROOM), ...list)

  test('of the class wall are walls in any layer', async () => {
    const file = walled(objectLayer('Object Layer 1', at(3, 1, { type: 'wall', height: 32 })))
    expect(await wallsOf(file)).toEqual(ROOM.with(1, '#..#..#').with(2, '#..#..#'))
  })

  test('take their class, tile and size from their template', async () => {
    const template = tag(
      'template',
      {},
      tag('tileset', { firstgid: 1, source: '../t.tsx' }),
      tag('object', { gid: 2, width: 16, height: 16 }),
    )
    const beside = { 'parts/a.tx': template, 't.tsx': tag('tileset', {}, tag('tile', { id: 1, type: 'player' })) }
    expect((await rowsOf(walled(objectLayer('o', { template: 'parts/a.tx', x: 32, y: 48 })), {}, beside))[2][2]).toBe(
      'P',
    )
  })

  test('whose template is missing leave the wall whole, with a note', async () => {
    const { rows, notes } = await open(maze, walled(objectLayer('o', { template: 'start.tx', x: 16, y: 64 })))
    expect([rows[3][1], wallsIn(rows)]).toEqual(['P', ROOM])
    expect(notes.join(' ')).toMatch(/template's size is unknown/)
  })

  test.each([
    ['top', 32, 32],
    ['center', 48, 48],
    ['bottomleft', 48, 80],
    ['unspecified', 64, 64],
  ])('on an isometric map follow the alignment %s', async (objectalignment, x, y) => {
    const map = { ...SIZE, orientation: 'isometric', tilewidth: 64, tileheight: 32 }
    const start = objectLayer('start', { gid: 2, x, y, width: 64, height: 32 })
    expect(
      (await rowsOf(tmx(map, tag('tileset', { firstgid: 1, objectalignment }), layer('walls', ROOM), start)))[1][1],
    ).toBe('P')
  })

  test.each([
    [{ x: 0, y: 74, width: 104, height: 3, rotation: -45 }, ['....#', '...#.', '..#..', '.#...', '#....']],
    [{ x: 4, y: 2, width: 104, height: 3, rotation: 45 }, ['#....', '.#...', '..#..', '...#.', '....#']],
  ])('that slope make a wall the way that they slope', async (bar, walls) => {
    expect(await wallsOf(tmx({ ...SIZE, width: 5 }, objectLayer('walls', bar)))).toEqual(walls)
  })

  test("along the map's edge wall all four sides", async () => {
    const line = tag('object', { x: 0, y: 0 }, tag('polyline', { points: '0,0 112,0 112,80 0,80 0,0' }))
    expect(await wallsOf(tmx(SIZE, tag('objectgroup', { name: 'collision' }, line)))).toEqual(ROOM)
  })
})
