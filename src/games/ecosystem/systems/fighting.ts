import { NO_CELL } from '../board.ts'
import type { EcosystemWorld } from '../components.ts'
import { move, removeAt, report, strengthAt } from '../organisms.ts'
import { EMPTY } from '../species.ts'
import { NEVER } from '../traits.ts'
import { isImmortal } from './abilities.ts'
import { flee, isPoisonTo, shellRepels } from './defences.ts'
import { digest } from './energy.ts'

/** The animal at `from` attacks the one at `to`, and holds its own cell until that is settled. */
export function fight(world: EcosystemWorld, from: number, to: number): void {
  const { kinds } = world.board
  if (shieldRepels(world, from, to) || shellRepels(world, from, to)) return
  if (!escapes(world, from, to, kinds[to]) && !escapes(world, to, to, kinds[from])) settleByStrength(world, from, to)
  // Whether the defender died or fled, the attacker takes its cell.
  if (kinds[to] === EMPTY && kinds[from] !== EMPTY) move(world, from, to)
}

/** A shield drives the attacker to another cell beside its bearer, or leaves it where it is if none is free. */
function shieldRepels(world: EcosystemWorld, from: number, to: number): boolean {
  const { board } = world
  if (world.components.shielded.turns[board.occupants[to]] === 0) return false
  report(world, 'repelled', to, board.kinds[to], board.kinds[from])
  const landing = board.randomFreeNeighbour(to, world.random)
  if (landing !== NO_CELL) move(world, from, landing)
  return true
}

function escapes(world: EcosystemWorld, cell: number, contested: number, danger: number): boolean {
  const chance = world.traits.escapeChance[world.board.kinds[cell]]
  return chance !== NEVER && world.random.chance(chance) && flee(world, cell, contested, danger)
}

function settleByStrength(world: EcosystemWorld, from: number, to: number): void {
  const { kinds } = world.board
  const attackerWins = strengthAt(world, from) >= strengthAt(world, to)
  const winner = attackerWins ? from : to
  const loser = attackerWins ? to : from
  const prey = kinds[loser]
  if (isImmortal(world, prey)) {
    flee(world, loser, to, kinds[winner])
    return
  }
  report(world, 'killed', to, kinds[winner], prey)
  digest(world, winner, prey)
  removeAt(world, loser)
  if (!isPoisonTo(world, prey, kinds[winner]) || isImmortal(world, kinds[winner])) return
  report(world, 'poisoned', to, prey, kinds[winner])
  removeAt(world, winner)
}
