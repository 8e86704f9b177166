import { perWorld } from 'myriad-arcade/engine'
import type { EcosystemWorld } from '../components.ts'
import { organismsIn } from '../organisms.ts'
import { EMPTY } from '../species.ts'
import { breedingIn } from './breeding.ts'
import { eatingIn } from './eating.ts'
import { fightingIn } from './fighting.ts'

export const encountersIn = perWorld((world: EcosystemWorld) => {
  const { kinds } = world.board
  const { isAnimal } = world.traits
  const { move } = organismsIn(world)
  const { breed } = breedingIn(world)
  const { eat } = eatingIn(world)
  const { fight } = fightingIn(world)

  /** The animal at `from` steps to `to`, and eats, breeds or fights if somebody is there. */
  function enterCell(from: number, to: number): void {
    const other = kinds[to]
    if (other === kinds[from]) breed(from)
    else if (other === EMPTY) move(from, to)
    else if (isAnimal[other] === 0) eat(from, to)
    else fight(from, to)
  }

  return { enterCell }
})
