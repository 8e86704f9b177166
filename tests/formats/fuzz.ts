import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fetchGame } from '../../scripts/shipped.ts'
import { InputError } from '../../src/engine/errors.ts'
import { SEEDED, start } from '../support/games.ts'
import {
  base64,
  bytesOf,
  chunkedLayer,
  desktopSave,
  idsOf,
  intGrid,
  jsonLayer,
  layer,
  lbreakoutLevel,
  ldtk,
  movingAi,
  objectLayer,
  open,
  PACKERS,
  packedLayer,
  png,
  pngChunk,
  ROOM,
  rawPng,
  redraw,
  tag,
  tmj,
  tmx,
  ZSTD_ROOM,
} from './samples.ts'

const MAZES = ['maze', 'monster-maze']
const HALL = ['#'.repeat(12), ...Array(6).fill('#..........#'), '#'.repeat(12)]
const HALL_SIZE = { width: 12, height: 8 }
const exit = { name: 'exit', x: 20, y: 10, width: 4, height: 4 }
const polygon = [0, 9, 30].map((x) => ({ x, y: x % 7 }))

const marks = tag(
  'tileset',
  { firstgid: 7 },
  tag('tile', { id: 0 }, objectLayer('shapes', exit)),
  tag('tile', { id: 1, type: 'npc' }),
)
const oldMarks = [{ firstgid: 7, tiles: { 1: { type: 'start' } }, tileproperties: { 0: { collides: true } } }]
const sloping = [
  { type: 'wall', x: 40, y: 9, width: 30, height: 2, rotation: 30 },
  { template: 'spawn.tx', x: 99, y: 40 },
  { gid: 8, x: 130, y: 30 },
]
const entityInstances = [{ __identifier: 'Exit', px: [24, 32], __pivot: [0.5, 1], width: 16, height: 16 }]
const LETTERS = redraw('10SE', HALL.with(1, '#P.......X.#'))

export const TEXT_MAZES = [
  ['a maze in letters', `8 12\n${LETTERS}`],
  ['a spaced maze', LETTERS.replace(/\w(?=\w)/g, '$& ')],
  ['a matrix', LETTERS.replace(/\w(?=\w)/g, '$&,')],
  ['a matrix with tabs', LETTERS.replace(/\w(?=\w)/g, '$&\t')],
  ['posts', '+---+---+---+\n| S     |   |\n+---+   +   +\n| G         |\n+---+---+---+\n'],
  ['underscores', '   ___\n|_  | |\n|___  |\n'],
]

/** A sample of each format that is text, with the games that it is for. */
export const SAMPLES: [string, string[], string][] = [
  [
    'TMX',
    MAZES,
    tmx(HALL_SIZE, tag('group', { name: 'café', offsetx: 0 }, layer('walls', HALL)), objectLayer('o', exit)),
  ],
  ['infinite TMX', MAZES, tmx({ infinite: 1 }, chunkedLayer('a', [-12, 0, HALL], [0, 0, ROOM]))],
  [
    'TMJ',
    MAZES,
    tmj(HALL_SIZE, jsonLayer('walls', HALL), {
      type: 'objectgroup',
      name: 'walls',
      objects: [exit, { x: 1, y: 1, polygon }],
    }),
  ],
  ['TMX with marked tiles', MAZES, tmx(HALL_SIZE, marks, layer('ground', HALL), objectLayer('o', ...sloping))],
  [
    'old TMJ',
    MAZES,
    tmj({ ...HALL_SIZE, tilesets: oldMarks }, jsonLayer('a', HALL, { data: idsOf(HALL).map((id) => id || 2) })),
  ],
  ['LDtk', MAZES, ldtk([{ identifier: 'A', layerInstances: [intGrid('Walls', HALL, { entityInstances })] }])],
  ['Moving AI', MAZES, movingAi(HALL)],
  ['LBreakout2', ['breakout'], `Version: 1\n${lbreakoutLevel('Zoë', 'Été', ['dc*#x'], ['b+w']).repeat(2)}`],
  ['save.txt', ['ecosystem'], desktopSave([1, 2, 3, 5, 2], [3, 4, 5, 9], [12, 10, 10, 10])],
]

/** Cuts, repeats and overwrites parts of a file. */
function damaged(file: Uint8Array, insertions: fc.Arbitrary<Uint8Array>) {
  const edit = fc.tuple(fc.nat(file.length), fc.constantFrom(0, 1, 1, 2, 9, file.length), insertions)
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (bytes, [at, cut, added]) => Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]),
        file,
      ),
    )
}

async function expectWorldOrMessage(id: string, file: string | Uint8Array) {
  const game = await fetchGame(id)
  try {
    const { source } = await open(game, file)
    expect(game.audit(start(game, { level: source }).world)).toEqual([])
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    expect(error.message).toMatch(/^sample/)
  }
}

const WORDS = '|0|7|-1|99|1e99|.5|,|"|<|>|/|&|{|}|[|]|null|\n|-|<data>|<!--|__proto__|\\| |\t|+|#|;|😀'.split('|')

/** Declares a test for each reader, which must give a good world or a message for every file. */
export function fuzz(numRuns: number) {
  const holds = (files: fc.Arbitrary<string | Uint8Array>, ids = MAZES) =>
    fc.assert(fc.asyncProperty(fc.constantFrom(...ids), files, expectWorldOrMessage), { ...SEEDED, numRuns })
  const words = fc.constantFrom(...WORDS).map((word) => Buffer.from(word))
  const bytes = fc.uint8Array({ maxLength: 2 })

  test.each([...SAMPLES, ...TEXT_MAZES.map(([name, text]) => [name, MAZES, text])])('%s, damaged', (_, ids, text) =>
    holds(damaged(Buffer.from(text), words), ids),
  )

  test.each([
    ['gzip', base64(PACKERS.gzip(bytesOf(idsOf(ROOM)), { mtime: 0 }))],
    ['zlib', base64(PACKERS.zlib(bytesOf(idsOf(ROOM))))],
    ['zstd', ZSTD_ROOM.sized],
    ['zstd', ZSTD_ROOM.streamed],
  ])('%s data, damaged', (compression, data) =>
    holds(
      damaged(Buffer.from(data, 'base64'), bytes).map((packed) => tmx({}, packedLayer(compression, base64(packed)))),
    ),
  )

  test('any text of the symbols that mazes use', () => {
    const row = fc.string({ unit: fc.constantFrom(...'##  ..01+-|_,SEPX'), maxLength: 9 })
    return holds(fc.array(row, { maxLength: 7 }).map((rows) => rows.join('\n')))
  })

  test('a picture, damaged', () => holds(damaged(png(HALL), bytes)))

  // Checksums turn most damage away, so these have sound ones.
  test('any small picture', () => {
    const side = fc.integer({ min: 0, max: 9 })
    const shape = fc.tuple(side, side, fc.constantFrom(1, 2, 3, 8, 16), fc.constantFrom(0, 2, 3, 4, 6, 9), fc.nat(1))
    const extras = fc.subarray([pngChunk('PLTE', [0, 0, 0, 255, 255, 255]), pngChunk('tRNS', [0, 0])])
    const values = fc.array(fc.constantFrom(0, 0, 1, 255, 170), { minLength: 1, maxLength: 30 })
    return holds(
      fc.tuple(shape, extras, values).map(([[width, height, depth, colourType, interlace], chunks, pattern]) => {
        const rowLength = 1 + Math.ceil((width * depth * ([1, 0, 3, 1, 2, 0, 4][colourType] ?? 1)) / 8)
        const pixels = Array.from({ length: rowLength * height }, (_, at) =>
          at % rowLength ? pattern[at % pattern.length] : 0,
        )
        return rawPng({ width, height, depth, colourType, interlace }, pixels, ...chunks)
      }),
    )
  })
}
