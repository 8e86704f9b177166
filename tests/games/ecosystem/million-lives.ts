import { game } from '../../../src/games/ecosystem/game.ts'
import { boardFor, PRESET } from '../../../src/games/ecosystem/view/toy/size.ts'
import { begin } from './balance.ts'

const SAMPLE_TURNS = 10

/** Leaves a world of `million-lives` alone, and gives the fewest that each species, and all together, fell to. */
export function lowestCounts(seed: number, turns: number, share: number, [width, height] = [16, 9]) {
  const simulation = begin({ preset: PRESET, seed, config: boardFor(width, height, share) })
  const lowest = { wolf: Infinity, sheep: Infinity, grass: Infinity, organisms: Infinity }
  for (let turn = 0; turn < turns; turn += SAMPLE_TURNS) {
    simulation.tick(SAMPLE_TURNS)
    const stats = game.stats(simulation.world)
    for (const name of Object.keys(lowest)) lowest[name] = Math.min(lowest[name], stats[name])
  }
  return lowest
}
