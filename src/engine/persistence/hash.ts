import { strToU8 } from 'fflate'
import { bytesOf, byWidth, type Column, type Field } from '../ecs/columns.ts'
import type { Entities } from '../ecs/entities.ts'
import type { World } from '../ecs/world.ts'
import { sortIntoKinds } from './entity-snapshot.ts'
import { checkedLayersOf, writeValues } from './snapshot.ts'

/** Raise this whenever equal states come to have another hash, so that stored replays do not report drift. */
const HASH_VERSION = 2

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

/** Entities count by their rank in age and not by id, so a game that does not read ids has one hash however it came by them. */
export function hashWorld(world: World): string {
  return hashBytes(partsOf(world))
}

/** The hash as a replay or a link stores it. */
export function storedHashOf(world: World): string {
  return `${HASH_VERSION}-${hashWorld(world)}`
}

/** False for a hash of another version, which says nothing either way. */
export function differsFromStoredHash(world: World, stored: string): boolean {
  return stored.startsWith(`${HASH_VERSION}-`) && stored !== storedHashOf(world)
}

/** One at a time, so that a big world is not copied whole. */
function* partsOf(world: World): Generator<Uint8Array> {
  const { entities, stage, tick, status, held, schedule } = world
  const living = entities.ids.list()
  const { kinds, kindRuns } = sortIntoKinds(entities, living)
  const isHashed = (name: string): boolean => !world.unhashed?.includes(name)
  const values = byName(world.values).filter(([name]) => isHashed(name))
  const switches = [[...held].sort(), [...schedule.off].sort(), schedule.next]
  yield strToU8(JSON.stringify([stage, tick, status, switches, kinds]) + writeValues(Object.fromEntries(values)))
  yield* [world.random.state, world.mathRandom.state, kindRuns].map(bytesOf)
  for (const [, layer] of byName(checkedLayersOf(world))) yield bytesOf(layer)

  let ranks: Int32Array | undefined
  const rankOf = (id: number): number => {
    ranks ??= ranksOf(entities, living)
    return ranks[id] ?? 0
  }
  entities.updateCounts()
  for (const declared of entities.declared) {
    if (declared.count === 0 || declared.fields.length === 0) continue
    const holders = declared.count === living.length ? living : entities.holdersOf(declared, living)
    for (const field of declared.fields) if (isHashed(field.path)) yield bytesOf(gather(field, holders, rankOf))
  }
  for (const { name, targets } of entities.relations) {
    if (targets.size === 0) continue
    const linksOf = (id: number): unknown => [...(targets.get(id) ?? [])].map(([to, store]) => `${rankOf(to)}:${store}`)
    yield strToU8(JSON.stringify([name, Array.from(living, linksOf)]))
  }
}

function byName<Value>(record: Record<string, Value> | object): [string, Value][] {
  return Object.entries(record).sort(([one], [other]) => (one < other ? -1 : 1))
}

function gather({ raw, holdsEntity }: Field, ids: Int32Array, rankOf: (id: number) => number): Column {
  const values = byWidth(new Uint8Array(ids.length * raw.BYTES_PER_ELEMENT), raw.BYTES_PER_ELEMENT)
  for (let index = 0; index < ids.length; index++) values[index] = raw[ids[index]]
  return holdsEntity ? values.map(rankOf) : values
}

/** By id, from 1. */
function ranksOf({ ids }: Entities, living: Int32Array): Int32Array {
  const ranks = new Int32Array(ids.highest + 1)
  for (let index = 0; index < living.length; index++) ranks[living[index]] = index + 1
  return ranks
}
