import type * as z from 'zod'
import { InputError } from '../errors.ts'
import { nearest, quote, suggest } from '../text/wording.ts'
import { childAt, describeRange, type Field, fieldsOf, findEntry, findField, spellingIn, type Value } from './fields.ts'
import { isEntryName } from './keys.ts'

/** Checked values by dotted key. Layers of settings merge by spreading, and later wins. */
export type Settings = Record<string, Value>

export interface Setting {
  key: string
  value: Value
}

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i
const FLAG_WORDS = new Map([
  ...['true', 'yes', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', '0'].map((word) => [word, false] as const),
])

export function requireField(schema: z.ZodType, key: string, otherKeys: readonly string[] = []): Field {
  const field = findField(schema, key)
  if (field) return field
  const keys = [...fieldsOf(schema).map((known) => known.key), ...otherKeys]
  const entry = findEntry(schema, key)
  if (entry) {
    const { section, name } = entry
    if (!isEntryName(name)) {
      const rule = 'starts with a letter, has at most 24 letters, digits and underscores, and is no word of JavaScript'
      throw new InputError(`Cannot use ${quote(name)} in the config key ${quote(key)}: a name ${rule}.`)
    }
    keys.push(...section.fields.map((known) => `${section.key}.${name}.${known.key}`))
  }
  throw new InputError(`Unknown config key ${quote(key)}.${suggest(key, keys)}`)
}

/** Refuses a key whose entry is not declared in `settings`, and is a slip away from one that the schema has. */
export function refuseMisspeltEntry(schema: z.ZodType, key: string, settings: Settings): void {
  const entry = findEntry(schema, key)
  if (!entry) return
  const { section, name, rest } = entry
  const declaration = `${section.key}.${name}.${section.required}`
  const meant = nearest(name, section.names, 2)
  if (meant === undefined || spellingIn(Object.keys(settings), declaration)) return
  const advice = `Did you mean "${section.key}.${meant}.${rest}"? To add ${quote(name)}, set ${declaration} too.`
  throw new InputError(`Unknown config key ${quote(key)}. ${advice}`)
}

/** Checks one key and value, which may be text from a header, a URL or a flag. */
export function readSetting(schema: z.ZodType, key: string, raw: unknown, otherKeys: readonly string[] = []): Setting {
  const field = requireField(schema, key, otherKeys)
  const isWords = field.kind === 'phrase' && Array.isArray(raw) && raw.every((word) => typeof word === 'string')
  const text = isWords ? raw.join(' ') : raw
  const result = field.schema.safeParse(typeof text === 'string' ? fromText(field, text.trim()) : (text ?? null))
  if (result.success) return { key: field.key, value: result.data as Value }
  const given = typeof raw === 'object' && raw !== null ? 'a list or an object' : quote(String(raw))
  throw new InputError(`${field.key} must be ${describeRange(field)}, not ${given}.`)
}

/** Reads `KEY=VALUE`. */
export function readAssignment(schema: z.ZodType, assignment: string): Setting {
  const equals = assignment.indexOf('=')
  if (equals < 1) throw new InputError(`Expected KEY=VALUE, not ${quote(assignment)}.`)
  return readSetting(schema, assignment.slice(0, equals).trim(), assignment.slice(equals + 1))
}

/** Checks a config object, whose keys may be nested, dotted or both. */
export function readSettings(schema: z.ZodType, config: object, prefix = ''): Settings {
  const settings: Settings = {}
  for (const [name, raw] of Object.entries(config)) {
    if (isSection(schema, prefix + name) && typeof raw === 'object' && raw !== null) {
      Object.assign(settings, readSettings(schema, raw, `${prefix}${name}.`))
    } else {
      const { key, value } = readSetting(schema, prefix + name, raw)
      settings[key] = value
    }
  }
  return settings
}

export function isSection(schema: z.ZodType, key: string): boolean {
  if (findEntry(schema, key)?.rest === '') return true
  const prefix = `${key.toLowerCase()}.`
  return fieldsOf(schema).some((field) => field.key.toLowerCase().startsWith(prefix))
}

/** Lays settings over the defaults, and runs the checks that span keys. */
export function resolveConfig<Config>(schema: z.ZodType<Config>, settings: Settings): Config {
  const result = schema.safeParse(nestSettings(settings))
  if (result.success) return result.data
  throw new InputError(result.error.issues.map((issue) => issue.message).join(' '))
}

/** A write to a world's config would be lost by a load or an undo, so it is made to throw. */
export function frozen<Config>(config: Config): Config {
  if (typeof config === 'object' && config !== null) for (const part of Object.values(config)) frozen(part)
  return Object.freeze(config)
}

export function nestSettings(settings: Settings): Record<string, unknown> {
  const root: Record<string, unknown> = {}
  for (const [key, value] of Object.entries(settings)) {
    const path = key.split('.')
    let parent = root
    for (const written of path.slice(0, -1)) {
      // Two layers may spell the name of an added entry differently.
      const name = Object.hasOwn(parent, written) ? written : (spellingIn(Object.keys(parent), written) ?? written)
      if (!Object.hasOwn(parent, name)) parent[name] = {}
      parent = parent[name] as Record<string, unknown>
    }
    parent[path[path.length - 1]] = value
  }
  return root
}

export function valueAt(config: unknown, key: string): Value {
  return childAt(config, key) as Value
}

function fromText({ kind, options }: Field, text: string): unknown {
  const lowerCase = text.toLowerCase()
  switch (kind) {
    case 'integer':
    case 'decimal':
      return readNumber(text)
    case 'flag':
      return FLAG_WORDS.get(lowerCase) ?? text
    case 'choice':
      return options?.find((option) => option.toLowerCase() === lowerCase) ?? text
    case 'colour':
      return lowerCase.replace(/^#?(\w)(\w)(\w)$/, '$1$1$2$2$3$3').replace(/^#?/, '#')
    case 'phrase':
      return text
  }
}

/** A plain number or a fraction such as 2/3. Anything else is NaN, which no schema accepts. */
export function readNumber(text: string): number {
  const parts = text.split('/', 3).map((part) => (NUMBER.test(part.trim()) ? Number(part) : Number.NaN))
  if (parts.length > 2) return Number.NaN
  return parts[0] / (parts[1] ?? 1)
}
