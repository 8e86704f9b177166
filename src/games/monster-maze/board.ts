import { asBuffer, Not, Or, type QueryTerm } from 'bitecs'
import { countEntities, type GridSize, grid, query } from 'myriad-arcade/engine'
import { GHOST, type MonsterWorld, WALL, ZOMBIE, ZOMBIES } from './components.ts'

export interface Point {
  x: number
  y: number
}

export interface Pose extends Point {
  facing: number
}

export function playersOf(world: MonsterWorld): readonly number[] {
  const { position, facing, intent } = world.components
  return query(world, [position, facing, intent])
}

export function ghostsOf(world: MonsterWorld): Int32Array {
  return query(world, ghostTerms(world), asBuffer)
}

export function zombiesOf(world: MonsterWorld): Int32Array {
  return query(world, zombieTerms(world), asBuffer)
}

export const hasGhosts = (world: MonsterWorld): boolean => countEntities(world, ghostTerms(world)) > 0
export const hasZombies = (world: MonsterWorld): boolean => countEntities(world, zombieTerms(world)) > 0

function ghostTerms({ components: { position, ghost } }: MonsterWorld): QueryTerm[] {
  return [position, ghost]
}

function zombieTerms({ components: { position, zombie, ghost } }: MonsterWorld): QueryTerm[] {
  return [position, zombie, Not(ghost)]
}

export function countMonsters(world: MonsterWorld): number {
  const { position, ghost, zombie } = world.components
  return countEntities(world, [position, Or(ghost, zombie)])
}

/** The first player, whom the monsters hunt and the view follows. A maze without one is seen from its exit. */
export function playerOf(world: MonsterWorld): Pose {
  const { position, facing } = world.components
  const id = playersOf(world)[0]
  if (id === undefined) return { ...pointOf(world, world.exit), facing: 0 }
  return { x: position.x[id], y: position.y[id], facing: facing.direction[id] & 3 }
}

export function hasPlayerMoved(world: MonsterWorld): boolean {
  const { position, facing, intent, idle } = world.components
  return countEntities(world, [position, facing, intent, Not(idle)]) > 0
}

export function pointOf(size: GridSize, cell: number): Point {
  return { x: grid.xOf(size, cell), y: grid.yOf(size, cell) }
}

/** The cell that an entity is on, or -1 if it has been put outside the maze. */
export function cellOf(world: MonsterWorld, id: number): number {
  const { x, y } = world.components.position
  return grid.isInside(world, x[id], y[id]) ? grid.cellAt(world, x[id], y[id]) : -1
}

export function moveTo(world: MonsterWorld, id: number, cell: number): void {
  const { x, y } = world.components.position
  x[id] = grid.xOf(world, cell)
  y[id] = grid.yOf(world, cell)
}

/** What a cell holds. Beyond the maze there is wall. */
export function contentsAt(world: MonsterWorld, x: number, y: number): number {
  return grid.isInside(world, x, y) ? world.board[grid.cellAt(world, x, y)] : WALL
}

/** Manhattan, like every distance in this game. */
export function distanceTo(size: GridSize, cell: number, { x, y }: Point): number {
  return Math.abs(grid.xOf(size, cell) - x) + Math.abs(grid.yOf(size, cell) - y)
}

/** How many cells lie within `distance` of one, on an unbounded grid. */
export function areaWithin(distance: number): number {
  return 2 * distance * (distance + 1) + 1
}

/** How many cells of the maze within `distance` of a point have any of `bits` set, and how many have none. */
export function countWithin(
  { width, height }: GridSize,
  cells: Uint8Array,
  { x, y }: Point,
  distance: number,
  bits: number,
): { marked: number; unmarked: number } {
  let marked = 0
  let unmarked = 0
  for (let row = Math.max(0, y - distance); row <= Math.min(height - 1, y + distance); row++) {
    const reach = distance - Math.abs(row - y)
    for (let column = Math.max(0, x - reach); column <= Math.min(width - 1, x + reach); column++) {
      if (cells[row * width + column] & bits) marked++
      else unmarked++
    }
  }
  return { marked, unmarked }
}

export function isNear(world: MonsterWorld, monsters: number, point: Point, distance: number): boolean {
  return countWithin(world, world.board, point, distance, monsters).marked > 0
}

/** Fills a board afresh, from the terrain and the monsters. Returns whether each ghost has a cell of its own. */
export function markMonsters(world: MonsterWorld, board = world.board): boolean {
  let areApart = true
  board.set(world.layers.terrain)
  for (const id of ghostsOf(world)) {
    const cell = cellOf(world, id)
    if (cell < 0 || board[cell] & GHOST) areApart = false
    board[cell] |= GHOST
  }
  for (const id of zombiesOf(world)) {
    const cell = cellOf(world, id)
    if (board[cell] < ZOMBIES) board[cell] += ZOMBIE
  }
  return areApart
}
