import { grid, perWorld, type Random } from 'myriad-arcade/engine'
import { type Board, EXIT, PASSIVE_CLONE, SHUT_DOOR, WALL } from '../board.ts'
import { driftersOf, markObstacles } from '../cast.ts'
import type { MazeWorld } from '../components.ts'
import type { MazeConfig } from '../config.ts'

/** Dice are quicker to throw in batches, of a size that stays in the processor's cache. */
const BATCH = 4096

/** Every drifter goes to one of the nine cells around and under it. Exits and passive clones turn it back. */
export function ghostThroughWalls(world: MazeWorld): void {
  const { drift, barredRows } = driftIn(world)
  markObstacles(world)
  barredRows.fill(world.config.ghostsThroughWalls ? 0 : 1)
  for (const cell of world.exits) barredRows[grid.yOf(world, cell)] = 1
  for (const cell of world.marked) barredRows[grid.yOf(world, cell)] = 1
  drift(driftersOf(world), barriersOf(world.config), world.random)
}

const driftIn = perWorld((world: MazeWorld) => driftOn(world.components.position, world))

export function barriersOf({ ghostsThroughWalls }: MazeConfig): number {
  return EXIT | PASSIVE_CLONE | (ghostsThroughWalls ? 0 : WALL | SHUT_DOOR)
}

export interface Drifting {
  drift(ghosts: Int32Array, barriers: number, random: Random): void
  /** 1 for each row that may hold a barrier. On a big board, asking this spares nearly every ghost a wait for memory. */
  barredRows: Uint8Array
}

/** The rule apart from any world, so that the solver can play it on copies. */
export function driftOn({ x, y }: MazeWorld['components']['position'], { width, height, obstacles }: Board): Drifting {
  const barredRows = new Uint8Array(height).fill(1)
  const dice = new Uint8Array(BATCH)

  function step(ghost: number, die: number, barriers: number): void {
    // A third of the die, rounded down, at less than the cost of dividing.
    const row = (die * 11) >> 5
    const toX = x[ghost] + die - 3 * row - 1
    const toY = y[ghost] + row - 1
    if (toX < 0 || toY < 0 || toX >= width || toY >= height) return
    if (barredRows[toY] === 1 && obstacles[toY * width + toX] & barriers) return
    x[ghost] = toX
    y[ghost] = toY
  }

  function drift(ghosts: Int32Array, barriers: number, random: Random): void {
    const thrown = dice
    for (let first = 0; first < ghosts.length; first += BATCH) {
      const count = Math.min(BATCH, ghosts.length - first)
      random.fillBelow(thrown, 9, count)
      for (let index = 0; index < count; index++) step(ghosts[first + index], thrown[index], barriers)
    }
  }

  return { drift, barredRows }
}
