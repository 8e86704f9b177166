import { findField } from '../config/fields.ts'
import { type ConfigOf, type ConfigSpec, extendSchema, schemaOf } from '../config/keys.ts'
import type { Settings } from '../config/settings.ts'
import { type ComponentSchema, EntityArray, readFieldSpec } from '../ecs/columns.ts'
import type { RelationSchema } from '../ecs/relations.ts'
import { buildWorld, type Origin, type World, type WorldWith } from '../ecs/world.ts'
import { InputError } from '../errors.ts'
import { type GridLevel, type Legend, readGridLevel } from '../text/grid-level.ts'
import { MAZE_IMPORT_KEYS } from '../text/import-keys.ts'
import { tiledKindOf } from '../text/tiled-file.ts'
import { readTiledLevel } from '../text/tiled-level.ts'
import { quote } from '../text/wording.ts'
import { type Commands, inputOf, type OwnInput } from './commands.ts'
import { defaultParts, statsInWords } from './default-parts.ts'
import type { Game, Parts, System } from './game.ts'
import { type Files, type Level, type LevelSource, levelsOf, presetsOf } from './level.ts'
import { runRules } from './schedule.ts'
import type { Preset } from './setup.ts'

/** All that a game must have besides its id and components, and the parts that it may have. */
interface Behaviour<W extends World, L extends Level, Command, Hud>
  extends Partial<Omit<Parts<W, L, Command, Hud>, 'levels' | 'presets' | 'terminalHelp'>> {
  /** Fills a new world. */
  setup(world: W, origin: Origin<W['config'], L>): void
  /** One tick, in this order. It stops early if one of them ends the game by setting `world.status`. */
  systems: Record<string, System<W>>
  /** Commands by their first word. A game with a grammar has `parse` and `act` instead. */
  commands?: Commands<W>
  /** Help in the terminal, in place of the list of commands. False for a game that cannot be played a line at a time. */
  terminalHelp?: OwnInput['terminalHelp']
  /** Each level's text or Tiled map, and the tilesets and templates of those maps. */
  levels?: readonly LevelSource[] | Files<string>
  presets?: Files<Preset>
}

/** What a game's world is made of. */
interface Structure<Schema extends ComponentSchema, Spec, Resources, Links, L> {
  /** Small letters, digits and hyphens. Saves and links name the game by it. */
  id: string
  components: Schema
  /** The keys that can be tuned, each with its default. */
  config?: Spec
  /**
   * What the world holds besides entities. Its `values` and `layers` (typed arrays) are saved and hashed.
   * Anything else must be constant, or scratch, or rebuilt by `reindex`.
   */
  resources?(origin: Origin<NoInfer<ConfigOf<Spec>>, NoInfer<L>>): Resources
  /** What it returns is the type of `origin.level`. */
  readLevel?(source: LevelSource, settings?: Settings): L
  /** The relations that entities can have with each other, by name. */
  relations?: Links
  /** Values and `component.field`s that are saved but left out of the hash. */
  unhashed?: readonly string[]
  /** How many entities a world has room for beyond its `size`: 16,384, or 1,048,576 in a game with no `size`. */
  room?: number
}

export type AnyDefinition = Structure<ComponentSchema, ConfigSpec, object, RelationSchema, Level> &
  Behaviour<World, Level, unknown, unknown> & { extends?: string }

export const ROOM = { sized: 16_384, unsized: 1_048_576 }
const ID_PATTERN = /^[a-z][a-z0-9-]*$/
const NAME_PATTERN = /^[A-Za-z_][\w-]*$/

/** A game, from an id, components, a set-up and systems. Every other part has a default. */
export function defineGame<
  Schema extends ComponentSchema,
  const Spec extends ConfigSpec = Record<never, never>,
  Resources extends object = Record<never, never>,
  Links extends RelationSchema = Record<never, never>,
  L extends Level = GridLevel,
  Command = unknown,
  Hud = unknown,
>(
  definition: Structure<Schema, Spec, Resources, Links, L> &
    Behaviour<NoInfer<WorldWith<Schema, ConfigOf<Spec>, Resources, Links>>, NoInfer<L>, Command, Hud>,
): Game<WorldWith<Schema, ConfigOf<Spec>, Resources, Links>, L, Command, Hud> {
  return completeGame(definition as unknown as AnyDefinition) as never
}

export function completeGame(definition: AnyDefinition): Game {
  checkDefinition(definition)
  const { components, relations, resources, unhashed, room, setup, commands = {}, ...own } = definition
  const given = Object.fromEntries(Object.entries(own).filter(([, part]) => part !== undefined)) as typeof own
  const parts = { ...defaultParts(), ...given }
  const spare = room ?? (own.size ? ROOM.sized : ROOM.unsized)
  const config = configOf(definition)
  const files = levelsOf(own.levels ?? [])
  const companions = files.filter(({ text }) => (tiledKindOf(text) ?? 'map') !== 'map')
  const readByLegend = (source: LevelSource, legend: Legend): Level =>
    tiledKindOf(source.text) === 'map'
      ? readTiledLevel(source, legend, config, companions)
      : readGridLevel(source, legend, config)
  return {
    text: (world) => statsInWords(world, parts.stats(world)),
    ...parts,
    ...inputOf(commands, parts.keys, own),
    config,
    levels: files.filter((file) => !companions.includes(file)),
    presets: presetsOf(own.presets ?? {}),
    readLevel(source, settings): Level {
      const { id, legend, readLevel, validateLevel } = own
      const level = readLevel?.(source, settings) ?? (legend && readByLegend(source, legend))
      if (!level) throw new InputError(`The game "${id}" reads no level files.`, { file: source.name })
      validateLevel?.(level)
      return level
    },
    definition,
    create(origin): World {
      const { entities, capacity = entities } = parts.size(origin.config, origin.level)
      const world = buildWorld(origin, {
        capacity: capacity + spare,
        components,
        relations,
        resources: () => ({ unhashed, ...resources?.(origin) }),
      })
      const { forgetRemoved } = parts
      world.entities.beforeFreeing = forgetRemoved && ((): void => forgetRemoved(world))
      runRules(world, 'The set-up', () => setup(world, origin))
      return world
    },
  }
}

/** The importers can turn other programs' mazes into the levels of any game that has walls and an exit. */
function configOf({ config = {}, legend }: AnyDefinition): Game['config'] {
  const schema = schemaOf(config)
  const isMaze = ['wall', 'exit'].every((wanted) => legend?.entries.some(({ name }) => name === wanted))
  if (!isMaze) return schema
  const missing = Object.entries(MAZE_IMPORT_KEYS).filter(([key]) => !findField(schema, key))
  return extendSchema(schema, Object.fromEntries(missing))
}

function checkDefinition({ id, components, setup, systems, relations = {}, instant = [] }: AnyDefinition): void {
  const require = (holds: unknown, fault: string): void => {
    if (!holds) throw new TypeError(`The game ${quote(String(id))} cannot be defined: ${fault}.`)
  }
  require(typeof id === 'string' && ID_PATTERN.test(id), 'its id must be small letters, digits and hyphens')
  require(Object(components) === components, 'it needs "components"')
  require(typeof setup === 'function', 'it needs a "setup" function')
  require(Object(systems) === systems, 'it needs "systems"')
  const stores = Object.entries(relations).map(([name, spec]) => [name, spec?.store ?? {}] as const)
  for (const [name, fields] of [...Object.entries(components), ...stores]) {
    require(NAME_PATTERN.test(name) && Object(fields) === fields, `${name} must be one word, with an object of fields`)
    require(name !== 'Prefab' && name !== 'IsA', `bitECS keeps the name ${name} for itself`)
    for (const [field, spec] of Object.entries(fields)) {
      const { type, default: value } = readFieldSpec(spec)
      const isNumeric = typeof type === 'function' && type.BYTES_PER_ELEMENT > 0 && !type.name.startsWith('Big')
      require(isNumeric, `${name}.${field} must be a typed array's class, such as Float32Array`)
      require(typeof value === 'number', `the default of ${name}.${field} must be a number`)
      require(type !== EntityArray || Object.hasOwn(components, name), `a relation's store cannot hold an entity`)
      // bitECS would take the component for the result of its own set().
      require(field !== 'component' && field !== 'data', `bitECS keeps the field name in ${name}.${field} for itself`)
    }
  }
  for (const [name, system] of Object.entries(systems)) {
    require(NAME_PATTERN.test(name) &&
      typeof system === 'function', `the system ${name} must be one word, and a function`)
  }
  for (const name of instant) require(Object.hasOwn(systems, name), `"instant" names ${name}, which is no system`)
}
