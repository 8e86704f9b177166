import { emitUrgent } from '../../engine/events.ts'
import { playerOf } from './board.ts'
import type { MonsterWorld } from './components.ts'

export type Scene = 'intro' | 'ghost' | 'zombie' | 'levelPassed' | 'gameOver' | 'won'

/**
 * Reports a scene as an event whose subject is the moves made and whose object is the level. It is also the world's
 * reply, which the engine clears for each command and leaves out of the hash, so a refused move can end a scene.
 */
export function raiseScene(world: MonsterWorld, scene: Scene): void {
  const { x, y } = playerOf(world)
  world.reply = scene
  emitUrgent(world, scene, x, y, world.values.playerMoves, world.values.level)
}
