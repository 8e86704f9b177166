import { readFileSync } from 'node:fs'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { differences } from '../../src/engine/config/differences.ts'
import { describeTiming, fieldsOf } from '../../src/engine/config/fields.ts'
import { valueAt } from '../../src/engine/config/settings.ts'
import { optionsOf, planGame, setupSchema } from '../../src/engine/simulation/setup.ts'
import { game as adventure } from '../../src/games/adventure/game.ts'
import { game as breakout } from '../../src/games/breakout/game.ts'
import { game as maze } from '../../src/games/maze/game.ts'
import { game as monsterMaze } from '../../src/games/monster-maze/game.ts'
import { isConfigFile } from '../../src/shell/tuning/config-sniffing.ts'
import { foldersOf } from '../../src/shell/tuning/search.ts'
import { sliderScale } from '../../src/shell/tuning/slider-scale.ts'
import { throttle } from '../../src/view-kit/throttle.ts'
import { start } from '../support/games.ts'

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

describe('a stored setup', () => {
  const stored = (setup) => setupSchema.parse(JSON.parse(JSON.stringify(setup)))

  test.each(GAME_IDS)('of %s gives back options that plan the same game, under each preset', async (id) => {
    const game = await fetchGame(id)
    for (const preset of [undefined, ...Object.keys(game.presets)]) {
      const setup = planGame(game, { preset, seed: 5 })
      expect(planGame(game, optionsOf(game, stored(setup)))).toEqual(setup)
    }
  })

  test('that does not name its preset gets the one that it agrees with', () => {
    const presetOf = (options) =>
      optionsOf(breakout, stored({ ...planGame(breakout, options), preset: undefined })).preset
    expect(presetOf({ preset: 'run', config: { lives: 9 } })).toBe('run')
    expect(presetOf({ preset: 'classic' })).toBe('classic')
    expect(presetOf({ config: { lives: 4 } })).toBeUndefined()
  })

  test('is given no preset that it lacks, that is unknown, or that would add a key', () => {
    const tuned = planGame(maze, { config: maze.presets.realtime.config })
    for (const preset of ['', 'gone', 'constructor', 'million'])
      expect(optionsOf(maze, { ...tuned, preset }).preset).toBeUndefined()
  })
})

describe('what differs', () => {
  const on = (game, text: string) => planGame(game, { level: { name: 'test', text } })

  test('is measured against the defaults, the level and the preset', () => {
    const setup = on(maze, '; endless: true\nP.X')
    const settings = { endless: true, ghostsThroughWalls: true, mode: 'realtime', stepsPerTick: 2, width: 9 }
    expect(differences(maze, setup, settings, { mode: 'realtime', stepsPerTick: 5 })).toEqual({
      stepsPerTick: 2,
      width: 9,
    })
    expect(differences(maze, setup, { endless: false })).toEqual({ endless: false })
  })

  test('includes a key that only a later level of the campaign would notice', () => {
    const setup = on(breakout, '; rowPoints: 7\nRRR\n---\nRRR')
    expect(differences(breakout, setup, { rowPoints: 7, lives: 3 })).toEqual({ rowPoints: 7 })
  })

  test('includes a default that holds back what another key would set', () => {
    const setup = planGame(monsterMaze, { level: 'generated' })
    expect(differences(monsterMaze, setup, { depth: 30, width: 21 })).toEqual({ depth: 30, width: 21 })
  })
})

test.each(GAME_IDS)('every notch of every slider of %s is a distinct value that its key accepts', async (id) => {
  const sliders = fieldsOf((await fetchGame(id)).config).filter(({ kind }) => kind === 'integer' || kind === 'decimal')
  expect(sliders.length).toBeGreaterThan(0)
  for (const field of sliders) {
    const { notches, valueAt, notchOf } = sliderScale(field)
    const values = Array.from({ length: notches + 1 }, (_, notch) => valueAt(notch))
    expect(
      values.filter((value) => !field.schema.safeParse(value).success),
      field.key,
    ).toEqual([])
    expect(values.map(notchOf)).toEqual([...values.keys()])
    expect([values[0], values.at(-1), valueAt(notchOf(field.default as number))]).toEqual([
      field.min,
      field.max,
      field.default,
    ])
    expect(notches).toBeGreaterThanOrEqual(Math.min(20, field.max - field.min))
    expect(notches).toBeLessThan(300)
  }
})

// What each such key then does to its game is tried in that game's own tests.
test.each(GAME_IDS)(
  'in %s, a key that acts in play is in force before the next tick, and any other says so',
  async (id) => {
    const game = await fetchGame(id)
    const simulation = start(game)
    const { world } = simulation
    const refusalOf = (line: string) => {
      try {
        return simulation.send(line) === 'none' ? world.reply : undefined
      } catch (error) {
        return error.message
      }
    }
    // One species stands for the rest, whose keys are made from the same schema.
    for (const field of fieldsOf(game.config).filter(({ key }) => !/^species\.(?!wolf)/.test(key))) {
      const { key, live, from, min, max, options = [] } = field
      const before = valueAt(world.config, key)
      if (!live) {
        expect(refusalOf(`set ${key}=${before}`), key).toContain('cannot change during play')
        continue
      }
      expect(describeTiming(field)).toBe(from ? `from ${from}` : 'at once')
      const others = [...options, min, max, !before, '#123456', 'grass'].filter(
        (value) => value !== before && value !== undefined,
      )
      const accepted = others.find(
        (value) => field.schema.safeParse(value).success && !refusalOf(`set ${key}=${value}`),
      )
      expect(accepted, key).toBeDefined()
      expect([valueAt(simulation.world.config, key), simulation.world.tick], key).toEqual([accepted, 0])
      simulation.send(`set ${key}=${before}`)
    }
    expect(simulation.world).toBe(world)
  },
)

test('a flood of requests runs the first at once, a few on the way, and the last', async () => {
  vi.useFakeTimers()
  const seen: number[] = []
  let latest = 0
  const ask = throttle(() => seen.push(latest), 250)
  for (latest = 1; latest < 60; latest++) {
    void ask()
    await vi.advanceTimersByTimeAsync(10)
  }
  await vi.advanceTimersByTimeAsync(1000)
  expect(seen).toEqual([1, 25, 50, 60])
})

test.each([
  [maze, '// mine\n{ "endless": true, }', true],
  [maze, '{ "endles": true }', true],
  [maze, '{ "width": 3, "height": 3, "layers": [] }', false],
  [maze, 'P.X', false],
  [maze, '\0\0\0\0\x01', false],
  [adventure, '{ "rooms": 40 }', true],
  [adventure, '{ "title": "A story", "rooms": {} }', false],
])('a config is told from a level: case %#', (game, text, isConfig) => {
  expect(isConfigFile(game, Buffer.from(text))).toBe(isConfig)
})

test('presets stored in the first format are read, and kept apart by game', async () => {
  const storage = new Map([['myriad/presets', readFileSync('tests/fixtures/tuning/v1-presets.json', 'utf8')]])
  vi.stubGlobal('window', new EventTarget())
  vi.stubGlobal('localStorage', { getItem: (key) => storage.get(key) ?? null, setItem: storage.set.bind(storage) })
  const { deleteOwnPreset, keepOwnPreset, ownPresetsOf } = await import('../../src/shell/tuning/own-presets.ts')
  const [crowded] = ownPresetsOf('maze')
  expect(planGame(maze, crowded)).toMatchObject({ levels: [{ name: 'generated' }], settings: { extraGhosts: 30 } })

  keepOwnPreset({ ...crowded, config: { extraGhosts: 40 } })
  expect(ownPresetsOf('maze').map(({ config }) => config)).toEqual([{ extraGhosts: 40 }])
  deleteOwnPreset(crowded)
  expect(JSON.parse(storage.get('myriad/presets'))).toEqual({
    version: 1,
    value: [{ game: 'breakout', name: 'Crowded', config: { balls: 5 } }],
  })
})

test.each(GAME_IDS)('%s begins with a few keys to try, in order, and lists every key once', async (id) => {
  const fields = fieldsOf((await fetchGame(id)).config)
  const folders = foldersOf(fields, ' ')
  const [[title, first]] = folders
  expect([title, first.map(({ tryFirst }) => tryFirst)]).toEqual(['Try first', first.map((_, index) => index + 1)])
  expect([...folders.values()].flat()).toHaveLength(fields.length)
})

test.each([
  ['paddle width', 'Paddle width'],
  ['make the paddle wider', 'Paddle width'],
  ['Ball SPEED', 'Ball speed'],
  ['xyzzy of', undefined],
])('a search of Breakout for "%s" finds %s first', async (search, name) => {
  const [found] = foldersOf(fieldsOf((await fetchGame('breakout')).config), search).values()
  expect(found?.[0].name).toBe(name)
})
