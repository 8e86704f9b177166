import { faultsOf } from '../../engine/simulation/audit.ts'
import type { Stats } from '../../engine/simulation/game.ts'
import { countOf, formatCount } from '../../engine/text/wording.ts'
import { drawGrid } from '../../engine/text/write-grid.ts'
import { type EcosystemWorld, NOBODY } from './components.ts'
import { LEGEND } from './level.ts'
import { living, population, strengthAt } from './organisms.ts'
import { EDGE, EMPTY, HUMAN, idOf, isAnimal, SPECIES, type SpeciesId } from './species.ts'

const LARGEST_DRAWN_SIDE = 200

export type OrganismReport = { kind: SpeciesId; x: number; y: number; strength: number; age: number; energy?: number }

export function stats(world: EcosystemWorld): Stats {
  const { immortalTurns, cooldownTurns, turnsSurvived } = world.values
  const counts = Object.fromEntries(SPECIES.map(({ id }, index) => [id, world.counts[index + 1]]))
  return { ...counts, organisms: population(world), immortalTurns, cooldownTurns, turnsSurvived }
}

export function text(world: EcosystemWorld): string {
  const { board, counts } = world
  const { width, height } = board
  if (Math.max(width, height) <= LARGEST_DRAWN_SIDE) {
    return drawGrid({ width, height, cells: board.toCells() }, LEGEND) + describeState(world)
  }
  const census = SPECIES.flatMap(({ label }, index) =>
    counts[index + 1] > 0 ? [`${label}: ${formatCount(counts[index + 1])}\n`] : [],
  )
  return `A ${width}×${height} world.\n${census.join('')}${describeState(world)}`
}

function describeState(world: EcosystemWorld): string {
  const { immortalTurns, cooldownTurns, turnsSurvived } = world.values
  const turn = `Turn ${formatCount(world.tick)}, ${countOf(population(world), 'organism')}.`
  if (world.human === NOBODY) {
    return turnsSurvived > 0 ? `${turn} You survived ${countOf(turnsSurvived, 'turn')}.` : `${turn} There is no human.`
  }
  const { x, y, strength } = describeOrganism(world, world.human)
  const waiting = cooldownTurns > 0 ? `is ready in ${countOf(cooldownTurns, 'turn')}` : 'is ready'
  const power = immortalTurns > 0 ? `lasts ${countOf(immortalTurns, 'more turn')}` : waiting
  return `${turn} You are at ${x} ${y}, with strength ${strength}. Immortality ${power}.`
}

export function describeOrganism(world: EcosystemWorld, id: number): OrganismReport {
  const { kind, cell, bornAt, energy } = world.components.organism
  const description: OrganismReport = {
    kind: idOf(kind[id]),
    x: world.board.xOf(cell[id]),
    y: world.board.yOf(cell[id]),
    strength: strengthAt(world, cell[id]),
    age: world.tick - bornAt[id],
  }
  if (world.config.energy.enabled && isAnimal(kind[id]) && kind[id] !== HUMAN) description.energy = energy[id]
  return description
}

/** Oldest first. */
export function entities(world: EcosystemWorld): OrganismReport[] {
  return Array.from(living(world), (id) => describeOrganism(world, id))
}

export function audit(world: EcosystemWorld): string[] {
  const { board, counts, values } = world
  const { kind, cell, serial, bornAt } = world.components.organism
  const organisms = living(world)
  const onBoard = new Int32Array(EDGE)
  for (const held of board.toCells()) onBoard[held]++
  return faultsOf({
    'an organism is of no species': organisms.every((id) => kind[id] !== EMPTY && kind[id] < EDGE),
    'an organism is off the board': organisms.every((id) => board.contains(board.xOf(cell[id]), board.yOf(cell[id]))),
    'two organisms share a cell': organisms.every(
      (id) => board.occupants[cell[id]] === id && board.kinds[cell[id]] === kind[id],
    ),
    'the counts disagree with the board':
      population(world) === organisms.length &&
      counts.every((count, held) => held === EMPTY || count === onBoard[held]),
    'there is more than one human': counts[HUMAN] === (world.human === NOBODY ? 0 : 1),
    'the organisms are not in order of birth': organisms.every(
      (id, index) => serial[id] < (index + 1 < organisms.length ? serial[organisms[index + 1]] : values.lastSerial + 1),
    ),
    'an organism is not born yet': organisms.every((id) => bornAt[id] <= world.tick),
  })
}
