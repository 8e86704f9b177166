import type { EcosystemWorld } from '../components.ts'
import { move, removeAt, report } from '../organisms.ts'
import { BELLADONNA, CYBER_SHEEP, GUARANA, HOGWEED } from '../species.ts'
import { feed } from './energy.ts'
import { flee } from './fighting.ts'
import { isImmortal } from './immortality.ts'

/** Keeps a long life of guarana inside 32 bits. */
const MAX_BONUS = 1_000_000_000

/** The animal at `from` eats the plant at `to`. */
export function eat(world: EcosystemWorld, from: number, to: number): void {
  const { kinds, occupants } = world.board
  const eater = kinds[from]
  const plant = kinds[to]
  if (plant === BELLADONNA || (plant === HOGWEED && eater !== CYBER_SHEEP)) {
    swallowPoison(world, from, to)
    return
  }
  report(world, 'ate', to, eater, plant)
  if (plant === GUARANA) {
    const { bonus } = world.components.organism
    const id = occupants[from]
    bonus[id] = Math.min(bonus[id] + world.config.species.guarana.strengthGain, MAX_BONUS)
  }
  feed(world, from, plant)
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
