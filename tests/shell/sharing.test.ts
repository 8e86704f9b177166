import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { fieldsOf } from '../../src/engine/config/fields.ts'
import { InputError } from '../../src/engine/errors.ts'
import {
  checkReplay,
  isReplayFile,
  MAX_MOVES,
  readReplayFile,
  writeReplayFile,
} from '../../src/engine/persistence/replay-file.ts'
import { Random } from '../../src/engine/random.ts'
import { planGame } from '../../src/engine/simulation/setup.ts'
import { game as maze } from '../../src/games/maze/game.ts'
import { Runner } from '../../src/host/runner.ts'
import { OWN_KEYS, packText, readLink } from '../../src/shell/play/link.ts'
import { readRoute } from '../../src/shell/route.ts'
import { readLinkedRecording, writeReplayLink } from '../../src/shell/sharing/replay-link.ts'
import { codeBlocks } from '../support/docs.ts'
import { SEEDED } from '../support/games.ts'

// People keep these, so they must go on opening. Add fixtures for a new format or new rules; never edit these.
const FILE = readFileSync('tests/fixtures/sharing/v1.replay.json', 'utf8')
const LINK = readFileSync('tests/fixtures/sharing/v1-link.txt', 'utf8').trim()

async function fromFile(content: string | Uint8Array) {
  const replay = readReplayFile(Buffer.from(content), 'shared.json')
  return checkReplay(await fetchGame(replay.game), replay)
}

async function fromLink(link: string) {
  const { name, query } = readRoute(link)
  const game = await fetchGame(name)
  const recording = readLinkedRecording(game, query)
  return { game: game.id, setup: planGame(game, readLink(game, query)), recording }
}

async function endOf(replay, steps = Infinity) {
  return (await Runner.open(await replay)).seek(steps, Infinity)
}

test.each([
  ['file', () => fromFile(FILE)],
  ['link', () => fromLink(LINK)],
  ['file, saved again as UTF-16', () => fromFile(Buffer.from(`\ufeff${FILE.replaceAll('\n', '\r\n')}`, 'utf16le'))],
  ['file with a comment', () => fromFile(`// A narrow escape\n${FILE}`)],
  ["manual's file", () => fromFile(codeBlocks('docs/sharing.md', 'json')[0])],
])('the kept %s plays to its recorded end', async (_, open) => {
  expect(await endOf(open())).toMatchObject({
    status: 'won',
    tick: 8,
    config: { endless: true, ghostsThroughWalls: false },
    replay: { position: 9, length: 9, hasDrifted: false },
  })
})

test('a replay file is told from other files, in any encoding', () => {
  expect([FILE, Buffer.from(`\ufeff${FILE}`, 'utf16le')].map((file) => isReplayFile(Buffer.from(file)))).toEqual([
    true,
    true,
  ])
  expect(['{ "format": "other" }', 'P.X', ''].some((file) => isReplayFile(Buffer.from(file)))).toBe(false)
})

test('a file and a link hold the same replay as they were given', async () => {
  const options = {
    level: { name: 'é & ü.txt', text: '; title: Café\nP..X' },
    seed: 'a&b=c #d',
    config: { loopShare: 1 / 3 },
  }
  const recording = {
    rules: maze.rules,
    hash: '0123456789abcdef',
    moves: ['right', 'tick 7', 'set colors.wall=#102030'],
  }
  const replay = { game: 'maze', setup: planGame(maze, options), recording }
  expect(await fromFile(writeReplayFile(replay))).toEqual(replay)
  expect(await fromLink(writeReplayLink(maze, options, recording))).toEqual(replay)
})

test('moves or a level that would make too long a link make none', () => {
  const random = new Random('long')
  const noise = Array.from({ length: 9000 }, () => `select ${random.below(999)} ${random.below(999)}`)
  expect(writeReplayLink(maze, {}, { rules: 1, moves: noise })).toBeUndefined()
  const level = { name: 'long', text: noise.join('\n') }
  expect(writeReplayLink(maze, { level }, { rules: 1, moves: ['up'] })).toBeUndefined()
})

test.each(GAME_IDS)('no config key of %s has a name that links use', async (id) => {
  const keys = fieldsOf((await fetchGame(id)).config).map(({ key }) => key.toLowerCase())
  expect(keys.filter((key) => OWN_KEYS.includes(key))).toEqual([])
})

describe('refusals', () => {
  const edited = (changes: object) => JSON.stringify({ ...JSON.parse(FILE), ...changes })

  test.each([
    [edited({ version: 2, moves: 'some new form' }), /^shared.json: This replay is from a newer version \(format 2\)/],
    [edited({ rules: 999 }), /other rules \(number 999; this game has \d+\).* Update Myriad Arcade/],
    [edited({ rules: 0 }), /other rules \(number 0;.* the version that made it/],
    [edited({ game: 'chess' }), /Unknown game "chess"/],
    [edited({ moves: [1] }), /damaged: "moves" is missing or wrong/],
    [FILE.slice(0, 200), /^shared.json:\d+:\d+: This is not valid JSON/],
    ['[]', /This is not a replay/],
  ])('file %#', (content, message) => expect(fromFile(content)).rejects.toThrow(message))

  test.each([
    [`${LINK.replace('rules=1', 'rules=999')}&keyOfTheFuture=1`, /other rules \(number 999/],
    [LINK.replace('rules=1', ''), /The link: It is damaged or cut short/],
    [LINK.slice(0, LINK.indexOf('&moves')), /The link: It is damaged or cut short/],
    [LINK.slice(0, -12), /The link: .*damaged or cut short/],
    [`#/maze?rules=1&moves=${packText('\n'.repeat(MAX_MOVES))}`, /at most 2,000,000 moves/],
  ])('link %#', (link, message) => expect(fromLink(link)).rejects.toThrow(message))
})

describe('whatever is done to it, it plays or is refused in words', () => {
  const playsOrIsRefused = (replay) =>
    endOf(replay, 50).then(
      ({ tick }) => void expect(tick).toBeLessThanOrEqual(50),
      (error) => void expect(error, error.stack).toBeInstanceOf(InputError),
    )
  const splices = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.string({ maxLength: 3 })), { minLength: 1, maxLength: 3 })
  const spliced = (text: string, edits) =>
    edits.reduce(
      (now, [at, cut, put]) => now.slice(0, at % now.length) + put + now.slice((at % now.length) + cut),
      text,
    )
  const runs = { ...SEEDED, numRuns: 400 }

  test('a link', () =>
    fc.assert(
      fc.asyncProperty(splices, (edits) => playsOrIsRefused(fromLink(spliced(LINK, edits)))),
      runs,
    ))

  test("a file's text", () =>
    fc.assert(
      fc.asyncProperty(splices, (edits) => playsOrIsRefused(fromFile(spliced(FILE, edits)))),
      runs,
    ))

  test.each(GAME_IDS)("the values in %s's file", async (id) => {
    const game = await fetchGame(id)
    const { line } = await import(`../games/${id}/contract-cases.ts`)
    const { levels, ...rest } = planGame(game, { level: game.levels.at(-1).name })
    const file = { ...JSON.parse(FILE), game: id, rules: game.rules, moves: ['tick 2'], setup: { ...rest, levels } }
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.maxSafeNat(),
      fc.nat(3),
      fc.array(fc.oneof(line, fc.string())),
    )
    const paths = [
      'rules',
      'hash',
      'moves',
      'moves',
      'setup.seed',
      'setup.firstStage',
      'setup.levels',
      'setup.settings',
      'setup.levels.0.text',
    ]
    const holds = fc.asyncProperty(fc.constantFrom(...paths), value, (path, replacement) => {
      const copy = structuredClone(file)
      const names = path.split('.')
      names.slice(0, -1).reduce((parent, name) => parent[name], copy)[names.at(-1)] = replacement
      return playsOrIsRefused(fromFile(JSON.stringify(copy)))
    })
    await fc.assert(holds, { ...SEEDED, numRuns: 150 })
  })
})
