import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { MEGABYTE } from '../../src/engine/limits.ts'
import { EngineRequest } from '../../src/engine/simulation/game.ts'
import { History } from '../../src/engine/simulation/history.ts'
import { SEEDED, saveAndLoad, sendAll, start, startOn } from '../support/games.ts'
import { game, hash, haunted } from './support.ts'

/** The maze with the optional parts of the contract: a campaign, and a parser that asks for engine actions. */
const serial = {
  ...game,
  campaign: { carry: (from, to) => Object.assign(to.values, { moves: from.values.moves }) },
  parse: (world, line) => (/^(save|restore|restart)$/.test(line) ? new EngineRequest(line) : game.parse(world, line)),
}
const twoLevels = () => startOn(serial, ['PX', '---', '; endless: true', 'P..X'])

describe('undo', () => {
  test('any mix of turns, undo and redo visits the states of a plain list', () => {
    const steps = fc.array(fc.constantFrom('wait', 'wait', 'tick', 'undo', 'redo'), { maxLength: 150, size: 'max' })
    const check = fc.property(steps, (lines) => {
      const simulation = haunted()
      const states = [hash(simulation)]
      let at = 0
      for (const line of lines) {
        simulation.send(line)
        if (line === 'undo') at = Math.max(0, at - 1)
        else if (line === 'redo') at = Math.min(states.length - 1, at + 1)
        else states.splice(++at, Infinity, hash(simulation))
        expect(hash(simulation)).toBe(states[at])
      }
    })
    fc.assert(check, SEEDED)
  })

  test('goes back a second in real time', () => {
    expect(sendAll(haunted({ mode: 'realtime' }), ['tick 10', 'undo']).world.tick).toBe(7)
  })

  test('crosses levels in both directions', () => {
    const simulation = sendAll(twoLevels(), ['right'])
    const second = hash(simulation)
    expect(simulation.world).toMatchObject({ stage: 2, tick: 1, values: { moves: 1 }, config: { endless: true } })
    expect(hash(sendAll(simulation, ['undo']))).toBe(hash(twoLevels()))
    expect(hash(sendAll(simulation, ['redo']))).toBe(second)
  })

  test('takes back a live setting, which redo makes again', () => {
    const simulation = sendAll(haunted(), ['wait', 'set ghostsThroughWalls=no', 'wait', 'undo'])
    const through = (lines) => sendAll(simulation, lines).world.config.ghostsThroughWalls
    expect([through([]), through(['undo']), through(['redo'])]).toEqual([false, true, false])
  })

  test('takes back a restart', () => {
    const simulation = sendAll(twoLevels(), ['right', 'right'])
    const before = hash(simulation)
    expect(hash(sendAll(simulation, ['restart']))).toBe(hash(twoLevels()))
    expect(hash(sendAll(simulation, ['undo']))).toBe(before)
  })
})

test('set explains a fixed or unknown key, and only a change of rules counts as help', () => {
  const simulation = haunted()
  expect(() => simulation.send('set width=5')).toThrow('cannot change during play')
  expect(() => simulation.send('set endles=1')).toThrow('Did you mean "endless"?')
  expect(sendAll(simulation, ['set colors.wall=#123']).assisted).toBe(false)
  expect(sendAll(simulation, ['set endless=off']).assisted).toBe(true)
})

test('a bookmark survives the end of the game and a save file', () => {
  expect(twoLevels().send('restore')).toBe('none')
  const simulation = sendAll(twoLevels(), ['wait', 'save'])
  const marked = hash(simulation)
  expect(sendAll(simulation, Array(4).fill('right')).world.status).toBe('won')
  expect(hash(sendAll(saveAndLoad(simulation), ['restore']))).toBe(marked)
})

describe('the history budget', () => {
  function historyOf(layerBytes, turns, lineOf) {
    const snapshot = { ...haunted().checkpoint().snapshot, layers: { big: new Uint8Array(layerBytes) } }
    const history = new History(snapshot, [])
    for (let turn = 0; turn < turns; turn++) {
      history.record(lineOf(turn), true)
      if (!history.isKeyframeDue(16)) continue
      history.addKeyframe(snapshot)
      history.trim()
    }
    const starts = Array.from({ length: turns + 1 }, (_, position) => history.keyframeFor(position)?.position)
    const keyframes = [...new Set(starts)].filter((position) => position !== undefined)
    return { keyframes, replayable: history.past() !== undefined, trimmed: history.state.trimmed }
  }

  test('a small world holds as much after 50,000 turns as after 10,000, most of it recent', () => {
    for (const turns of [10_000, 50_000]) {
      const { keyframes, ...rest } = historyOf(0, turns, () => 'tick')
      expect([keyframes.length, rest]).toEqual([256, { replayable: true, trimmed: false }])
      expect(keyframes.slice(-3)).toEqual([turns - 32, turns - 16, turns])
    }
  })

  test('a huge world has few keyframes, but always the last two', () => {
    expect(historyOf(10 * MEGABYTE, 1600, () => 'tick').keyframes).toHaveLength(9)
    expect(historyOf(70 * MEGABYTE, 1600, () => 'tick')).toMatchObject({ keyframes: [1584, 1600], trimmed: false })
  })

  test('an overgrown log loses its beginning', () => {
    const lines = ['a', 'b'].map((letter) => letter.repeat(20_000))
    expect(historyOf(0, 1600, (turn) => lines[turn % 2])).toMatchObject({ replayable: false, trimmed: true })
  })
})

test("a preset wins over the level's settings, and the player over both", () => {
  const level = { name: 'a.txt', text: '; mode: turns\n; ticksPerSecond: 5\n; endless: true\nPX' }
  const { config } = start(game, { level, preset: 'realtime', config: { endless: false } }).world
  expect(config).toMatchObject({ mode: 'realtime', ticksPerSecond: 5, endless: false })
})
