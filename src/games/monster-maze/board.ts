import type { Pool } from '../../engine/ecs/pool.ts'
import type { GridSize } from '../../engine/space/grid.ts'
import { GHOST, type MonsterWorld, WALL, ZOMBIE } from './components.ts'

export interface Point {
  x: number
  y: number
}

export interface Pose extends Point {
  facing: number
}

export function playerOf({ components: { position, facing }, pools }: MonsterWorld): Pose {
  const id = pools.players.ids[0]
  return { x: position.x[id], y: position.y[id], facing: facing.direction[id] }
}

export function pointOf({ width }: GridSize, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) }
}

export function cellOf({ width, components: { position } }: MonsterWorld, id: number): number {
  return position.y[id] * width + position.x[id]
}

export function moveTo({ width, components: { position } }: MonsterWorld, id: number, cell: number): void {
  position.x[id] = cell % width
  position.y[id] = cell / width
}

/** What a cell holds. Beyond the maze there is wall. */
export function contentsAt({ width, height, board }: MonsterWorld, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? WALL : board[y * width + x]
}

/** Manhattan, like every distance in this game. */
export function distanceTo({ width }: GridSize, cell: number, { x, y }: Point): number {
  return Math.abs((cell % width) - x) + Math.abs(((cell / width) | 0) - y)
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

/** Adds every monster to the board, or with a `sign` of -1 takes them all off it. */
export function markMonsters(world: MonsterWorld, sign: 1 | -1): void {
  mark(world, world.pools.ghosts, sign * GHOST)
  mark(world, world.pools.zombies, sign * ZOMBIE)
}

function mark(world: MonsterWorld, { ids, count }: Pool, change: number): void {
  for (let index = 0; index < count; index++) world.board[cellOf(world, ids[index])] += change
}
