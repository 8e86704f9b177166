// Parts of a turn that a test can run alone. A tick runs none of them by these names.
import type { EcosystemWorld } from '../components.ts'
import { lineUp } from '../line-up.ts'
import { EMPTY, HUMAN } from '../species.ts'
import { encountersIn } from './encounters.ts'
import { movement } from './movement.ts'
import { spreading } from './spreading.ts'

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

/** Everybody acts once. */
export function takeTurns(world: EcosystemWorld): void {
  movement(world)
  spreading(world)
}

/** In the order of a turn, each animal but the human steps onto a random neighbour that suits. Nobody else moves. */
function meetNeighbours(world: EcosystemWorld, suits: (kind: number, other: number) => boolean): void {
  lineUp(world)
  const { board, traits, alive, random } = world
  const { kind, cell } = world.components.organism
  for (const id of world.turnOrder.early.flatMap(({ ids, size }) => Array.from(ids.subarray(0, size)))) {
    if (alive[id] === 0 || kind[id] === HUMAN || traits.isAnimal[kind[id]] === 0) continue
    const partners = board.neighboursOf(cell[id]).filter((other) => suits(kind[id], board.kinds[other]))
    if (partners.length > 0) encountersIn(world).enterCell(cell[id], random.pick(partners))
  }
}
