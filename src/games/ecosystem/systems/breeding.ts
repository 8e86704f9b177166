import { NO_CELL } from '../board.ts'
import type { EcosystemWorld } from '../components.ts'
import { report, spawn } from '../organisms.ts'

/** The animal at `cell` has met its own kind, and bears a child if it has the room and the energy. */
export function breed(world: EcosystemWorld, cell: number): void {
  const { board } = world
  const { energy } = world.components.organism
  const { enabled, childShare } = world.config.energy
  const kind = board.kinds[cell]
  const parent = board.occupants[cell]
  if (enabled && energy[parent] < world.traits.breedEnergy[kind]) return
  const cradle = board.randomFreeNeighbour(cell, world.random)
  if (cradle === NO_CELL) return
  const child = spawn(world, kind, cradle)
  report(world, 'bred', cradle, kind)
  if (!enabled) return
  energy[child] = Math.floor(energy[parent] * childShare)
  energy[parent] -= energy[child]
}
