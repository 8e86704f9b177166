import { perWorld } from 'myriad-arcade/engine'
import { NO_CELL } from '../board.ts'
import type { EcosystemWorld } from '../components.ts'
import { report } from '../happenings.ts'
import { organismsIn } from '../organisms.ts'

export const defencesIn = perWorld((world: EcosystemWorld) => {
  const { board } = world
  const { kinds } = board
  const { repelsBelow, poisonous, burns, isAnimal, immuneTo } = world.traits
  const { move, strengthAt } = organismsIn(world)

  /** Whether the shell of whoever is at `to` turns back the animal at `from`. */
  function shellRepels(from: number, to: number): boolean {
    const shell = repelsBelow[kinds[to]]
    if (shell === 0 || strengthAt(from) >= shell) return false
    report(world, 'repelled', to, kinds[to], kinds[from])
    return true
  }

  function isPoisonTo(meal: number, eater: number): boolean {
    return poisonous[meal] === 1 && immuneTo[eater][meal] === 0
  }

  /** Whether standing beside the one kind is death to the other. */
  function isBurnedBy(victim: number, kind: number): boolean {
    return burns[kind] === 1 && isAnimal[victim] === 1 && victim !== kind && immuneTo[victim][kind] === 0
  }

  /** Moves whoever is at `from` to an empty cell beside the one fought over, unless all are taken. */
  function flee(from: number, contested: number, danger: number): boolean {
    const refuge = board.randomFreeNeighbour(contested, world.random)
    if (refuge === NO_CELL) return false
    report(world, 'fled', contested, kinds[from], danger)
    move(from, refuge)
    return true
  }

  return { shellRepels, isPoisonTo, isBurnedBy, flee }
})
