import { deflateSync, gzipSync, zlibSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { readConfigFile } from '../../src/engine/config/config-file.ts'
import { readAssignment } from '../../src/engine/config/settings.ts'
import { MEGABYTE } from '../../src/engine/limits.ts'
import { unpack } from '../../src/engine/persistence/compression.ts'
import { Random } from '../../src/engine/random.ts'
import { decodeText } from '../../src/engine/text/decode.ts'
import { parseJson } from '../../src/engine/text/json.ts'
import { writeGridLevel } from '../../src/engine/text/write-grid.ts'
import { game } from './support.ts'

describe('text levels', () => {
  const clean = '; title: Café\n; endless: true\n#P.#\n.N..\nX...\n'
  const read = (bytes) => game.readLevel({ name: 'a.txt', text: decodeText(Buffer.from(bytes), 'a.txt') })

  test.each([
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['a byte-order mark', `\ufeff${clean}`],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(clean.replace('.N', '\u00a0N'), 'latin1')],
    ['no final newline', clean.trim()],
    ['empty lines around it', `\n \n${clean}\n  \n`],
    ['non-breaking and trailing spaces, and short rows', clean.replaceAll('.', '\u00a0').replaceAll('\n', '  \n')],
    ['other letter case', clean.replace(/[PNX]/g, (letter) => letter.toLowerCase()).replace('endless', 'ENDLESS')],
    ['comments', clean.replace('X', '; see https://example.com\nX')],
  ])('%s reads as the clean file', (_, bytes) => expect(writeGridLevel(read(bytes), game.legend)).toBe(clean))

  test('Windows-1252 keeps its punctuation', () => expect(decodeText(Uint8Array.of(0x93, 0x80), 'a')).toBe('“€'))

  test('UTF-8 prose with one accent keeps it', () => {
    const prose = 'take the key\nopen the door\ngo to the café\ntake the lamp and the rope\n'
    expect(decodeText(Buffer.from(prose), 'a')).toBe(prose)
  })

  test('a title cannot drive a terminal', () => expect(read('; title: \x1b[2J\nPX').title).toBe('\ufffd[2J'))

  test.each([
    ['\nP\tX', /^a.txt:2:2: A tab/],
    ['PX\r\n.😀', /^a.txt:2:2: Unknown symbol "😀"/],
    ['My maze\nPX', /^a.txt:1:2: .*start it with ";"/],
    ['; endles: 1\nPX', /^a.txt:1:3: .*Did you mean "endless"/],
    ['; ticksPerSecond: 99\nPX', /^a.txt:1:3: .*from 0.5 to 60/],
    ['PX\0\x01\x02\x03\x04\x05', /not a text file/],
    [Buffer.from(clean, 'utf16le'), /UTF-16 with no byte-order mark/],
    ['PX\n'.repeat(4097), /^a.txt:4097: .*limit is 4096×4096/],
  ])('a bad one is explained (%#)', (text, message) => expect(() => read(text)).toThrow(message))

  test('a huge file is refused', () => {
    expect(() => decodeText(new Uint8Array(64 * MEGABYTE + 1), 'a')).toThrow('limit of 64 MB')
  })
})

test('JSON may have comments, and a fault gets its place', () => {
  expect(parseJson('// a\n{ "b": [1, 2,], }', 'a.json')).toEqual({ b: [1, 2] })
  expect(() => parseJson('{\n "b" 1 }', 'a.json')).toThrow('a.json:2:6: This is not valid JSON: colon expected.')
  expect(() => parseJson('', 'a.json')).toThrow('not valid JSON')
  expect(() => parseJson('['.repeat(1e5), 'a.json')).toThrow('nested deeper')
})

describe('settings', () => {
  const read = (text) => readConfigFile(game.config, text, 'c.json')

  test.each([
    ['MODE=RealTime', 'mode', 'realtime'],
    ['ticksPerSecond = 3/2', 'ticksPerSecond', 1.5],
    ['extraGhosts=1e3', 'extraGhosts', 1000],
    ['colors.wall=ABC', 'colors.wall', '#aabbcc'],
  ])('reads %s', (text, key, value) => expect(readAssignment(game.config, text)).toEqual({ key, value }))

  test.each(['width=', 'width=4.5', 'width=0x10', 'width=1/0', 'endless=maybe', 'colors.wall=red'])(
    'refuses %s',
    (text) => expect(() => readAssignment(game.config, text)).toThrow('must be'),
  )

  test('a config file may have comments, trailing commas, and nested or dotted keys', () => {
    const text = '\ufeff// mine\r\n{ "width": 9, /* ! */ "colors": { "wall": "#000000", }, "colors.exit": "#fff", }'
    expect(read(text)).toEqual({ width: 9, 'colors.wall': '#000000', 'colors.exit': '#ffffff' })
  })

  test.each([
    ['', /^c.json:1:1: This is not valid JSON/],
    ['[]', /is a JSON object/],
    ['{\n "widht": 9 }', /^c.json:2:2: .*Did you mean "width"/],
    ['{ "width": null }', /from 3 to 4096/],
    ['{ "width": [9] }', /not a list or an object/],
    ['{ "__proto__": { "width": 9 } }', /Unknown config key/],
    ['['.repeat(100_000), /limit of 64/],
  ])('a bad config file is explained (%#)', (text, message) => expect(() => read(text)).toThrow(message))
})

describe('unpack', () => {
  const random = new Random('noise')
  const noise = Uint8Array.from({ length: 8200 }, () => random.bits())

  test.each([zlibSync, gzipSync])('reads data that ends anywhere near the edge of a piece (%#)', (pack) => {
    for (let length = 8160; length <= noise.length; length++) {
      const data = noise.subarray(0, length)
      expect(Buffer.compare(unpack(pack(data)), data)).toBe(0)
    }
    expect(() => unpack(pack(noise).subarray(0, 4000))).toThrow('cut short')
  })

  test.each([zlibSync, gzipSync])('reads the smallest and the largest sums (%#)', (pack) => {
    for (const data of [new Uint8Array(0), new Uint8Array(100_000).fill(255)]) {
      expect(Buffer.compare(unpack(pack(data)), data)).toBe(0)
    }
  })

  test.each([zlibSync, gzipSync])('no flipped bit and no lost ending gives other data (%#)', (pack) => {
    const data = noise.slice(0, 200).map((byte) => byte & 3)
    const packed = pack(data)
    const outcomeOf = (bytes) => {
      try {
        return Buffer.compare(unpack(bytes), data) === 0 ? 'the same' : 'other data'
      } catch (error) {
        return error.message
      }
    }
    const refusal = 'The compressed data is damaged or cut short.'
    for (let at = 0; at < packed.length; at++) {
      expect(outcomeOf(packed.subarray(0, at))).toBe(refusal)
      for (let bit = 0; bit < 8; bit++) {
        expect(['the same', refusal]).toContain(outcomeOf(packed.with(at, packed[at] ^ (1 << bit))))
      }
    }
  })

  test('bare deflate data, which has no checksum, is refused', () => {
    expect(() => unpack(deflateSync(noise))).toThrow('damaged')
  })
})
