import { addComponent, hasComponent, removeComponent } from 'bitecs'
import { perWorld } from 'myriad-arcade/engine'
import { type EcosystemWorld, NOBODY } from '../components.ts'
import { report } from '../happenings.ts'
import { lineUp } from '../line-up.ts'
import { organismsIn } from '../organisms.ts'
import { HUMAN } from '../species.ts'

/** Keeps a long life of guarana inside 32 bits. */
const MAX_BONUS = 1_000_000_000
/** The strength that the human loses while he is weak with hunger. */
const WEAKNESS = 2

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
      hungry.turns[id] = Math.max(0, hungry.turns[id] - foodFrom(world, meal))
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

/** With hunger on, the human uses up a turn of food, grows weak when he has little, and starves when he has none. */
export function hunger(world: EcosystemWorld): void {
  const { human, config } = world
  if (human === NOBODY) return
  const { hungry, organism } = world.components
  if (!config.hunger.enabled) {
    if (hasComponent(world, human, hungry)) removeComponent(world, human, hungry)
    setWeak(world, false)
    return
  }
  if (!hasComponent(world, human, hungry)) addComponent(world, human, hungry)
  if (++hungry.turns[human] < config.hunger.turns) {
    setWeak(world, foodTurns(world) <= config.hunger.weakAt)
    return
  }
  lineUp(world)
  energyIn(world).starve(organism.cell[human])
}

function setWeak(world: EcosystemWorld, isWeak: boolean): void {
  const { human } = world
  const { weak, organism } = world.components
  if (hasComponent(world, human, weak) === isWeak) return
  if (isWeak) addComponent(world, human, weak)
  else removeComponent(world, human, weak)
  organism.bonus[human] += isWeak ? -WEAKNESS : WEAKNESS
}

/** The turns of food that the human gets from one of this kind. */
export function foodFrom({ config, traits }: EcosystemWorld, kind: number): number {
  return config.hunger.meal + traits.species[kind - 1].nourishment
}

/** The turns that the human can still go without food. */
export function foodTurns({ human, config, components }: EcosystemWorld): number {
  return human === NOBODY ? 0 : Math.max(0, config.hunger.turns - components.hungry.turns[human])
}
