import { strToU8 } from 'fflate'
import { bytesOf } from '../ecs/columns.ts'
import type { World } from '../ecs/world.ts'

/** A fast 64-bit checksum, to tell states apart. It is no defence against forgery. */
export function hashBytes(parts: Iterable<Uint8Array>): string {
  let high = 0x243f6a88
  let low = 0x13198a2e
  for (const bytes of parts) {
    const { length } = bytes
    // Reads past the end give undefined, which the shifts turn into zero padding.
    for (let index = 0; index <= length; index += 4) {
      const word = bytes[index] | (bytes[index + 1] << 8) | (bytes[index + 2] << 16) | (bytes[index + 3] << 24)
      high = Math.imul(high ^ word, 0x85ebca6b)
      high = (high << 13) | (high >>> 19)
      low = Math.imul(low + word + high, 0xc2b2ae35)
      low ^= low >>> 15
    }
    high = Math.imul(high ^ length, 0x9e3779b1) ^ low
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('')
}

export function hashWorld(world: World): string {
  const pools = Object.values(world.pools)
  const hashed = <Value>(record: Record<string, Value>): [string, Value][] =>
    Object.entries(record).filter(([name]) => !world.unhashed?.includes(name))
  const values = Object.fromEntries(hashed({ ...world.values }))
  const named = JSON.stringify([world.stage, world.tick, world.status, values, pools.map((pool) => pool.count)])
  return hashBytes([
    strToU8(named),
    bytesOf(world.random.state),
    ...Object.values(world.layers).map(bytesOf),
    ...pools.flatMap((pool) => hashed(pool.pack()).map(([, bytes]) => bytes)),
  ])
}
