import { query } from 'bitecs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { despawn, spawn, spawner } from '../../src/engine/ecs/spawn.ts'
import { buildWorld } from '../../src/engine/ecs/world.ts'
import { hashBytes, hashWorld } from '../../src/engine/persistence/hash.ts'
import { restoreSnapshot, takeSnapshot } from '../../src/engine/persistence/snapshot.ts'
import { Random } from '../../src/engine/random.ts'
import { FixedStepClock } from '../../src/engine/simulation/clock.ts'
import { CommandLog, toScript } from '../../src/engine/simulation/command-log.ts'
import { idsOf, SEEDED } from '../support/games.ts'
import { hash, haunted } from './support.ts'

const tinyWorld = (capacity = 64) =>
  buildWorld(
    { config: {}, level: undefined, seed: '1', stage: 1 },
    {
      capacity,
      components: { body: { mass: Float64Array } },
      resources: () => ({ values: { score: 0 }, layers: { ground: new Uint8Array(4) } }),
    },
  )
const masses = (world) => idsOf(world, 'body').map((id) => world.components.body.mass[id])
function addRocks(world, ...values) {
  for (const mass of values) spawn(world, { body: { mass } })
  return world
}

describe('random', () => {
  test('a seed repeats, and neighbouring seeds differ', () => {
    expect(new Random('a').bits()).toBe(new Random('a').bits())
    expect(new Set(Array.from({ length: 2000 }, (_, seed) => new Random(`${seed}`).bits())).size).toBe(2000)
  })

  test('pairs of draws are even and independent', () => {
    const random = new Random('pairs')
    const counts = Array(36).fill(0)
    for (let draw = 0; draw < 36_000; draw++) counts[random.below(6) * 6 + random.below(6)]++
    // Chi-squared with 35 degrees of freedom passes 67 one time in a thousand.
    expect(counts.reduce((sum, count) => sum + ((count - 1000) * (count - 1000)) / 1000, 0)).toBeLessThan(67)
  })

  test.each([5, 1000])('%i draws in bulk are those of one at a time', (count) => {
    const [bulk, single, drawn] = [new Random('bulk'), new Random('bulk'), new Uint8Array(count)]
    bulk.fillBelow(drawn, 5)
    expect([...drawn, bulk.bits()]).toEqual([...Array.from(drawn, () => single.below(5)), single.bits()])
  })

  test('a shuffle reaches every order, and keeps the items even if asked for too many', () => {
    const random = new Random('shuffle')
    const orders = Array.from({ length: 100 }, () => {
      const items = [1, 2, 3]
      random.shuffle(items, 5)
      return items.join('')
    })
    expect([...new Set(orders)].sort()).toEqual(['123', '132', '213', '231', '312', '321'])
  })
})

describe('spawner and despawn', () => {
  test('keep birth order, and a recycled entity starts from zero', () => {
    const check = fc.property(fc.array(fc.option(fc.nat(20), { freq: 2 }), { maxLength: 60, size: 'max' }), (steps) => {
      const world = tinyWorld()
      const spawnRock = spawner(world, [world.components.body])
      const model = []
      steps.forEach((victim, step) => {
        if (victim === null || model.length === 0) {
          world.components.body.mass[spawnRock()] += step + 1
          model.push(step + 1)
        } else {
          despawn(world, idsOf(world, 'body')[victim % model.length])
          model.splice(victim % model.length, 1)
          world.entities.endStep()
        }
      })
      expect(masses(world)).toEqual(model)
      expect(query(world, [world.components.body])).toEqual(idsOf(world, 'body'))
    })
    fc.assert(check, SEEDED)
  })

  test('refuse to outgrow the columns', () => expect(() => addRocks(tinyWorld(2), 1, 2, 3)).toThrow('room for 2'))
})

describe('snapshots and the hash', () => {
  test('the hash ignores entity ids', () => {
    const recycled = addRocks(tinyWorld(), 9, 1)
    despawn(recycled, 1)
    recycled.entities.endStep()
    expect(hashWorld(addRocks(recycled, 2))).toBe(hashWorld(addRocks(tinyWorld(), 1, 2)))
  })

  test.each([
    ['tick', (world) => world.tick++],
    ['status', (world) => Object.assign(world, { status: 'won' })],
    ['dice', (world) => world.random.bits()],
    ['Math.random', (world) => world.mathRandom.bits()],
    ['values', (world) => world.values.score++],
    ['layers', (world) => world.layers.ground[3]++],
    ['columns', (world) => world.components.body.mass[1]++],
    ['entities', (world) => addRocks(world, 0)],
  ])('both cover the %s', (_, change) => {
    const world = addRocks(tinyWorld(), 1, 2)
    const [before, snapshot] = [hashWorld(world), takeSnapshot(world, {})]
    change(world)
    expect(hashWorld(world)).not.toBe(before)
    restoreSnapshot(world, snapshot)
    expect(hashWorld(world)).toBe(before)
  })

  test('what a world lists as unhashed is saved, and leaves the hash alone', () => {
    const world = Object.assign(addRocks(tinyWorld(), 1, 2), { unhashed: ['score'] })
    const [before, snapshot] = [hashWorld(world), takeSnapshot(world, {})]
    world.values.score++
    expect(hashWorld(world)).toBe(before)
    restoreSnapshot(world, snapshot)
    expect(takeSnapshot(world, {})).toEqual(snapshot)
  })

  test('the hash tells padding and boundaries apart', () => {
    const inputs = [[[]], [[0]], [[0, 0]], [[1], [2]], [[1, 2]], [[2, 1]], [[1, 2], []]]
    expect(new Set(inputs.map((parts) => hashBytes(parts.map((part) => Uint8Array.from(part))))).size).toBe(7)
  })
})

describe('clock', () => {
  test('the frame rate does not change the outcome of timed input', () => {
    const results = [30, 60, 144].map((hertz) => {
      const [simulation, clock] = [haunted({ mode: 'realtime' }), new FixedStepClock()]
      for (let frame = 1; frame <= 20 * hertz; frame++) {
        simulation.tick(clock.advance(1000 / hertz, simulation.pace))
        if (frame % (hertz / 2) === 0) simulation.send(frame % hertz ? 'right' : 'left')
      }
      expect(simulation.world.tick).toBe(60)
      return hash(simulation)
    })
    expect(new Set(results).size).toBe(1)
  })

  test('a 30 s frame counts as a tenth of a second, and a nonsensical one as nothing', () => {
    const clock = new FixedStepClock()
    expect([30_000, -50, Number.NaN, 50].map((ms) => clock.advance(ms, 60))).toEqual([6, 0, 0, 3])
    const slow = new FixedStepClock()
    expect([250, 250, 30_000].map((ms) => slow.advance(ms, 2))).toEqual([0, 1, 1])
  })
})

test('the command log behaves as a plain list of lines', () => {
  const lines = fc.array(fc.constantFrom('up', 'up', 'free'), { maxLength: 40, size: 'max' })
  const check = fc.property(lines, fc.nat(40), fc.nat(40), (all, one, other) => {
    const [from, to] = [one, other].map((position) => Math.min(position, all.length)).sort((a, b) => a - b)
    const log = new CommandLog()
    for (const line of all) log.append(line, line === 'up')
    expect(log.turnsBefore(to, 1)).toBe(Math.max(0, all.slice(0, to).lastIndexOf('up')))
    log.truncate(to)
    log.dropBefore(from)
    expect(toScript(log.between(log.start, log.end))).toEqual(all.slice(from, to))
  })
  fc.assert(check, SEEDED)
})
