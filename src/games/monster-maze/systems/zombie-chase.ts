import { emit } from 'myriad-arcade/engine'
import { hasPlayerMoved, playerOf, zombiesOf } from '../board.ts'
import { FLOOR, type MonsterWorld, ZOMBIE, ZOMBIES } from '../components.ts'
import { isInView, viewOf } from '../vision.ts'

/** The order in which a zombie tries its neighbours: NW, W, SW, N, S, NE, E, SE. */
export const LURCH_X = Int8Array.of(-1, -1, -1, 0, 0, 1, 1, 1)
export const LURCH_Y = Int8Array.of(-1, 0, 1, -1, 1, -1, 0, 1)

/** Only three neighbours can be nearer the player. Each has a bit, for whether it is open. */
const [ACROSS, ALONG, DIAGONAL] = [1, 2, 4]

/** The first step in that order that is nearer and open, for each of 9 ways to the player and 8 sets of bits. */
const FIRST_LURCH = Int8Array.from(
  [-1, 0, 1].flatMap((towardY) =>
    [-1, 0, 1].flatMap((towardX) =>
      Array.from({ length: 8 }, (_, open) =>
        LURCH_X.findIndex((stepX, lurch) => {
          const stepY = LURCH_Y[lurch]
          const isNearer = [0, towardX].includes(stepX) && [0, towardY].includes(stepY)
          return isNearer && (open & (stepY === 0 ? ACROSS : stepX === 0 ? ALONG : DIAGONAL)) !== 0
        }),
      ),
    ),
  ),
)

/** The place in `LURCH_X` and `LURCH_Y` of the step that a zombie takes, or -1 if it is stuck. */
export function chooseLurch(board: Uint8Array, width: number, cell: number, toX: number, toY: number): number {
  const prey = cell + toY * width + toX
  const towardX = Math.sign(toX)
  const towardY = Math.sign(toY)
  // A nearer cell lies between the zombie and the player, so it is never off the board.
  const open =
    ACROSS * openness(board, cell + towardX, prey) +
    ALONG * openness(board, cell + towardY * width, prey) +
    DIAGONAL * openness(board, cell + towardY * width + towardX, prey)
  return FIRST_LURCH[8 * (3 * towardY + towardX + 4) + open]
}

/** 1 or 0, as a number so that the walls of a maze cost the processor no guesses. */
function openness(board: Uint8Array, cell: number, prey: number): number {
  return cell === prey ? Number(board[cell] < ZOMBIES) : Number(board[cell] === FLOOR)
}

/** When due, each zombie in turn steps to its first neighbour that is free, or the player's, and nearer the player. */
export function zombieChase(world: MonsterWorld): void {
  const { values, board, width } = world
  if (!hasPlayerMoved(world) || ++values.movesSinceZombies < world.config.zombieSpeed) return
  values.movesSinceZombies = 0
  values.zombieMoves++

  const { x, y } = world.components.position
  const zombies = zombiesOf(world)
  const { x: playerX, y: playerY } = playerOf(world)
  const view = viewOf(world)
  for (let index = 0; index < zombies.length; index++) {
    const zombie = zombies[index]
    const fromX = x[zombie]
    const fromY = y[zombie]
    const lurch = chooseLurch(board, width, fromY * width + fromX, playerX - fromX, playerY - fromY)
    if (lurch < 0) continue
    const toX = fromX + LURCH_X[lurch]
    const toY = fromY + LURCH_Y[lurch]
    x[zombie] = toX
    y[zombie] = toY
    board[fromY * width + fromX] -= ZOMBIE
    board[toY * width + toX] += ZOMBIE
    if (isInView(view, toX, toY)) emit(world, 'shamble', toX, toY, lurch)
  }
}
