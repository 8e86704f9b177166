import type * as z from 'zod'
import { type Field, fieldsOf, findEntry, type Value } from './fields.ts'

/** Stands for any entry's name, as in `species.ID.strength`. */
const ANY = 'ID'

export interface Folded {
  /** The schema's keys, with those that the entries of a section share listed once. */
  fields: Field[]
  /** Each entry, such as `species.wolf`, with its defaults where they differ from those listed. */
  entries: Map<string, [name: string, value: Value][]>
}

/** A schema as a manual lists it. A dozen species with two dozen traits each would otherwise fill pages. */
export function foldEntries(schema: z.ZodType): Folded {
  const folded = new Map<string, Field>()
  const entries: Folded['entries'] = new Map()
  for (const field of fieldsOf(schema)) {
    const [, parent, entry, name] = /^(.+)\.(\w+)\.(\w+)$/.exec(field.key) ?? []
    const section = parent ? findEntry(schema, `${parent}.${ANY}`)?.section : undefined
    const shared = section?.fields.find(({ key }) => key === name)
    if (!section || !shared) {
      folded.set(field.key, field)
      continue
    }
    for (const each of section.fields) {
      const key = `${parent}.${ANY}.${each.key}`
      folded.set(key, { ...each, key })
    }
    const own = entries.get(`${parent}.${entry}`) ?? []
    entries.set(`${parent}.${entry}`, field.default === shared.default ? own : [...own, [name, field.default]])
  }
  return { fields: [...folded.values()], entries }
}
