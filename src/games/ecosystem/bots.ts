import type { Bot, Random } from 'myriad-arcade/engine'
import { DIRECTIONS } from './board.ts'
import { type EcosystemWorld, NOBODY } from './components.ts'
import { EDGE, EMPTY, HUMAN } from './species.ts'
import { killsHuman, outfightsHuman } from './surroundings.ts'
import { abilityTurns } from './systems/abilities.ts'
import { foodTurns } from './systems/energy.ts'

/** Steps within which the careful bot notices food and danger. */
const SIGHT = 6
/** What it costs to end a move this many steps from an animal that could kill him. */
const DANGER_AT = [0, 100, 30, 6]
const DEADLY = 1000

/** `idle` is first, and so plays when no bot is named: a world is then left to itself. */
export const bots: Record<string, (random: Random) => Bot<EcosystemWorld>> = {
  idle: () => () => 'tick',
  careful: (random) => (world) => (world.human === NOBODY ? 'tick' : chooseWithCare(world, random)),
}

/** Keeps away from whatever could kill him, and otherwise makes for food and for what makes him stronger. */
function chooseWithCare(world: EcosystemWorld, random: Random): string {
  const { board, values } = world
  const from = world.components.organism.cell[world.human]
  // An attacker wins a tie.
  const isCornered = board.neighboursOf(from).some((cell) => outfightsHuman(world, cell, 1))
  if (isCornered && abilityTurns(world) + values.cooldownTurns === 0) return 'ability'
  const steps = Array.from(board.stepsFrom(from))
  const moves = Object.keys(DIRECTIONS[board.grid]).map((line, index) => ({ line, cell: from + steps[index] }))
  const options = [{ line: 'wait', cell: from }, ...moves]
    .filter(({ cell }) => board.kinds[cell] !== EDGE)
    .map(({ line, cell }) => ({ line, worth: worthOf(world, cell) + random.unit() / 100 }))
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
      promise = Math.max(promise, (appetite + 4 * traits.strengthGain[kind]) / (distance + 1))
      return true
    })
    ring = passable.flatMap((cell) => board.neighboursOf(cell).filter((next) => !seen.has(next) && seen.add(next)))
  }
  return promise - danger
}
