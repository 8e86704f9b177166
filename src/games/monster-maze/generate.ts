import { carveMaze, type GridSize, type Random, type Settings } from 'myriad-arcade/engine'
import { EXIT } from './components.ts'
import type { MonsterMazeConfig } from './config.ts'
import type { Maze } from './placement.ts'

const FIRST_DEPTH_AFTER_CAMPAIGN = 10
const CELLS_PER_GHOST = 90
/** Zombies thicken with depth, until there is one to this many cells. */
const FEWEST_CELLS_PER_ZOMBIE = 40

/** Each depth adds two rows or two columns. */
export function sizeAtDepth(depth: number): GridSize {
  return { width: 7 + 2 * Math.ceil(depth / 2), height: 7 + 2 * Math.floor(depth / 2) }
}

/** The header that a depth stands for. The monsters keep pace with the area. */
export function settingsAtDepth(settings: Settings): Settings {
  const depth = Number(settings.depth ?? 0)
  if (depth === 0) return {}
  const width = Number(settings.width ?? sizeAtDepth(depth).width)
  const height = Number(settings.height ?? sizeAtDepth(depth).height)
  const isDeep = depth >= FIRST_DEPTH_AFTER_CAMPAIGN
  return {
    width,
    height,
    ghosts: Math.ceil((width * height) / CELLS_PER_GHOST),
    zombies: Math.round((width * height) / Math.max(FEWEST_CELLS_PER_ZOMBIE, 70 - depth)),
    zombieSpeed: isDeep ? 2 : 3,
    forwardVision: isDeep ? 5 : 6,
    rearVision: isDeep ? 1 : 3,
    radiusToExit: Math.floor((width + height) / 5),
  }
}

/** A maze with loops, and an exit somewhere in its outer wall. */
export function generateMaze({ width, height, loopShare }: MonsterMazeConfig, random: Random): Maze {
  const cells = carveMaze({ width, height }, random, loopShare)
  // Rooms lie on odd coordinates, so the wall after the last is on an even one.
  const roomAlong = (side: number): number => 1 + 2 * random.below((side - 1) >> 1)
  const outerWall = (side: number): number => (random.chance(0.5) ? 0 : (side - 1) & ~1)
  const [x, y] = random.chance(0.5) ? [roomAlong(width), outerWall(height)] : [outerWall(width), roomAlong(height)]
  cells[y * width + x] = EXIT
  return { width, height, cells }
}
