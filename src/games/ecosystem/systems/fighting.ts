import { perWorld } from 'myriad-arcade/engine'
import { NO_CELL } from '../board.ts'
import type { EcosystemWorld } from '../components.ts'
import { report } from '../happenings.ts'
import { organismsIn } from '../organisms.ts'
import { EMPTY } from '../species.ts'
import { NEVER } from '../traits.ts'
import { isImmortal } from './abilities.ts'
import { defencesIn } from './defences.ts'
import { energyIn } from './energy.ts'

export const fightingIn = perWorld((world: EcosystemWorld) => {
  const { board } = world
  const { kinds } = board
  const { shielded } = world.components
  const { escapeChance } = world.traits
  const { move, removeAt, strengthAt } = organismsIn(world)
  const { flee, isPoisonTo, shellRepels } = defencesIn(world)
  const { digest } = energyIn(world)

  /** The animal at `from` attacks the one at `to`, and holds its own cell until that is settled. */
  function fight(from: number, to: number): void {
    if (shieldRepels(from, to) || shellRepels(from, to)) return
    if (!escapes(from, to, kinds[to]) && !escapes(to, to, kinds[from])) settleByStrength(from, to)
    // Whether the defender died or fled, the attacker takes its cell.
    if (kinds[to] === EMPTY && kinds[from] !== EMPTY) move(from, to)
  }

  /** A shield drives the attacker to another cell beside its bearer, or leaves it where it is if none is free. */
  function shieldRepels(from: number, to: number): boolean {
    if (shielded.turns[board.occupants[to]] === 0) return false
    report(world, 'repelled', to, kinds[to], kinds[from])
    const landing = board.randomFreeNeighbour(to, world.random)
    if (landing !== NO_CELL) move(from, landing)
    return true
  }

  function escapes(cell: number, contested: number, danger: number): boolean {
    const chance = escapeChance[kinds[cell]]
    return chance !== NEVER && world.random.chance(chance) && flee(cell, contested, danger)
  }

  function settleByStrength(from: number, to: number): void {
    const attackerWins = strengthAt(from) >= strengthAt(to)
    const winner = attackerWins ? from : to
    const loser = attackerWins ? to : from
    const prey = kinds[loser]
    if (isImmortal(world, prey)) {
      flee(loser, to, kinds[winner])
      return
    }
    report(world, 'killed', to, kinds[winner], prey)
    digest(winner, prey)
    removeAt(loser)
    if (!isPoisonTo(prey, kinds[winner]) || isImmortal(world, kinds[winner])) return
    report(world, 'poisoned', to, prey, kinds[winner])
    removeAt(winner)
  }

  return { fight }
})
