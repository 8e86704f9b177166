import type { EcosystemWorld } from '../components.ts'
import { removeAt, report } from '../organisms.ts'
import { EMPTY, HUMAN, isAnimal } from '../species.ts'

/** The animal at `cell` gains a meal's energy, if `food` is of its diet. */
export function feed({ config, board, traits, components }: EcosystemWorld, cell: number, food: number): void {
  const kind = board.kinds[cell]
  if (!config.energy.enabled || (traits.hunts[kind] === 1) !== isAnimal(food)) return
  const { energy } = components.organism
  const id = board.occupants[cell]
  energy[id] = Math.min(energy[id] + traits.mealEnergy[kind], traits.maxEnergy[kind])
}

/** An animal pays for its turn after acting, so a meal at the last moment saves it. */
export function spendEnergy(world: EcosystemWorld, animal: number): void {
  const { kind, cell, energy } = world.components.organism
  if (kind[animal] === EMPTY || kind[animal] === HUMAN) return
  energy[animal] = Math.max(0, energy[animal] - world.config.energy.turnCost)
  if (energy[animal] > 0) return
  report(world, 'starved', cell[animal], kind[animal])
  removeAt(world, cell[animal])
}
