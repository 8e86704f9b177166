import * as z from 'zod'
import {
  COLOUR_PATTERN,
  choice,
  colour,
  decimal,
  flag,
  integer,
  type KeyInfo,
  phrase,
  section,
} from '../config/keys.ts'

type Value = number | boolean | string

/** A key with more to say than its default. A number is whole if its default and its bounds are, and it has both. */
interface KeySpec<Default extends Value = Value> extends Partial<KeyInfo> {
  default: Default
  min?: number
  max?: number
  options?: readonly string[]
}

/** A config as a game's author writes it: each key's default, a `KeySpec`, or a section of more keys. */
interface PlainConfig {
  [key: string]: Value | KeySpec | PlainConfig | z.ZodType
}

export type ConfigSpec = PlainConfig | z.ZodType

type Widened<Default> = Default extends number ? number : Default extends boolean ? boolean : string

/** The config that systems read. */
export type ConfigOf<Spec> = Spec extends Value
  ? Widened<Spec>
  : Spec extends z.ZodType<infer Config>
    ? Config
    : Spec extends { default: infer Default extends Value }
      ? Widened<Default>
      : { [Key in keyof Spec]: ConfigOf<Spec[Key]> }

/** With no bounds of its own, a number may be this many times its default. */
const DEFAULT_REACH = 10_000

export function schemaOf(spec: ConfigSpec): z.ZodType {
  return isSchema(spec) ? spec : z.strictObject(shapeOf(spec))
}

/** The schema with more keys. One that it has already is replaced. */
export function extendSchema(schema: z.ZodType, spec: ConfigSpec): z.ZodType {
  const added = isSchema(spec) ? (spec as z.ZodObject).shape : shapeOf(spec)
  return (schema as z.ZodObject).safeExtend(added as never)
}

function shapeOf(config: PlainConfig): Record<string, z.ZodType> {
  return Object.fromEntries(Object.entries(config).map(([key, spec]) => [key, keyOf(key, spec)]))
}

function keyOf(key: string, spec: PlainConfig[string]): z.ZodType {
  if (isSchema(spec)) return spec
  if (typeof spec !== 'object') return keyOf(key, { default: spec })
  if (spec === null || Array.isArray(spec))
    throw new TypeError(`The config key ${key} must be a number, a flag or text.`)
  if (!('default' in spec)) return section(shapeOf(spec))
  const { default: value, min, max, options, ...rest } = spec as KeySpec
  const info = { help: '', ...rest }
  if (typeof value === 'boolean') return flag(value, info)
  if (typeof value === 'string')
    return options ? choice(value, options, info) : (COLOUR_PATTERN.test(value) ? colour : phrase)(value, info)
  const reach = DEFAULT_REACH * Math.max(1, Math.abs(value))
  const isWhole = [value, min, max].every(Number.isInteger)
  return (isWhole ? integer : decimal)(value, [min ?? (value < 0 ? -reach : 0), max ?? reach], info)
}

/** By its shape, since it may come from another copy of zod. */
function isSchema(spec: unknown): spec is z.ZodType {
  return typeof (spec as z.ZodType | undefined)?.safeParse === 'function'
}
