// Turns a game's config, which is written as plain data, into the zod schema that the rest of the engine reads.
import * as z from 'zod'
import { InputError } from '../errors.ts'

export type Value = number | boolean | string

/** How a key is presented. The tuning panel, the command line and the docs all read it from the schema. */
export interface KeyInfo {
  help?: string
  /** What a player would call it, such as "Paddle width". The default is the key's last part, in words. */
  name?: string
  /** Everyday words that search should find it by, beyond those of its key, name, group and help. */
  words?: string
  /** Its place, from 1, among the few keys that a person would try first. The panel shows those at the top. */
  tryFirst?: number
  /** The panel folder that holds it. A nested key's default is its parent's name. */
  group?: string
  /** Systems read it afresh each tick, so it may change during play. Any other key restarts the level. */
  live?: boolean
  /** When a live key acts, if not at once. It completes "from ...", as "the next serve" does. */
  from?: string
  /** It changes the picture and no outcome, so a game that sets it still counts as untuned. */
  cosmetic?: boolean
}

/** A key with more to say than its default. */
export interface KeySpec extends KeyInfo {
  default: Value
  min?: number
  max?: number
  /** Allows fractions. Without it, a number must be whole if its `default`, `min` and `max` all are. */
  decimal?: boolean
  options?: readonly string[]
}

/** Each key's default, a `KeySpec`, or a section of more keys. */
interface PlainConfig {
  readonly [key: string]: Value | KeySpec | PlainConfig | z.ZodType
}

export type ConfigSpec = PlainConfig | z.ZodType

type Widened<Default> = Default extends number ? number : Default extends boolean ? boolean : string

/** The config that systems read. */
export type ConfigOf<Spec> = Spec extends Value
  ? Widened<Spec>
  : Spec extends z.ZodType<infer Config>
    ? Config
    : Spec extends { default: string; options: readonly (infer Option)[] }
      ? Option
      : Spec extends { default: infer Default extends Value }
        ? Widened<Default>
        : { -readonly [Key in keyof Spec]: ConfigOf<Spec[Key]> }

export const COLOUR_PATTERN = /^#[0-9a-f]{6}$/
/** With no bounds of its own, a number may be this many times its default. */
const DEFAULT_REACH = 10_000
/** A name that can stand in a dotted key, a URL, a level's header and a column of CSV. */
const ENTRY_NAME = /^[A-Za-z]\w{0,23}$/

/**
 * A config that stands apart from its game. `check` sees each complete config, and throws an `InputError` if the keys
 * do not fit together. It may also fill in keys that follow from others.
 */
export function defineConfig<const Spec extends PlainConfig>(
  spec: Spec,
  check?: (config: ConfigOf<Spec>) => void,
): z.ZodType<ConfigOf<Spec>> {
  const schema = schemaOf(spec) as z.ZodType<ConfigOf<Spec>>
  if (!check) return schema
  return schema.superRefine((config, context) => {
    try {
      check(config)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      context.addIssue({ code: 'custom', message: error.message })
    }
  })
}

export function schemaOf(spec: ConfigSpec): z.ZodType {
  return isSchema(spec) ? spec : z.strictObject(shapeOf(spec))
}

/** The schema with more keys. One that it has already is replaced. */
export function extendSchema(schema: z.ZodType, spec: ConfigSpec): z.ZodType {
  const added = isSchema(spec) ? (spec as z.ZodObject).shape : shapeOf(spec)
  return (schema as z.ZodObject).safeExtend(added as never)
}

/** Making a key's schema is slow, so keys that are written as the same object share one. */
const keySchemas = new WeakMap<object, z.ZodType>()

function shapeOf(config: PlainConfig): Record<string, z.ZodType> {
  return Object.fromEntries(Object.entries(config).map(([key, spec]) => [key, schemaOfEntry(key, spec)]))
}

function schemaOfEntry(key: string, spec: PlainConfig[string]): z.ZodType {
  if (isSchema(spec)) return spec
  if (typeof spec !== 'object') return schemaOfKey({ default: spec })
  if (spec === null || Array.isArray(spec))
    throw new TypeError(`The config key ${key} must be a number, a flag or text.`)
  if (!('default' in spec)) return z.strictObject(shapeOf(spec)).prefault({})
  if (!keySchemas.has(spec)) keySchemas.set(spec, schemaOfKey(spec as KeySpec))
  return keySchemas.get(spec) as z.ZodType
}

function schemaOfKey({ default: value, min, max, decimal, options, ...info }: KeySpec): z.ZodType {
  if (typeof value === 'boolean') return described(z.boolean().default(value), info)
  if (typeof value === 'string') {
    if (options) return choice(value, options, info)
    if (!COLOUR_PATTERN.test(value)) return phrase(value, info)
    const colour = z.string().regex(COLOUR_PATTERN).default(value)
    return described(colour, { group: 'Colours', live: true, cosmetic: true, ...info })
  }
  const reach = DEFAULT_REACH * Math.max(1, Math.abs(value))
  const [least, most] = [min ?? (value < 0 ? -reach : 0), max ?? reach]
  if (!decimal && [value, min, max].every(Number.isInteger)) return integer(value, [least, most], info)
  return described(z.number().min(least).max(most).default(value), info)
}

export function integer(value: number, [min, max]: [number, number], info: KeyInfo): z.ZodType<number> {
  return described(z.int().min(min).max(max).default(value), info)
}

export function choice(value: string, options: readonly string[], info: KeyInfo): z.ZodType<string> {
  return described(z.enum(options as string[]).default(value), info)
}

export function phrase(value: string, info: KeyInfo): z.ZodType<string> {
  return described(z.string().max(200).default(value), info)
}

function described<Schema extends z.ZodType>(schema: Schema, { help = '', name, ...rest }: KeyInfo): Schema {
  return schema.meta({ ...(name && { title: name }), description: help, ...rest })
}

/** By its shape, since it may come from another copy of zod. */
function isSchema(spec: unknown): spec is z.ZodType {
  return typeof (spec as z.ZodType | undefined)?.safeParse === 'function'
}

/** How the entries that people add to a section are written. */
export interface EntryForm<Keys = z.ZodRawShape> {
  keys: Keys
  /** The key without which an entry is taken for a misspelling. */
  required: string
}

const entryForms = new WeakMap<z.ZodType, EntryForm>()

/**
 * A section to which a config may add entries under names of its own, such as `species.bear.strength`.
 * An added entry holds only the keys that were set, so that the game can fill in the rest from another.
 */
export function openSection<Entries = Record<string, object>>(
  known: PlainConfig,
  form: EntryForm<Record<string, Value | KeySpec>>,
): z.ZodType<Entries> {
  const keys = shapeOf(form.keys) as Record<string, z.ZodDefault<z.ZodType>>
  const optional = Object.entries(keys).map(([name, key]) => [
    name,
    key
      .unwrap()
      .optional()
      .meta(key.meta() ?? {}),
  ])
  const section = z.object(shapeOf(known)).catchall(z.strictObject(Object.fromEntries(optional)))
  entryForms.set(section, { ...form, keys })
  return section.prefault({}) as z.ZodType as z.ZodType<Entries>
}

export function entryFormOf(schema: z.ZodType): EntryForm | undefined {
  return entryForms.get(schema)
}

export function isEntryName(name: string): boolean {
  return ENTRY_NAME.test(name) && !(name in Object.prototype)
}
