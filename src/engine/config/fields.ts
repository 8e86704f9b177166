import * as z from 'zod'
import { COLOUR_PATTERN, type EntryForm, entryFormOf, isEntryName, type Value } from './keys.ts'

export type { Value }

/** One config key, flattened out of a game's schema. */
export interface Field {
  /** Dotted, such as `species.wolf.strength`. */
  key: string
  kind: 'integer' | 'decimal' | 'flag' | 'choice' | 'colour' | 'phrase'
  default: Value
  min?: number
  max?: number
  options?: string[]
  name: string
  help: string
  words: string
  tryFirst?: number
  group: string
  live: boolean
  from?: string
  cosmetic: boolean
  /** The key's own schema, without the checks that span keys. */
  schema: z.ZodType
}

/** A section that takes entries under new names. See `openSection`. */
interface OpenSection extends EntryForm {
  key: string
  /** The entries that the schema itself has. */
  names: string[]
  /** An added entry's fields, by their last names alone. */
  fields: Field[]
}

interface Outline {
  fields: Field[]
  byLowerCaseKey: Map<string, Field>
  sections: OpenSection[]
}

/** One schema may serve many keys. */
const descriptions = new WeakMap<z.ZodType, z.core.JSONSchema.BaseSchema>()
const outlines = new WeakMap<z.ZodType, Outline>()

/** The schema's own keys. Given a config, or nested settings, also those of the entries that it adds. */
export function fieldsOf(schema: z.ZodType, config?: unknown): readonly Field[] {
  const { fields, sections } = outlineOf(schema)
  if (config === undefined || sections.length === 0) return fields
  const added = sections.flatMap(({ key, names, fields: template }) =>
    Object.entries((childAt(config, key) ?? {}) as Record<string, object>)
      .filter(([name]) => !names.includes(name))
      .flatMap(([name, entry]) =>
        template.filter((field) => field.key in entry).map((field) => under(key, name, field)),
      ),
  )
  return [...fields, ...added]
}

/** Case is ignored, but the name of an added entry keeps its spelling. */
export function findField(schema: z.ZodType, key: string): Field | undefined {
  const own = outlineOf(schema).byLowerCaseKey.get(key.toLowerCase())
  const entry = own ? undefined : findEntry(schema, key)
  if (!entry || !isEntryName(entry.name)) return own
  const field = entry.section.fields.find((known) => known.key.toLowerCase() === entry.rest.toLowerCase())
  return field && under(entry.section.key, entry.name, field)
}

/** Splits a key that is, or lies within, an entry which the schema does not have. */
export function findEntry(
  schema: z.ZodType,
  key: string,
): { section: OpenSection; name: string; rest: string } | undefined {
  const section = outlineOf(schema).sections.find((open) => key.toLowerCase().startsWith(`${open.key.toLowerCase()}.`))
  if (!section) return undefined
  const [name, ...rest] = key.slice(section.key.length + 1).split('.')
  return spellingIn(section.names, name) ? undefined : { section, name, rest: rest.join('.') }
}

/** What lies at a dotted key of a config, if anything does. */
export function childAt(config: unknown, key: string): unknown {
  return key.split('.').reduce((parent, name) => {
    const children = (parent ?? {}) as Record<string, unknown>
    return children[name] ?? children[spellingIn(Object.keys(children), name) ?? name]
  }, config)
}

export function spellingIn(names: readonly string[], name: string): string | undefined {
  const wanted = name.toLowerCase()
  return names.find((known) => known.toLowerCase() === wanted)
}

function under(section: string, name: string, field: Field): Field {
  return { ...field, key: `${section}.${name}.${field.key}`, group: inWords(name) }
}

function outlineOf(schema: z.ZodType): Outline {
  const known = outlines.get(schema)
  if (known) return known
  const sections: OpenSection[] = []
  const fields = collectFields(schema, [], sections)
  const outline = { fields, sections, byLowerCaseKey: new Map(fields.map((field) => [field.key.toLowerCase(), field])) }
  outlines.set(schema, outline)
  return outline
}

function collectFields(schema: z.ZodType, path: string[], sections: OpenSection[]): Field[] {
  const inner = schema instanceof z.ZodPrefault ? schema.unwrap() : schema
  if (inner instanceof z.ZodObject) {
    const form = entryFormOf(inner)
    if (form) {
      const fields = collectFields(z.object(form.keys), [], [])
      sections.push({ ...form, key: path.join('.'), names: Object.keys(inner.shape), fields })
    }
    return Object.entries(inner.shape).flatMap(([name, child]) => {
      const fields = collectFields(child, [...path, name], sections)
      return form ? fields.map((field) => ({ ...field, group: inWords(name) })) : fields
    })
  }
  const json = descriptions.get(schema) ?? z.toJSONSchema(schema, { io: 'input' })
  descriptions.set(schema, json)
  return [
    {
      key: path.join('.'),
      kind: kindOf(json),
      default: json.default as Value,
      min: json.minimum,
      max: json.maximum,
      options: json.enum as string[] | undefined,
      name: json.title ?? inWords(path[path.length - 1]),
      help: json.description ?? '',
      words: (json.words as string | undefined) ?? '',
      tryFirst: json.tryFirst as number | undefined,
      group: (json.group as string | undefined) ?? path.at(-2) ?? 'Rules',
      live: json.live === true,
      from: json.from as string | undefined,
      cosmetic: json.cosmetic === true,
      schema,
    },
  ]
}

/** `maxSpeed` is "Max speed". */
export function inWords(name: string): string {
  const words = name.replace(/([A-Z])(?=[a-z])|(?<=[a-z])([A-Z])/g, ' $&').toLowerCase()
  return words[0].toUpperCase() + words.slice(1)
}

function kindOf(json: z.core.JSONSchema.BaseSchema): Field['kind'] {
  if (json.type === 'integer') return 'integer'
  if (json.type === 'number') return 'decimal'
  if (json.type === 'boolean') return 'flag'
  if (json.enum) return 'choice'
  return json.pattern === COLOUR_PATTERN.source ? 'colour' : 'phrase'
}

/** What a field accepts, in words. */
export function describeRange({ kind, min, max, options }: Field): string {
  switch (kind) {
    case 'integer':
      return `a whole number from ${min} to ${max}`
    case 'decimal':
      return `a number from ${min} to ${max}`
    case 'flag':
      return 'true or false'
    case 'choice':
      return `one of ${options?.join(', ')}`
    case 'colour':
      return 'a colour such as #33ccff'
    case 'phrase':
      return 'text of at most 200 characters'
  }
}

/** When a change to a field acts, in words. */
export function describeTiming({ live, from }: Field): string {
  if (!live) return 'restarts'
  return from ? `from ${from}` : 'at once'
}

/** Sorts the keys to try first to the front, and leaves the rest in the schema's order. */
export function byTryFirst(one: Field, other: Field): number {
  return (one.tryFirst ?? Number.MAX_VALUE) - (other.tryFirst ?? Number.MAX_VALUE)
}
