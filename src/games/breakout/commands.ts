import { type Outcome, readNumber, unknownCommand, wordsOf } from 'myriad-arcade/engine'
import { launch } from './balls.ts'
import type { BreakoutWorld } from './components.ts'
import { keepInField, paddleX } from './paddle.ts'
import { OFFERS, pickPerk } from './run/progress.ts'
import { steer } from './steer.ts'

export type BreakoutCommand = { verb: 'launch' } | { verb: 'paddle'; x: number } | { verb: 'pick'; place: number }

const USAGES = ['paddle X', 'launch']

export function parse(world: BreakoutWorld, line: string): BreakoutCommand {
  const [verb, ...rest] = wordsOf(line)
  if (verb === 'launch' && rest.length === 0) return { verb }
  const x = rest.length === 1 ? readNumber(rest[0]) : Number.NaN
  if (verb === 'paddle' && Number.isFinite(x)) return { verb, x }
  if (verb === 'pick' && Number.isInteger(x) && x >= 1 && x <= OFFERS) return { verb, place: x - 1 }
  throw unknownCommand(line, world.isRun ? [...USAGES, 'pick 1|2|3'] : USAGES)
}

/** Only `pick` takes time: one tick, in which the next wall is built. */
export function act(world: BreakoutWorld, command: BreakoutCommand): Outcome {
  if (command.verb === 'launch') return launch(world) ? 'free' : 'none'
  if (command.verb === 'pick') return pickPerk(world, command.place) ? 'turn' : 'none'
  if (world.paddle === 0 || keepInField(world, command.x) === paddleX(world)) return 'none'
  steer(world, command.x)
  return 'free'
}
