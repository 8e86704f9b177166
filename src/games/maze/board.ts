import { type GridSize, grid } from 'myriad-arcade/engine'

/** The bits of a cell in `obstacles`. The first two are also the values of the terrain layer. */
export const WALL = 1
export const EXIT = 2
export const PASSIVE_CLONE = 4
export const SHUT_DOOR = 8

/** What stops a clone. */
export const SOLID = WALL | PASSIVE_CLONE | SHUT_DOOR

export const NO_CELL = -1

export interface Board extends GridSize {
  /** The terrain with passive clones and shut doors marked on it, so that a step needs one look-up. */
  obstacles: Uint8Array
}

/** A plate or a door. */
export interface Fitting {
  cell: number
  emblem: number
}

export function canEnter(board: Board, x: number, y: number): boolean {
  return grid.isInside(board, x, y) && (board.obstacles[grid.cellAt(board, x, y)] & SOLID) === 0
}
