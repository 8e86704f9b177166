import { grid } from 'myriad-arcade/engine'
import { SHUT_DOOR, WALL } from './board.ts'
import { boardOf, NO_CLONE } from './cast.ts'
import { DIRECTIONS, selectLine } from './commands.ts'
import type { MazeWorld } from './components.ts'

/** Where the clones stand, and which is active. Bots and the solver try moves on this, and not on the world. */
export interface Party {
  cells: readonly number[]
  active: number
}

export interface Move {
  line: string
  party: Party
}

/** Steps from a cell to the nearest exit: infinitely many where there is no way. */
export type ExitDistance = (cell: number) => number

/** Doors count as open. Clones are left out of it: the one nearest an exit never has another in its way. */
export function measureExits(world: MazeWorld): ExitDistance {
  const { terrain } = world.layers
  const distances = grid.distancesFrom(world, world.exits, (cell) => terrain[cell] !== WALL)
  return (cell) => (distances[cell] === grid.UNREACHED ? Infinity : distances[cell])
}

/** The index of the clone with the shortest way out. */
export function leaderOf({ cells }: Party, toExit: ExitDistance): number {
  return cells.reduce((best, cell, index) => (toExit(cell) < toExit(cells[best]) ? index : best), 0)
}

export function stepsOf(world: MazeWorld, { cells, active }: Party): Move[] {
  if (active === NO_CLONE) return []
  const { obstacles } = boardOf(world)
  return DIRECTIONS.flatMap((line, direction) => {
    const cell = grid.neighbour(world, cells[active], direction)
    if (cell < 0 || obstacles[cell] & (WALL | SHUT_DOOR) || cells.includes(cell)) return []
    return [{ line, party: { cells: cells.with(active, cell), active } }]
  })
}

export function switchTo(world: MazeWorld, { cells }: Party, index: number): Move {
  return { line: selectLine(world, cells[index]), party: { cells, active: index } }
}

export function switchesOf(world: MazeWorld, party: Party): Move[] {
  return party.cells.flatMap((_, index) => (index === party.active ? [] : [switchTo(world, party, index)]))
}

/** Orders lists of scores by their first difference, lowest first. */
export function compareScores(one: readonly number[], other: readonly number[]): number {
  const index = one.findIndex((score, at) => score !== other[at])
  return index === -1 ? 0 : one[index] - other[index]
}
