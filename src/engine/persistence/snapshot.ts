import * as devalue from 'devalue'
import type { Settings } from '../config/settings.ts'
import { type Column, haveSameBytes, mapValues, typeNameOf } from '../ecs/columns.ts'
import type { Status, World } from '../ecs/world.ts'
import { InputError } from '../errors.ts'
import { type EntitySnapshot, restoreEntities, snapshotEntities } from './entity-snapshot.ts'

/** A world's whole state. It shares no memory with the world. */
export interface Snapshot {
  stage: number
  tick: number
  status: Status
  reply: string
  random: number[]
  mathRandom: number[]
  /** The player's settings at that moment, live changes included. */
  settings: Settings
  /** As `writeValues` gives them. */
  values: string
  layers: Record<string, Column>
  held: string[]
  systemsOff: string[]
  /** In a tick that is paused, the system that runs next. */
  nextSystem: string
  entities: EntitySnapshot
}

export function takeSnapshot(world: World, settings: Settings): Snapshot {
  return {
    stage: world.stage,
    tick: world.tick,
    status: world.status,
    reply: world.reply,
    random: Array.from(world.random.state),
    mathRandom: Array.from(world.mathRandom.state),
    settings,
    values: writeValues(world.values),
    layers: mapValues(checkedLayersOf(world), (layer) => layer.slice()),
    held: [...world.held],
    systemsOff: [...world.schedule.off],
    nextSystem: world.schedule.next,
    entities: snapshotEntities(world.entities),
  }
}

/**
 * Overwrites a world built from the same level. bitECS's observers see every entity go and the snapshot's come, so that
 * whatever they keep stays right. What they do to the world then is overwritten.
 */
export function restoreSnapshot(world: World, snapshot: Snapshot): void {
  const { observers, ids } = world.entities
  const overwriteAndRecount = (): void => {
    overwrite(world, snapshot)
    for (const observer of observers) observer.members = new Set(ids.list().filter((id) => observer.matcher.test(id)))
  }
  if (observers.length > 0) {
    for (const { members, onRemove } of observers) for (const id of [...members]) onRemove(id)
    overwriteAndRecount()
    for (const { members, onAdd } of observers) for (const id of [...members]) onAdd(id)
  }
  overwriteAndRecount()
}

export function snapshotBytes({ values, layers, entities }: Snapshot): number {
  const { ids, kindRuns, columns, relations } = entities
  const arrays = [
    ...[ids, kindRuns, ...Object.values(layers)],
    ...Object.values(columns).map((column) => column.values),
    ...Object.values(relations).map(({ links }) => links),
  ]
  return arrays.reduce((total, { byteLength }) => total + byteLength, values.length)
}

/** Text that keeps what JSON loses: Infinity, NaN, undefined, Maps, Sets, typed arrays and shared references. */
export function writeValues(values: object): string {
  try {
    return devalue.stringify({ ...values })
  } catch (error) {
    if (!(error instanceof devalue.DevalueError)) throw error
    throw new InputError(
      `world.values${error.path} cannot be saved or undone. Use numbers, text, arrays, plain objects, Maps, Sets and typed arrays.`,
    )
  }
}

export function readValues(text: string): Record<string, unknown> {
  return devalue.parse(text)
}

export function checkedLayersOf({ layers }: World): World['layers'] {
  for (const name in layers) {
    if (!typeNameOf(layers[name]))
      throw new InputError(`world.layers.${name} must be a typed array of numbers. Keep anything else in world.values.`)
  }
  return layers
}

function overwrite(world: World, snapshot: Snapshot): void {
  world.tick = snapshot.tick
  world.status = snapshot.status
  world.reply = snapshot.reply
  world.random.state.set(snapshot.random)
  world.mathRandom.state.set(snapshot.mathRandom)
  world.events.length = 0
  world.held = new Set(snapshot.held)
  world.schedule = { off: new Set(snapshot.systemsOff), next: snapshot.nextSystem }
  restoreEntities(world.entities, snapshot.entities)
  // A layer is refilled where it can be, because indexes and closures may hold it.
  const refilled = new Set<Column>()
  const layers = mapValues(snapshot.layers, (saved, name) => {
    const layer = world.layers[name]
    if (typeNameOf(layer) !== typeNameOf(saved) || layer.length !== saved.length) return saved.slice()
    // Two names may have come to share one array since the snapshot.
    if (refilled.has(layer) && !haveSameBytes(layer, saved)) return saved.slice()
    refilled.add(layer)
    layer.set(saved)
    return layer
  })
  replaceContents(world.layers, layers)
  replaceContents(world.values as Record<string, unknown>, readValues(snapshot.values))
}

/** Gives `target` the same keys in the same order. Deleting a key slows an object down, so it is done only if needed. */
function replaceContents<Value>(target: Record<string, Value>, source: Record<string, Value>): void {
  const [old, wanted] = [Object.keys(target), Object.keys(source)]
  const firstDifference = old.findIndex((key, index) => key !== wanted[index])
  if (firstDifference >= 0) for (const key of old.slice(firstDifference).reverse()) delete target[key]
  for (const key of wanted) if (key !== '__proto__') target[key] = source[key]
}
