import { emit, emitUrgent, MAX_EVENTS_PER_TICK } from '../../engine/simulation/events.ts'
import { type EcosystemWorld, NOBODY } from './components.ts'
import { EMPTY, HUMAN } from './species.ts'
import { Traits } from './traits.ts'
import { TurnOrder } from './turn-order.ts'

/**
 * The pool lists the living and this turn's dead. Among the twelve, at most two die for each animal that began the
 * turn: itself, and its meal or its child. Other species could bear and kill without end, so births stop here.
 */
export const ORGANISMS_PER_CELL = 3

/**
 * Each event reads "subject verb object", with species ids. The object of `killed`, `poisoned` (by eating), `burned`
 * and `purified` is dead, as is the subject of `starved` and `aged`. `died` and the abilities' are the human's alone.
 */
export type Happening =
  | ('killed' | 'poisoned' | 'burned' | 'purified' | 'starved' | 'aged' | 'died')
  | ('ate' | 'bred' | 'arrived' | 'fled' | 'repelled')
  | ('immortal' | 'boosted' | 'sprinting' | 'shielded' | 'purifying')

export function report(world: EcosystemWorld, type: Happening, cell: number, subject: number, object = EMPTY): void {
  const isUrgent = subject === HUMAN || object === HUMAN
  if (isUrgent || world.events.length < MAX_EVENTS_PER_TICK) send(world, type, cell, subject, object, isUrgent)
}

function send(
  world: EcosystemWorld,
  type: Happening,
  cell: number,
  subject: number,
  object: number,
  isUrgent: boolean,
): void {
  const { board, traits } = world
  const [x, y] = [board.xOf(cell), board.yOf(cell)]
  const emitEvent = isUrgent ? emitUrgent : emit
  emitEvent(world, type, x, y, traits.idOf(subject), object === EMPTY ? undefined : traits.idOf(object))
}

/** Adds the youngest organism, on a cell that must be free. */
export function spawn(world: EcosystemWorld, kind: number, cell: number): number {
  const { organism } = world.components
  const id = world.pools.organisms.spawn()
  organism.kind[id] = kind
  organism.cell[id] = cell
  beginLife(world, id, kind, cell)
  enter(world, id, kind, cell)
  world.turnOrder.add(id, kind, cell)
  return id
}

function beginLife(world: EcosystemWorld, id: number, kind: number, cell: number): void {
  const { organism } = world.components
  organism.bornAt[id] = world.tick
  organism.serial[id] = ++world.values.lastSerial
  // A plant has none, and so its place in that column is never touched.
  if (world.traits.startEnergy[kind] > 0) organism.energy[id] ||= world.traits.startEnergy[kind]
  if (kind === HUMAN) world.values.turnsSurvived = 0
  if (world.previousCells) world.previousCells[id] = cell
}

/** Puts an organism on the board and in the counts. */
function enter(world: EcosystemWorld, id: number, kind: number, cell: number): void {
  world.board.kinds[cell] = kind
  world.board.occupants[cell] = id
  world.counts[kind]++
  if (kind === HUMAN) world.human = id
}

export function hasRoomForBirth({ turnOrder, board }: EcosystemWorld): boolean {
  return turnOrder.size < ORGANISMS_PER_CELL * board.width * board.height
}

/** Removes whoever holds the cell. */
export function removeAt(world: EcosystemWorld, cell: number): void {
  const { kinds, occupants } = world.board
  const id = occupants[cell]
  world.counts[kinds[cell]]--
  kinds[cell] = EMPTY
  world.pools.organisms.release(id)
  if (id !== world.human) return
  forgetHuman(world)
  report(world, 'died', cell, HUMAN)
}

function forgetHuman(world: EcosystemWorld): void {
  world.human = NOBODY
  world.values.immortalTurns = 0
  world.values.cooldownTurns = 0
}

/** Moves whoever holds `from` to a cell that must be free. */
export function move(world: EcosystemWorld, from: number, to: number): void {
  const { kinds, occupants } = world.board
  const id = occupants[from]
  kinds[to] = kinds[from]
  kinds[from] = EMPTY
  occupants[to] = id
  world.components.organism.cell[id] = to
}

/** The strength of whoever holds the cell. */
export function strengthAt({ board, traits, components }: EcosystemWorld, cell: number): number {
  const id = board.occupants[cell]
  return Math.max(0, traits.strength[board.kinds[cell]] + components.organism.bonus[id]) + components.boosted.turns[id]
}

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
  const { kind, cell, serial } = world.components.organism
  if (world.traits.config !== world.config) world.traits = new Traits(world.config)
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
      beginLife(world, id, kind[id], cell[id])
    }
    // An old entity that has just become an organism is older than some with lower serials.
    if (serial[id] <= olderSerial) serial[id] = ++values.lastSerial
    olderSerial = serial[id]
    const fits = kind[id] <= lastKind && (alive[id] === 0 || board.kinds[cell[id]] === EMPTY)
    turnOrder.add(id, fits ? kind[id] : EMPTY, cell[id])
    if (kind[id] === EMPTY || alive[id] === 0) continue
    if (fits) enter(world, id, kind[id], cell[id])
    else turnOrder.hasMisfits = true
  }
  world.turnOrder = turnOrder
  if (world.human === NOBODY) forgetHuman(world)
}

function firstFreeCell({ board, pools, components, alive }: EcosystemWorld): number {
  const held = new Set(pools.organisms.view().map((id) => alive[id] * components.organism.cell[id]))
  return Math.max(
    0,
    board.kinds.findIndex((kind, cell) => kind === EMPTY && !held.has(cell)),
  )
}

/** Those on the board, oldest first, for code off the hot path. */
export function living({ board, pools, components, alive }: EcosystemWorld): Int32Array {
  const { kind, cell } = components.organism
  const isOnBoard = (id: number): boolean => board.occupants[cell[id]] === id && board.kinds[cell[id]] === kind[id]
  return pools.organisms.view().filter((id) => alive[id] === 1 && kind[id] !== EMPTY && isOnBoard(id))
}

export function population(world: EcosystemWorld): number {
  return world.counts.reduce((total, count) => total + count, 0)
}
