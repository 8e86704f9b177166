import { query } from 'myriad-arcade/engine'
import type { BreakoutWorld } from '../components.ts'
import { centreOf } from '../layout.ts'
import { PERKS } from './perks.ts'
import type { Cause } from './ranked-perks.ts'

/** One effect follows another by this long, so that the eye can follow a chain. */
const DELAY_TICKS = 8
/** The most effects that a perk saves up while it recharges. */
const MAX_SAVED = 12

/** Tells the perks that something happened at a place. The `triggers` system fires those that have counted enough. */
export function charge(world: BreakoutWorld, cause: Cause, x: number, y: number): void {
  const { perk, trigger } = world.components
  for (const id of query(world, [perk, trigger])) {
    const row = PERKS[perk.kind[id]]?.trigger
    if (row?.on !== cause) continue
    trigger.x[id] = x
    trigger.y[id] = y
    trigger.charge[id] = Math.min(trigger.charge[id] + 1, MAX_SAVED * row.every)
    if (trigger.charge[id] === row.every && cause !== 'hit' && cause !== 'return') trigger.readyIn[id] ||= DELAY_TICKS
  }
}

export function chargeAtBrick(world: BreakoutWorld, cause: Cause, cell: number): void {
  const { x, y } = centreOf(world.layout, cell)
  charge(world, cause, x, y)
}
