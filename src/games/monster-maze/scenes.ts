import { emitUrgent } from 'myriad-arcade/engine'
import { playerOf } from './board.ts'
import type { MonsterWorld } from './components.ts'

export const SCENE_WORDS = {
  intro: 'The house has swallowed the stairs. Your lamp is low, and you are not the only thing looking for the door.',
  ghost: 'Cold hands cover your eyes. When they lift, you are somewhere else.',
  zombie: 'It holds you like an old friend. You wake far away, with less of yourself.',
  hunter:
    'Long fingers close over the lamp, and then over you. It lets you wake elsewhere, because it likes the chase.',
  levelPassed: 'The door shuts behind you, and something leans on it from the other side.',
  gameOver: 'The lamp goes out. After a while you get up, and begin to walk toward the next small light.',
  won: 'Wet grass, and morning. Behind you, in every window, someone is waving.',
}

export type Scene = keyof typeof SCENE_WORDS

/**
 * Reports a scene as an event whose subject is the moves made and whose object is the level. It is also the world's
 * reply, which the engine clears for each command and leaves out of the hash, so a refused move can end a scene.
 */
export function raiseScene(world: MonsterWorld, scene: Scene): void {
  const { x, y } = playerOf(world)
  world.reply = scene
  emitUrgent(world, scene, x, y, world.values.playerMoves, world.values.level)
}
