// Saves of formats 1 and 2. They hold entities oldest first with no ids, packed by "pool", and record no types.
import * as z from 'zod'
import { bytesOf, byWidth, COLUMN_TYPES, type Column, mapValues, type TypeName, typeNameOf } from '../ecs/columns.ts'
import type { World } from '../ecs/world.ts'
import { MAX_ENTITIES } from '../limits.ts'
import { type EntitySnapshot, encodeRuns } from '../persistence/entity-snapshot.ts'
import type { Layout } from '../persistence/layout.ts'
import { readValues, type Snapshot, writeValues } from '../persistence/snapshot.ts'
import { settingsSchema } from '../simulation/setup.ts'

/** The components that each of the five games' pools gave its entities. A save does not list their tags. */
const POOLS: Record<string, string[]> = {
  clones: ['position', 'intent'],
  ghosts: ['position', 'ghost'],
  players: ['position', 'facing', 'intent'],
  zombies: ['position', 'zombie'],
  paddles: ['position', 'previous', 'paddle'],
  balls: ['position', 'previous', 'velocity', 'ball'],
  bricks: ['brick'],
  powerUps: ['position', 'previous', 'powerUp'],
  organisms: ['organism'],
  rooms: ['position', 'explored', 'part'],
  features: ['latch', 'part'],
  items: ['whereabouts', 'part'],
  player: ['traveller', 'intent'],
}

type Columns = Record<string, Uint8Array>

interface Packed {
  pools: Record<string, { count: number; columns: Columns }>
  /** Each entity's pool, from 1, or 0 for none. Absent when that is just one pool after another. */
  kinds?: Uint8Array
  /** The components that entities have besides their pool's. `holders` has a bit for each entity. */
  components?: Record<string, { holders: Uint8Array; columns: Columns }>
  values: Record<string, unknown>
}

/** Reads an old snapshot as a new one whose arrays have the right widths but not yet the right types. */
export function oldSnapshotSchema(bytesAt: (offset: number, length: number) => Uint8Array): z.ZodType<Snapshot> {
  const count = z.int().min(0)
  const bytes = z.tuple([count, count]).transform(([offset, length]) => bytesAt(offset, length))
  const columns = z.record(z.string(), bytes)
  const names = z.array(z.string())
  return z
    .object({
      stage: count,
      tick: count,
      status: z.enum(['playing', 'won', 'lost']),
      reply: z.string(),
      random: z.array(z.int32()).length(4),
      settings: settingsSchema,
      values: z.record(z.string(), z.unknown()),
      layers: columns,
      pools: z.record(z.string(), z.object({ count: count.max(MAX_ENTITIES), columns })),
      kinds: bytes.optional(),
      components: z.record(z.string(), z.object({ holders: bytes, columns })).optional(),
      switches: z.object({ held: names, systemsOff: names, nextSystem: z.string() }).optional(),
    })
    .transform(({ pools, kinds, components, values, switches, ...rest }) => {
      const entities = unpackEntities({ pools, kinds, components, values })
      const engine = { held: [], systemsOff: [], nextSystem: '', mathRandom: [], ...switches }
      return { ...rest, ...engine, entities, values: writeValues(values) }
    })
}

/** Takes the types that an old snapshot lacks from a new world of its game, and works out the layout that it had. */
export function completeOldSnapshot(old: Snapshot, world: World, now: Layout): [Snapshot, Layout] {
  const retype = (values: Column, type: TypeName | undefined, width: number): Column => {
    if (!type || COLUMN_TYPES[type].BYTES_PER_ELEMENT !== width) return values
    return new COLUMN_TYPES[type](values.buffer as ArrayBuffer, values.byteOffset, values.byteLength / width)
  }
  const components: Layout['components'] = Object.fromEntries(old.entities.used.map((name) => [name, {}]))
  const columns = mapValues(old.entities.columns, ({ firstId, values: untyped }, path) => {
    const [component, field] = path.split('.')
    const values = retype(untyped, now.components[component]?.[field], untyped.BYTES_PER_ELEMENT)
    components[component][field] = typeNameOf(values) as TypeName
    return { firstId, values }
  })
  const layers = mapValues(old.layers, (bytes, name) => {
    const { type, length } = now.layers[name] ?? {}
    return retype(bytes, type, bytes.length / length)
  })
  const values = readValues(old.values)
  const keys = Object.keys(old.settings)
  // A component that nobody had is not in the save. It is taken for a new one only if it may be another renamed.
  const isFamiliar = old.entities.used.every((name) => Object.hasOwn(now.components, name))
  const layout: Layout = {
    components: { ...(isFamiliar && now.components), ...components },
    relations: now.relations,
    values: Object.fromEntries(
      Object.entries(now.values).filter(([name]) => Object.hasOwn(values, name.split('.')[0])),
    ),
    layers: mapValues(layers, (layer) => ({ type: typeNameOf(layer) as TypeName, length: layer.length })),
    keys: keys.every((key) => now.keys.includes(key)) ? now.keys : keys,
  }
  const mathRandom = Array.from(world.mathRandom.state)
  return [{ ...old, mathRandom, layers, entities: { ...old.entities, columns } }, layout]
}

/** Each entity's id is its rank in age, which is also what the old formats put in a field that holds an entity. */
function unpackEntities(packed: Packed): EntitySnapshot {
  const pools = Object.entries(packed.pools)
  const total = packed.kinds?.length ?? pools.reduce((sum, [, { count }]) => sum + count, 0)
  if (total > MAX_ENTITIES) throw new RangeError('too many entities')
  const ids = Int32Array.from({ length: total }, (_, index) => index + 1)
  const kindOf = Int32Array.from(packed.kinds ?? ids)
  const kinds: string[][] = [[]]
  const columns: EntitySnapshot['columns'] = {}
  const unpack = (holders: Int32Array, saved: Columns): void => {
    for (const [path, bytes] of holders.length > 0 ? Object.entries(saved) : []) {
      const width = bytes.length / holders.length
      if (![1, 2, 4, 8].includes(width)) throw new RangeError(`${path} has the wrong length`)
      columns[path] ??= { firstId: 1, values: byWidth(new Uint8Array(width * total), width) }
      const [from, to] = [byWidth(bytes, width), columns[path].values]
      for (let index = 0; index < holders.length; index++) to[holders[index] - 1] = from[index]
    }
  }
  const give = (name: string, holders: Int32Array): void => {
    const extended = new Map<number, number>()
    for (const id of holders) {
      const kind = kindOf[id - 1]
      if (!extended.has(kind)) extended.set(kind, kinds.push([...kinds[kind], name]) - 1)
      kindOf[id - 1] = extended.get(kind) as number
    }
  }

  const members: Record<string, Int32Array> = {}
  let start = 0
  for (const [name, { count, columns: saved }] of pools) {
    const components = Object.hasOwn(POOLS, name) ? POOLS[name] : Object.keys(saved).map((path) => path.split('.')[0])
    const kind = kinds.push([...new Set(components)]) - 1
    if (!packed.kinds) kindOf.fill(kind, start, start + count)
    members[name] = packed.kinds ? ids.filter((id) => kindOf[id - 1] === kind) : ids.subarray(start, start + count)
    start += count
    unpack(members[name], saved)
  }
  for (const [name, { holders: bits, columns: saved }] of Object.entries(packed.components ?? {})) {
    const holders = ids.filter((id) => bits[(id - 1) >> 3] & (1 << ((id - 1) & 7)))
    give(name, holders)
    unpack(holders, saved)
  }

  // Maze Escape kept the active clone's place among the clones as a value.
  if (members.clones && 'activeClone' in packed.values) {
    const place = packed.values.activeClone as number
    if (!packed.components?.active && place >= 0) give('active', members.clones.subarray(place, place + 1))
    delete packed.values.activeClone
  }
  // The first adventure did not number its parts, and listed them whole and in the story's order.
  if (members.rooms && !columns['part.number']) {
    const numbers = (holders: Int32Array, first: number): Columns => ({
      'part.number': bytesOf(holders.map((_, index) => first + index)),
    })
    unpack(members.rooms, numbers(members.rooms, 1))
    unpack(members.features, numbers(members.features, 1))
    unpack(members.items, numbers(members.items, 1 + members.features.length))
  }
  const used = [...new Set([...new Set(kindOf)].flatMap((kind) => kinds[kind]))]
  const nothingPending = { relations: {}, removed: new Int32Array(0), lost: {} }
  return {
    highest: total,
    ids: encodeRuns(ids, 1),
    kinds,
    kindRuns: encodeRuns(kindOf, 0),
    columns,
    used,
    ...nothingPending,
  }
}
