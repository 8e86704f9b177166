import type { Bot, Random } from 'myriad-arcade/engine'
import { DIRECTIONS } from './board.ts'
import { type EcosystemWorld, NOBODY } from './components.ts'
import { EDGE, EMPTY, HUMAN } from './species.ts'
import { isHunted, killsHuman, outfightsHuman } from './surroundings.ts'
import { abilityTurns } from './systems/abilities.ts'
import { foodFrom, foodTurns } from './systems/energy.ts'
import { flockOf } from './systems/herding.ts'

/** Steps within which the careful bot notices food and danger. */
const SIGHT = 6
/** What it costs to end a move this many steps from an animal that could kill him. */
const DANGER_AT = [0, 100, 30, 6]
const DEADLY = 1000
const SHEPHERD_SIGHT = 9
/** Turns of food at which the shepherd gives up and eats. */
const LAST_MOMENT = 2
/** How much the shepherd cares for each thing. */
const PULL = { hunter: 60, food: 80, stray: 30, pasture: 8, member: 2 }

/** `idle` is first, and so plays when no bot is named: a world is then left to itself. */
export const bots: Record<string, (random: Random) => Bot<EcosystemWorld>> = {
  idle: () => () => 'tick',
  careful: (random) => (world) => (world.human === NOBODY ? 'tick' : chooseWithCare(world, random)),
  shepherd: (random) => (world) => (world.human === NOBODY ? 'tick' : tendFlock(world, random)),
}

/** Keeps away from killers, eats from his flock when low on food, and makes for food and for what makes him stronger. */
function chooseWithCare(world: EcosystemWorld, random: Random): string {
  const { board, values } = world
  const from = world.components.organism.cell[world.human]
  // An attacker wins a tie.
  const isCornered = board.neighboursOf(from).some((cell) => outfightsHuman(world, cell, 1))
  if (isCornered && abilityTurns(world) + values.cooldownTurns === 0) return 'ability'
  if (!isCornered && foodTurns(world) <= world.config.hunger.turns / 3 && canEat(world)) return 'eat'
  return bestMove(world, random, (cell) => worthOf(world, cell))
}

/** Guards the flock, leads it to pasture, gathers strays, and eats from it only to live or to have strength for a fight. */
function tendFlock(world: EcosystemWorld, random: Random): string {
  const { board, traits, values } = world
  const { cell: cellOf, energy } = world.components.organism
  const from = cellOf[world.human]
  const flock = flockOf(world)
  const isHunter = (cell: number): boolean => outfightsHuman(world, cell, 1)
  const huntersBeside = (cell: number): number => board.neighboursOf(cell).filter(isHunter).length
  // One hunter beside him is struck down, which needs no ability.
  const isInDanger =
    huntersBeside(from) > 1 || (huntersBeside(from) === 0 && flock.some((cell) => huntersBeside(cell) > 0))
  const isHuntOn = [...board.stepsWithin(from, SHEPHERD_SIGHT).keys()].some(isHunter)
  const leastFood = LAST_MOMENT + (isHuntOn ? world.config.hunger.weakAt : 0)
  if (foodTurns(world) <= leastFood && canEat(world) && !isHunted(world, from)) return 'eat'
  if (isInDanger && abilityTurns(world) + values.cooldownTurns === 0) return 'ability'

  const hunger = world.config.hunger.enabled ? 1 - foodTurns(world) / world.config.hunger.turns : 0
  const grazer = board.kinds[flock[0]]
  const flockHunger = Math.max(0, ...flock.map((cell) => 1 - energy[board.occupants[cell]] / traits.maxEnergy[grazer]))
  const pullOf = (cell: number): number => {
    const kind = board.kinds[cell]
    if (kind === EMPTY || kind === HUMAN || killsHuman(world, cell)) return 0
    if (traits.tame[kind] === 1) return flock.includes(cell) ? 0 : PULL.stray
    if (isHunter(cell)) return PULL.hunter
    return foodFrom(world, kind) > 0 ? PULL.food * hunger : 0
  }
  return bestMove(world, random, (destination) => {
    if (killsHuman(world, destination)) return -DEADLY
    let [pull, pasture, kept] = [0, 0, 0]
    for (const [cell, steps] of board.stepsWithin(destination, SHEPHERD_SIGHT)) {
      pull = Math.max(pull, pullOf(cell) / (steps + 2))
      if (steps > 0 && flock.length > 0 && traits.food[grazer][board.kinds[cell]] === 1)
        pasture += 1 / (steps + 2) / (steps + 2)
      if (steps <= world.config.flock.reach && flock.includes(cell)) kept++
    }
    const danger = isHunted(world, destination) ? DEADLY / 2 : 0
    return pull + PULL.pasture * flockHunger * pasture + PULL.member * kept - danger
  })
}

function canEat(world: EcosystemWorld): boolean {
  return world.config.hunger.enabled && flockOf(world).length > 0
}

function bestMove(world: EcosystemWorld, random: Random, worthAt: (cell: number) => number): string {
  const { board } = world
  const from = world.components.organism.cell[world.human]
  const steps = Array.from(board.stepsFrom(from))
  const moves = Object.keys(DIRECTIONS[board.grid]).map((line, index) => ({ line, cell: from + steps[index] }))
  const options = [{ line: 'wait', cell: from }, ...moves]
    .filter(({ cell }) => board.kinds[cell] !== EDGE)
    .map(({ line, cell }) => ({ line, worth: worthAt(cell) + random.unit() / 100 }))
  return options.reduce((best, option) => (option.worth > best.worth ? option : best)).line
}

function worthOf(world: EcosystemWorld, destination: number): number {
  if (killsHuman(world, destination)) return -DEADLY
  const { board, traits, config } = world
  const appetite = config.hunger.enabled ? 40 * (1 - foodTurns(world) / config.hunger.turns) : 0
  const seen = new Set([destination])
  let ring = [destination]
  let danger = 0
  let promise = 0
  for (let distance = 0; distance <= SIGHT; distance++) {
    const passable = ring.filter((cell) => {
      const kind = board.kinds[cell]
      if (kind === EMPTY || kind === HUMAN) return true
      if (traits.isAnimal[kind] === 1) {
        if (outfightsHuman(world, cell, 1)) danger += DANGER_AT[Math.ceil(distance / traits.jump[kind])] ?? 0
        return true
      }
      if (killsHuman(world, cell)) return false
      promise = Math.max(
        promise,
        ((foodFrom(world, kind) > 0 ? appetite : 0) + 4 * traits.strengthGain[kind]) / (distance + 1),
      )
      return true
    })
    ring = passable.flatMap((cell) => board.neighboursOf(cell).filter((next) => !seen.has(next) && seen.add(next)))
  }
  return promise - danger
}
