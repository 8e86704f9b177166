import { type EcosystemWorld, NOBODY } from './components.ts'
import { organismsIn } from './organisms.ts'
import { EMPTY } from './species.ts'
import { TurnOrder } from './turn-order.ts'

/** Brings the order of the turn up to date with the pool. Whatever bears, kills or takes turns calls this first. */
export function lineUp(world: EcosystemWorld): void {
  const { count } = world.pools.organisms
  if (world.turnOrder.size > count) world.turnOrder.dropDead(world.alive, world.counts)
  if (world.turnOrder.size !== count) reindex(world)
  if (!world.turnOrder.hasMisfits) return
  throw new RangeError('An organism needs the kind of a species, and a free cell from world.board.cellAt(x, y).')
}

/**
 * Rebuilds all that follows from the components and the config, and takes in the organisms that bitECS calls made.
 * One with no cell yet gets the first free one, and one with no kind yet waits off the board.
 */
export function reindex(world: EcosystemWorld): void {
  const { board, alive, values } = world
  const { ids, count } = world.pools.organisms
  const { kind, cell, energy, serial } = world.components.organism
  const { beginLife, enter, forgetHuman } = organismsIn(world)
  world.traits.follow(world.config)
  const lastKind = world.traits.species.length
  board.wraps = world.config.wrap
  board.clear()
  world.counts.fill(0)
  world.human = NOBODY
  const turnOrder = new TurnOrder(world.traits, world.turnOrder.listed, world.turnOrder)
  let olderSerial = 0
  for (let index = 0; index < count; index++) {
    const id = ids[index]
    if (serial[id] === 0 && alive[id] === 1) {
      if (cell[id] === 0 && kind[id] !== EMPTY) cell[id] = firstFreeCell(world)
      energy[id] ||= world.traits.startEnergy[kind[id]]
      beginLife(id, kind[id], cell[id])
    }
    // An old entity that has just become an organism is older than some with lower serials.
    if (serial[id] <= olderSerial) serial[id] = ++values.lastSerial
    olderSerial = serial[id]
    const fits = kind[id] <= lastKind && (alive[id] === 0 || board.kinds[cell[id]] === EMPTY)
    turnOrder.add(id, fits ? kind[id] : EMPTY, cell[id])
    if (kind[id] === EMPTY || alive[id] === 0) continue
    if (fits) enter(id, kind[id], cell[id])
    else turnOrder.hasMisfits = true
  }
  world.turnOrder = turnOrder
  if (world.human === NOBODY) forgetHuman()
}

function firstFreeCell({ board, pools, components, alive }: EcosystemWorld): number {
  const held = new Set(pools.organisms.view().map((id) => alive[id] * components.organism.cell[id]))
  return Math.max(
    0,
    board.kinds.findIndex((kind, cell) => kind === EMPTY && !held.has(cell)),
  )
}
