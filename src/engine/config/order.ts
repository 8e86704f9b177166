import type { Field } from './fields.ts'

/** Sorts the keys to try first to the front, and leaves the rest in the schema's order. */
export function byTryFirst(one: Field, other: Field): number {
  return (one.tryFirst ?? Number.MAX_VALUE) - (other.tryFirst ?? Number.MAX_VALUE)
}
