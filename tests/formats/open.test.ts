import { describe, expect, test } from 'vitest'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { saveSimulation } from '../../src/engine/persistence/save.ts'
import { start } from '../support/games.ts'
import { fuzz, SAMPLES, TEXT_MAZES } from './fuzz.ts'
import { open, PACKERS, refusal } from './samples.ts'

const games = await Promise.all(GAME_IDS.map(fetchGame))
const maze = await fetchGame('maze')
const SAVED_FORMS: Record<string, (text: string) => string | Uint8Array> = {
  crlf: (text) => text.replaceAll('\n', '\r\n'),
  cr: (text) => text.replaceAll('\n', '\r'),
  byteOrderMark: (text) => `\ufeff${text}`,
  utf16: (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  utf16BigEndian: (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  windows1252: (text) => Buffer.from(text, 'latin1'),
  noFinalNewline: (text) => text.trimEnd(),
  emptyLinesAround: (text) => `\n \n${text}\n\n`,
  trailingSpaces: (text) => text.replaceAll('\n', ' \u00a0\n'),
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
})

test.each(TEXT_MAZES)('%s reads the same however it was saved', async (_, text) => {
  const { rows } = await open(maze, text)
  for (const save of Object.values(SAVED_FORMS)) expect((await open(maze, save(text))).rows).toEqual(rows)
})

describe('damage', () => fuzz(40))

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
  [Buffer.from('\x89PNG\r\n', 'latin1'), /picture is damaged/],
  [Buffer.from('GIF89a'), /a picture in GIF/],
  [PACKERS.gzip(Buffer.from('P.X')), /a gzip archive/],
  [Uint8Array.of(1, 2, 3, 0, 5, 6, 7, 8), /not a text file/],
])('a file that is no level is told what it is (%#)', async (file, message) => {
  expect(await refusal(maze, file)).toMatch(message)
})
