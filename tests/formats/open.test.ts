import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { InputError } from '../../src/engine/errors.ts'
import { saveSimulation } from '../../src/engine/persistence/save.ts'
import { SEEDED, start } from '../support/games.ts'
import {
  base64,
  bytesOf,
  chunkedLayer,
  desktopSave,
  idsOf,
  jsonLayer,
  layer,
  lbreakoutLevel,
  movingAi,
  objectLayer,
  open,
  PACKERS,
  packedLayer,
  ROOM,
  refusal,
  tag,
  tmj,
  tmx,
  ZSTD_ROOM,
} from './samples.ts'

const games = await Promise.all(GAME_IDS.map(fetchGame))
const maze = await fetchGame('maze')
const MAZES = ['maze', 'monster-maze']
const HALL = ['#'.repeat(12), ...Array(6).fill('#..........#'), '#'.repeat(12)]
const HALL_SIZE = { width: 12, height: 8 }
const exit = { name: 'exit', x: 20, y: 10, width: 4, height: 4 }
const polygon = [0, 9, 30].map((x) => ({ x, y: x % 7 }))

const SAMPLES: [string, string[], string][] = [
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
  ['Moving AI', MAZES, movingAi(HALL)],
  ['LBreakout2', ['breakout'], `Version: 1\n${lbreakoutLevel('Zoë', 'Été', ['dc*#x'], ['b+w']).repeat(2)}`],
  ['save.txt', ['ecosystem'], desktopSave([1, 2, 3, 5, 2], [3, 4, 5, 9], [12, 10, 10, 10])],
]

const SAVED_FORMS: Record<string, (text: string) => string | Uint8Array> = {
  crlf: (text) => text.replaceAll('\n', '\r\n'),
  cr: (text) => text.replaceAll('\n', '\r'),
  byteOrderMark: (text) => `\ufeff${text}`,
  utf16: (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  utf16BigEndian: (text) => Buffer.from(text, 'utf16le').swap16(),
  windows1252: (text) => Buffer.from(text, 'latin1'),
  noFinalNewline: (text) => text.trimEnd(),
  emptyLinesAround: (text) => `\n \n${text}\n\n`,
  trailingSpaces: (text) => text.replaceAll('\n', ' \u00a0\n'),
}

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

describe.each(SAMPLES)('%s', (_, ids, text) => {
  test('builds a world in its own games, and tells the others whose it is', async () => {
    for (const game of games) {
      if (ids.includes(game.id))
        expect(start(game, { level: (await open(game, text)).source }).observe().status).toBe('playing')
      else expect(await refusal(game, text)).toMatch(/^sample: This is an? .*, which is for .* and not this game/)
    }
  })

  test.each(Object.keys(SAVED_FORMS))('reads the same with %s', async (form) => {
    const game = await fetchGame(ids[0])
    expect(await open(game, SAVED_FORMS[form](text))).toEqual(await open(game, text))
  })

  test('gives a good world or a message, however it is damaged', async () => {
    const words = fc.constantFrom(
      ...'|0|7|-1|99|1e99|.5|,|"|<|>|/|&|{|}|[|]|null|\n|-|<data>|<!--|__proto__|\\'.split('|'),
    )
    const files = damaged(
      Buffer.from(text),
      words.map((word) => Buffer.from(word)),
    )
    await fc.assert(fc.asyncProperty(fc.constantFrom(...ids), files, expectWorldOrMessage), { ...SEEDED, numRuns: 400 })
  })
})

test.each([
  ['gzip', base64(PACKERS.gzip(bytesOf(idsOf(ROOM)), { mtime: 0 }))],
  ['zlib', base64(PACKERS.zlib(bytesOf(idsOf(ROOM))))],
  ['zstd', ZSTD_ROOM.sized],
  ['zstd', ZSTD_ROOM.streamed],
])('damaged %s data gives a good world or a message', async (compression, data) => {
  const files = damaged(Buffer.from(data, 'base64'), fc.uint8Array({ maxLength: 2 }))
  const check = (bytes: Uint8Array) => expectWorldOrMessage('maze', tmx({}, packedLayer(compression, base64(bytes))))
  await fc.assert(fc.asyncProperty(files, check), { ...SEEDED, numRuns: 400 })
})

test("every shipped level passes through as the game's own text", async () => {
  for (const game of games) {
    for (const { text } of game.levels) expect(await open(game, text)).toMatchObject({ source: { text }, notes: [] })
  }
})

test.each([
  [saveSimulation(start(maze)), /a saved game/],
  ['version 1\n0\troom.map\t5\t5\t1\t1\t3\t3\t2.8\n', /a Moving AI scenario/],
  ['<?xml version="1.0"?>\n<tileset name="a" tilewidth="8"/>', /a Tiled tileset/],
  ['{ "name": "a", "tilecount": 4, "type": "tileset" }', /a Tiled tileset/],
  ['<template><tileset/><object/></template>', /a Tiled object template/],
  ['\ufeff \r\n', /an empty file/],
  ['```\nP.X\n```', /Markdown/],
  ['<!DOCTYPE html><html></html>', /XML or HTML/],
  ['// Harder\n{ "extraGhosts": 3 }', /If it is a config/],
  [Buffer.from('\x89PNG\r\n', 'latin1'), /a picture/],
  [PACKERS.gzip(Buffer.from('P.X')), /a gzip archive/],
  [Uint8Array.of(1, 2, 3, 0, 5, 6, 7, 8), /not a text file/],
])('a file that is no level is told what it is (%#)', async (file, message) => {
  expect(await refusal(maze, file)).toMatch(message)
})
