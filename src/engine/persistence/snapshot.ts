import type { Settings } from '../config/settings.ts'
import { bytesOf, mapValues } from '../ecs/columns.ts'
import type { Status, World } from '../ecs/world.ts'

/** A world's whole state, with columns by name and no entity ids. */
export interface Snapshot<Bytes = Uint8Array> {
  stage: number
  tick: number
  status: Status
  reply: string
  random: number[]
  /** The player's settings at that moment, live changes included. */
  settings: Settings
  values: object
  layers: Record<string, Bytes>
  pools: Record<string, { count: number; columns: Record<string, Bytes> }>
}

export function takeSnapshot(world: World, settings: Settings): Snapshot {
  return {
    stage: world.stage,
    tick: world.tick,
    status: world.status,
    reply: world.reply,
    random: Array.from(world.random.state),
    settings,
    values: copyJson(world.values),
    layers: mapValues(world.layers, (layer) => bytesOf(layer).slice()),
    pools: mapValues(world.pools, (pool) => ({ count: pool.count, columns: pool.pack() })),
  }
}

/**
 * Overwrites a world built from the same level. What the snapshot lacks keeps its starting value and what the
 * world lacks is dropped, so a save outlives added and removed fields.
 */
export function restoreSnapshot(world: World, snapshot: Snapshot): void {
  world.tick = snapshot.tick
  world.status = snapshot.status
  world.reply = snapshot.reply
  world.random.state.set(snapshot.random)
  world.events.length = 0
  const values = world.values as Record<string, unknown>
  for (const [name, value] of Object.entries(copyJson(snapshot.values))) {
    if (!Object.hasOwn(values, name)) continue
    if (typeof value !== typeof values[name]) throw new RangeError(`${name} has the wrong type`)
    values[name] = value
  }
  for (const [name, layer] of Object.entries(world.layers)) {
    const bytes = snapshot.layers[name]
    if (!bytes) continue
    if (bytes.length !== layer.byteLength) throw new RangeError(`${name} has the wrong length`)
    bytesOf(layer).set(bytes)
  }
  for (const [name, pool] of Object.entries(world.pools)) {
    const packed = snapshot.pools[name]
    if (packed) pool.unpack(packed.count, packed.columns)
  }
}

/** The same snapshot with each of its arrays replaced. */
export function mapArrays<From, To>(snapshot: Snapshot<From>, convert: (bytes: From) => To): Snapshot<To> {
  return {
    ...snapshot,
    layers: mapValues(snapshot.layers, convert),
    pools: mapValues(snapshot.pools, ({ count, columns }) => ({ count, columns: mapValues(columns, convert) })),
  }
}

export function snapshotBytes(snapshot: Snapshot): number {
  const arrays = [snapshot.layers, ...Object.values(snapshot.pools).map((pool) => pool.columns)].flatMap(Object.values)
  return arrays.reduce((total, bytes) => total + bytes.length, 0)
}

function copyJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value))
}
