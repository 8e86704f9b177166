import type { World } from '../engine/ecs/world.ts'

/** A longer plain array holds data and not typed arrays, and would be slow to search. */
const LONGEST_LIST = 1000

/**
 * The bytes of every typed array that a world holds. Of those with a place for each entity, only the places that have
 * been used count, since the rest take no memory. bitECS's own lists are not among them.
 */
export function arrayBytesOf(world: World): number {
  const usedShare = (world.entities.roster.ids.highest + 1) / world.alive.length
  const seen = new Set<object>([world])
  const bytes = new Map<ArrayBufferLike, number>()
  // A set's loop also visits what is added on the way.
  for (const holder of seen) {
    if (ArrayBuffer.isView(holder)) {
      const { buffer, length } = holder as Uint8Array
      const isByEntity = length === world.alive.length || holder === world.entities.roster.order
      if (isByEntity || !bytes.has(buffer)) bytes.set(buffer, buffer.byteLength * (isByEntity ? usedShare : 1))
    } else if (!Array.isArray(holder) || holder.length <= LONGEST_LIST) {
      for (const value of Object.values(holder)) if (typeof value === 'object' && value !== null) seen.add(value)
    }
  }
  return Math.round([...bytes.values()].reduce((total, each) => total + each))
}
