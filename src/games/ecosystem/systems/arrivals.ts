import type { Random } from 'myriad-arcade/engine'
import type { Board } from '../board.ts'
import type { EcosystemWorld } from '../components.ts'
import { report } from '../happenings.ts'
import { lineUp } from '../line-up.ts'
import { organismsIn } from '../organisms.ts'
import { EMPTY } from '../species.ts'

/** Each species has its chance to send one in. */
export function arrivals(world: EcosystemWorld): void {
  const { traits, random } = world
  lineUp(world)
  for (let kind = 1; kind <= traits.species.length; kind++) {
    const { arrivalChance } = traits.species[kind - 1]
    if (arrivalChance > 0 && random.chance(arrivalChance)) arrive(world, kind)
  }
}

/** One tries a random cell of the edge, where it displaces a plant but no animal. Returns whether it came in. */
export function arrive(world: EcosystemWorld, kind: number): boolean {
  const { board, traits, random } = world
  const { spawn, hasRoomForBirth, removeAt } = organismsIn(world)
  const cell = randomEdgeCell(board, random)
  if (traits.isAnimal[board.kinds[cell]] === 1 || !hasRoomForBirth()) return false
  if (board.kinds[cell] !== EMPTY) removeAt(cell)
  spawn(kind, cell)
  report(world, 'arrived', cell, kind)
  return true
}

function randomEdgeCell(board: Board, random: Random): number {
  const { width, height } = board
  const along = random.below(width + height)
  const farSide = random.below(2)
  return along < width
    ? board.cellAt(along, farSide * (height - 1))
    : board.cellAt(farSide * (width - 1), along - width)
}
