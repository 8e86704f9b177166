import { expect, test } from 'vitest'
import { game as maze } from '../../src/games/maze/game.ts'
import {
  base64,
  chunkedLayer,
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
} from './samples.ts'

const LARGEST = { width: 4096, height: 4096 }
const zeros = new Uint8Array(2 ** 22)
const zstd = (header: number[], blocks: number[]) =>
  base64(Uint8Array.from([0x28, 0xb5, 0x2f, 0xfd, ...header, ...blocks]))
/** 4,096 blocks, each a run of 128 kB. */
const runs = Array.from({ length: 4096 }, (_, block) => [block === 4095 ? 3 : 2, 0, 0x10, 0]).flat()
const nested = (depth: number) => '<group name="g">'.repeat(depth) + layer('walls', ROOM) + '</group>'.repeat(depth)
const wholeBoard = { x: 0, y: 0, width: 16 * 4096, height: 8 * 4096 }

test.each([
  ['a declared map size', tmx({ width: 4097 }, layer('a', ROOM)), /limit is 4096×4096/],
  ['a declared layer size', tmx({}, layer('a', ROOM, { height: 1e9 })), /limit is 4096×4096/],
  ['a declared Moving AI size', 'type octile\nheight 99999999999\nwidth 2\nmap\n..', /limit is 4096×4096/],
  ['far-flung chunks', tmx({ infinite: 1 }, chunkedLayer('a', [-2e9, 0, ROOM], [2e9, 0, ROOM])), /limit is 4096×4096/],
  [
    'a far-flung marker',
    tmx({ infinite: 1 }, chunkedLayer('a', [0, 0, ROOM]), objectLayer('exit', { x: 1e9 })),
    /limit is 4096×4096/,
  ],
  ['the total of all layers', tmx(LARGEST, packedLayer('zlib', 'AAAA').repeat(5)), /limit of 256 MB/],
  [
    'the total of all chunks',
    tmx({ infinite: 1 }, tag('layer', {}, tag('data', {}, tag('chunk', LARGEST).repeat(5)))),
    /limit of 256 MB/,
  ],
  ['a gzip bomb', tmx({}, packedLayer('gzip', base64(PACKERS.gzip(zeros)))), /limit of 100 bytes/],
  ['a zlib bomb', tmx({}, packedLayer('zlib', base64(PACKERS.zlib(zeros)))), /limit of 100 bytes/],
  ['a zstd bomb', tmx(LARGEST, packedLayer('zstd', zstd([0, 0x58], runs))), /limit of 67,108,864 bytes/],
  [
    'a zstd bomb that understates its size',
    tmx({}, packedLayer('zstd', zstd([0x20, 100], runs))),
    /limit of 100 bytes/,
  ],
  ['a declared zstd size', tmx({}, packedLayer('zstd', zstd([0xa0, 0, 0, 0, 0x70], runs))), /limit of 100 bytes/],
  ['XML entities', '<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map class="&b;"/>', /entities can expand/],
  ['XML nesting', tmx({}, nested(62)), /limit of 64/],
  ['XML nesting deeper than the stack', tmx({}, nested(50_000)), /limit of 64/],
  ['JSON nesting', `{"layers":[${'['.repeat(50_000)}`, /limit of 64/],
  ['a million tags', tmx({}, '<a/>'.repeat(1_000_000)), /limit of 1,000,000 tags/],
  ['endless text', tmj({ note: 'a'.repeat(2 ** 24) }), /limit of 16 MB/],
  ['overlapping shapes', tmx(LARGEST, objectLayer('walls', ...Array(9).fill(wholeBoard))), /limit of 67,108,864 cells/],
])('the limit on %s is named', async (_, file, message) => {
  expect(await refusal(maze, file)).toMatch(message)
})

test.each([
  [4097, 3],
  [3, 5000],
])('a text maze of %d×%d is refused with its true size', async (width, height) => {
  const text = `${'#'.repeat(width)}\n`.repeat(height).replace('##', 'PX')
  const { source } = await open(maze, text)
  expect(() => maze.readLevel(source)).toThrow(`The board is ${width}×${height}; the limit is 4096×4096.`)
})

test('nesting of exactly 64 loads', async () => {
  expect((await open(maze, tmx({}, nested(61)))).rows).toEqual(ROOM_PLAYED)
})
