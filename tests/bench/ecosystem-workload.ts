import { countEntities } from 'myriad-arcade/engine'
import { planGame } from '../../src/engine/simulation/setup.ts'
import { Simulation } from '../../src/engine/simulation/simulation.ts'
import { game } from '../../src/games/ecosystem/game.ts'

export const SHARES = {
  wolf: 0.02,
  sheep: 0.05,
  fox: 0.02,
  turtle: 0.02,
  antelope: 0.02,
  cyberSheep: 0,
  human: 0,
  grass: 0.06,
  sowThistle: 0.03,
  guarana: 0.02,
  belladonna: 0.005,
  hogweed: 0.005,
}

export function workloadConfig(side: number, otherShares = {}) {
  const shares = Object.entries({ ...SHARES, ...otherShares }).map(([id, share]) => [`species.${id}.share`, share])
  return { width: side, height: side, ...Object.fromEntries(shares) }
}

export const TURNS = 40

/** One way of writing the rules, sown with the workload. */
export interface Model {
  turn(): void
  population(): number
  counts(): Record<string, number>
}

export function productModel(side: number, seed: number, otherShares = {}): Model {
  const setup = planGame(game, { seed, config: workloadConfig(side, otherShares) })
  const simulation = new Simulation(game, setup, { history: false })
  return {
    turn() {
      if (simulation.tick() !== 'turn') throw new Error('The world has stopped.')
    },
    population: () => countEntities(simulation.world, [simulation.world.components.organism]),
    counts: () => game.stats(simulation.world),
  }
}

/** Plays the workload, and gives the number of turns that organisms began. */
export function playWorkload(model: Model) {
  let organismTurns = 0
  for (let turn = 0; turn < TURNS; turn++) {
    organismTurns += model.population()
    model.turn()
  }
  return organismTurns
}

/** For each species, two models' mean final counts over seeds, and how many standard errors apart they are. */
export function crossCheck(one: (seed: number) => Model, other: (seed: number) => Model, seeds: number) {
  const finalCounts = (create: typeof one) =>
    Array.from({ length: seeds }, (_, index) => {
      const model = create(index + 1)
      playWorkload(model)
      return model.counts()
    })
  const runs = [finalCounts(one), finalCounts(other)]
  const sown = Object.keys(SHARES).filter((id) => SHARES[id] > 0)
  return sown.map((id) => {
    const [first, second] = runs.map((counts) => summarise(counts.map((count) => count[id])))
    const errorsApart = Math.abs(first.mean - second.mean) / Math.sqrt((first.variance + second.variance) / seeds)
    return { id, means: [first.mean, second.mean], errorsApart }
  })
}

function summarise(values: number[]) {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length
  return { mean, variance: values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1) }
}
