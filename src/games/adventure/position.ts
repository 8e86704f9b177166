/** A cell of the map: x runs across and y down, from 0. */
export interface Position {
  x: number
  y: number
}

export const MAX_MAP_SIDE = 1024

/** One number for each position, to key tables by. */
export function cellOf({ x, y }: Position): number {
  return y * MAX_MAP_SIDE + x
}

export const DIRECTIONS = [
  'north',
  'south',
  'east',
  'west',
  'northeast',
  'northwest',
  'southeast',
  'southwest',
  'up',
  'down',
] as const

export type Direction = (typeof DIRECTIONS)[number]

/** Where the map shows the player: to one side of the room, clear of its name. */
export function standingIn({ x, y }: Position, isOnSheet: boolean): Position {
  return isOnSheet ? { x: x - 0.39, y: y + 0.06 } : { x: x - 0.31, y: y - 0.35 }
}
