import { cellOf, playersOf } from '../board.ts'
import type { MonsterWorld } from '../components.ts'
import { raiseScene } from '../scenes.ts'
import { pointsForLevel } from '../score.ts'

/** On the exit the level is passed, which ends the tick before any monster acts. */
export function reachExit(world: MonsterWorld): void {
  if (!playersOf(world).some((player) => cellOf(world, player) === world.exit)) return
  world.status = 'won'
  world.values.score += pointsForLevel(world.values.playerMoves)
  raiseScene(world, 'levelPassed')
}
