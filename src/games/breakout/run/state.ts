import { hasComponent, Not } from 'bitecs'
import { query } from 'myriad-arcade/engine'
import type { BreakoutWorld } from '../components.ts'
import { PERKS } from './perks.ts'

/** The entity that stands for the wall in play. Only a run has one. */
export function wallEntity(world: BreakoutWorld): number | undefined {
  return world.isRun ? query(world, [world.components.wall])[0] : undefined
}

export function isBetweenWalls(world: BreakoutWorld): boolean {
  const id = wallEntity(world)
  return id !== undefined && hasComponent(world, id, world.components.cleared)
}

/** The kinds of the perks held, in the order that they were picked. */
export function perksHeld(world: BreakoutWorld): number[] {
  const { perk, offered } = world.components
  return kindsOf(world, query(world, [perk, Not(offered)]))
}

export function perksOffered(world: BreakoutWorld): number[] {
  const { perk, offered } = world.components
  return kindsOf(world, query(world, [perk, offered]))
}

/** A save is indexed before it is audited, so a kind may be unknown. */
function kindsOf({ components: { perk } }: BreakoutWorld, ids: readonly number[]): number[] {
  return ids.map((id) => perk.kind[id]).filter((kind) => kind < PERKS.length)
}
