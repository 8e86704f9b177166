import { hasGhosts, hasZombies, isNear, type Point, type Pose, playerOf } from './board.ts'
import { GHOST, type MonsterWorld, ZOMBIES } from './components.ts'
import { breathOf, type Sound, soundOf } from './hunter.ts'
import { hasLight, type Vision, viewOf, visionOf } from './vision.ts'

export interface MonsterHud {
  /** Where in the maze the first cell of the `view` layer lies. Sprites and events use the maze's coordinates. */
  origin: Point
  player: Pose
  vision: Vision
  level: number
  lives: number
  moves: number
  score: number
  /** With `level`, it changes whenever the player has been carried off, and so must not glide. */
  shuffles: number
  /** Moves left until each kind acts. Absent for a kind that the level does not have. */
  movesUntil: { ghosts?: number; zombies?: number }
  /** Whether one is within `warningRadius`, but not where. */
  near: { ghost: boolean; zombie: boolean }
  /** Only in a game with the hunter. */
  hunt?: Hunt
}

export interface Hunt {
  isDark: boolean
  /** By the lamp, or by a flare. */
  hasLight: boolean
  flares: number
  flareMovesLeft: number
  /** From 0 to 1, and how many steps away that makes the player heard. */
  fear: number
  breath: number
  sound?: Sound
}

export function hudOf(world: MonsterWorld): MonsterHud {
  const { config, values } = world
  const view = viewOf(world)
  const player = playerOf(world)
  return {
    origin: { x: view.left, y: view.top },
    player,
    vision: visionOf(world),
    level: values.level,
    lives: values.lives,
    moves: values.playerMoves,
    score: values.score,
    shuffles: values.shuffles,
    movesUntil: {
      ghosts: hasGhosts(world) ? Math.max(1, config.ghostSpeed - values.movesSinceGhosts) : undefined,
      zombies: hasZombies(world) ? Math.max(1, config.zombieSpeed - values.movesSinceZombies) : undefined,
    },
    near: {
      ghost: isNear(world, GHOST, player, config.warningRadius),
      zombie: isNear(world, ZOMBIES, player, config.warningRadius),
    },
    hunt: config.hunter ? huntOf(world) : undefined,
  }
}

function huntOf(world: MonsterWorld): Hunt {
  const { isDark, flares, flareMovesLeft, fear } = world.values
  return {
    isDark,
    hasLight: hasLight(world),
    flares,
    flareMovesLeft,
    fear: Math.min(1, fear / world.config.panicMoves),
    breath: breathOf(world),
    sound: soundOf(world),
  }
}
