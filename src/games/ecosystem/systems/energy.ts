import { addComponent, hasComponent, removeComponent } from 'bitecs'
import { perWorld } from 'myriad-arcade/engine'
import { type EcosystemWorld, NOBODY } from '../components.ts'
import { report } from '../happenings.ts'
import { lineUp } from '../line-up.ts'
import { organismsIn } from '../organisms.ts'
import { HUMAN } from '../species.ts'

/** Keeps a long life of guarana inside 32 bits. */
const MAX_BONUS = 1_000_000_000

export const energyIn = perWorld((world: EcosystemWorld) => {
  const { kinds, occupants } = world.board
  const { organism, hungry } = world.components
  const { bonus, energy } = organism
  const { strengthGain, food, mealEnergy, maxEnergy } = world.traits
  const { removeAt } = organismsIn(world)

  /** The animal at `cell` gains what there is to gain from a `meal` that it ate or killed. */
  function digest(cell: number, meal: number): void {
    const kind = kinds[cell]
    const id = occupants[cell]
    if (strengthGain[meal] > 0) bonus[id] = Math.min(bonus[id] + strengthGain[meal], MAX_BONUS)
    if (kind === HUMAN) {
      hungry.turns[id] = Math.max(0, hungry.turns[id] - world.config.hunger.meal)
    } else if (world.config.energy.enabled && food[kind][meal] === 1) {
      energy[id] = Math.min(energy[id] + mealEnergy[kind], maxEnergy[kind])
    }
  }

  /** An animal pays for its turn after acting, so a meal at the last moment saves it. */
  function spendEnergy(animal: number): void {
    energy[animal] = Math.max(0, energy[animal] - world.config.energy.turnCost)
    if (energy[animal] === 0) starve(organism.cell[animal])
  }

  function starve(cell: number): void {
    report(world, 'starved', cell, kinds[cell])
    removeAt(cell)
  }

  return { digest, spendEnergy, starve }
})

/** With hunger on, the human uses up a turn of food, and starves when he has none. */
export function hunger(world: EcosystemWorld): void {
  const { human, config } = world
  if (human === NOBODY) return
  const { hungry, organism } = world.components
  if (!config.hunger.enabled) {
    if (hasComponent(world, human, hungry)) removeComponent(world, human, hungry)
    return
  }
  if (!hasComponent(world, human, hungry)) addComponent(world, human, hungry)
  if (++hungry.turns[human] < config.hunger.turns) return
  lineUp(world)
  energyIn(world).starve(organism.cell[human])
}

/** The turns that the human can still go without food. */
export function foodTurns({ human, config, components }: EcosystemWorld): number {
  return human === NOBODY ? 0 : Math.max(0, config.hunger.turns - components.hungry.turns[human])
}
