import { strToU8 } from 'fflate'
import { bytesOf } from '../ecs/columns.ts'
import type { World } from '../ecs/world.ts'
import { packEntities } from './packing.ts'
import { switchesOf } from './snapshot.ts'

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
  const isHashed = (name: string): boolean =>
    !world.unhashed?.some((part) => name === part || name.startsWith(`${part}.`))
  const hashed = <Value>(record: Record<string, Value>): [string, Value][] =>
    Object.entries(record).filter(([name]) => isHashed(name))
  const bytesIn = (columns: Record<string, Uint8Array>): Uint8Array[] => hashed(columns).map(([, bytes]) => bytes)
  const json = (value: unknown): Uint8Array => strToU8(JSON.stringify(value))

  const packed = packEntities(world)
  const pools = Object.values(packed.pools)
  const values = Object.fromEntries(hashed({ ...world.values }))
  const parts = [
    json([world.stage, world.tick, world.status, values, pools.map((pool) => pool.count)]),
    bytesOf(world.random.state),
    ...Object.values(world.layers).map(bytesOf),
    ...pools.flatMap((pool) => bytesIn(pool.columns)),
  ]
  // A released hash is those parts alone, so each of the others is added only if the world has such a thing.
  if (packed.kinds?.includes(0)) parts.push(packed.kinds)
  for (const [name, { holders, columns }] of hashed(packed.components ?? {}))
    parts.push(json(name), holders, ...bytesIn(columns))
  const switches = switchesOf(world)
  if (switches) parts.push(json(switches))
  const { roster, bridge } = world.entities
  // Components with no name can only be counted.
  if (bridge.undeclared.size > 0) parts.push(bytesOf(roster.list().map((id) => bridge.undeclared.get(id)?.size ?? 0)))
  return hashBytes(parts)
}
