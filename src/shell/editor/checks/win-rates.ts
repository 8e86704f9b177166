import { playBot } from '../../../engine/simulation/bots.ts'
import type { Game } from '../../../engine/simulation/game.ts'
import { Simulation } from '../../../engine/simulation/simulation.ts'
import type { Part } from '../model/parts.ts'
import { setupOf } from './findings.ts'

export interface WinRate {
  bot: string
  /** Games played, on seeds from 1. */
  games: number
  wins: number
  /** Games that were neither won nor lost when the bot gave up or ran out of turns. */
  undecided: number
}

const SEEDS = 100
const FEWEST_TURNS = 1000
const TURNS_PER_CELL = 4
const SECONDS_OF_PLAY = 600

/** Lets a bot play seed after seed. A game cut short by `isTimeUp` is not counted. */
export function measureBot(game: Game, part: Part, bot: string, isTimeUp: () => boolean): WinRate {
  const rate = { bot, games: 0, wins: 0, undecided: 0 }
  while (rate.games < SEEDS && !isTimeUp()) {
    const simulation = new Simulation(game, setupOf(part, rate.games + 1), { history: false })
    const { pace, campaign } = simulation
    const turns = pace ? pace * SECONDS_OF_PLAY : Math.max(FEWEST_TURNS, TURNS_PER_CELL * campaign.sizeAt(1, {}).cells)
    playBot(
      simulation,
      (random) => {
        const choose = game.bots[bot](random)
        return (world) => (isTimeUp() ? undefined : choose(world))
      },
      turns,
    )
    const { status } = simulation.world
    if (status === 'playing' && isTimeUp()) break
    rate.games++
    if (status === 'won') rate.wins++
    if (status === 'playing') rate.undecided++
  }
  return rate
}
