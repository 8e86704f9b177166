import { countEntities } from 'myriad-arcade/engine'
import { BoardOrder } from './board-order.ts'
import { type EcosystemWorld, NOBODY } from './components.ts'
import { organismsIn, organismsOf, population } from './organisms.ts'
import { EMPTY } from './species.ts'
import { TurnOrder } from './turn-order.ts'

/** Takes into the order of the turn any organisms that others have made. Whatever bears, kills or takes turns calls this first. */
export function lineUp(world: EcosystemWorld): void {
  organismsIn(world).despawnEaten()
  if (countEntities(world, [world.components.organism]) !== population(world) + world.turnOrder.offBoard) reindex(world)
  if (!world.turnOrder.hasMisfits) return
  throw new RangeError('An organism needs the kind of a species, and a free cell from world.board.cellAt(x, y).')
}

/** An empty one of the kind that the config asks for. `expected` are counts by kind. */
export function newTurnOrder(
  { config, traits, board, counts, turnOrder }: EcosystemWorld,
  expected: Int32Array,
): TurnOrder {
  return config.order === 'age'
    ? new TurnOrder(traits, expected, turnOrder)
    : new BoardOrder(traits, board, counts, turnOrder)
}

export function forgetRemoved({ turnOrder, alive, counts }: EcosystemWorld): void {
  turnOrder.dropDead(alive, counts)
}

/**
 * Rebuilds all that follows from the components and the config, and takes in the organisms that bitECS calls made.
 * One with no cell yet gets the first free one, and one with no kind yet waits off the board.
 */
export function reindex(world: EcosystemWorld): void {
  const { board, values } = world
  const ids = organismsOf(world)
  const { kind, cell, energy, serial } = world.components.organism
  const { beginLife, enter, forgetHuman } = organismsIn(world)
  world.traits.follow(world.config)
  const lastKind = world.traits.species.length
  board.wraps = world.config.wrap
  board.clear()
  world.counts.fill(0)
  world.human = NOBODY
  const turnOrder = newTurnOrder(world, world.turnOrder.listed)
  let olderSerial = 0
  for (let index = 0; index < ids.length; index++) {
    const id = ids[index]
    if (serial[id] === 0) {
      if (cell[id] === 0 && kind[id] !== EMPTY) cell[id] = firstFreeCell(world)
      energy[id] ||= world.traits.startEnergy[kind[id]]
      beginLife(id, kind[id], cell[id])
    }
    // An old entity that has just become an organism is older than some with lower serials.
    if (serial[id] <= olderSerial) serial[id] = ++values.lastSerial
    olderSerial = serial[id]
    const fits = kind[id] <= lastKind && board.kinds[cell[id]] === EMPTY
    turnOrder.add(id, fits ? kind[id] : EMPTY, cell[id])
    if (fits && kind[id] !== EMPTY) enter(id, kind[id], cell[id])
    else turnOrder.offBoard++
    turnOrder.hasMisfits ||= !fits && kind[id] !== EMPTY
  }
  world.turnOrder = turnOrder
  if (world.human === NOBODY) forgetHuman()
}

function firstFreeCell(world: EcosystemWorld): number {
  const { board, components } = world
  const held = new Set(organismsOf(world).map((id) => components.organism.cell[id]))
  return Math.max(
    0,
    board.kinds.findIndex((kind, cell) => kind === EMPTY && !held.has(cell)),
  )
}
