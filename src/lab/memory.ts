import type { World } from '../engine/ecs/world.ts'

/** A longer plain array holds data and not typed arrays, and would be slow to search. */
const LONGEST_LIST = 1000

/**
 * The bytes of every typed array that a world holds. Places for entities that have never been born are `spare`: they
 * are reserved, but take no memory until they are written.
 */
export function arrayBytesOf(world: World): { used: number; spare: number } {
  const { order, place, highest, capacity } = world.entities.ids
  // A place for each id, or a bit.
  const lengthsByEntity = [capacity + 1, (capacity >> 5) + 2]
  const spareShare = 1 - (highest + 1) / world.alive.length
  const seen = new Set<object>([world])
  const [buffers, byEntity] = [new Set<ArrayBufferLike>(), new Set<ArrayBufferLike>()]
  // A set's loop also visits what is added on the way.
  for (const holder of seen) {
    if (ArrayBuffer.isView(holder)) {
      if (holder === order || holder === place) continue
      buffers.add(holder.buffer)
      if (lengthsByEntity.includes((holder as Uint8Array).length)) byEntity.add(holder.buffer)
    } else if (!Array.isArray(holder) || holder.length <= LONGEST_LIST) {
      for (const value of Object.values(holder)) if (typeof value === 'object' && value !== null) seen.add(value)
    }
  }
  const spare = Math.round(bytesIn(byEntity) * spareShare)
  // These two are enlarged only when they have to be.
  const ordering = 4 * (world.entities.ids.end + highest + 1)
  return { used: bytesIn(buffers) - spare + ordering, spare: spare + order.byteLength + place.byteLength - ordering }
}

function bytesIn(buffers: Set<ArrayBufferLike>): number {
  return [...buffers].reduce((total, { byteLength }) => total + byteLength, 0)
}
