import { NO_CELL } from '../board.ts'
import type { EcosystemWorld } from '../components.ts'
import { move, report, strengthAt } from '../organisms.ts'

/** Whether the shell of whoever is at `to` turns back the animal at `from`. */
export function shellRepels(world: EcosystemWorld, from: number, to: number): boolean {
  const { kinds } = world.board
  const shell = world.traits.repelsBelow[kinds[to]]
  if (shell === 0 || strengthAt(world, from) >= shell) return false
  report(world, 'repelled', to, kinds[to], kinds[from])
  return true
}

export function isPoisonTo({ traits }: EcosystemWorld, meal: number, eater: number): boolean {
  return traits.poisonous[meal] === 1 && traits.immuneTo[eater][meal] === 0
}

/** Whether standing beside the one kind is death to the other. */
export function isBurnedBy({ traits }: EcosystemWorld, victim: number, kind: number): boolean {
  return (
    traits.burns[kind] === 1 && traits.isAnimal[victim] === 1 && victim !== kind && traits.immuneTo[victim][kind] === 0
  )
}

/** Moves whoever is at `from` to an empty cell beside the one fought over, unless all are taken. */
export function flee(world: EcosystemWorld, from: number, contested: number, danger: number): boolean {
  const refuge = world.board.randomFreeNeighbour(contested, world.random)
  if (refuge === NO_CELL) return false
  report(world, 'fled', contested, world.board.kinds[from], danger)
  move(world, from, refuge)
  return true
}
