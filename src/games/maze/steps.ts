// How patrols and chasers choose a step. The systems and the solver both ask here, so that they cannot disagree.
import { grid } from 'myriad-arcade/engine'
import { type Board, NO_CELL } from './board.ts'

/** Directions, in the order of `STEP_X` and `STEP_Y`. */
const UP = 0
export const RIGHT = 1
export const DOWN = 2
export const LEFT = 3
export const STAY = -1

/** Unlike a drifter, a walking ghost needs clear floor. */
export function canWalk(board: Board, cell: number, direction: number): boolean {
  const next = direction === STAY ? NO_CELL : grid.neighbour(board, cell, direction)
  return next !== NO_CELL && board.obstacles[next] === 0
}

/** A patrol goes straight on, and turns about when it cannot. */
export function patrolStep(board: Board, cell: number, heading: number): number {
  if (canWalk(board, cell, heading)) return heading
  const about = (heading + 2) % 4
  return canWalk(board, cell, about) ? about : STAY
}

/** A chaser closes the longer gap to its quarry, or else the shorter. It never goes round, so a corner can hold it. */
export function chaseStep(board: Board, cell: number, quarry: number): number {
  if (quarry === NO_CELL) return STAY
  const gapX = grid.xOf(board, quarry) - grid.xOf(board, cell)
  const gapY = grid.yOf(board, quarry) - grid.yOf(board, cell)
  const across = gapX === 0 ? STAY : gapX > 0 ? RIGHT : LEFT
  const along = gapY === 0 ? STAY : gapY > 0 ? DOWN : UP
  const canGoAcross = canWalk(board, cell, across)
  if (canGoAcross && Math.abs(gapX) >= Math.abs(gapY)) return across
  if (canWalk(board, cell, along)) return along
  return canGoAcross ? across : STAY
}
