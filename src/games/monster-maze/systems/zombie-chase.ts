import { emit } from '../../../engine/simulation/events.ts'
import { playerOf } from '../board.ts'
import { FLOOR, type MonsterWorld, ZOMBIE, ZOMBIES } from '../components.ts'
import { isInView, viewOf } from './view.ts'

/** The order in which a zombie tries its neighbours: NW, W, SW, N, S, NE, E, SE. */
export const LURCH_X = Int8Array.of(-1, -1, -1, 0, 0, 1, 1, 1)
export const LURCH_Y = Int8Array.of(-1, 0, 1, -1, 1, -1, 0, 1)

/** For each way that the player can lie, a bit for each neighbour that is nearer: those that stray on neither axis. */
const NEARER = Uint8Array.from({ length: 9 }, (_, way) => {
  const towardX = (way % 3) - 1
  const towardY = Math.floor(way / 3) - 1
  const isNearer = (lurch: number): boolean =>
    [0, towardX].includes(LURCH_X[lurch]) && [0, towardY].includes(LURCH_Y[lurch])
  return LURCH_X.reduce((bits, _step, lurch) => (isNearer(lurch) ? bits | (1 << lurch) : bits), 0)
})

/** The place in `LURCH_X` and `LURCH_Y` of the step that a zombie takes, or -1 if it is stuck. */
export function chooseLurch(board: Uint8Array, width: number, cell: number, toX: number, toY: number): number {
  const target = cell + toY * width + toX
  // A nearer cell lies between the zombie and the player, so it is never off the board.
  for (let rest = NEARER[3 * Math.sign(toY) + Math.sign(toX) + 4]; rest !== 0; rest &= rest - 1) {
    const lurch = 31 - Math.clz32(rest & -rest)
    const next = cell + LURCH_Y[lurch] * width + LURCH_X[lurch]
    if (board[next] === FLOOR || (next === target && board[next] < ZOMBIES)) return lurch
  }
  return -1
}

/** When due, each zombie in turn steps to its first neighbour that is free, or the player's, and nearer the player. */
export function zombieChase(world: MonsterWorld): void {
  const { values, board, width } = world
  if (!world.playerMoved || ++values.movesSinceZombies < world.config.zombieSpeed) return
  values.movesSinceZombies = 0
  values.zombieMoves++

  const { x, y } = world.components.position
  const { ids, count } = world.pools.zombies
  const { x: playerX, y: playerY } = playerOf(world)
  const view = viewOf(world)
  for (let index = 0; index < count; index++) {
    const zombie = ids[index]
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
