import type { Settings } from '../config/settings.ts'
import { bytesOf, mapValues } from '../ecs/columns.ts'
import type { Status, World } from '../ecs/world.ts'
import {
  type Identities,
  identitiesOf,
  mapPackedArrays,
  type PackedEntities,
  packEntities,
  unpackEntities,
} from './packing.ts'

/** What the player has done to the engine's own switches. It is absent while they are as they began. */
export interface Switches {
  held: string[]
  systemsOff: string[]
  nextSystem: string
}

/** A world's whole state, with columns by name and no entity ids. */
export interface Snapshot<Bytes = Uint8Array> extends PackedEntities<Bytes> {
  stage: number
  tick: number
  status: Status
  reply: string
  random: number[]
  /** The player's settings at that moment, live changes included. */
  settings: Settings
  values: object
  layers: Record<string, Bytes>
  switches?: Switches
  /** Never written to a file. */
  identities?: Identities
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
    ...packEntities(world),
    switches: switchesOf(world),
    identities: identitiesOf(world),
  }
}

export function switchesOf({ held, schedule: { off, next } }: World): Switches | undefined {
  if (held.size === 0 && off.size === 0 && next === '') return undefined
  return { held: [...held].sort(), systemsOff: [...off].sort(), nextSystem: next }
}

/**
 * Overwrites a world built from the same level. What the snapshot lacks keeps its starting value, so a save outlives
 * added fields. bitECS's observers see every entity go and the snapshot's come, and what they do then is overwritten.
 */
export function restoreSnapshot(world: World, snapshot: Snapshot): void {
  const { bridge } = world.entities
  if (bridge.hasQueries) {
    bridge.announce('removeObservable')
    overwrite(world, snapshot)
    bridge.announce('addObservable')
  }
  overwrite(world, snapshot)
}

/** The same snapshot as a file holds it, with each of its arrays replaced. */
export function mapArrays<From, To>(snapshot: Snapshot<From>, convert: (bytes: From) => To): Snapshot<To> {
  const { identities, kinds, components, ...saved } = snapshot
  return { ...saved, layers: mapValues(snapshot.layers, convert), ...mapPackedArrays(snapshot, convert) }
}

export function snapshotBytes(snapshot: Snapshot): number {
  let total = snapshot.identities?.ids.byteLength ?? 0
  mapArrays(snapshot, (bytes) => {
    total += bytes.length
  })
  return total
}

function overwrite(world: World, snapshot: Snapshot): void {
  world.tick = snapshot.tick
  world.status = snapshot.status
  world.reply = snapshot.reply
  world.random.state.set(snapshot.random)
  world.events.length = 0
  world.held = new Set(snapshot.switches?.held)
  world.schedule = { off: new Set(snapshot.switches?.systemsOff), next: snapshot.switches?.nextSystem ?? '' }
  for (const [name, layer] of Object.entries(world.layers)) {
    const bytes = snapshot.layers[name]
    if (!bytes) continue
    if (bytes.length !== layer.byteLength) throw new RangeError(`${name} has the wrong length`)
    bytesOf(layer).set(bytes)
  }
  unpackEntities(world, snapshot, snapshot.identities)
  overwriteValues(world, copyJson(snapshot.values))
}

function overwriteValues({ values: own, builtInValues }: World, saved: object): void {
  const values = own as Record<string, unknown>
  // Those added in play are put back in the saved order, which the hash reads.
  for (const name of Object.keys(values)) if (!builtInValues.includes(name)) delete values[name]
  for (const [name, value] of Object.entries(saved)) {
    if (name === '__proto__') continue
    const isKnown =
      value !== null && values[name] !== null && builtInValues.includes(name) && values[name] !== undefined
    if (isKnown && typeof value !== typeof values[name]) throw new RangeError(`${name} has the wrong type`)
    values[name] = value
  }
}

function copyJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value))
}
