// How a save made by one version of a game opens in another.
import { fieldsOf, findField } from '../config/fields.ts'
import { frozen, type Settings } from '../config/settings.ts'
import { COLUMN_TYPES, type Column, mapValues, type TypeName, typeNameOf } from '../ecs/columns.ts'
import type { World } from '../ecs/world.ts'
import { InputError } from '../errors.ts'
import type { Game } from '../simulation/game.ts'
import { runRules } from '../simulation/schedule.ts'
import { holdersIn } from './entity-snapshot.ts'
import { readValues, restoreSnapshot, type Snapshot, writeValues } from './snapshot.ts'

/** What a game's state is made of, as a new world has it. */
export interface Layout {
  /** Each field's type, by component. */
  components: Record<string, Record<string, TypeName>>
  /** Each relation's store fields. */
  relations: Record<string, string[]>
  /** Each value's type, as `typeOfValue` names it. The keys of plain objects are listed too, as `player.mana` is. */
  values: Record<string, string>
  layers: Record<string, { type: TypeName; length: number }>
  /** The config's dotted keys. */
  keys: string[]
}

/** What a game's `migrate` is given: the save as the version that wrote it had it. */
export interface SavedState {
  /** Columns by entity id, as `world.components` has them. */
  components: Record<string, Record<string, Column>>
  /** By component, the entities that had it, oldest first. */
  holders: Record<string, number[]>
  /** By relation, its links, each with the fields of its store. */
  relations: Record<string, ({ subject: number; target: number } & Record<string, number>)[]>
  // biome-ignore lint/suspicious/noExplicitAny: only the game knows what its earlier version held
  values: Record<string, any>
  layers: Record<string, Column>
  /** The config keys that the player had set, by their dotted names. */
  settings: Settings
}

/** One value, or one key of an object among the values. */
interface Slot {
  path: string
  owner: Record<string, unknown>
  key: string
}

/** `world` must not have been played yet. */
export function layoutOf(world: World): Omit<Layout, 'keys'> {
  const { declared, relations } = world.entities
  const typeOf = (column: Column): TypeName => typeNameOf(column) as TypeName
  return {
    components: Object.fromEntries(declared.map(({ name, component }) => [name, mapValues({ ...component }, typeOf)])),
    relations: Object.fromEntries(relations.map(({ name, fields }) => [name, fields.map((field) => field.name)])),
    values: Object.fromEntries(slotsIn(world.values).map(({ path, owner, key }) => [path, typeOfValue(owner[key])])),
    layers: mapValues(world.layers, (layer) => ({ type: typeOf(layer), length: layer.length })),
  }
}

/** Such as `number`, `object`, `Array` or `Map`. It is '' for null and undefined, which may become anything. */
function typeOfValue(value: unknown): string {
  if (value === null || value === undefined) return ''
  const tag = Object.prototype.toString.call(value).slice('[object '.length, -1)
  return typeof value === 'object' && tag !== 'Object' ? tag : typeof value
}

/** Every named place in some values, each object before its keys. Numbers, which are ids and cells, are no names. */
function slotsIn(values: object, prefix = '', seen = new Set([values])): Slot[] {
  const owner = values as Slot['owner']
  const keys = Object.keys(owner).filter((key) => prefix === '' || /^[a-z_$][\w$]*$/i.test(key))
  return keys.flatMap((key) => {
    const [slot, inner] = [{ path: prefix + key, owner, key }, owner[key] as object]
    if (typeOfValue(inner) !== 'object' || seen.has(inner)) return [slot]
    return [slot, ...slotsIn(inner, `${slot.path}.`, seen.add(inner))]
  })
}

export function keysOf(game: Game): string[] {
  return fieldsOf(game.config).map(({ key }) => key)
}

/** The settings whose keys this game has. */
export function knownSettings(game: Game, settings: Settings): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => findField(game.config, key)))
}

/** Loads a snapshot of the layout `was` into a new world. It throws if that would be a guess, and there is no `migrate`. */
export function restoreAcrossVersions(game: Game, world: World, snapshot: Snapshot, was: Layout, now: Layout): void {
  const [before, after] = [new Set(namesIn(was)), new Set(namesIn(now))]
  const gained = withoutFieldsOfListed([...after].filter((name) => !before.has(name)))
  const lost = withoutFieldsOfListed(namesHeld(snapshot, was).filter((name) => !after.has(name)))
  const changed = changesOf(snapshot, was, now)
  if (!game.migrate && (changed.length > 0 || (lost.length > 0 && gained.length > 0))) {
    const rename = `it has the ${lost.join(', the ')}, and this game has the ${gained.join(', the ')} instead`
    throw new InputError(
      `This save is from another version of the game: ${changed.join('; ') || rename}. The game needs a "migrate" to say what becomes of that. The save is unchanged.`,
    )
  }
  restoreSnapshot(world, {
    ...snapshot,
    values: valuesFor(world, snapshot, was),
    layers: layersFor(world, snapshot, was),
  })
  for (const declared of world.entities.declared) {
    const added = declared.defaults.filter(({ name }) => !was.components[declared.name]?.[name])
    if (added.length === 0) continue
    for (const id of world.entities.holdersOf(declared)) for (const field of added) field.column[id] = field.default
  }
  const { migrate } = game
  if (!migrate || JSON.stringify(was) === JSON.stringify(now)) return
  // Left in, an old name would be saved again, and the next version's `migrate` would copy its stale contents.
  for (const { path, owner, key } of slotsIn(world.values))
    if (Object.hasOwn(was.values, path) && !Object.hasOwn(now.values, path)) delete owner[key]
  for (const name in was.layers) if (!Object.hasOwn(now.layers, name)) delete world.layers[name]
  // Only here may a game write to its config.
  world.config = structuredClone(world.config)
  runRules(world, 'The migration', () => migrate(world, savedStateOf(snapshot, was)))
  frozen(world.config)
}

/** Everything in a layout, as messages name it. */
function namesIn({ components, relations, values, layers, keys }: Layout): string[] {
  const withFields = (what: string, name: string, fields: string[]): string[] => [
    `${what} "${name}"`,
    ...fields.map((field) => `field "${name}.${field}"`),
  ]
  return [
    ...Object.entries(components).flatMap(([name, fields]) => withFields('component', name, Object.keys(fields))),
    ...Object.entries(relations).flatMap(([name, fields]) => withFields('relation', name, fields)),
    ...Object.keys(values).map((name) => `value "${name}"`),
    ...Object.keys(layers).map((name) => `layer "${name}"`),
    ...keys.map((key) => `config key "${key}"`),
  ]
}

/** A component that no entity has, or a key that was never set, is nothing to lose. */
function namesHeld({ entities, settings }: Snapshot, was: Layout): string[] {
  const only = <Value>(record: Record<string, Value>, names: string[]): Record<string, Value> =>
    Object.fromEntries(Object.entries(record).filter(([name]) => names.includes(name)))
  return namesIn({
    ...was,
    components: only(was.components, entities.kinds.flat()),
    relations: only(was.relations, Object.keys(entities.relations)),
    keys: was.keys.filter((key) => Object.hasOwn(settings, key)),
  })
}

function withoutFieldsOfListed(names: string[]): string[] {
  const listed = new Set(names)
  const isListed = (owner: string): boolean => listed.has(`component "${owner}"`) || listed.has(`relation "${owner}"`)
  return names.filter((name) => !isListed(/^field "([^.]*)/.exec(name)?.[1] ?? ''))
}

/** What has kept its name, and cannot be converted. */
function changesOf({ entities, layers }: Snapshot, was: Layout, now: Layout): string[] {
  const changes: string[] = []
  const checkFit = (name: string, values: Column | undefined, type: TypeName | undefined): void => {
    if (!values || !type || type === typeNameOf(values) || type.startsWith('Float')) return
    const converted = new COLUMN_TYPES[type](values)
    const misfit = values.find((value, index) => !(Math.abs(value - converted[index]) < 1))
    if (misfit !== undefined) changes.push(`${name} holds ${misfit}, which does not fit its new type, ${type}`)
  }
  for (const [path, { values }] of Object.entries(entities.columns)) {
    const [component, field] = path.split('.')
    checkFit(`the field "${path}"`, values, now.components[component]?.[field])
  }
  for (const [name, { type, length }] of Object.entries(now.layers)) {
    const old = was.layers[name]
    if (old && old.length !== length) changes.push(`the layer "${name}" had ${old.length} cells, and now has ${length}`)
    else if (old && old.type !== type) checkFit(`the layer "${name}"`, layers[name], type)
  }
  for (const [name, type] of Object.entries(now.values)) {
    const old = was.values[name]
    if (old && type && old !== type) changes.push(`the value "${name}" was of type ${old}, and is now of type ${type}`)
  }
  return changes
}

/** A value that is new, or of a new type, keeps its starting value. */
function valuesFor(world: World, snapshot: Snapshot, was: Layout): string {
  const saved = readValues(snapshot.values)
  const owners = new Map(slotsIn(saved).map(({ path, owner, key }) => [path, owner[key]]))
  let hasChanged = false
  for (const { path, owner, key } of slotsIn(world.values)) {
    const target = (path === key ? saved : owners.get(path.slice(0, -key.length - 1))) as Slot['owner']
    if (typeOfValue(target) !== 'object') continue
    const [old, type] = [was.values[path], typeOfValue(owner[key])]
    if (Object.hasOwn(was.values, path) ? !old || !type || old === type : Object.hasOwn(target, key)) continue
    target[key] = owner[key]
    hasChanged = true
  }
  return hasChanged ? writeValues(saved) : snapshot.values
}

/** Likewise a layer that is new, or of a new length. */
function layersFor(world: World, snapshot: Snapshot, was: Layout): Snapshot['layers'] {
  const layers = { ...snapshot.layers }
  for (const [name, layer] of Object.entries(world.layers)) {
    const [old, type] = [was.layers[name], typeNameOf(layer) as TypeName]
    if (old ? old.length !== layer.length : !layers[name]) layers[name] = layer.slice()
    else if (old && old.type !== type && layers[name]) layers[name] = new COLUMN_TYPES[type](layers[name])
  }
  return layers
}

function savedStateOf({ entities, values, layers, settings }: Snapshot, was: Layout): SavedState {
  const columnOf = (path: string, type: TypeName): Column => {
    const column = new COLUMN_TYPES[type](entities.highest + 1)
    const saved = entities.columns[path]
    if (saved) column.set(saved.values, saved.firstId)
    return column
  }
  const linksOf = (name: string): SavedState['relations'][string] => {
    const { fields = [], links = [] } = entities.relations[name] ?? {}
    const names = ['subject', 'target', ...fields]
    const linkAt = (row: number): object =>
      Object.fromEntries(names.map((key, at) => [key, links[row * names.length + at]]))
    return Array.from({ length: links.length / names.length }, (_, row) => linkAt(row) as never)
  }
  return {
    components: mapValues(was.components, (fields, name) =>
      mapValues(fields, (type, field) => columnOf(`${name}.${field}`, type)),
    ),
    holders: mapValues(was.components, (_, name) => Array.from(holdersIn(entities, name))),
    relations: mapValues(was.relations, (_, name) => linksOf(name)),
    values: readValues(values),
    layers: mapValues(layers, (layer) => layer.slice()),
    settings,
  }
}
