import { asBuffer } from 'bitecs'
import { despawn, perWorld, query, spawner } from 'myriad-arcade/engine'
import { type EcosystemWorld, NOBODY } from './components.ts'
import { report } from './happenings.ts'
import { EMPTY, HUMAN } from './species.ts'

/**
 * The turn order lists the living and this turn's dead. Among the twelve, at most two die for each animal that began the
 * turn: itself, and its meal or its child. Other species could bear and kill without end, so births stop here.
 */
export const ORGANISMS_PER_CELL = 3
const MAX_EATEN = 1024

/** Births, moves and deaths, which keep the components, the board and the counts in step. */
export const organismsIn = perWorld((world: EcosystemWorld) => {
  const { board, counts } = world
  const { kinds, occupants } = board
  const { organism, boosted } = world.components
  const spawnOrganism = spawner(world, [organism])
  const { strength, startEnergy } = world.traits
  const room = ORGANISMS_PER_CELL * board.width * board.height
  /** How many, and then their ids. */
  const eaten = new Int32Array(1 + MAX_EATEN)

  /** Adds the youngest organism, on a cell that must be free. */
  function spawn(kind: number, cell: number): number {
    const id = spawnOrganism()
    organism.kind[id] = kind
    organism.cell[id] = cell
    // A plant has none, and so its place in that column is never touched.
    if (startEnergy[kind] > 0) organism.energy[id] = startEnergy[kind]
    beginLife(id, kind, cell)
    enter(id, kind, cell)
    world.turnOrder.add(id, kind, cell)
    return id
  }

  function beginLife(id: number, kind: number, cell: number): void {
    organism.bornAt[id] = world.tick
    organism.serial[id] = ++world.values.lastSerial
    if (kind === HUMAN) Object.assign(world.values, { turnsSurvived: 0, winters: 0 })
    if (world.previousCells !== undefined) world.previousCells[id] = cell
  }

  /** Puts an organism on the board and in the counts. */
  function enter(id: number, kind: number, cell: number): void {
    kinds[cell] = kind
    occupants[cell] = id
    counts[kind]++
    if (kind === HUMAN) world.human = id
  }

  function hasRoomForBirth(): boolean {
    return world.turnOrder.size < room
  }

  /** Removes whoever holds the cell. */
  function removeAt(cell: number): void {
    const id = occupants[cell]
    counts[kinds[cell]]--
    kinds[cell] = EMPTY
    despawn(world, id)
    if (id !== world.human) return
    forgetHuman()
    report(world, 'died', cell, HUMAN)
  }

  /**
   * Takes a plant off the board, and leaves its entity for `despawnEaten`. Ids are scattered in memory, and the
   * processor can wait for many at once only if they are removed together.
   */
  function eatAt(cell: number): void {
    if (eaten[0] === MAX_EATEN) despawnEaten()
    eaten[++eaten[0]] = occupants[cell]
    counts[kinds[cell]]--
    kinds[cell] = EMPTY
  }

  function despawnEaten(): void {
    const count = eaten[0]
    eaten[0] = 0
    for (let index = 1; index <= count; index++) despawn(world, eaten[index])
  }

  function forgetHuman(): void {
    world.human = NOBODY
    world.values.immortalTurns = 0
    world.values.cooldownTurns = 0
  }

  /** Moves whoever holds `from` to a cell that must be free. */
  function move(from: number, to: number): void {
    const id = occupants[from]
    kinds[to] = kinds[from]
    kinds[from] = EMPTY
    occupants[to] = id
    organism.cell[id] = to
  }

  /** Two animals change places. */
  function swap(one: number, other: number): void {
    const [id, kind] = [occupants[other], kinds[other]]
    move(one, other)
    kinds[one] = kind
    occupants[one] = id
    organism.cell[id] = one
  }

  /** The strength of whoever holds the cell. */
  function strengthAt(cell: number): number {
    const id = occupants[cell]
    return Math.max(0, strength[kinds[cell]] + organism.bonus[id]) + boosted.turns[id]
  }

  return {
    spawn,
    beginLife,
    enter,
    hasRoomForBirth,
    removeAt,
    eatAt,
    despawnEaten,
    forgetHuman,
    move,
    swap,
    strengthAt,
  }
})

export function organismsOf(world: EcosystemWorld): Int32Array {
  return query(world, [world.components.organism], asBuffer)
}

/** Those on the board, oldest first, for code off the hot path. */
export function living(world: EcosystemWorld): Int32Array {
  const { board, components } = world
  const { kind, cell } = components.organism
  const isOnBoard = (id: number): boolean => board.occupants[cell[id]] === id && board.kinds[cell[id]] === kind[id]
  return organismsOf(world).filter((id) => kind[id] !== EMPTY && isOnBoard(id))
}

export function population(world: EcosystemWorld): number {
  return world.counts.reduce((total, count) => total + count, 0)
}
