import type { Undeclared } from '../ecs/bitecs-bridge.ts'
import { byWidth, type Column, clearAt, type Field, mapValues } from '../ecs/columns.ts'
import type { Declared } from '../ecs/entities.ts'
import { countTo, isUnbrokenRun } from '../ecs/id-runs.ts'
import type { Roster } from '../ecs/roster.ts'
import type { World } from '../ecs/world.ts'

/** A world's entities without their ids. A field that holds an entity holds its rank by age, from 1. */
export interface PackedEntities<Bytes = Uint8Array> {
  /** Each pool's fields, as `component.field`, oldest entity first. */
  pools: Record<string, { count: number; columns: Record<string, Bytes> }>
  /** Each entity's pool, from 1, or 0 for none, oldest first. Absent when that is just one pool after another. */
  kinds?: Bytes
  /** The components that entities have besides their pool's. `holders` is a bit for each entity, oldest first. */
  components?: Record<string, { holders: Bytes; columns: Record<string, Bytes> }>
}

/** What only undo keeps, because no file can hold it. */
export interface Identities {
  ids: Int32Array
  undeclared: Undeclared
}

/** Above this, ids are not worth their memory, and numbering the entities afresh puts them in order in it. */
const MAX_ENTITIES_KEEPING_IDS = 65_536

export function packEntities(world: World): PackedEntities {
  const { entities } = world
  if (!entities.isStepping) entities.settle()
  const living = once(() => entities.roster.list())
  const ranks = once(() => ranksOf(entities.roster))
  const pack = (components: readonly Declared[], ids: Int32Array, isRun: boolean): Record<string, Uint8Array> => {
    const fields = components.flatMap(({ fields }) => fields)
    return Object.fromEntries(
      fields.map((field) => [field.path, packField(field, ids, isRun, (id) => (world.alive[id] ? ranks()[id] : 0))]),
    )
  }
  const packed: PackedEntities = {
    pools: mapValues(world.pools, (pool) => ({
      count: pool.count,
      columns: pack(pool.components, pool.view(), pool.isRun),
    })),
  }
  if (!isPoolAfterPool(world)) packed.kinds = kindsOf(world, ranks())
  for (const declared of entities.declared) {
    const ids = findStrays(world, declared, living)
    if (ids.length === 0) continue
    const holders = new Uint8Array(Math.ceil(entities.count / 8))
    const rankOf = ranks()
    for (const id of ids) holders[(rankOf[id] - 1) >> 3] |= 1 << ((rankOf[id] - 1) & 7)
    packed.components = {
      ...packed.components,
      [declared.name]: { holders, columns: pack([declared], ids, isUnbrokenRun(ids)) },
    }
  }
  return packed
}

/** Whether an undo gives this world's entities the ids that they had. */
export function keepsIds({ entities: { roster, bridge } }: World): boolean {
  return roster.count <= MAX_ENTITIES_KEEPING_IDS || bridge.undeclared.size > 0
}

export function identitiesOf(world: World): Identities | undefined {
  if (!keepsIds(world)) return undefined
  const { roster, bridge } = world.entities
  return { ids: roster.list(), undeclared: new Map([...bridge.undeclared].map(([id, held]) => [id, new Set(held)])) }
}

/** Replaces every entity, and tells no observer. A field that an older save lacks stays 0. */
export function unpackEntities(world: World, packed: PackedEntities, identities?: Identities): void {
  const { entities } = world
  const counts = Object.values(packed.pools).map(({ count }) => count)
  const total = packed.kinds?.length ?? counts.reduce((sum, count) => sum + count, 0)
  if (total > entities.roster.capacity) throw new RangeError('it has more entities than its world has room for')
  const living = identities?.ids ?? countTo(total)
  const members = sortIntoPools(living, counts, packed.kinds)
  const unpack = (components: readonly Declared[], ids: Int32Array, columns: Record<string, Uint8Array>): void => {
    const isRun = isUnbrokenRun(ids)
    for (const field of components.flatMap(({ fields }) => fields)) {
      if (Object.hasOwn(columns, field.path)) unpackField(field, ids, isRun, columns[field.path], living)
    }
  }

  clearEntities(world)
  entities.replace(living)
  for (const pool of Object.values(world.pools)) pool.replace(living.subarray(0, 0))
  for (const [index, [name, { columns }]] of Object.entries(packed.pools).entries()) {
    if (!Object.hasOwn(world.pools, name)) throw new RangeError(`this game has no ${name}`)
    world.pools[name].replace(members[index])
    unpack(world.pools[name].components, members[index], columns)
  }
  for (const declared of entities.declared) {
    if (!packed.components || !Object.hasOwn(packed.components, declared.name)) continue
    const { holders, columns } = packed.components[declared.name]
    const ids = chosenBy(holders, living)
    entities.bridge.stamp(ids, declared.component)
    declared.isUsed = true
    for (const id of ids) declared.strays.add(id, declared)
    unpack([declared], ids, columns)
    // A pool that the game has gained since the save may want them.
    for (const pool of Object.values(world.pools)) {
      if (pool.components.includes(declared)) for (const id of ids) pool.noteChange(id, declared.bit)
    }
  }
  if (identities) entities.bridge.restoreUndeclared(identities.undeclared)
  for (const pool of Object.values(world.pools)) pool.refresh()
  entities.bridge.refillQueries()
}

export function mapPackedArrays<From, To>(
  packed: PackedEntities<From>,
  convert: (bytes: From) => To,
): PackedEntities<To> {
  const { pools, kinds, components } = packed
  return {
    pools: mapValues(pools, ({ count, columns }) => ({ count, columns: mapValues(columns, convert) })),
    kinds: kinds && convert(kinds),
    components:
      components &&
      mapValues(components, ({ holders, columns }) => ({
        holders: convert(holders),
        columns: mapValues(columns, convert),
      })),
  }
}

/** Zeroes only what may have been written, since a page that is touched takes memory. */
function clearEntities({ entities, pools }: World): void {
  entities.settle()
  for (const { fields, strays } of entities.declared) {
    for (const { raw } of strays.isEmpty ? [] : fields) {
      if (strays.ids) clearAt(raw, Int32Array.from(strays.ids))
      else raw.fill(0, 0, entities.roster.ids.highest + 1)
    }
  }
  for (const pool of Object.values(pools)) {
    const ids = pool.view()
    const isMost = 2 * ids.length > entities.count
    const isRun = isMost || pool.isRun
    const [from, to] = isMost ? [0, entities.roster.ids.highest + 1] : [ids[0], ids[0] + ids.length]
    for (const { raw } of pool.components.flatMap(({ fields }) => fields)) {
      if (isRun) raw.fill(0, from, to)
      else clearAt(raw, ids)
    }
  }
}

function kindsOf({ entities, pools }: World, ranks: Int32Array): Uint8Array {
  const kinds = new Uint8Array(entities.count)
  for (const [index, { ids, count }] of Object.values(pools).entries()) {
    for (let at = 0; at < count; at++) kinds[ranks[ids[at]] - 1] = index + 1
  }
  return kinds
}

function isPoolAfterPool({ entities: { roster }, pools }: World): boolean {
  const lists = Object.values(pools).filter(({ count }) => count > 0)
  const placeOf = (pool: number, index: number): number => roster.place[lists[pool].view().at(index) as number]
  const pooled = lists.reduce((total, { count }) => total + count, 0)
  return pooled === roster.count && lists.every((_, pool) => pool === 0 || placeOf(pool - 1, -1) < placeOf(pool, 0))
}

/** Those that have a component which their pool does not give them, oldest first. */
function findStrays({ entities, pools }: World, declared: Declared, living: () => Int32Array): Int32Array {
  const { place } = entities.roster
  const listed =
    declared.strays.ids && Int32Array.from(declared.strays.ids).sort((one, other) => place[one] - place[other])
  const holders = entities.holdersOf(declared, listed ?? living())
  const givers = Object.values(pools).filter(({ components }) => components.includes(declared))
  return givers.length === 0 ? holders : holders.filter((id) => !givers.some((pool) => pool.includes(id)))
}

function chosenBy(bits: Uint8Array, living: Int32Array): Int32Array {
  const chosen: number[] = []
  for (let byte = 0; byte < bits.length; byte++) {
    for (let left = bits[byte], rank = 8 * byte; left !== 0 && rank < living.length; left >>= 1, rank++) {
      if (left & 1) chosen.push(living[rank])
    }
  }
  return Int32Array.from(chosen)
}

function sortIntoPools(living: Int32Array, counts: number[], kinds: Uint8Array | undefined): Int32Array[] {
  if (!kinds) {
    let end = 0
    return counts.map((count) => {
      end += count
      return living.subarray(end - count, end)
    })
  }
  const members = counts.map((count) => new Int32Array(Math.min(count, living.length)))
  const filled = new Int32Array(256)
  for (let rank = 0; rank < living.length; rank++) {
    const pool = kinds[rank] - 1
    if (pool >= members.length) throw new RangeError('an entity is in no known pool')
    if (pool >= 0) members[pool][filled[pool]++] = living[rank]
  }
  if (counts.some((count, pool) => count !== filled[pool])) throw new RangeError('its entities do not add up')
  return members
}

function packField(
  { raw, holdsEntity }: Field,
  ids: Int32Array,
  isRun: boolean,
  rankOf: (id: number) => number,
): Uint8Array {
  const bytes = new Uint8Array(ids.length * raw.BYTES_PER_ELEMENT)
  const packed = byWidth(bytes, raw.BYTES_PER_ELEMENT)
  if (isRun) packed.set(raw.subarray(ids[0], ids[0] + ids.length))
  else gather(raw, ids, packed)
  if (holdsEntity) for (let index = 0; index < ids.length; index++) packed[index] = rankOf(packed[index])
  return bytes
}

function unpackField(
  { path, raw, holdsEntity }: Field,
  ids: Int32Array,
  isRun: boolean,
  bytes: Uint8Array,
  living: Int32Array,
): void {
  if (bytes.length !== ids.length * raw.BYTES_PER_ELEMENT) throw new RangeError(`${path} has the wrong length`)
  const packed = byWidth(bytes, raw.BYTES_PER_ELEMENT)
  if (isRun) raw.set(packed, ids[0])
  else scatter(packed, ids, raw)
  if (holdsEntity) for (const id of ids) raw[id] = living[raw[id] - 1] ?? 0
}

function gather(column: Column, ids: Int32Array, packed: Column): void {
  for (let index = 0, count = packed.length; index < count; index++) packed[index] = column[ids[index]]
}

function scatter(packed: Column, ids: Int32Array, column: Column): void {
  for (let index = 0, count = packed.length; index < count; index++) column[ids[index]] = packed[index]
}

/** By id, each living entity's rank in age. Only the living's mean anything. */
function ranksOf({ order, place, end, count, ids }: Roster): Int32Array {
  if (end === count + 1) return place
  const ranks = new Int32Array(ids.highest + 1)
  for (let index = 1, rank = 0; index < end; index++) if (order[index] !== 0) ranks[order[index]] = ++rank
  return ranks
}

function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined
  return () => {
    made ??= make()
    return made
  }
}
