import type { EcosystemWorld } from '../components.ts'
import { EMPTY, FIRST_PLANT, SPECIES } from '../species.ts'

/** An entry of the queue is `id << KIND_BITS | kind`, so that a plant that does nothing is never looked up. */
export const KIND_BITS = 4
export const KIND_MASK = (1 << KIND_BITS) - 1

/** The stretch of the queue that holds one initiative. */
interface Band {
  kinds: number[]
  start: number
  end: number
  hasAnimals: boolean
  hasPlants: boolean
}

const KINDS = SPECIES.map((_, index) => index + 1)

/** The bands that the living would fill, highest initiative first. */
export function bandsOf({ counts, traits: { initiative } }: EcosystemWorld): Band[] {
  const present = KINDS.filter((kind) => counts[kind] > 0)
  const levels = [...new Set(present.map((kind) => initiative[kind]))].sort((a, b) => b - a)
  let end = 0
  return levels.map((level) => {
    const kinds = present.filter((kind) => initiative[kind] === level)
    const start = end
    for (const kind of kinds) end += counts[kind]
    return { kinds, start, end, hasAnimals: kinds[0] < FIRST_PLANT, hasPlants: kinds[kinds.length - 1] >= FIRST_PLANT }
  })
}

/**
 * Queues the living by initiative and then by age, and gives their number.
 * The pool is oldest first already, so dealing it into bands takes one pass and no comparison.
 */
export function lineUp(world: EcosystemWorld): number {
  const { queue, previousCells } = world
  const { ids, count } = world.pools.organisms
  const { kind: kinds, cell } = world.components.organism
  const bands = bandsOf(world)
  const bandOfKind = new Uint8Array(KIND_MASK + 1)
  const nextPlace = new Int32Array(KIND_MASK + 1)
  bands.forEach((band, index) => {
    nextPlace[index] = band.start
    for (const kind of band.kinds) bandOfKind[kind] = index
  })
  for (let index = 0; index < count; index++) {
    const id = ids[index]
    const kind = kinds[id]
    if (kind !== EMPTY) queue[nextPlace[bandOfKind[kind]]++] = (id << KIND_BITS) | kind
  }
  if (previousCells) for (let index = 0; index < count; index++) previousCells[ids[index]] = cell[ids[index]]
  return bands.at(-1)?.end ?? 0
}
