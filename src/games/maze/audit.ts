import { faultsOf } from '../../engine/simulation/audit.ts'
import { cellOf, cloneCells } from './clones.ts'
import { EXIT, type MazeWorld, NO_CLONE, PASSIVE_CLONE, WALL } from './components.ts'

/** The invariants that the world breaks. */
export function audit(world: MazeWorld): string[] {
  const { position, intent } = world.components
  const { terrain } = world.layers
  const { activeClone, moves, catches, stepsSinceTick } = world.values
  const clones = world.pools.clones.list()
  const ghosts = world.pools.ghosts.ids.subarray(0, world.pools.ghosts.count)
  const cells = cloneCells(world)
  const isOnBoard = (id: number): boolean =>
    position.x[id] >= 0 && position.y[id] >= 0 && position.x[id] < world.width && position.y[id] < world.height
  // In an endless game the player may switch away from a clone that a ghost is touching.
  const barriers = catches > 0 ? EXIT : EXIT | PASSIVE_CLONE
  return faultsOf({
    'a counter is not a count': [moves, catches, stepsSinceTick].every((n) => Number.isSafeInteger(n) && n >= 0),
    'a cell is not floor, wall or exit': terrain.every((cell) => cell === 0 || cell === WALL || cell === EXIT),
    'there is no exit': world.exits.length > 0,
    'there is no clone': clones.length > 0,
    'the active clone does not exist': activeClone === NO_CLONE || clones[activeClone] !== undefined,
    'something is off the board': clones.every(isOnBoard) && ghosts.every(isOnBoard),
    'a clone is inside a wall': cells.every((cell) => terrain[cell] !== WALL),
    'a clone is on an exit, and has not won': world.status === 'won' || cells.every((cell) => terrain[cell] !== EXIT),
    'a clone has a step pending': clones.every((id) => intent.dx[id] === 0 && intent.dy[id] === 0),
    'two clones share a cell': new Set(cells).size === cells.length,
    'a ghost is on an exit or a passive clone': ghosts.every((id) => !(world.obstacles[cellOf(world, id)] & barriers)),
  })
}
