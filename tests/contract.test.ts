// What every registered game must honour. Each supplies its worlds and commands in games/<id>/contract-cases.ts.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { fetchGame, GAME_IDS } from '../scripts/shipped.ts'
import { countEntities } from '../src/engine/ecs/world.ts'
import { Random } from '../src/engine/random.ts'
import { playBot } from '../src/engine/simulation/bots.ts'
import { createFrame } from '../src/engine/simulation/frame.ts'
import { planGame } from '../src/engine/simulation/setup.ts'
import { Simulation } from '../src/engine/simulation/simulation.ts'
import { SEEDED, saveAndLoad, sendAll, start } from './support/games.ts'

const state = (simulation) => simulation.observe({ entities: true })
const hash = (simulation) => simulation.observe().hash

for (const id of GAME_IDS) {
  const game = await fetchGame(id)
  const { cases, line } = await import(`./games/${id}/contract-cases.ts`)
  const lines = fc.array(line, { maxLength: 40, size: 'max' })

  describe.each(Object.entries(cases))(`${id}, %s`, (_, options) => {
    const holds = (check) =>
      fc.assert(
        fc.property(fc.nat(999), lines, lines, (seed, first, second) => {
          check(() => start(game, { ...options, seed }), first, second)
        }),
        { ...SEEDED, numRuns: 12 },
      )

    test('two interleaved worlds equal two separate ones, seed for seed', () =>
      holds((begin, first, second) => {
        const [one, other] = [begin(), begin()]
        for (let index = 0; index < Math.max(first.length, second.length); index++) {
          if (index < first.length) one.send(first[index])
          if (index < second.length) other.send(second[index])
        }
        expect(state(one)).toEqual(state(sendAll(begin(), first)))
        expect(state(other)).toEqual(state(sendAll(begin(), second)))
      }))

    test('save, load and continue equals an unbroken run', () =>
      holds((begin, first, second) => {
        const unbroken = sendAll(begin(), first)
        const loaded = saveAndLoad(saveAndLoad(unbroken))
        expect(state(loaded)).toEqual(state(unbroken))
        expect(state(sendAll(loaded, second))).toEqual(state(sendAll(unbroken, second)))
      }))

    test('observing and painting change nothing', () =>
      holds((begin, first) => {
        const watched = begin()
        const frame = createFrame()
        for (const input of first) {
          watched.send(input)
          state(watched)
          game.paint(watched.world, frame)
        }
        expect(state(watched)).toEqual(state(sendAll(begin(), first)))
      }))

    test('undo then redo is the identity', () =>
      holds((begin, first, second) => {
        const travelled = sendAll(begin(), [...first, 'undo', 'undo', 'undo', 'redo', 'redo', 'redo'])
        const straight = sendAll(begin(), first)
        expect(hash(travelled)).toBe(hash(straight))
        expect(hash(sendAll(travelled, second))).toBe(hash(sendAll(straight, second)))
      }))

    test('the log replays to the same state, undone steps left out', () =>
      holds((begin, first, second) => {
        const played = sendAll(begin(), [...first, 'undo', ...second])
        expect(hash(sendAll(begin(), played.script()))).toBe(hash(played))
      }))

    test('any commands keep the invariants, and a refused one changes nothing', () =>
      holds((begin, first, second) => {
        const simulation = begin()
        for (const input of [...first, ...second]) {
          const before = hash(simulation)
          if (simulation.send(input) === 'none') expect(hash(simulation)).toBe(before)
          expect(game.audit(simulation.world)).toEqual([])
        }
      }))
  })

  describe(id, () => {
    test('is named after its folder', () => expect(game.id).toBe(id))

    test.each(game.levels.map((level) => level.name))('level %s opens without a warning', (name) => {
      const { campaign, world } = start(game, { level: name })
      expect(game.checkLevel(campaign.levelAt(world.stage), world.config)).toEqual([])
    })

    test('every preset is a valid config', () => {
      for (const preset of Object.keys(game.presets)) expect(() => planGame(game, { preset })).not.toThrow()
    })

    test('50 turns, two loads over a world that has moved on, and 50 more equal 100 straight', () => {
      const straight = start(game, game.stress.options(300))
      const driver = game.stress.driver?.(new Random('driver')) ?? (() => 'tick')
      const [first, second] = [50, 100].map((lastTick) => {
        const sent = []
        const recordingDriver = (world) => {
          sent.push(driver(world))
          return sent.at(-1)
        }
        playBot(straight, () => recordingDriver, lastTick - straight.world.tick)
        return sent
      })
      const loaded = sendAll(start(game, game.stress.options(300)), first)
      const saved = saveAndLoad(loaded).checkpoint()
      for (let load = 0; load < 2; load++) sendAll(loaded, second).resume(saved)
      expect([loaded.world.tick, straight.world.tick]).toEqual([50, 100])
      expect(state(sendAll(loaded, second))).toEqual(state(straight))
    })

    test('a stress world has about the entities asked for, and keeps playing', () => {
      const simulation = new Simulation(game, planGame(game, game.stress.options(2000)), { history: false })
      playBot(simulation, game.stress.driver ?? (() => () => 'tick'), 30)
      expect(simulation.world).toMatchObject({ status: 'playing', tick: 30 })
      expect(countEntities(simulation.world)).toBeGreaterThan(1000)
      expect(countEntities(simulation.world)).toBeLessThan(4000)
    })
  })
}
