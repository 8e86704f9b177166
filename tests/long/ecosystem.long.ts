import { describe, expect, test } from 'vitest'
import { Random } from '../../src/engine/random.ts'
import { game } from '../../src/games/ecosystem/game.ts'
import { SHIPPED_SPECIES } from '../../src/games/ecosystem/species.ts'
import { begin, runFoodChain, speciesLeft } from '../games/ecosystem/balance.ts'

const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1)
const median = (values: number[]) => values.toSorted((one, other) => one - other)[values.length >> 1]

describe('the preset living, over 30 seeds', () => {
  const idle = seeds(30).map((seed) => {
    const simulation = begin({ preset: 'living', seed })
    simulation.tick(1000)
    const { width, height } = simulation.world.board
    const stats = game.stats(simulation.world)
    const present = SHIPPED_SPECIES.filter(({ id }) => stats[id] !== 0)
    const animals = present.filter(({ form }) => form === 'animal').length
    return { species: present.length, animals, full: stats.organisms / (width * height), lasted: stats.turnsSurvived }
  })

  test('at turn 1,000, at least 27 hold eight species, four of them animals, and are 30% to 85% full', () => {
    const alive = idle.filter(
      ({ species, animals, full }) => species >= 8 && animals >= 4 && full >= 0.3 && full <= 0.85,
    )
    expect(alive.length).toBeGreaterThanOrEqual(27)
  })

  test('an idle human lasts 200 turns in at most one', () => {
    expect(idle.filter(({ lasted }) => lasted >= 200).length).toBeLessThanOrEqual(1)
  })

  test("a careful one's median is at least five times his", () => {
    const careful = seeds(30).map((seed) => {
      const simulation = begin({ preset: 'living', seed })
      const bot = game.bots.careful(new Random(`bot/${seed}`))
      while (simulation.world.human && simulation.world.tick < 300) simulation.send(bot(simulation.world))
      return simulation.world.values.turnsSurvived
    })
    expect(median(careful)).toBeGreaterThanOrEqual(5 * median(idle.map(({ lasted }) => lasted)))
  })
})

describe.each(['age', 'board'])('the preset winters, over 21 seeds with order=%s', (order) => {
  /** The median life of a bot whose lines `amend` may replace. */
  function medianLife(name: string, amend = (line, _stats) => line) {
    const lives = seeds(21).map((seed) => {
      const simulation = begin({ preset: 'winters', seed, config: { order } })
      const { world } = simulation
      const bot = game.bots[name](new Random(`bot/${seed}`))
      while (world.human && world.tick < 1500) simulation.send(amend(bot(world), game.stats(world)))
      return world.values.turnsSurvived
    })
    expect(Math.max(...lives), 'winter ends every life').toBeLessThan(1500)
    return median(lives)
  }

  test('careful lives 150 to 600 turns, and a shepherd half as long again, unless he eats early or never', () => {
    const [careful, shepherd] = [medianLife('careful'), medianLife('shepherd')]
    const early = medianLife('shepherd', (line, { flock, foodTurns }) => (flock > 0 && foodTurns <= 15 ? 'eat' : line))
    const never = medianLife('shepherd', (line) => (line === 'eat' ? 'wait' : line))
    expect(careful).toBeGreaterThanOrEqual(150)
    expect(careful).toBeLessThanOrEqual(600)
    expect(shepherd).toBeGreaterThanOrEqual(1.5 * careful)
    expect(early).toBeLessThan(0.9 * shepherd)
    expect(never).toBeLessThan(careful)
  })
})

// Samples. tests/bench/ecosystem-balance.bench.ts checks the same at full size.
test('most meadows hold five species after 200 turns', () => {
  expect(seeds(20).filter((seed) => speciesLeft({ seed }) >= 5).length).toBeGreaterThan(10)
})

test('in a small food chain all three last, and the wolves follow the sheep up and down', () => {
  const { survived, cycles, wolvesFollow } = runFoodChain(1, 700, { width: 128, height: 128 })
  expect(survived).toBe(true)
  expect(cycles).toBeGreaterThanOrEqual(2)
  expect(wolvesFollow).toBeGreaterThan(0)
})
