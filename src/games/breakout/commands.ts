import { type Commands, type Outcome, readNumber } from 'myriad-arcade/engine'
import { launch } from './balls.ts'
import type { BreakoutWorld } from './components.ts'
import { keepInField, paddleX } from './paddle.ts'
import { OFFERS, pickPerk } from './run/progress.ts'
import { steer } from './steer.ts'

/** A command as data, which the autopilot carries out without writing a line. */
export type BreakoutCommand = { verb: 'launch' } | { verb: 'paddle'; x: number } | { verb: 'pick'; place: number }

export const commands: Commands<BreakoutWorld> = {
  paddle: {
    args: 'X',
    check: (_, x) => Number.isFinite(readNumber(x)),
    run: (world, x) => act(world, { verb: 'paddle', x: readNumber(x) }),
  },
  launch: { run: (world) => act(world, { verb: 'launch' }) },
  pick: {
    args: '1|2|3',
    check: (_, word) => Number.isInteger(readNumber(word)) && readNumber(word) >= 1 && readNumber(word) <= OFFERS,
    isListed: (world) => world.isRun,
    run: (world, word) => act(world, { verb: 'pick', place: readNumber(word) - 1 }),
  },
}

/** Only `pick` takes time: one tick, in which the next wall is built. */
export function act(world: BreakoutWorld, command: BreakoutCommand): Outcome {
  if (command.verb === 'launch') return launch(world) ? 'free' : 'none'
  if (command.verb === 'pick') return pickPerk(world, command.place) ? 'turn' : 'none'
  if (world.paddle === 0 || keepInField(world, command.x) === paddleX(world)) return 'none'
  steer(world, command.x)
  return 'free'
}
