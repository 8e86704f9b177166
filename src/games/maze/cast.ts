// Who is who in a world, and where. Everything here asks `query`, so it holds for entities that anyone has made.
import { addComponent, asBuffer, hasComponent, Not, Or, removeComponent } from 'bitecs'
import { grid, query } from 'myriad-arcade/engine'
import { type Board, NO_CELL, PASSIVE_CLONE, SHUT_DOOR } from './board.ts'
import type { MazeWorld } from './components.ts'
import type { Pieces } from './pieces.ts'

export const NO_CLONE = -1

export function cellOf(world: MazeWorld, id: number): number {
  const { x, y } = world.components.position
  return grid.cellAt(world, x[id], y[id])
}

export function clonesOf(world: MazeWorld): readonly number[] {
  const { position, intent } = world.components
  return query(world, [position, intent])
}

export function cloneCells(world: MazeWorld): number[] {
  return clonesOf(world).map((id) => cellOf(world, id))
}

/** The entity that the player controls, once there is one. */
export function activeClone(world: MazeWorld): number | undefined {
  const { position, intent, active } = world.components
  return query(world, [position, intent, active])[0]
}

/** The active clone's place among the clones, or `NO_CLONE`. */
export function activePlace(world: MazeWorld): number {
  return clonesOf(world).indexOf(activeClone(world) ?? NO_CLONE)
}

export function activeCell(world: MazeWorld): number {
  const clone = activeClone(world)
  return clone === undefined ? NO_CELL : cellOf(world, clone)
}

/** Makes this clone the only active one. */
export function activate(world: MazeWorld, clone: number): void {
  const { active } = world.components
  for (const id of query(world, [active])) removeComponent(world, id, active)
  addComponent(world, clone, active)
}

export function ghostsOf(world: MazeWorld): Int32Array {
  const { position, ghost } = world.components
  return query(world, [position, ghost], asBuffer)
}

export function driftersOf(world: MazeWorld): Int32Array {
  const { position, ghost, patrol, chaser } = world.components
  return query(world, [position, ghost, Not(patrol, chaser)], asBuffer)
}

/** Patrols and chasers: the ghosts that keep to the floor, and show their next step. */
export function walkersOf(world: MazeWorld): readonly number[] {
  const { position, patrol, chaser } = world.components
  return query(world, [position, Or(patrol, chaser)])
}

export function boardOf(world: MazeWorld): Board {
  markObstacles(world)
  return world
}

/** Brings the obstacles up to date, however the clones and doors came to be where they are. */
export function markObstacles(world: MazeWorld): void {
  const { position, intent, active, door, open } = world.components
  const { obstacles, marked } = world
  for (const cell of marked) obstacles[cell] = world.layers.terrain[cell]
  marked.length = 0
  const mark = (id: number, bit: number): void => {
    marked.push(cellOf(world, id))
    obstacles[cellOf(world, id)] |= bit
  }
  for (const id of query(world, [position, intent, Not(active)])) mark(id, PASSIVE_CLONE)
  for (const id of query(world, [position, door, Not(open)])) mark(id, SHUT_DOOR)
}

/** The pieces as they stand now. */
export function piecesIn(world: MazeWorld): Pieces {
  const { position, patrol, plate, door } = world.components
  const walkers = walkersOf(world)
  const isPatrol = (id: number): boolean => hasComponent(world, id, patrol)
  const fittings = (kind: typeof plate): Pieces['plates'] =>
    query(world, [position, kind]).map((id) => ({ cell: cellOf(world, id), emblem: kind.emblem[id] }))
  return {
    clones: cloneCells(world),
    patrols: walkers.filter(isPatrol).map((id) => ({ cell: cellOf(world, id), heading: patrol.heading[id] })),
    chasers: walkers.filter((id) => !isPatrol(id)).map((id) => cellOf(world, id)),
    plates: fittings(plate),
    doors: fittings(door),
  }
}
