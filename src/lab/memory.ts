import type { World } from '../engine/ecs/world.ts'

/** A longer plain array holds data and not typed arrays, and would be slow to search. */
const LONGEST_LIST = 1000

/** The bytes of every typed array that a world holds, room to grow included. bitECS's own lists are not among them. */
export function arrayBytesOf(world: World): number {
  const seen = new Set<object>([world])
  let bytes = 0
  // A set's loop also visits what is added on the way.
  for (const holder of seen) {
    if (holder instanceof ArrayBuffer) bytes += holder.byteLength
    else if (!Array.isArray(holder) || holder.length <= LONGEST_LIST) {
      for (const value of Object.values(holder)) {
        if (typeof value === 'object' && value !== null) seen.add(ArrayBuffer.isView(value) ? value.buffer : value)
      }
    }
  }
  return bytes
}
