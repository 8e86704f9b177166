import { faultsOf, formatCount, pluralize, writeGridLevel } from 'myriad-arcade/engine'
import { type EcosystemWorld, NOBODY } from './components.ts'
import { legendOf } from './level.ts'
import { living, organismsIn, organismsOf, population } from './organisms.ts'
import { describeCondition, holds } from './scenario.ts'
import { EMPTY, HUMAN, KINDS } from './species.ts'
import { abilityName, abilityTurns } from './systems/abilities.ts'
import { foodFrom, foodTurns } from './systems/energy.ts'
import { flockOf, hasTameSpecies, lambsOf } from './systems/herding.ts'
import { describeForecast, forecastOf } from './systems/seasons.ts'

const LARGEST_DRAWN_SIDE = 200

export type OrganismReport = { kind: string; x: number; y: number; strength: number; age: number; energy?: number }

export interface FlockReport {
  /** Nearest first. */
  members: OrganismReport[]
  /** The young that spring would bring now, and after the human had eaten one. */
  lambs: number
  lambsAfterMeal: number
  /** The turns of food that he would gain by eating one now. */
  meal: number
}

/** The stats of a rule that is off are left out. */
export function stats(world: EcosystemWorld): Record<string, number> {
  const { config, counts, human, values } = world
  const stats: Record<string, number> = {}
  world.traits.species.forEach(({ id }, index) => {
    stats[id] = counts[index + 1]
  })
  stats.organisms = population(world)
  stats.immortalTurns = values.immortalTurns
  stats.cooldownTurns = values.cooldownTurns
  stats.turnsSurvived = values.turnsSurvived
  if (config.ability !== 'immortality') stats.abilityTurns = abilityTurns(world)
  if (config.hunger.enabled) stats.foodTurns = foodTurns(world)
  if (config.winter.enabled) stats.winters = values.winters
  if (hasTameSpecies(world)) stats.flock = flockOf(world).length
  if (world.scenario) {
    stats.humanStrength = human === NOBODY ? 0 : organismsIn(world).strengthAt(world.components.organism.cell[human])
    stats.placements = values.placements ?? 0
  }
  return stats
}

/** All that a scenario's conditions may compare. */
export function measuresOf(world: EcosystemWorld): Record<string, number> {
  return { ...stats(world), tick: world.tick }
}

export function text(world: EcosystemWorld): string {
  const { board, counts, traits } = world
  const { width, height } = board
  const state = describeState(world) + describeScenario(world)
  if (Math.max(width, height) <= LARGEST_DRAWN_SIDE) {
    return writeGridLevel({ width, height, cells: board.toCells() }, legendOf(traits.species)) + state
  }
  const census = traits.species.flatMap(({ label }, index) =>
    counts[index + 1] > 0 ? [`${label}: ${formatCount(counts[index + 1])}\n`] : [],
  )
  return `A ${width}×${height} world.\n${census.join('')}${state}`
}

function describeState(world: EcosystemWorld): string {
  const { cooldownTurns, turnsSurvived, winters } = world.values
  const hasWinters = world.config.winter.enabled
  const season = hasWinters ? ` ${describeForecast(forecastOf(world))}` : ''
  const turn = `Turn ${formatCount(world.tick)}, ${pluralize(population(world), 'organism')}.${season}`
  if (world.human === NOBODY) {
    return turnsSurvived > 0
      ? `${turn} You survived ${describeLife(turnsSurvived, hasWinters ? winters : undefined)}.`
      : `${turn} There is no human.`
  }
  const { x, y, strength } = describeOrganism(world, world.human)
  const waiting = cooldownTurns > 0 ? `is ready in ${pluralize(cooldownTurns, 'turn')}` : 'is ready'
  const power = abilityTurns(world) > 0 ? `lasts ${pluralize(abilityTurns(world), 'more turn')}` : waiting
  const food = world.config.hunger.enabled ? ` You have food for ${pluralize(foodTurns(world), 'turn')}.` : ''
  const flock = hasTameSpecies(world) ? ` Your flock is ${flockOf(world).length}.` : ''
  return `${turn} You are at ${x} ${y}, with strength ${strength}. ${abilityName(world.config)} ${power}.${food}${flock}`
}

/** Such as "40 turns", or "2 winters (190 turns)" in a world that has them. */
export function describeLife(turns: number, winters: number | undefined): string {
  return winters === undefined
    ? pluralize(turns, 'turn')
    : `${pluralize(winters, 'winter')} (${pluralize(turns, 'turn')})`
}

function describeScenario(world: EcosystemWorld): string {
  const { scenario, status, traits, values } = world
  if (!scenario) return ''
  const { goal, par, placements, placeable } = scenario
  if (status === 'lost') return ' You have lost.'
  const parText = par ? ` Par: ${describeCondition(par, traits.species)}` : ''
  if (status === 'won')
    return ` You have won.${par ? `${parText}, ${holds(par, measuresOf(world)) ? 'met' : 'missed'}.` : ''}`
  const left = placements - (values.placements ?? 0)
  return ` Goal: ${goal}${parText && `${parText}.`}${left > 0 ? ` You may place ${left} more: ${placeable.join(', ')}.` : ''}`
}

export function describeOrganism(world: EcosystemWorld, id: number): OrganismReport {
  const { kind, cell, bornAt, energy } = world.components.organism
  const description: OrganismReport = {
    kind: world.traits.idOf(kind[id]),
    x: world.board.xOf(cell[id]),
    y: world.board.yOf(cell[id]),
    strength: organismsIn(world).strengthAt(cell[id]),
    age: world.tick - bornAt[id],
  }
  if (world.config.energy.enabled && world.traits.maxEnergy[kind[id]] > 0) description.energy = energy[id]
  return description
}

export function describeFlock(world: EcosystemWorld): FlockReport | undefined {
  if (!hasTameSpecies(world)) return undefined
  const { board, config } = world
  const cells = flockOf(world)
  const room = config.hunger.turns - foodTurns(world)
  return {
    members: cells.map((cell) => describeOrganism(world, board.occupants[cell])),
    lambs: lambsOf(world, cells.length),
    lambsAfterMeal: lambsOf(world, cells.length - 1),
    meal: cells.length === 0 ? 0 : Math.min(room, foodFrom(world, board.kinds[cells[0]])),
  }
}

/** Oldest first. */
export function entities(world: EcosystemWorld): OrganismReport[] {
  return Array.from(living(world), (id) => describeOrganism(world, id))
}

export function audit(world: EcosystemWorld): string[] {
  const { board, counts, values } = world
  const { kind, cell, serial, bornAt } = world.components.organism
  const organisms = organismsOf(world).filter((id) => kind[id] !== EMPTY)
  const onBoard = new Int32Array(KINDS)
  for (const held of board.toCells()) onBoard[held]++
  return faultsOf({
    'an organism is of no species': organisms.every((id) => kind[id] <= world.traits.species.length),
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
