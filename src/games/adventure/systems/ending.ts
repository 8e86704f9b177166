import { type AdventureWorld, FATE } from '../components.ts'
import { announce, say } from '../describe.ts'
import { explainScore } from '../score.ts'
import { playerOf } from '../state.ts'

/** Ends a story whose last action has happened. It runs last, so that the final score counts the final room. */
export function ending(world: AdventureWorld): void {
  const fate = world.components.intent.fate[playerOf(world)]
  if (fate === FATE.none) return
  world.status = fate === FATE.win ? 'won' : 'lost'
  say(
    world,
    `\n${explainScore(world.config, world.values)}\n${fate === FATE.win ? 'The end. You have won.' : 'Game over'}`,
  )
  announce(world, world.status)
}
