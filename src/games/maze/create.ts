import type { Pool } from '../../engine/ecs/pool.ts'
import { createWorld, type Origin } from '../../engine/ecs/world.ts'
import { InputError } from '../../engine/errors.ts'
import { Random } from '../../engine/random.ts'
import { cellsHolding, countCells, manyCellsHolding } from '../../engine/space/grid.ts'
import type { GridLevel } from '../../engine/text/grid-level.ts'
import { markObstacles } from './clones.ts'
import { COMPONENTS, EXIT, type MazeWorld, NO_CLONE, POOLS, WALL } from './components.ts'
import type { MazeConfig } from './config.ts'
import { generateMap, type MazeMap, SYMBOL } from './level.ts'

export function size(config: MazeConfig, map: MazeMap | undefined): { entities: number; cells: number } {
  if (!map) return { entities: 1 + config.extraGhosts, cells: config.width * config.height }
  const placed = countCells(map.cells, SYMBOL.player) + countCells(map.cells, SYMBOL.ghost)
  return { entities: placed + config.extraGhosts, cells: map.cells.length }
}

export function create(origin: Origin<MazeConfig, GridLevel>): MazeWorld {
  const map = origin.level ?? generateMap(origin.config, new Random(`map/${origin.seed}`))
  const { width, height, cells } = map
  const clones = cellsHolding(cells, SYMBOL.player)
  const world: MazeWorld = createWorld(
    origin,
    { capacity: size(origin.config, map).entities, components: COMPONENTS, pools: POOLS },
    {
      layers: { terrain: cells.map((symbol) => (symbol === SYMBOL.wall ? WALL : symbol === SYMBOL.exit ? EXIT : 0)) },
      values: { activeClone: clones.length === 1 ? 0 : NO_CLONE, moves: 0, catches: 0, stepsSinceTick: 0 },
      width,
      height,
      walls: 0,
      exits: [],
      obstacles: new Uint8Array(cells.length),
    },
  )
  for (const cell of clones) spawnAt(world, world.pools.clones, cell)
  for (const cell of cellsHolding(cells, SYMBOL.ghost)) spawnAt(world, world.pools.ghosts, cell)
  if (origin.config.extraGhosts > 0) scatterGhosts(world, clones)
  reindex(world)
  return world
}

export function reindex(world: MazeWorld): void {
  world.walls = countCells(world.layers.terrain, WALL)
  world.exits = cellsHolding(world.layers.terrain, EXIT)
  markObstacles(world)
}

function spawnAt(world: MazeWorld, pool: Pool, cell: number): void {
  const { x, y } = world.components.position
  const id = pool.spawn()
  x[id] = cell % world.width
  y[id] = Math.floor(cell / world.width)
}

function scatterGhosts(world: MazeWorld, clones: number[]): void {
  const { extraGhosts, ghostClearance } = world.config
  const floor = floorClearOf(world, clones, ghostClearance)
  if (floor.length === 0) {
    throw new InputError(
      `There is no room for extraGhosts: no floor is over ${ghostClearance} cells (ghostClearance) from every clone.`,
    )
  }
  // In reading order, a turn walks through the maze's memory instead of jumping about in it.
  const chosen = Int32Array.from({ length: extraGhosts }, () => world.random.pick(floor)).sort()
  for (const cell of chosen) spawnAt(world, world.pools.ghosts, cell)
}

function floorClearOf({ width, height, layers }: MazeWorld, clones: number[], clearance: number): Int32Array {
  const taken = layers.terrain.slice()
  for (const clone of clones) {
    const x = clone % width
    const y = (clone - x) / width
    for (let row = Math.max(0, y - clearance); row <= Math.min(height - 1, y + clearance); row++) {
      taken.fill(1, row * width + Math.max(0, x - clearance), row * width + Math.min(width, x + clearance + 1))
    }
  }
  return manyCellsHolding(taken, 0)
}
