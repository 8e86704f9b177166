import { perWorld } from 'myriad-arcade/engine'
import type { EcosystemWorld } from '../components.ts'
import { report } from '../happenings.ts'
import { organismsIn } from '../organisms.ts'

export const breedingIn = perWorld((world: EcosystemWorld) => {
  const { board } = world
  const { energy } = world.components.organism
  const { breedEnergy } = world.traits
  const { spawn, hasRoomForBirth } = organismsIn(world)

  /** The animal at `cell` has met its own kind, and bears a child if it has the room and the energy. */
  function breed(cell: number): void {
    const free = board.freeAround(cell)
    if (free !== 0) bear(cell, free)
  }

  function bear(cell: number, free: number): void {
    const { enabled, childShare } = world.config.energy
    const kind = board.kinds[cell]
    if (enabled && energy[board.occupants[cell]] < breedEnergy[kind]) return
    const cradle = board.randomAmong(free, cell, world.random)
    if (!hasRoomForBirth()) return
    const child = spawn(kind, cradle)
    report(world, 'bred', cradle, kind)
    if (!enabled) return
    const parent = board.occupants[cell]
    energy[child] = Math.floor(energy[parent] * childShare)
    energy[parent] -= energy[child]
  }

  return { breed }
})
