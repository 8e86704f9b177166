import { playBot } from '../../../src/engine/simulation/bots.ts'
import { planGame } from '../../../src/engine/simulation/setup.ts'
import { Simulation } from '../../../src/engine/simulation/simulation.ts'
import { carefulBot } from '../../../src/games/maze/bots.ts'
import { game } from '../../../src/games/maze/game.ts'

const SEEDS = 200
/** A bot that has not escaped by then has not won. */
const MAX_TURNS = 1000

const PLAYERS = {
  blind: game.bots.blind,
  carefulAlone: () => carefulBot({ switches: false }),
  careful: game.bots.careful,
}

/** The percentage of seeds from 1 to 200 on which each bot wins a map. */
export function winRates(level: string) {
  const rates = { blind: 0, carefulAlone: 0, careful: 0 }
  for (const name of Object.keys(PLAYERS) as (keyof typeof PLAYERS)[]) {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const simulation = new Simulation(game, planGame(game, { level, seed }), { history: false })
      playBot(simulation, PLAYERS[name], MAX_TURNS)
      if (simulation.world.status === 'won') rates[name] += 100 / SEEDS
    }
  }
  return rates
}
