import { cellOf, hasPlayerMoved, isNear, playerOf } from '../board.ts'
import { GHOST, type MonsterWorld, ZOMBIES } from '../components.ts'
import { huntersOf, playerCell } from '../hunter.ts'
import { raiseScene } from '../scenes.ts'
import { shuffle, shufflePlayer } from '../shuffle.ts'

/** A ghost within reach causes a shuffle. Failing that, a zombie or the hunter on the player's cell takes a life too. */
export function encounter(world: MonsterWorld): void {
  if (!hasPlayerMoved(world)) return
  const { config, values } = world
  const player = playerOf(world)
  if (isNear(world, GHOST, player, config.ghostReach)) {
    raiseScene(world, 'ghost')
  } else if (isNear(world, ZOMBIES, player, 0)) {
    raiseScene(world, 'zombie')
    if (!config.endless) values.lives--
  } else if (values.flareMovesLeft === 0 && huntersOf(world).some((id) => cellOf(world, id) === playerCell(world))) {
    raiseScene(world, 'hunter')
    if (!config.endless) values.lives--
  } else {
    return
  }

  if (values.lives === 0) {
    world.status = 'lost'
    raiseScene(world, 'gameOver')
  } else if (config.endless) {
    shufflePlayer(world)
  } else {
    shuffle(world)
  }
}
