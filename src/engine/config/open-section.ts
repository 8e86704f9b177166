import * as z from 'zod'

/** A name that can stand in a dotted key, a URL, a level's header and a column of CSV. */
const ENTRY_NAME = /^[A-Za-z]\w{0,23}$/

/** How the entries that people add to a section are written. */
export interface EntryForm {
  /** Each key of an entry, as `integer`, `flag` and the rest make them. */
  keys: z.ZodRawShape
  /** The key without which an entry is taken for a misspelling. */
  required: string
}

const forms = new WeakMap<z.ZodType, EntryForm>()

/**
 * A section to which a config may add entries under names of its own, such as `species.bear.strength`.
 * An added entry holds only the keys that were set, so that the game can fill in the rest from another.
 */
export function openSection(known: z.ZodRawShape, form: EntryForm): z.ZodType<Record<string, object>> {
  const optional = Object.entries(form.keys as Record<string, z.ZodDefault<z.ZodType>>).map(([name, key]) => [
    name,
    key
      .unwrap()
      .optional()
      .meta(key.meta() ?? {}),
  ])
  const section = z.object(known).catchall(z.strictObject(Object.fromEntries(optional)))
  forms.set(section, form)
  return section.prefault({}) as z.ZodType<Record<string, object>>
}

export function entryFormOf(schema: z.ZodType): EntryForm | undefined {
  return forms.get(schema)
}

export function isEntryName(name: string): boolean {
  return ENTRY_NAME.test(name) && !(name in Object.prototype)
}
