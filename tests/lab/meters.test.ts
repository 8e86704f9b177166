import { addEntity } from 'bitecs'
import { describe, expect, test } from 'vitest'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { buildWorld } from '../../src/engine/ecs/world.ts'
import { Runner } from '../../src/host/runner.ts'
import { planStress } from '../../src/lab/measure.ts'
import { arrayBytesOf } from '../../src/lab/memory.ts'
import { Meter } from '../../src/lab/meter.ts'

describe('the meter', () => {
  test('gives the rates of the last second, and each system its mean time', () => {
    const meter = new Meter(0, 500)
    const readings = [10, 10, 10, 10, 15, 15, 15, 15].map((ticks, quarter) => {
      meter.addTicks(ticks, { move: ticks * (quarter < 4 ? 1 : 3) })
      return meter.read(250 * (quarter + 1), 500 + 6 * (quarter + 1), true)
    })
    expect(readings[0]).toEqual({ framesPerSecond: 24, ticksPerSecond: 40, msPerTick: { move: 1 } })
    expect(readings[7]).toEqual({ framesPerSecond: 24, ticksPerSecond: 60, msPerTick: { move: 3 } })
  })

  test('falls to nothing when play stops, and keeps the times of the last ticks', () => {
    const meter = new Meter(0, 0)
    meter.addTicks(2, { move: 5 })
    meter.read(1000, 60, false)
    expect(meter.read(2000, 60, false)).toEqual({ framesPerSecond: 0, ticksPerSecond: 0, msPerTick: { move: 2.5 } })
  })

  test('holds steady on a world that takes two seconds a tick', () => {
    const meter = new Meter(0, 0)
    const rates = Array.from({ length: 80 }, (_, quarter) => {
      if (quarter % 8 === 7) meter.addTicks(1, {})
      return meter.read(250 * (quarter + 1), 0, true).ticksPerSecond
    })
    expect(new Set(rates.slice(40))).toEqual(new Set([0.5]))
  })
})

test("a world's arrays are counted once each, and their unused room not at all", () => {
  function bytesWith({ capacity = 99, entities = 9, components = {}, resources = {} }) {
    const world = buildWorld({ config: {}, seed: '1', stage: 1 }, { capacity, components, resources: () => resources })
    for (let made = 0; made < entities; made++) addEntity(world)
    return arrayBytesOf(world).used
  }
  const grid = new Uint8Array(1000)
  const resources = { layers: { grid }, derived: [{ row: grid.subarray(10), index: new Int16Array(25) }] }
  expect(bytesWith({ resources }) - bytesWith({})).toBe(1000 + 50)
  expect(bytesWith({ components: { position: { x: Float64Array } } }) - bytesWith({ components: { tag: {} } })).toBe(80)
  expect(bytesWith({ capacity: 99_999 })).toBeCloseTo(bytesWith({}), -1)
})

test.each(GAME_IDS)('the clock runs the stress world of %s, timing its systems and keeping no history', async (id) => {
  const game = await fetchGame(id)
  const runner = await Runner.open({ game: id, setup: planStress(game, 1000), isStress: true })
  runner.profile(true)
  const { tick, status, systemMs, undo } = runner.advance([], 20, Infinity)
  expect([tick, status, undo.canUndo]).toEqual([20, 'playing', false])
  expect(Object.keys(systemMs)).toEqual(Object.keys(game.systems))
})

test("a stress world's ticks are its driver's moves", async () => {
  const game = await fetchGame('monster-maze')
  const opening = { game: game.id, setup: planStress(game, 1000) }
  const [driven, played] = await Promise.all([Runner.open({ ...opening, isStress: true }), Runner.open(opening)])
  driven.advance([], 3, Infinity)
  for (let turn = 0; turn < 3; turn++) played.send('left')
  expect(driven.observe({ entities: false })).toEqual(played.observe({ entities: false }))
})
