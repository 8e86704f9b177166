import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { storedHashOf } from '../../src/engine/persistence/hash.ts'
import { Playback } from '../../src/engine/persistence/replay.ts'
import { game as adventure } from '../../src/games/adventure/game.ts'
import { game as breakout } from '../../src/games/breakout/game.ts'
import { game as maze } from '../../src/games/maze/game.ts'
import { Runner } from '../../src/host/runner.ts'
import { SEEDED, saveAndLoad, sendAll, start } from '../support/games.ts'

const never = () => false
const hash = (simulation) => simulation.observe().hash
const ENDLESS = { config: { endless: true } }

function watch(game, moves: string[], options = {}, endHash?: string) {
  const simulation = start(game, options)
  return { simulation, playback: new Playback(simulation, { rules: game.rules, moves, hash: endHash }) }
}

describe.each(GAME_IDS)('%s', async (id) => {
  const game = await fetchGame(id)
  const { cases, line } = await import(`../games/${id}/contract-cases.ts`)

  test('any position, reached in any order, is the game as it was, and play goes on from it', () => {
    const inputs = fc.array(fc.oneof({ weight: 9, arbitrary: line }, fc.constant('undo')), {
      minLength: 30,
      maxLength: 60,
    })
    const seeks = fc.array(fc.nat(), { minLength: 4, maxLength: 4 })
    const holds = fc.property(fc.constantFrom(...Object.values(cases)), inputs, seeks, (options, lines, targets) => {
      const original = sendAll(start(game, options), lines)
      const moves = original.script()
      const steps = moves.flatMap((move) =>
        /^tick \d+$/.test(move) ? Array(Number(move.slice(5))).fill('tick') : move,
      )
      const { simulation, playback } = watch(game, moves, options, hash(original))
      playback.play(Infinity, never)
      expect(playback.progress).toEqual({ position: steps.length, length: steps.length, hasDrifted: false })
      for (const target of targets.map((number) => number % (steps.length + 1))) {
        playback.seek(target, never)
        expect(hash(simulation)).toBe(hash(sendAll(start(game, options), steps.slice(0, target))))
      }
      sendAll(simulation, lines.slice(0, 5))
      expect(hash(sendAll(start(game, options), simulation.script()))).toBe(hash(simulation))
    })
    fc.assert(holds, { ...SEEDED, numRuns: 6 })
  })
})

test('going back starts from a nearby mark, however long the replay', () => {
  const { simulation, playback } = watch(maze, ['tick 20000'], ENDLESS)
  playback.seek(20_000, never)
  const send = vi.spyOn(simulation, 'send')
  for (const target of [19_999, 12_345, 7]) {
    send.mockClear()
    playback.seek(target, never)
    expect(simulation.world.tick).toBe(target)
    expect(send.mock.calls.length).toBeLessThanOrEqual(20_000 / 32)
  }
})

test('a billion ticks stop when time is up, and are skipped at once after the game has ended', () => {
  const { playback } = watch(maze, ['tick 1000000000'], ENDLESS)
  let steps = 0
  playback.seek(1e9, () => ++steps % 50 === 0)
  playback.play(Infinity, () => ++steps % 50 === 0)
  expect(playback.progress).toMatchObject({ position: 100, length: 1e9 })

  const ended = watch(maze, ['right', 'tick 1000000000', 'tick 1000000000'], { level: { name: 'short', text: 'PX' } })
  ended.playback.seek(1.5e9, never)
  expect(ended.playback.progress.position).toBe(1.5e9)
  ended.playback.play(Infinity, never)
  expect(ended.playback.progress.position).toBe(2e9 + 1)
})

test('by the clock a beat is a tick with the commands before it, and otherwise one step', () => {
  const timed = watch(breakout, ['launch', 'paddle 20', 'tick', 'paddle 30', 'tick 5'])
  timed.playback.play(2, never)
  expect([timed.simulation.world.tick, timed.playback.progress.position]).toEqual([2, 5])
  const turns = watch(maze, ['set endless=true', 'wait', 'wait'])
  turns.playback.play(2, never)
  expect([turns.simulation.world.tick, turns.playback.line]).toEqual([1, 'wait'])
})

test('a story that was saved, restored and restarted replays to the same end', () => {
  const played = sendAll(start(adventure), ['n', 'save', 'e', 'restore', 'take all', 'restart', 'e', 'oops', 'n'])
  const { playback } = watch(adventure, played.script(), {}, hash(played))
  playback.play(Infinity, never)
  expect(playback.progress.hasDrifted).toBe(false)
})

test('an end other than the recorded one is reported, and only at the end', () => {
  const recorded = storedHashOf(sendAll(start(maze, { seed: 2, ...ENDLESS }), ['tick 5']).world)
  const { playback } = watch(maze, ['tick 5'], { seed: 3, ...ENDLESS }, recorded)
  playback.seek(5, never)
  expect(playback.progress.hasDrifted).toBe(true)
  playback.seek(4, never)
  expect(playback.progress.hasDrifted).toBe(false)
})

test.each([
  ['fly', /^Move 2 of the replay: Unknown command "fly"/],
  ['undo', /^Move 2 of the replay: A replay only goes forwards/],
  ['set width=9', /^Move 2 of the replay: width cannot change during play/],
  ['tick 99999999999', /^Move 2 of the replay: One line can tick at most/],
])('a recording that holds "%s" is refused before any of it plays', (move, message) => {
  expect(() => watch(maze, ['wait', move])).toThrow(message)
})

test('replayed, tuned and undone games stay assisted through a save, and recoloured ones are not', () => {
  const isAssisted = (simulation) => saveAndLoad(simulation).assisted
  expect(isAssisted(watch(maze, ['wait']).simulation)).toBe(true)
  expect(isAssisted(sendAll(start(maze), ['set endless=true', 'set endless=false']))).toBe(true)
  expect(isAssisted(sendAll(start(maze), ['wait', 'undo']))).toBe(true)
  expect(isAssisted(sendAll(start(maze), ['wait', 'set colors.wall=#102030']))).toBe(false)
})

test('a runner takes no input until the player takes over, and then records on from there', async () => {
  const recording = { rules: maze.rules, moves: ['set endless=true', 'tick 9'] }
  const runner = await Runner.open({ game: 'maze', setup: start(maze).setup, recording })
  expect(() => runner.send('wait')).toThrow(/This is a replay/)
  expect(runner.advance(['wait'], 3, Infinity)).toMatchObject({ tick: 2, undo: { canUndo: false } })
  expect(runner.seek(5, Infinity)).toMatchObject({ tick: 4, events: [], replay: { position: 5, length: 10 } })
  expect(runner.recording()).toBe(recording)
  expect(runner.takeOver()).toMatchObject({ replay: undefined, assisted: true })
  runner.send('wait')
  expect(runner.recording().moves).toEqual(['set endless=true', 'tick 4', 'wait'])
})
