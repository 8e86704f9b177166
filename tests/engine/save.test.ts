import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { InputError } from '../../src/engine/errors.ts'
import { MEGABYTE } from '../../src/engine/limits.ts'
import { unpack } from '../../src/engine/persistence/compression.ts'
import { hashBytes } from '../../src/engine/persistence/hash.ts'
import { loadSimulation, saveSimulation } from '../../src/engine/persistence/save.ts'
import { readSaveFile, SAVE_VERSION, writeSaveFile } from '../../src/engine/persistence/save-file.ts'
import { writeValues } from '../../src/engine/persistence/snapshot.ts'
import { playBot } from '../../src/engine/simulation/bots.ts'
import { createFrame } from '../../src/engine/simulation/frame.ts'
import { SEEDED, sendAll } from '../support/games.ts'
import { game, hash, haunted } from './support.ts'

const played = sendAll(haunted(), ['wait', 'tick 3'])
played.bookmark = played.checkpoint()
const good = saveSimulation(played)
const load = (bytes) => loadSimulation(game, readSaveFile(bytes, 'a.myriad'))
const sealed = (packed) => Buffer.concat([Buffer.from(`MYRIAD-SAVE ${SAVE_VERSION} ${hashBytes([packed])}\n`), packed])

function edited(change) {
  const saved = readSaveFile(good, 'a.myriad')
  change(saved)
  return writeSaveFile(saved)
}

function expectGoodWorldOrMessage(bytes) {
  let simulation: ReturnType<typeof load>
  try {
    simulation = load(bytes)
  } catch (error) {
    return expect(error).toBeInstanceOf(InputError)
  }
  sendAll(simulation, ['next', 'right', 'tick 2', 'undo', 'redo']).observe({ entities: true })
  simulation.script()
  if (simulation.bookmark) simulation.resume(simulation.bookmark)
  game.paint(simulation.world, createFrame())
  expect(hash(load(saveSimulation(simulation)))).toBe(hash(simulation))
}

test('a save cut short or changed at any byte is refused', () => {
  expect(hash(load(good))).toBe(hash(played))
  for (let at = 0; at < good.length; at++) {
    expect(() => load(good.subarray(0, at))).toThrow(InputError)
    expect(() => load(good.with(at, good[at] ^ 4))).toThrow(InputError)
  }
})

test('nonsense in any field, under a good checksum, gives a world that plays and saves, or a message', () => {
  const body = Buffer.from(unpack(good.subarray(good.indexOf(10) + 1)))
  const [header, arrays] = [body.subarray(0, body.indexOf(10)).toString(), body.subarray(body.indexOf(10))]
  const seal = (text, bytes) => sealed(deflateSync(Buffer.concat([Buffer.from(text), bytes])))
  for (const { 0: value, index } of header.matchAll(/(?<=[:[,])(-?\d+|true|false|"[^"]*"(?!:))/g)) {
    for (const junk of ['-1', '0', '7', '0.5', '9007199254740991', 'null', '"x"']) {
      expectGoodWorldOrMessage(seal(header.slice(0, index) + junk + header.slice(index + value.length), arrays))
    }
  }
  const check = fc.property(fc.integer({ min: 1, max: arrays.length - 1 }), fc.nat(255), (at, byte) => {
    expectGoodWorldOrMessage(seal(header, arrays.with(at, byte)))
  })
  fc.assert(check, { ...SEEDED, numRuns: 150 })
})

test('a bookmark from a different world is refused', () => {
  const bytes = edited((saved) => Object.assign(saved.bookmark, haunted({ width: 11 }).checkpoint()))
  expect(() => load(bytes)).toThrow('width cannot change')
})

test('a save from other rules opens without its replay', () => {
  const simulation = load(edited((saved) => saved.rules++))
  expect([hash(simulation), simulation.script()]).toEqual([hash(played), undefined])
})

test('undo in an older save rewinds the fields that it lacks', () => {
  const simulation = load(
    edited(({ current }) => {
      current.snapshot.values = writeValues({})
      current.layout.values = {}
    }),
  )
  const before = hash(simulation)
  expect(hash(sendAll(simulation, ['wait', 'undo']))).toBe(before)
})

test('a newer format, another game and another kind of file are refused in words', () => {
  expect(() => load(Buffer.from(`MYRIAD-SAVE ${SAVE_VERSION + 1} anything`))).toThrow('newer version')
  expect(() => load(edited((saved) => Object.assign(saved, { game: 'chess' })))).toThrow('a save of "chess"')
  expect(() => load(Buffer.from('P.X'))).toThrow('not a Myriad Arcade save')
})

test('data over the limit is refused, and large data under it unpacks whole', () => {
  expect(() => load(sealed(deflateSync(Buffer.alloc(257 * MEGABYTE), { level: 1 })))).toThrow('limit of 256 MB')
  const large = Buffer.alloc(33 * MEGABYTE, 'abcdefg')
  expect(Buffer.compare(unpack(deflateSync(large, { level: 1 })), large)).toBe(0)
})

const FIXTURES = new URL('../fixtures/saves/', import.meta.url)
const fixtures = readdirSync(FIXTURES, { recursive: true }).filter((path) => path.endsWith('.myriad'))

test('every game has a save to keep', () => {
  for (const format of ['v1', `v${SAVE_VERSION}`])
    expect(fixtures).toEqual(expect.arrayContaining(GAME_IDS.map((id) => join(format, `${id}.myriad`))))
})

test.each(fixtures)('the old save %s loads whole and plays on', async (path) => {
  const saved = readSaveFile(readFileSync(new URL(path, FIXTURES)), path)
  const owner = await fetchGame(saved.game)
  const simulation = loadSimulation(owner, saved)
  const { tick } = saved.current.snapshot
  const held = JSON.parse(readFileSync(new URL(path.replace(/myriad$/, 'json'), FIXTURES), 'utf8'))
  expect(simulation.observe({ entities: true })).toMatchObject({ status: 'playing', tick, ...held })
  playBot(simulation, Object.values(owner.bots)[0] ?? (() => () => 'tick'), 5)
  expect(simulation.world.tick).toBeGreaterThan(tick)
  expect(owner.audit(simulation.world)).toEqual([])
})
