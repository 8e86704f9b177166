import { NO_CELL } from '../board.ts'
import type { EcosystemWorld } from '../components.ts'
import { removeAt, report, spawn } from '../organisms.ts'
import { CYBER_SHEEP, EMPTY, FIRST_PLANT, HOGWEED, isAnimal } from '../species.ts'
import { isImmortal } from './immortality.ts'
import { KIND_BITS, KIND_MASK, lineUp } from './line-up.ts'

/** Each plant tries to sow its free neighbours. Give a stretch of the queue, or leave it out for every plant. */
export function spreading(world: EcosystemWorld, start = 0, end = lineUp(world)): void {
  const { queue, random } = world
  const { spreadTries } = world.traits
  const { spreadChance } = world.config
  for (let place = start; place < end; place++) {
    const kind = queue[place] & KIND_MASK
    if (kind < FIRST_PLANT) continue
    const plant = queue[place] >> KIND_BITS
    if (kind === HOGWEED) burnNeighbours(world, plant)
    for (let tries = spreadTries[kind]; tries > 0; tries--) {
      if (random.chance(spreadChance)) sowNeighbour(world, plant)
    }
  }
}

function sowNeighbour(world: EcosystemWorld, plant: number): void {
  const { kind, cell } = world.components.organism
  if (kind[plant] === EMPTY) return
  const free = world.board.randomFreeNeighbour(cell[plant], world.random)
  if (free !== NO_CELL) spawn(world, kind[plant], free)
}

function burnNeighbours(world: EcosystemWorld, hogweed: number): void {
  const { kind, cell } = world.components.organism
  if (kind[hogweed] === EMPTY) return
  const { kinds, steps } = world.board
  for (let index = 0; index < steps.length; index++) {
    const neighbour = cell[hogweed] + steps[index]
    const victim = kinds[neighbour]
    if (!isAnimal(victim) || victim === CYBER_SHEEP || isImmortal(world, victim)) continue
    report(world, 'burned', neighbour, HOGWEED, victim)
    removeAt(world, neighbour)
  }
}
