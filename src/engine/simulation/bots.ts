import type { World } from '../ecs/world.ts'
import { Random } from '../random.ts'
import type { Bot } from './game.ts'
import type { Simulation } from './simulation.ts'

/** Stops a bot that keeps sending commands which take no time. */
const MAX_COMMANDS_PER_TICK = 64

/** Lets a bot play until the game ends, it gives up, or `ticks` more have passed. Its dice follow from the seed. */
export function playBot<W extends World>(
  simulation: Simulation<W>,
  createBot: (random: Random) => Bot<W>,
  ticks: number,
): void {
  const bot = createBot(new Random(`bot/${simulation.setup.seed}`))
  const lastTick = simulation.world.tick + ticks
  let commandsThisTick = 0
  while (simulation.world.status === 'playing' && simulation.world.tick < lastTick) {
    const line = commandsThisTick < MAX_COMMANDS_PER_TICK ? bot(simulation.world) : undefined
    if (line === undefined) return
    commandsThisTick = simulation.send(line) === 'turn' ? 0 : commandsThisTick + 1
  }
}
