import {
  type GridLevel,
  grid,
  haveSameBytes,
  InputError,
  type Origin,
  Random,
  spawn,
  spawner,
} from 'myriad-arcade/engine'
import { EXIT, PASSIVE_CLONE, SHUT_DOOR, WALL } from './board.ts'
import { activate, boardOf, clonesOf } from './cast.ts'
import type { MazeResources, MazeWorld } from './components.ts'
import type { MazeConfig } from './config.ts'
import { generateMap, type MazeMap } from './level.ts'
import { occupiedCells, piecesOf, terrainOf } from './pieces.ts'
import { parOf } from './solver/par.ts'
import { chasing, patrolling } from './systems/walking.ts'

type MazeOrigin = Origin<MazeConfig, GridLevel>

export function size(config: MazeConfig, map: GridLevel | undefined): { entities: number; cells: number } {
  if (!map) return { entities: 1 + config.extraGhosts, cells: config.width * config.height }
  return { entities: occupiedCells(map).length + config.extraGhosts, cells: map.cells.length }
}

export function resources({ level, config, seed }: MazeOrigin): MazeResources {
  const map: MazeMap = level ?? generateMap(config, new Random(`map/${seed}`))
  return {
    width: map.width,
    height: map.height,
    layers: { terrain: terrainOf(map) },
    values: { moves: 0, catches: 0, stepsSinceTick: 0 },
    pieces: piecesOf(map),
    par: level && parOf(level, config),
    walls: 0,
    exits: [],
    obstacles: new Uint8Array(map.cells.length),
    marked: [],
  }
}

export function setup(world: MazeWorld): void {
  const { clones, drifters, patrols, chasers, plates, doors } = world.pieces
  const at = (cell: number): { x: number; y: number } => ({ x: grid.xOf(world, cell), y: grid.yOf(world, cell) })
  const { intent, ghost } = world.components
  addMany(world, intent, clones)
  addMany(world, ghost, drifters)
  if (world.config.extraGhosts > 0) addMany(world, ghost, scatteredCells(world))
  for (const { cell, heading } of patrols) spawn(world, { position: at(cell), ghost: {}, patrol: { heading } })
  for (const cell of chasers) spawn(world, { position: at(cell), ghost: {}, chaser: {} })
  for (const { cell, emblem } of plates) spawn(world, { position: at(cell), plate: { emblem } })
  for (const { cell, emblem } of doors) spawn(world, { position: at(cell), door: { emblem } })

  if (clones.length === 1) activate(world, clonesOf(world)[0])
  reindex(world)
  // The first turn's steps are shown like any others.
  patrolling(world)
  chasing(world)
}

export function reindex(world: MazeWorld): void {
  const { terrain } = world.layers
  for (const cell of world.marked) world.obstacles[cell] &= ~(PASSIVE_CLONE | SHUT_DOOR)
  // An undo seldom changes the terrain, and comparing it is far quicker than counting.
  if (!haveSameBytes(terrain, world.obstacles)) {
    world.walls = grid.countCells(terrain, WALL)
    world.exits = grid.cellsHolding(terrain, EXIT)
    world.obstacles.set(terrain)
  }
  boardOf(world)
}

/** The quick way to make entities, of which there may be millions. */
function addMany(world: MazeWorld, kind: object, cells: ArrayLike<number>): void {
  const spawnOne = spawner(world, [world.components.position, kind])
  const { x, y } = world.components.position
  for (let index = 0; index < cells.length; index++) {
    const id = spawnOne()
    x[id] = grid.xOf(world, cells[index])
    y[id] = grid.yOf(world, cells[index])
  }
}

function scatteredCells(world: MazeWorld): Int32Array {
  const { extraGhosts, ghostClearance } = world.config
  const floor = floorClearOfClones(world, ghostClearance)
  if (floor.length === 0) {
    throw new InputError(
      `There is no room for extraGhosts: no floor is over ${ghostClearance} cells (ghostClearance) from every clone.`,
    )
  }
  // In reading order, a turn walks through the maze's memory instead of jumping about in it.
  return Int32Array.from({ length: extraGhosts }, () => world.random.pick(floor)).sort()
}

function floorClearOfClones(world: MazeWorld, clearance: number): Int32Array {
  const { width, height } = world
  const taken = world.layers.terrain.slice()
  for (const clone of world.pieces.clones) {
    const x = grid.xOf(world, clone)
    const y = grid.yOf(world, clone)
    for (let row = Math.max(0, y - clearance); row <= Math.min(height - 1, y + clearance); row++) {
      taken.fill(1, row * width + Math.max(0, x - clearance), row * width + Math.min(width, x + clearance + 1))
    }
  }
  return grid.manyCellsHolding(taken, 0)
}
