import { InputError } from '../../engine/errors.ts'
import { type GridSize, manyCellsHolding } from '../../engine/space/grid.ts'
import { countOf } from '../../engine/text/wording.ts'
import { areaWithin, countWithin, distanceTo, type Point, pointOf } from './board.ts'
import { EXIT, FLOOR, type MonsterWorld, WALL } from './components.ts'
import type { MonsterMazeConfig } from './config.ts'

export interface Maze extends GridSize {
  cells: Uint8Array
}

/** A maze's corridor cells, and those of them that the player may land on. Throws if there is none. */
export function surveyMaze(maze: Maze, config: MonsterMazeConfig): Pick<MonsterWorld, 'corridors' | 'landings'> {
  const { cells } = maze
  const { radiusToExit, monsterClearance } = config
  const corridors = manyCellsHolding(cells, FLOOR)

  const exit = pointOf(maze, cells.indexOf(EXIT))
  const farFromExit = cellsWhere(corridors, (cell) => distanceTo(maze, cell, exit) > radiusToExit)
  if (farFromExit.length === 0) {
    throw new InputError(
      `There is no room for the shuffle: no corridor cell is further than ${radiusToExit} (radiusToExit) from the exit.`,
    )
  }

  const monsters = config.ghosts + config.zombies
  const spare = corridors.length - monsters
  const leavesRoom = (cell: number): boolean =>
    countWithin(maze, cells, pointOf(maze, cell), monsterClearance, WALL | EXIT).unmarked <= spare
  const isRoomy = spare >= areaWithin(monsterClearance)
  const landings = isRoomy ? farFromExit : cellsWhere(farFromExit, (cell) => spare > 0 && leavesRoom(cell))
  if (landings.length > 0) return { corridors, landings }
  throw new InputError(
    `There is no room for the shuffle: the maze has ${countOf(corridors.length, 'corridor cell')}, too few to put ` +
      `${countOf(monsters, 'monster')} further than ${monsterClearance} from the player. ` +
      'Lower ghosts or zombies, or enlarge the maze.',
  )
}

/**
 * The free corridor cells further than `distance` from a point, when monsters fill so much of the maze that
 * drawing at random could take long. There are then few cells for each monster, so listing them is linear.
 */
export function listIfCrowded(world: MonsterWorld, from: Point, distance: number): Int32Array | undefined {
  const { board, corridors, pools } = world
  if (2 * (pools.ghosts.count + pools.zombies.count + areaWithin(distance)) <= corridors.length) return undefined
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
