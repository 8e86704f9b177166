import type * as z from 'zod'
import { InputError } from '../errors.ts'
import { quote, suggest } from '../text/wording.ts'
import { describeRange, type Field, fieldsOf, findField, type Value } from './fields.ts'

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
  throw new InputError(`Unknown config key ${quote(key)}.${suggest(key, keys)}`)
}

/** Checks one key and value, which may be text from a header, a URL or a flag. */
export function readSetting(schema: z.ZodType, key: string, raw: unknown, otherKeys: readonly string[] = []): Setting {
  const field = requireField(schema, key, otherKeys)
  const result = field.schema.safeParse(typeof raw === 'string' ? fromText(field, raw.trim()) : (raw ?? null))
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
  const prefix = `${key.toLowerCase()}.`
  return fieldsOf(schema).some((field) => field.key.toLowerCase().startsWith(prefix))
}

/** Lays settings over the defaults, and runs the checks that span keys. */
export function resolveConfig<Config>(schema: z.ZodType<Config>, settings: Settings): Config {
  const result = schema.safeParse(nestSettings(settings))
  if (result.success) return result.data
  throw new InputError(result.error.issues.map((issue) => issue.message).join(' '))
}

export function nestSettings(settings: Settings): Record<string, unknown> {
  const root: Record<string, unknown> = {}
  for (const [key, value] of Object.entries(settings)) {
    const path = key.split('.')
    let parent = root
    for (const name of path.slice(0, -1)) {
      if (!Object.hasOwn(parent, name)) parent[name] = {}
      parent = parent[name] as Record<string, unknown>
    }
    parent[path[path.length - 1]] = value
  }
  return root
}

export function valueAt(config: unknown, key: string): Value {
  return key.split('.').reduce((parent, name) => (parent as Record<string, unknown>)[name], config) as Value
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
