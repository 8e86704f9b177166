import { NO_CELL } from '../board.ts'
import type { EcosystemWorld } from '../components.ts'
import { hasRoomForBirth, report, spawn } from '../organisms.ts'

/** The animal at `cell` has met its own kind, and bears a child if it has the room and the energy. */
export function breed(world: EcosystemWorld, cell: number): void {
  const { board } = world
  const { energy } = world.components.organism
  const { enabled, childShare } = world.config.energy
  const kind = board.kinds[cell]
  if (enabled && energy[board.occupants[cell]] < world.traits.breedEnergy[kind]) return
  const cradle = board.randomFreeNeighbour(cell, world.random)
  if (cradle === NO_CELL || !hasRoomForBirth(world)) return
  const child = spawn(world, kind, cradle)
  report(world, 'bred', cradle, kind)
  if (!enabled) return
  const parent = board.occupants[cell]
  energy[child] = Math.floor(energy[parent] * childShare)
  energy[parent] -= energy[child]
}
