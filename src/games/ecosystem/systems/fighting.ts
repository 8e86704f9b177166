import { NO_CELL } from '../board.ts'
import type { EcosystemWorld } from '../components.ts'
import { move, removeAt, report, strengthAt } from '../organisms.ts'
import { ANTELOPE, EMPTY, TURTLE } from '../species.ts'
import { feed } from './energy.ts'
import { isImmortal } from './immortality.ts'

/** The animal at `from` attacks the one at `to`, and holds its own cell until that is settled. */
export function fight(world: EcosystemWorld, from: number, to: number): void {
  const { kinds } = world.board
  if (kinds[to] === TURTLE && strengthAt(world, from) < world.config.species.turtle.repelsBelow) {
    report(world, 'repelled', to, TURTLE, kinds[from])
    return
  }
  if (!antelopeEscapes(world, from, to)) settleByStrength(world, from, to)
  // Whether the defender died or fled, the attacker takes its cell.
  if (kinds[to] === EMPTY) move(world, from, to)
}

/** Moves whoever is at `from` to an empty cell beside the one fought over, unless all are taken. */
export function flee(world: EcosystemWorld, from: number, contested: number, danger: number): boolean {
  const refuge = world.board.randomFreeNeighbour(contested, world.random)
  if (refuge === NO_CELL) return false
  report(world, 'fled', contested, world.board.kinds[from], danger)
  move(world, from, refuge)
  return true
}

function antelopeEscapes(world: EcosystemWorld, from: number, to: number): boolean {
  const { kinds } = world.board
  const isAttacking = kinds[from] === ANTELOPE
  if (!isAttacking && kinds[to] !== ANTELOPE) return false
  if (!world.random.chance(world.config.species.antelope.escapeChance)) return false
  return flee(world, isAttacking ? from : to, to, kinds[isAttacking ? to : from])
}

function settleByStrength(world: EcosystemWorld, from: number, to: number): void {
  const { kinds } = world.board
  const attackerWins = strengthAt(world, from) >= strengthAt(world, to)
  const winner = attackerWins ? from : to
  const loser = attackerWins ? to : from
  if (isImmortal(world, kinds[loser])) {
    flee(world, loser, to, kinds[winner])
    return
  }
  report(world, 'killed', to, kinds[winner], kinds[loser])
  feed(world, winner, kinds[loser])
  removeAt(world, loser)
}
