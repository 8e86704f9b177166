import fc from 'fast-check'
import { expect, test } from 'vitest'
import { game as maze } from '../../src/games/maze/game.ts'
import { SEEDED } from '../support/games.ts'
import { base64, open, packedLayer, refusal, tmx, wallsIn } from './samples.ts'

const IDS = Array.from({ length: 400 }, (_, n) => (((n * n * n) % 101) % 7 < 3 ? 0 : 1 + ((n * n) % 13)))
/** `IDS` through `zstd -19`, which gives them compressed literals and tables of their own. */
const PACKED = Buffer.from(
  'KLUv/WRABd0FACKJCYxBEBIAABEAadIm+y904v3////7v9//udD/GpDE77PG4fGlf/1nW6hx1UoVZ1oDAEuCjEQPEhhIgBCACmKeEBQgAqlQszqK0Q9qA+PV2ile20jjEhEsdxjDrFt5xBSvpP8lNj9Eh8J3tVNyt/HGh7I29VJv33c66Q3mCF/rBFLK/unsm24l0H5g5LcEjRaXOhWSb+/xTpFcfXR5ID/nPxU20aau0Pp7TN3eOH3kdvVWjaQtLdUOXheeKSRR',
  'base64',
)
const WALLS = IDS.map((id) => (id ? '#' : '.')).join('')

const mapOf = (bytes: ArrayLike<number>, width = 20, height = 20) =>
  tmx({ width, height }, packedLayer('zstd', base64(Uint8Array.from(bytes))))
const wallsOf = async (map: string) => wallsIn((await open(maze, map)).rows).join('')
const frame = (header: number[], ...blocks: number[][]) => [0x28, 0xb5, 0x2f, 0xfd, ...header, ...blocks.flat()]
const LAST_RUN_OF_TWELVE = [0x63, 0, 0, 0]

test('a real frame unpacks', async () => {
  expect(await wallsOf(mapOf(PACKED))).toBe(WALLS)
})

test('raw and run blocks add up, whatever window the header asks for', async () => {
  expect(await wallsOf(mapOf(frame([0, 0xa0], [0x20, 0, 0, 1, 0, 0, 0], LAST_RUN_OF_TWELVE), 4, 1))).toBe('#...')
})

test.each([
  ['less than it declares', frame([0x20, 13], LAST_RUN_OF_TWELVE)],
  ['more than it declares', frame([0x20, 11], LAST_RUN_OF_TWELVE)],
  ['a wrong checksum', [...PACKED].with(-1, 0)],
  ['a second frame', [...PACKED, ...PACKED]],
  ['98,047 copies of 64 kB in one block', frame([0, 0], [0x55, 0, 0, 0x08, 1, 255, 255, 255, 0x54, 0, 0, 52, 1])],
  ['nothing in it', []],
])('a frame with %s is refused', async (_, bytes) => {
  expect(await refusal(maze, mapOf(bytes))).toMatch(/zstd data is damaged/)
})

test('a frame with any byte changed gives the same data or a message', async () => {
  const property = fc.asyncProperty(fc.nat(PACKED.length - 1), fc.nat(255), async (at, byte) => {
    const outcome = await wallsOf(mapOf([...PACKED].with(at, byte))).catch((error) => error.message)
    if (outcome !== WALLS) expect(outcome).toMatch(/zstd data is damaged/)
  })
  await fc.assert(property, { ...SEEDED, numRuns: 150 })
})
