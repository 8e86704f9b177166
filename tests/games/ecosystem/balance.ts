import { planGame, type SetupOptions } from '../../../src/engine/simulation/setup.ts'
import { Simulation } from '../../../src/engine/simulation/simulation.ts'
import { game } from '../../../src/games/ecosystem/game.ts'
import { SHIPPED_SPECIES } from '../../../src/games/ecosystem/species.ts'

const SAMPLE_TURNS = 10
/** A rise or fall counts towards a cycle when the larger count is this many times the smaller. */
const SWING = 1.2
/** Well under half a cycle, in samples. */
const LAG = 5

export const begin = (options: SetupOptions) => new Simulation(game, planGame(game, options), { history: false })

/** How many species are alive after 200 turns. */
export function speciesLeft(options: SetupOptions) {
  const simulation = begin(options)
  simulation.tick(200)
  const stats = game.stats(simulation.world)
  return SHIPPED_SPECIES.filter(({ id }) => stats[id] !== 0).length
}

export function runFoodChain(seed: number, turns: number, config = {}) {
  const simulation = begin({ preset: 'food-chain', seed, config })
  const samples = Array.from({ length: turns / SAMPLE_TURNS }, () => {
    simulation.tick(SAMPLE_TURNS)
    return game.stats(simulation.world)
  })
  const [wolves, sheep, grass] = ['wolf', 'sheep', 'grass'].map((id) => samples.map((stats) => Number(stats[id])))
  return {
    survived: [wolves, sheep, grass].every((series) => series.at(-1) > 0),
    cycles: Math.min(countCycles(wolves), countCycles(sheep)),
    /** Positive when wolves rise after sheep do, and sheep fall after wolves rise. */
    wolvesFollow:
      correlation(sheep.slice(0, -LAG), wolves.slice(LAG)) - correlation(wolves.slice(0, -LAG), sheep.slice(LAG)),
  }
}

function countCycles(series: number[]) {
  let [extreme, isRising, cycles] = [series[0], true, 0]
  for (const count of series) {
    const hasTurned = isRising ? count * SWING < extreme : count > extreme * SWING
    if (hasTurned) isRising = !isRising
    if (hasTurned && isRising) cycles++
    extreme = isRising ? Math.max(extreme, count) : Math.min(extreme, count)
  }
  return cycles
}

function correlation(one: number[], other: number[]) {
  const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)
  const [a, b] = [one, other].map((series) => series.map((value) => value - sum(series) / series.length))
  const dot = (left: number[], right: number[]) => sum(left.map((value, index) => value * right[index]))
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b))
}
