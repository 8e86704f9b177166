import { Not } from 'bitecs'
import { countEntities, query, spawn } from 'myriad-arcade/engine'
import type { BreakoutWorld } from '../components.ts'
import { centreOf } from '../layout.ts'
import { PERKS } from './perks.ts'
import type { Cause } from './ranked-perks.ts'

/** An effect follows its cause by this long, so that the eye can follow a chain. */
const DELAY_TICKS = 10
/** This bounds the pace of a chain that feeds itself. A perk that finds no room keeps its charge. */
const MAX_PENDING = 24

/** Tells the perks that something happened at a place. Each that has counted enough of it leaves an effect there. */
export function charge(world: BreakoutWorld, cause: Cause, x: number, y: number): void {
  const { perk, offered, pending } = world.components
  for (const id of query(world, [perk, Not(offered)])) {
    const trigger = PERKS[perk.kind[id]]?.trigger
    if (trigger?.on !== cause) continue
    perk.charge[id] = Math.min(perk.charge[id] + 1, trigger.every)
    if (perk.charge[id] < trigger.every || countEntities(world, [pending]) >= MAX_PENDING) continue
    perk.charge[id] = 0
    perk.fired[id]++
    spawn(world, {
      position: { x, y },
      pending: { perk: perk.kind[id], ticksLeft: cause === 'return' ? 0 : DELAY_TICKS },
    })
  }
}

export function chargeAtBrick(world: BreakoutWorld, cause: Cause, cell: number): void {
  const { x, y } = centreOf(world.layout, cell)
  charge(world, cause, x, y)
}
