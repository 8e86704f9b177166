// What every registered game must honour. Each supplies its worlds and commands in games/<id>/contract-cases.ts.

import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { fetchGame, GAME_IDS } from '../scripts/shipped.ts'
import { countEntities } from '../src/engine/ecs/query.ts'
import { Random } from '../src/engine/random.ts'
import { playBot } from '../src/engine/simulation/bots.ts'
import { planGame } from '../src/engine/simulation/setup.ts'
import { Simulation } from '../src/engine/simulation/simulation.ts'
import { checkContract } from '../src/testing/contract.ts'
import { SEEDED, saveAndLoad, sendAll, start } from './support/games.ts'

const state = (simulation) => simulation.observe({ entities: true })

for (const id of GAME_IDS) {
  const game = await fetchGame(id)
  const { cases, line } = await import(`./games/${id}/contract-cases.ts`)
  const lines = fc.sample(line, { ...SEEDED, numRuns: 200 })

  test.each(Object.entries(cases))(`${id}, %s, keeps the contract`, (_, options) =>
    expect(checkContract(game, { ...options, lines, runs: 1, length: 70 })).resolves.toBeUndefined(),
  )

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
