import { MAX_MAZE_SIDE } from '../../../engine/limits.ts'
import type { Random } from '../../../engine/random.ts'
import { yOf } from '../../../engine/space/grid.ts'
import { type Board, EXIT, PASSIVE_CLONE, SHUT_DOOR, WALL } from '../board.ts'
import { boardOf, driftersOf } from '../cast.ts'
import type { MazeWorld } from '../components.ts'
import type { MazeConfig } from '../config.ts'

/** Dice are quicker to throw in batches, of a size that stays in the processor's cache. */
const drifts = new Uint8Array(4096)
const EVERY_ROW = new Uint8Array(MAX_MAZE_SIDE).fill(1)
const someRows = new Uint8Array(MAX_MAZE_SIDE)

/** Every drifter goes to one of the nine cells around and under it. Exits and passive clones turn it back. */
export function ghostThroughWalls(world: MazeWorld): void {
  const { components, config, random } = world
  drift(driftersOf(world), components.position, boardOf(world), barriersOf(config), random, barredRowsOf(world))
}

/** 1 for each row that may hold a barrier. On a big board, asking this spares nearly every ghost a wait for memory. */
function barredRowsOf(world: MazeWorld): Uint8Array {
  if (!world.config.ghostsThroughWalls) return EVERY_ROW
  someRows.fill(0, 0, world.height)
  for (const cell of world.exits) someRows[yOf(world, cell)] = 1
  for (const cell of world.marked) someRows[yOf(world, cell)] = 1
  return someRows
}

export function barriersOf({ ghostsThroughWalls }: MazeConfig): number {
  return EXIT | PASSIVE_CLONE | (ghostsThroughWalls ? 0 : WALL | SHUT_DOOR)
}

/** The rule apart from any world, so that the solver can play it on copies. */
export function drift(
  ghosts: Int32Array,
  { x, y }: MazeWorld['components']['position'],
  { width, height, obstacles }: Board,
  barriers: number,
  random: Random,
  barredRows: Uint8Array = EVERY_ROW,
): void {
  // V8 compiles a module's array in as a constant only if it is read before the loop.
  const dice = drifts
  for (let first = 0; first < ghosts.length; first += dice.length) {
    const count = Math.min(dice.length, ghosts.length - first)
    random.fillBelow(dice, 9, count)
    for (let index = 0; index < count; index++) {
      const ghost = ghosts[first + index]
      const down = (dice[index] / 3) | 0
      const toX = x[ghost] + dice[index] - 3 * down - 1
      const toY = y[ghost] + down - 1
      if (toX < 0 || toY < 0 || toX >= width || toY >= height) continue
      if (barredRows[toY] === 1 && obstacles[toY * width + toX] & barriers) continue
      x[ghost] = toX
      y[ghost] = toY
    }
  }
}
