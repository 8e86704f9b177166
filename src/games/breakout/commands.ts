import { readNumber } from '../../engine/config/settings.ts'
import type { Outcome } from '../../engine/simulation/game.ts'
import { unknownCommand, wordsOf } from '../../engine/simulation/input-line.ts'
import { launch } from './balls.ts'
import type { BreakoutWorld } from './components.ts'
import { keepInField, movePaddle, paddleX } from './paddle.ts'
import { paddleBounce } from './systems/paddle-bounce.ts'

export type BreakoutCommand = { verb: 'launch' } | { verb: 'paddle'; x: number }

const USAGES = ['paddle X', 'launch']

export function parse(_world: BreakoutWorld, line: string): BreakoutCommand {
  const [verb, ...rest] = wordsOf(line)
  if (verb === 'launch' && rest.length === 0) return { verb }
  const x = rest.length === 1 ? readNumber(rest[0]) : Number.NaN
  if (verb === 'paddle' && Number.isFinite(x)) return { verb, x }
  throw unknownCommand(line, USAGES)
}

/** Neither command takes any time: only ticks do. */
export function act(world: BreakoutWorld, command: BreakoutCommand): Outcome {
  if (command.verb === 'launch') return launch(world) ? 'free' : 'none'
  if (keepInField(world, command.x) === paddleX(world)) return 'none'
  steer(world, command.x)
  return 'free'
}

/** Moves the paddle at once, and bounces any ball that it lands on, so the two are never seen to overlap. */
export function steer(world: BreakoutWorld, x: number): void {
  movePaddle(world, x)
  paddleBounce(world)
}
