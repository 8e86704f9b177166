import { playerOf } from '../board.ts'
import type { MonsterWorld } from '../components.ts'
import { viewOf } from '../vision.ts'

// The memory is one square that the maze is tiled with. Each slot names the copy of the square in which it was last
// seen, so its size is fixed, and a cell is forgotten only for one that is a whole square away.
const SIDE = 64
const SQUARES_PER_ROW = 128

/** How far from the player, along each axis, cells are remembered. */
export const MEMORY_RADIUS = SIDE / 2 - 1

export function createMemory(): Uint16Array {
  return new Uint16Array(SIDE * SIDE)
}

/** Notes the cells in sight. */
export function remember(world: MonsterWorld): void {
  const { seen } = world.layers
  const player = playerOf(world)
  const view = viewOf(world)
  const left = Math.max(view.left, player.x - MEMORY_RADIUS)
  const right = Math.min(view.right, player.x + MEMORY_RADIUS)
  const bottom = Math.min(view.bottom, player.y + MEMORY_RADIUS)
  for (let y = Math.max(view.top, player.y - MEMORY_RADIUS); y <= bottom; y++) {
    for (let x = left; x <= right; x++) seen[slotOf(x, y)] = squareOf(x, y)
  }
}

export function forget(world: MonsterWorld): void {
  world.layers.seen.fill(0)
}

export function isRemembered(world: MonsterWorld, x: number, y: number): boolean {
  return world.layers.seen[slotOf(x, y)] === squareOf(x, y)
}

function slotOf(x: number, y: number): number {
  return (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))
}

/** Counts from 1, starting a square before the maze, since what lies beyond its edge is seen too. */
function squareOf(x: number, y: number): number {
  return 1 + (((y + SIDE) / SIDE) | 0) * SQUARES_PER_ROW + (((x + SIDE) / SIDE) | 0)
}
