import type { EcosystemWorld } from '../components.ts'
import { move, removeAt, report } from '../organisms.ts'
import { isImmortal } from './abilities.ts'
import { flee, isPoisonTo, shellRepels } from './defences.ts'
import { digest } from './energy.ts'

/** The animal at `from` eats the plant at `to`. */
export function eat(world: EcosystemWorld, from: number, to: number): void {
  const { kinds } = world.board
  const eater = kinds[from]
  const plant = kinds[to]
  if (shellRepels(world, from, to)) return
  if (isPoisonTo(world, plant, eater)) {
    swallowPoison(world, from, to)
    return
  }
  report(world, 'ate', to, eater, plant)
  digest(world, from, plant)
  removeAt(world, to)
  move(world, from, to)
}

function swallowPoison(world: EcosystemWorld, from: number, to: number): void {
  const { kinds } = world.board
  if (isImmortal(world, kinds[from])) {
    flee(world, from, to, kinds[to])
    return
  }
  report(world, 'poisoned', to, kinds[to], kinds[from])
  removeAt(world, to)
  removeAt(world, from)
}
