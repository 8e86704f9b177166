import { emit, emitUrgent, MAX_EVENTS_PER_TICK } from '../../engine/simulation/events.ts'
import { type EcosystemWorld, NOBODY } from './components.ts'
import { EMPTY, FIRST_PLANT, HUMAN, idOf } from './species.ts'

/**
 * Each event reads "subject verb object", with species ids. Whoever is `killed`, `poisoned` (by eating),
 * `burned` (beside hogweed) or `starved` is dead. `immortal` and `died` are the human's alone.
 */
export type Happening =
  'killed' | 'ate' | 'bred' | 'fled' | 'repelled' | 'poisoned' | 'burned' | 'starved' | 'immortal' | 'died'

export function report(world: EcosystemWorld, type: Happening, cell: number, subject: number, object = EMPTY): void {
  const isUrgent = subject === HUMAN || object === HUMAN
  if (!isUrgent && world.events.length >= MAX_EVENTS_PER_TICK) return
  const { board } = world
  const send = isUrgent ? emitUrgent : emit
  send(world, type, board.xOf(cell), board.yOf(cell), idOf(subject), object === EMPTY ? undefined : idOf(object))
}

/** Adds the youngest organism, on a cell that must be free. */
export function spawn(world: EcosystemWorld, kind: number, cell: number): number {
  const { organism } = world.components
  const id = world.pools.organisms.spawn()
  organism.kind[id] = kind
  organism.cell[id] = cell
  organism.bornAt[id] = world.tick
  organism.serial[id] = ++world.values.lastSerial
  if (kind < FIRST_PLANT) organism.energy[id] = Math.ceil(world.traits.maxEnergy[kind] * world.config.energy.startShare)
  if (kind === HUMAN) world.values.turnsSurvived = 0
  enter(world, id)
  return id
}

/** Records an organism in all that the world derives from its components. */
export function enter(world: EcosystemWorld, id: number): void {
  const kind = world.components.organism.kind[id]
  const cell = world.components.organism.cell[id]
  world.board.kinds[cell] = kind
  world.board.occupants[cell] = id
  world.counts[kind]++
  if (kind === HUMAN) world.human = id
  if (world.previousCells) world.previousCells[id] = cell
}

/** Removes whoever holds the cell. */
export function removeAt(world: EcosystemWorld, cell: number): void {
  const { kinds, occupants } = world.board
  const id = occupants[cell]
  world.counts[kinds[cell]]--
  kinds[cell] = EMPTY
  world.components.organism.kind[id] = EMPTY
  world.pools.organisms.release(id)
  if (id !== world.human) return
  world.human = NOBODY
  world.values.immortalTurns = 0
  world.values.cooldownTurns = 0
  report(world, 'died', cell, HUMAN)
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
  return Math.max(0, traits.strength[board.kinds[cell]] + components.organism.bonus[board.occupants[cell]])
}

/** The living, oldest first, for code off the hot path. */
export function living(world: EcosystemWorld): Int32Array {
  const { ids, count } = world.pools.organisms
  return ids.subarray(0, count).filter((id) => world.alive[id] === 1)
}

export function population(world: EcosystemWorld): number {
  return world.counts.reduce((total, count) => total + count, 0)
}
