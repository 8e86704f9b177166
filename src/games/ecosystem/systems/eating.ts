import { perWorld } from 'myriad-arcade/engine'
import type { EcosystemWorld } from '../components.ts'
import { report } from '../happenings.ts'
import { organismsIn } from '../organisms.ts'
import { isImmortal } from './abilities.ts'
import { defencesIn } from './defences.ts'
import { energyIn } from './energy.ts'

export const eatingIn = perWorld((world: EcosystemWorld) => {
  const { kinds } = world.board
  const { move, removeAt, eatAt } = organismsIn(world)
  const { flee, isPoisonTo, shellRepels } = defencesIn(world)
  const { digest } = energyIn(world)

  /** The animal at `from` eats the plant at `to`. Call `despawnEaten` before any plant acts. */
  function eat(from: number, to: number): void {
    const eater = kinds[from]
    const plant = kinds[to]
    if (shellRepels(from, to)) return
    if (isPoisonTo(plant, eater)) {
      swallowPoison(from, to)
      return
    }
    report(world, 'ate', to, eater, plant)
    digest(from, plant)
    eatAt(to)
    move(from, to)
  }

  function swallowPoison(from: number, to: number): void {
    if (isImmortal(world, kinds[from])) {
      flee(from, to, kinds[to])
      return
    }
    report(world, 'poisoned', to, kinds[to], kinds[from])
    removeAt(to)
    removeAt(from)
  }

  return { eat }
})
