import { addComponent, hasComponent, removeComponent } from 'bitecs'
import { type EcosystemWorld, NOBODY } from '../components.ts'
import { lineUp, removeAt, report } from '../organisms.ts'
import { HUMAN } from '../species.ts'

/** Keeps a long life of guarana inside 32 bits. */
const MAX_BONUS = 1_000_000_000

/** The animal at `cell` gains what there is to gain from a `meal` that it ate or killed. */
export function digest({ config, board, traits, components }: EcosystemWorld, cell: number, meal: number): void {
  const { bonus, energy } = components.organism
  const kind = board.kinds[cell]
  const id = board.occupants[cell]
  if (traits.strengthGain[meal] > 0) bonus[id] = Math.min(bonus[id] + traits.strengthGain[meal], MAX_BONUS)
  if (kind === HUMAN) {
    components.hungry.turns[id] = Math.max(0, components.hungry.turns[id] - config.hunger.meal)
  } else if (config.energy.enabled && traits.food[kind][meal] === 1) {
    energy[id] = Math.min(energy[id] + traits.mealEnergy[kind], traits.maxEnergy[kind])
  }
}

/** An animal pays for its turn after acting, so a meal at the last moment saves it. */
export function spendEnergy(world: EcosystemWorld, animal: number): void {
  const { energy, cell } = world.components.organism
  energy[animal] = Math.max(0, energy[animal] - world.config.energy.turnCost)
  if (energy[animal] === 0) starve(world, cell[animal])
}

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
  starve(world, organism.cell[human])
}

/** The turns that the human can still go without food. */
export function foodTurns({ human, config, components }: EcosystemWorld): number {
  return human === NOBODY ? 0 : Math.max(0, config.hunger.turns - components.hungry.turns[human])
}

function starve(world: EcosystemWorld, cell: number): void {
  report(world, 'starved', cell, world.board.kinds[cell])
  removeAt(world, cell)
}
