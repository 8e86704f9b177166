import { NO_CELL } from '../board.ts'
import type { EcosystemWorld } from '../components.ts'
import { move, strengthAt } from '../organisms.ts'
import { ANTELOPE, CYBER_SHEEP, EDGE, EMPTY, FIRST_PLANT, FOX, HUMAN, isAnimal, TURTLE } from '../species.ts'
import { breed } from './breeding.ts'
import { eat } from './eating.ts'
import { spendEnergy } from './energy.ts'
import { fight } from './fighting.ts'
import { KIND_BITS, lineUp } from './line-up.ts'
import { followScent } from './scent.ts'

const PREFETCH_BATCH = 128

/** Each animal picks a cell and meets what is there. Give a stretch of the queue, or leave it out for every animal. */
export function movement(world: EcosystemWorld, start = 0, end = lineUp(world)): void {
  const { queue } = world
  const { kinds } = world.board
  const { organism } = world.components
  const needsEnergy = world.config.energy.enabled
  for (let place = start; place < end; place++) {
    if (place % PREFETCH_BATCH === 0) prefetch(world, place, Math.min(end, place + PREFETCH_BATCH))
    const animal = queue[place] >> KIND_BITS
    const kind = organism.kind[animal]
    if (!isAnimal(kind)) continue
    const from = organism.cell[animal]
    const to = chooseCell(world, kind, from)
    if (to !== NO_CELL) {
      const other = kinds[to]
      if (other === EMPTY) move(world, from, to)
      else if (other >= FIRST_PLANT) eat(world, from, to)
      else if (other === kind) breed(world, from)
      else fight(world, from, to)
    }
    if (needsEnergy) spendEnergy(world, animal)
  }
}

/**
 * Order of age is scattered over the board, so on a big one each animal would wait for memory in turn.
 * A loop with no branch lets the processor wait for a whole batch at once.
 */
function prefetch({ queue, board, components }: EcosystemWorld, start: number, end: number): void {
  const { kind, cell } = components.organism
  let sum = 0
  for (let place = start; place < end; place++) {
    const animal = queue[place] >> KIND_BITS
    sum += kind[animal] + board.touch(cell[animal])
  }
  // Unless the sum is stored, the compiler drops the reads.
  board.choices[0] = sum
}

function chooseCell(world: EcosystemWorld, kind: number, from: number): number {
  const { board, random, humanStep } = world
  if (kind === FOX) return chooseSafeCell(world, from)
  if (kind === CYBER_SHEEP && world.hasScent) return followScent(world, from)
  if (kind === HUMAN) return humanStep === 0 || board.kinds[from + humanStep] === EDGE ? NO_CELL : from + humanStep
  const { turtle, antelope } = world.config.species
  if (kind === TURTLE && random.chance(turtle.restChance)) return NO_CELL
  return board.randomCellAt(kind === ANTELOPE ? antelope.jump : 1, from, random)
}

function chooseSafeCell(world: EcosystemWorld, from: number): number {
  const { kinds, steps, choices } = world.board
  const strength = strengthAt(world, from)
  let count = 0
  for (let index = 0; index < steps.length; index++) {
    const cell = from + steps[index]
    const kind = kinds[cell]
    if (kind === EMPTY || (kind !== EDGE && strengthAt(world, cell) <= strength)) choices[count++] = cell
  }
  return world.board.choose(count, world.random)
}
