import { DIRECTIONS } from './board.ts'
import { type EcosystemWorld, NOBODY } from './components.ts'
import { strengthAt } from './organisms.ts'
import { BELLADONNA, EDGE, EMPTY, HOGWEED, idOf, isAnimal, type SpeciesId } from './species.ts'

/** A step that the human could take. */
export interface Way {
  direction: string
  x: number
  y: number
  /** Who holds the cell. */
  kind: SpeciesId | undefined
  /** As the board stands, it leads into poison, a stronger animal or the reach of hogweed. */
  isDeadly: boolean
}

export function surroundings(world: EcosystemWorld): Way[] {
  if (world.human === NOBODY) return []
  const { board } = world
  const from = world.components.organism.cell[world.human]
  return Object.keys(DIRECTIONS[board.grid]).flatMap((direction, index) => {
    const cell = from + board.steps[index]
    const kind = board.kinds[cell]
    if (kind === EDGE) return []
    const isDeadly =
      kind === BELLADONNA ||
      kind === HOGWEED ||
      (isAnimal(kind) && strengthAt(world, cell) > strengthAt(world, from)) ||
      board.steps.some((step) => board.kinds[cell + step] === HOGWEED)
    return {
      direction,
      x: board.xOf(cell),
      y: board.yOf(cell),
      kind: kind === EMPTY ? undefined : idOf(kind),
      isDeadly,
    }
  })
}
