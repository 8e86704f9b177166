import * as z from 'zod'

/** How a key is presented. The tuning panel, the command line and the docs all read it from the schema. */
export interface KeyInfo {
  help: string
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

export const COLOUR_PATTERN = /^#[0-9a-f]{6}$/

function described<Schema extends z.ZodType>(schema: Schema, { help, name, ...rest }: KeyInfo): Schema {
  return schema.meta({ ...(name && { title: name }), description: help, ...rest })
}

export function integer(value: number, [min, max]: [number, number], info: KeyInfo): z.ZodDefault<z.ZodInt> {
  return described(z.int().min(min).max(max).default(value), info)
}

export function decimal(value: number, [min, max]: [number, number], info: KeyInfo): z.ZodDefault<z.ZodNumber> {
  return described(z.number().min(min).max(max).default(value), info)
}

export function flag(value: boolean, info: KeyInfo): z.ZodDefault<z.ZodBoolean> {
  return described(z.boolean().default(value), info)
}

export function choice<const Option extends string>(
  value: NoInfer<Option>,
  options: readonly Option[],
  info: KeyInfo,
): z.ZodType<Option> {
  return described(z.enum(options as Option[]).default(value as never), info) as z.ZodType<Option>
}

export function colour(value: string, info: KeyInfo): z.ZodDefault<z.ZodString> {
  const schema = z.string().regex(COLOUR_PATTERN).default(value)
  return described(schema, { group: 'Colours', live: true, cosmetic: true, ...info })
}

export function phrase(value: string, info: KeyInfo): z.ZodDefault<z.ZodString> {
  return described(z.string().max(200).default(value), info)
}

/** Nested keys, such as `energy.enabled`. Any of them may be left out. */
export function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodPrefault<z.ZodObject<Shape, z.core.$strict>> {
  return z.strictObject(shape).prefault({} as never)
}
