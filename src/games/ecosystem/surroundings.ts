import { DIRECTIONS } from './board.ts'
import { type EcosystemWorld, NOBODY } from './components.ts'
import { organismsIn } from './organisms.ts'
import { EDGE, EMPTY, HUMAN } from './species.ts'
import { humanIs } from './systems/abilities.ts'
import { defencesIn } from './systems/defences.ts'

/** A step that the human could take. */
export interface Way {
  direction: string
  x: number
  y: number
  /** Who holds the cell. */
  kind: string | undefined
  /** As the board stands, it leads into poison, a stronger animal, or the reach of a hunter or of something that burns. */
  isDeadly: boolean
}

export function surroundings(world: EcosystemWorld): Way[] {
  if (world.human === NOBODY) return []
  const { board } = world
  const from = world.components.organism.cell[world.human]
  return Object.keys(DIRECTIONS[board.grid]).flatMap((direction, index) => {
    const cell = from + board.stepsFrom(from)[index]
    const kind = board.kinds[cell]
    if (kind === EDGE) return []
    const beyond = cell + board.stepsFrom(cell)[index]
    const isDeadly =
      killsHuman(world, cell) || isHunted(world, cell) || (humanIs(world, 'sprinting') && killsHuman(world, beyond))
    const holder = kind === EMPTY ? undefined : world.traits.idOf(kind)
    return { direction, x: board.xOf(cell), y: board.yOf(cell), kind: holder, isDeadly }
  })
}

/** Whether a mortal human would die of stepping to the cell, if nobody else moved. */
export function killsHuman(world: EcosystemWorld, cell: number): boolean {
  const { board } = world
  const kind = board.kinds[cell]
  if (kind === EDGE) return false
  if (defencesIn(world).isPoisonTo(kind, HUMAN) || outfightsHuman(world, cell)) return true
  return (
    !humanIs(world, 'purifying') &&
    board.neighboursOf(cell).some((other) => defencesIn(world).isBurnedBy(HUMAN, board.kinds[other]))
  )
}

/** Whether an animal that seeks the human, and moves after him, could kill him at this cell in the same turn. */
export function isHunted(world: EcosystemWorld, cell: number): boolean {
  const { board, traits } = world
  if (humanIs(world, 'shielded') || humanIs(world, 'purifying')) return false
  return board.neighboursOf(cell).some((other) => {
    const kind = board.kinds[other]
    // An attacker wins a tie.
    return (
      outfightsHuman(world, other, 1) &&
      traits.seeks[kind][HUMAN] === 1 &&
      traits.initiative[kind] < traits.initiative[HUMAN]
    )
  })
}

/** Whether the cell holds a wild animal stronger than the human, or by `margin` nearly so. */
export function outfightsHuman(world: EcosystemWorld, cell: number, margin = 0): boolean {
  const kind = world.board.kinds[cell]
  if (world.traits.isWild[kind] === 0) return false
  const { strengthAt } = organismsIn(world)
  return strengthAt(cell) + margin > strengthAt(world.components.organism.cell[world.human])
}
