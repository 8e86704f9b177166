import { expect, test } from 'vitest'
import { fetchGame, GAME_IDS } from '../../scripts/shipped.ts'
import { countEntities } from '../../src/engine/ecs/query.ts'
import { Simulation } from '../../src/engine/simulation/simulation.ts'
import { createLoad } from '../../src/lab/load.ts'
import { measureCount, planStress, SETTLING_TICKS } from '../../src/lab/measure.ts'

const COUNT = 5000
const WINDOW = 40
/** The stats that say what a world holds. */
const HELD = { maze: ['ghosts'], breakout: ['bricks', 'balls'], ecosystem: ['wolf', 'sheep', 'grass'] }

/** Plays some ticks, and gives the mean of what the world held and of how many fields a tick changed. */
function census(simulation, load) {
  const { game, world } = simulation
  const columns = Object.values(world.components).flatMap((fields) => Object.values(fields).filter(ArrayBuffer.isView))
  const means = { entities: 0, changes: 0, ...Object.fromEntries((HELD[game.id] ?? []).map((stat) => [stat, 0])) }
  for (let tick = 0; tick < WINDOW; tick++) {
    const before = columns.map((column) => column.slice(0, 2 * COUNT))
    expect(load()).toBe('turn')
    const changed = before.map((old, index) => old.filter((value, id) => value !== columns[index][id]).length)
    const changes = changed.reduce((total, count) => total + count)
    const figures = { ...game.stats(world), entities: countEntities(world), changes }
    for (const name of Object.keys(means)) means[name] += figures[name] / WINDOW
  }
  return means
}

test.each(GAME_IDS)('the stress world of %s holds and does as much 1,500 ticks after it is timed', async (id) => {
  const game = await fetchGame(id)
  const simulation = new Simulation(game, planStress(game, COUNT), { history: false })
  const load = createLoad(simulation)
  const censusAfter = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) load()
    return census(simulation, load)
  }
  const timed = censusAfter(SETTLING_TICKS)
  expect(Math.abs(timed.entities / COUNT - 1)).toBeLessThan(0.1)
  expect(timed.changes).toBeGreaterThan(0)
  for (const later of [censusAfter(300), censusAfter(1200)]) {
    // A story's tick changes only two or three fields.
    for (const [name, figure] of Object.entries(timed))
      expect(Math.abs(later[name] - figure), name).toBeLessThan(0.1 * figure + 1)
  }
})

test('the ticks in which a world settles are not timed', async () => {
  const maze = await fetchGame('maze')
  let time = 0
  const spend = ({ tick }) => {
    time += tick < SETTLING_TICKS ? 30 : 50
  }
  const game = { ...maze, systems: { ...maze.systems, spend } }
  expect(measureCount(game, 500, { now: () => time }).msPerTick).toBe(50)
})
