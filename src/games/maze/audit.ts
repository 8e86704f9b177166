import { asBuffer } from 'bitecs'
import { faultsOf, grid, query } from 'myriad-arcade/engine'
import { EXIT, PASSIVE_CLONE, WALL } from './board.ts'
import { boardOf, cellOf, cloneCells, clonesOf, ghostsOf } from './cast.ts'
import { EMBLEMS } from './colours.ts'
import type { MazeWorld } from './components.ts'

/** The invariants that the world breaks. */
export function audit(world: MazeWorld): string[] {
  const { position, intent, active, patrol, nextStep, plate, door } = world.components
  const { terrain } = world.layers
  const { moves, catches, stepsSinceTick } = world.values
  const { obstacles } = boardOf(world)
  const clones = clonesOf(world)
  const cells = cloneCells(world)
  const isOnBoard = (id: number): boolean => grid.isInside(world, position.x[id], position.y[id])
  const isBelow = (limit: number, component: object, column: Uint8Array): boolean =>
    query(world, [component]).every((id) => column[id] < limit)
  // In an endless game the player may switch away from a clone that a ghost is touching.
  const barriers = catches > 0 ? EXIT : EXIT | PASSIVE_CLONE
  return faultsOf({
    'a counter is not a count': [moves, catches, stepsSinceTick].every((n) => Number.isSafeInteger(n) && n >= 0),
    'a cell is not floor, wall or exit': terrain.every((cell) => cell === 0 || cell === WALL || cell === EXIT),
    'there is no exit': world.exits.length > 0,
    'there is no clone': clones.length > 0,
    'something is active that is not the one active clone': query(world, [active]).every(
      (id, index) => index === 0 && clones.includes(id),
    ),
    'something is off the board': query(world, [position], asBuffer).every(isOnBoard),
    'a clone is inside a wall': cells.every((cell) => terrain[cell] !== WALL),
    'a clone is on an exit, and has not won': world.status === 'won' || cells.every((cell) => terrain[cell] !== EXIT),
    'a clone means to take more than a step': clones.every(
      (id) => Math.abs(intent.dx[id]) + Math.abs(intent.dy[id]) <= 1,
    ),
    'two clones share a cell': new Set(cells).size === cells.length,
    'a ghost is on an exit or a passive clone': ghostsOf(world).every(
      (id) => !(obstacles[cellOf(world, id)] & barriers),
    ),
    'a direction is not from 0 to 3': isBelow(4, patrol, patrol.heading) && isBelow(4, nextStep, nextStep.direction),
    'an emblem is not from 0 to 2': [plate, door].every((kind) => isBelow(EMBLEMS.length, kind, kind.emblem)),
  })
}
