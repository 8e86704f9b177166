import { expect, test } from 'vitest'
import { game as maze } from '../../src/games/maze/game.ts'
import { open, png, pngChunk, rawPng, refusal, wallsIn } from './samples.ts'

const DRAWN = ['#.#####', '#...#.#', '#.#...#', '#.#.#.#', '#####.#']
const PLAYED = ['#P#####', '#...#.#', '#.#...#', '#.#.#.#', '#####X#']
const rowsOf = async (file: Uint8Array, settings = {}) => (await open(maze, file, settings)).rows
const inverted = (rows: string[]) => rows.map((row) => row.replace(/./g, (cell) => (cell === '#' ? '.' : '#')))

/** `DRAWN`, with each pixel written as these bits. */
function pixelsOf(wall: string, floor: string) {
  return DRAWN.flatMap((row) => {
    const bits = row.replace(/./g, (cell) => (cell === '#' ? wall : floor))
    return [0, ...bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2))]
  })
}

test.each([1, 2, 7])('the two gaps in the border are the start and the exit, at a scale of %d', async (scale) => {
  const { rows, notes } = await open(maze, png(DRAWN, scale))
  expect(rows).toEqual(PLAYED)
  expect(notes).toContain(`Each cell is ${scale}×${scale} pixels.`)
})

const [ONES, ZEROS] = ['1'.repeat(8), '0'.repeat(8)]
test.each([
  ['one bit a pixel', rawPng({}, pixelsOf('0', '1'))],
  ['four bits', rawPng({ depth: 4 }, pixelsOf('0001', '1110'))],
  ['sixteen bits', rawPng({ depth: 16 }, pixelsOf(ZEROS + ONES, ONES + ZEROS))],
  ['a palette', rawPng({ depth: 2, colourType: 3 }, pixelsOf('01', '00'), pngChunk('PLTE', [255, 255, 255, 9, 9, 9]))],
  [
    'a clear colour',
    rawPng({ colourType: 3 }, pixelsOf('1', '0'), pngChunk('PLTE', Array(6).fill(0)), pngChunk('tRNS', [0])),
  ],
  ['clear floor', rawPng({ depth: 8, colourType: 4 }, pixelsOf(ZEROS + ONES, ZEROS + ZEROS))],
  ['a profile that is no use here', rawPng({}, pixelsOf('0', '1'), pngChunk('iCCP', [1, 2, 3]))],
])('a picture with %s reads the same', async (_, file) => {
  expect(await rowsOf(file)).toEqual(PLAYED)
})

test('a margin is left out, and the shade that makes the outer wall is the wall', async () => {
  const blank = '.'.repeat(10)
  expect(await rowsOf(png([blank, ...DRAWN.map((row) => `..${row}.`), blank], 3))).toEqual(PLAYED)
  expect(await rowsOf(png(inverted(DRAWN), 2))).toEqual(PLAYED)
})

test('thin walls between wide rooms become a cell each', async () => {
  const widen = <Item>(items: Item[]) => items.flatMap((item, index) => Array<Item>(index % 2 ? 7 : 2).fill(item))
  expect(await rowsOf(png(widen(DRAWN.map((row) => widen([...row]).join('')))))).toEqual(PLAYED)
})

test('a green and a red cell are the ends, but a line of red is only a solution', async () => {
  expect((await rowsOf(png(['#####', '#G.R#', '##.##', '#####'], 2)))[1]).toBe('#P.X#')
  expect(await rowsOf(png(['#R#####', '#RRR#.#', '#.#RRR#', '#.#.#R#', '#####R#']))).toEqual(PLAYED)
})

test('the scale and the shade yield to their keys', async () => {
  expect(await rowsOf(png(DRAWN, 4), { cellPixels: 2 })).toHaveLength(10)
  const closed = ['#######', '#...#.#', '#.#...#', '#.#.#.#', '#######']
  expect(wallsIn(await rowsOf(png(inverted(closed)), { wallShade: 'light' }))).toEqual(closed)
})

test.each([
  ['a photograph', rawPng({ depth: 8, height: 1 }, [0, 0, 110, 120, 130, 140, 150, 255]), /a picture, but no maze/],
  ['a blank page', png(['...', '...']), /a picture, but no maze/],
  ['a file cut short', png(DRAWN).subarray(0, 60), /damaged or cut short/],
  ['too few pixels', rawPng({ height: 6 }, pixelsOf('0', '1')), /damaged or cut short/],
  ['a bomb', rawPng({}, new Uint8Array(2 ** 22)), /damaged or cut short/],
  ['a declared size', rawPng({ width: 9000, height: 9000 }, [0]), /limit of 256 MB/],
  ['too many cells', rawPng({ width: 4104, height: 1 }, [0, ...Array(513).fill(0b10010110)]), /limit is 4096×4096/],
  ['interlaced bits', rawPng({ interlace: 1 }, [0]), /without interlacing/],
])('%s is refused', async (_, file, message) => {
  expect(await refusal(maze, file)).toMatch(message)
})
