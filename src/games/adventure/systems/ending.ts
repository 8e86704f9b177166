import { query } from 'myriad-arcade/engine'
import { type AdventureWorld, FATE } from '../components.ts'
import { announce, say } from '../describe.ts'
import { explainScore } from '../score.ts'

/** Ends a story whose last action has happened. It runs last, so that the final score counts the final room. */
export function ending(world: AdventureWorld): void {
  const { intent } = world.components
  for (const id of query(world, [intent])) {
    if (intent.fate[id] === FATE.none) continue
    const hasWon = intent.fate[id] === FATE.win
    world.status = hasWon ? 'won' : 'lost'
    say(world, `\n${explainScore(world.config, world.values)}\n${hasWon ? 'The end. You have won.' : 'Game over'}`)
    announce(world, world.status)
    return
  }
}
