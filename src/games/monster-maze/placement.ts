import { type GridSize, grid, InputError, pluralize } from 'myriad-arcade/engine'
import { areaWithin, countMonsters, countWithin, distanceTo, type Point, pointOf } from './board.ts'
import { EXIT, FLOOR, type MonsterWorld, TERRAIN } from './components.ts'
import type { MonsterMazeConfig } from './config.ts'

export interface Maze extends GridSize {
  cells: Uint8Array
}

/** A maze's corridor cells, and those of them that the player may land on. Throws if there is none. */
export function surveyMaze(maze: Maze, config: MonsterMazeConfig): Pick<MonsterWorld, 'corridors' | 'landings'> {
  const corridors = grid.manyCellsHolding(maze.cells, FLOOR)
  return { corridors, landings: cellsWhere(corridors, requireLanding(maze, config, corridors.length)) }
}

/** Throws if the player has nowhere to land. Otherwise it gives the test of whether a corridor cell will do. */
export function requireLanding(
  maze: Maze,
  { radiusToExit, monsterClearance, ghosts, zombies }: MonsterMazeConfig,
  corridors = grid.countCells(maze.cells, FLOOR),
): (cell: number) => boolean {
  const { cells, width } = maze
  const exit = cells.indexOf(EXIT)
  const exitPoint = pointOf(maze, exit)
  const spare = corridors - ghosts - zombies
  const isRoomy = spare >= areaWithin(monsterClearance)
  // Nearly every cell of a big maze is too many rows away to need measuring.
  const isFar = (cell: number): boolean =>
    Math.abs(cell - exit) > radiusToExit * width || distanceTo(maze, cell, exitPoint) > radiusToExit
  const leavesRoom = (cell: number): boolean =>
    isRoomy || (spare > 0 && countWithin(maze, cells, pointOf(maze, cell), monsterClearance, TERRAIN).unmarked <= spare)
  const isLanding = (cell: number): boolean => isFar(cell) && leavesRoom(cell)
  const anyCorridor = (test: typeof isFar): boolean => cells.some((terrain, cell) => terrain === FLOOR && test(cell))

  if (anyCorridor(isLanding)) return isLanding
  if (!anyCorridor(isFar)) {
    throw new InputError(
      `There is no room for the shuffle: no corridor cell is further than ${radiusToExit} (radiusToExit) from the exit.`,
    )
  }
  throw new InputError(
    `There is no room for the shuffle: the maze has ${pluralize(corridors, 'corridor cell')}, too few to put ` +
      `${pluralize(ghosts + zombies, 'monster')} further than ${monsterClearance} from the player. ` +
      'Lower ghosts or zombies, or enlarge the maze.',
  )
}

/**
 * The free corridor cells further than `distance` from a point, when monsters fill so much of the maze that
 * drawing at random could take long. There are then few cells for each monster, so listing them is linear.
 */
export function listIfCrowded(world: MonsterWorld, from: Point, distance: number): Int32Array | undefined {
  const { board, corridors } = world
  if (2 * (countMonsters(world) + areaWithin(distance)) <= corridors.length) return undefined
  return cellsWhere(corridors, (cell) => board[cell] === FLOOR && distanceTo(world, cell, from) > distance)
}

/** One such cell, in a maze that is not crowded: at least every second draw finds one. */
export function drawFreeCell(world: MonsterWorld, from: Point, distance: number): number {
  const { board, corridors, random } = world
  for (;;) {
    const cell = corridors[random.below(corridors.length)]
    if (board[cell] === FLOOR && distanceTo(world, cell, from) > distance) return cell
  }
}

/** `filter`, without the copy of every item as a boxed number that it makes on the way. */
export function cellsWhere(cells: Int32Array, isWanted: (cell: number) => boolean): Int32Array {
  const wanted = new Int32Array(cells.length)
  let count = 0
  for (let index = 0; index < cells.length; index++) if (isWanted(cells[index])) wanted[count++] = cells[index]
  return wanted.subarray(0, count)
}
