import { perWorld } from 'myriad-arcade/engine'
import type { EcosystemWorld } from '../components.ts'
import { lineUp } from '../line-up.ts'
import { organismsIn } from '../organisms.ts'
import { EMPTY, HUMAN } from '../species.ts'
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

// In a tick, `movement` settles all three kinds of encounter by `enterCell`. These call it for one kind alone.

/** Each animal that is beside one of another species attacks it. */
export function fighting(world: EcosystemWorld): void {
  meetNeighbours(world, (kind, other) => other !== kind && world.traits.isAnimal[other] === 1)
}

/** Each animal that is beside a plant eats it. */
export function eating(world: EcosystemWorld): void {
  meetNeighbours(world, (_, other) => other !== EMPTY && world.traits.isAnimal[other] === 0)
}

/** Each animal that is beside its own kind bears a child. */
export function breeding(world: EcosystemWorld): void {
  meetNeighbours(world, (kind, other) => other === kind)
}

/** In the order of a turn, each animal but the human steps onto a random neighbour that suits. Nobody else moves. */
function meetNeighbours(world: EcosystemWorld, suits: (kind: number, other: number) => boolean): void {
  lineUp(world)
  const { board, traits, alive, random } = world
  const { kind, cell } = world.components.organism
  const bands = world.turnOrder.early.map((band) => world.turnOrder.gather(band, world.tick, true))
  for (const id of bands.flatMap(({ ids, size }) => Array.from(ids.subarray(0, size)))) {
    if (alive[id] === 0 || kind[id] === HUMAN || traits.isAnimal[kind[id]] === 0) continue
    const partners = board.neighboursOf(cell[id]).filter((other) => suits(kind[id], board.kinds[other]))
    if (partners.length > 0) encountersIn(world).enterCell(cell[id], random.pick(partners))
    organismsIn(world).despawnEaten()
  }
}
