import * as z from 'zod'
import { COLOUR_PATTERN } from './keys.ts'

export type Value = number | boolean | string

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

const fieldsBySchema = new WeakMap<z.ZodType, Field[]>()

export function fieldsOf(schema: z.ZodType): readonly Field[] {
  const fields = fieldsBySchema.get(schema) ?? collectFields(schema, [])
  fieldsBySchema.set(schema, fields)
  return fields
}

export function findField(schema: z.ZodType, key: string): Field | undefined {
  const wanted = key.toLowerCase()
  return fieldsOf(schema).find((field) => field.key.toLowerCase() === wanted)
}

function collectFields(schema: z.ZodType, path: string[]): Field[] {
  const inner = schema instanceof z.ZodPrefault ? schema.unwrap() : schema
  if (inner instanceof z.ZodObject) {
    return Object.entries(inner.shape).flatMap(([name, child]) => collectFields(child, [...path, name]))
  }
  const json = z.toJSONSchema(schema, { io: 'input' })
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
function inWords(name: string): string {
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
