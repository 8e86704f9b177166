import fc from 'fast-check'
import { expect, test } from 'vitest'
import { InputError } from '../../src/engine/errors.ts'
import { checkUnpackedSize } from '../../src/engine/limits.ts'
import { frameChecksum } from '../../src/formats/zstd/checksum.ts'
import { unpackZstd } from '../../src/formats/zstd/unpack.ts'
import { SEEDED } from '../support/games.ts'
import { bytesOf } from './samples.ts'

const IDS = Array.from({ length: 400 }, (_, n) => (((n * n * n) % 101) % 7 < 3 ? 0 : 1 + ((n * n) % 13)))
/** `IDS` through `zstd -19`, which gives them compressed literals and tables of their own. */
const PACKED = Buffer.from(
  'KLUv/WRABd0FACKJCYxBEBIAABEAadIm+y904v3////7v9//udD/GpDE77PG4fGlf/1nW6hx1UoVZ1oDAEuCjEQPEhhIgBCACmKeEBQgAqlQszqK0Q9qA+PV2ile20jjEhEsdxjDrFt5xBSvpP8lNj9Eh8J3tVNyt/HGh7I29VJv33c66Q3mCF/rBFLK/unsm24l0H5g5LcEjRaXOhWSb+/xTpFcfXR5ID/nPxU20aau0Pp7TN3eOH3kdvVWjaQtLdUOXheeKSRR',
  'base64',
)

const unpack = (bytes: ArrayLike<number>) => unpackZstd(Uint8Array.from(bytes), checkUnpackedSize)
const frame = (header: number[], ...blocks: number[][]) => [0x28, 0xb5, 0x2f, 0xfd, ...header, ...blocks.flat()]
const LAST_RUN_OF_THREE = [0x1b, 0, 0, 9]

test('a real frame unpacks', () => {
  expect(unpack(PACKED)).toEqual(bytesOf(IDS))
})

test.each([
  ['a', 0xa98c6e5b],
  ['abc', 0xad770999],
  ['Nobody inspects the spammish repetition', 0x8a378bf1],
])('the checksum of "%s" is the published one', (text, checksum) => {
  expect(frameChecksum(Buffer.from(text))).toBe(checksum)
})

test('raw and run blocks add up, whatever window the header asks for', () => {
  expect([...unpack(frame([0, 0xa0], [0x10, 0, 0, 1, 2], LAST_RUN_OF_THREE))]).toEqual([1, 2, 9, 9, 9])
})

test.each([
  ['less than it declares', frame([0x20, 4], LAST_RUN_OF_THREE)],
  ['more than it declares', frame([0x20, 2], LAST_RUN_OF_THREE)],
  ['a wrong checksum', [...PACKED].with(-1, 0)],
  ['a second frame', [...PACKED, ...PACKED]],
  ['98,047 copies of 64 kB in one block', frame([0, 0], [0x55, 0, 0, 0x08, 1, 255, 255, 255, 0x54, 0, 0, 52, 1])],
])('a frame with %s is refused', (_, bytes) => {
  expect(() => unpack(bytes)).toThrow(/zstd data is damaged/)
})

test('a frame with any byte changed gives the same data or a message', () => {
  const property = fc.property(fc.nat(PACKED.length - 1), fc.nat(255), (at, byte) => {
    try {
      expect(unpack([...PACKED].with(at, byte))).toEqual(bytesOf(IDS))
    } catch (error) {
      if (!(error instanceof InputError)) throw error
    }
  })
  fc.assert(property, { ...SEEDED, numRuns: 1000 })
})
