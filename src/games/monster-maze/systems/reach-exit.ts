import { cellOf } from '../board.ts'
import type { MonsterWorld } from '../components.ts'
import { raiseScene } from '../scenes.ts'
import { pointsForLevel } from '../score.ts'

/** On the exit the level is passed, which ends the tick before any monster acts. */
export function reachExit(world: MonsterWorld): void {
  if (cellOf(world, world.pools.players.ids[0]) !== world.exit) return
  world.status = 'won'
  world.values.score += pointsForLevel(world.values.playerMoves)
  raiseScene(world, 'levelPassed')
}
