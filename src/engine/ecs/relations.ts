import { type Relation as BitecsRelation, IsA, Wildcard } from 'bitecs'
import { type Column, createField, type Field, type FieldSpec, mapValues } from './columns.ts'
import type { Term } from './components.ts'

/** bitECS's options for a relation, with a `store` of fields that each pair has. */
export interface RelationSpec {
  /** A subject has one target at most, so a new one replaces the old. */
  exclusive?: boolean
  /** Removing a target removes its subjects. */
  autoRemoveSubject?: boolean
  store?: Record<string, FieldSpec>
}

export type RelationSchema = Record<string, RelationSpec>

/** One world's relations. `relation(target)` is a component, whose fields are indexed by the subject's id. */
export type Relations<Schema extends RelationSchema = RelationSchema> = {
  readonly [Name in keyof Schema]: BitecsRelation<{
    readonly [Field in keyof Schema[Name]['store']]: Record<number, number>
  }>
}

// How bitECS tells a pair's relation and target.
const RELATION = Symbol.for('bitecs-relation')
const TARGET = Symbol.for('bitecs-pairTarget')

/**
 * The links of one relation, indexed both ways. bitECS would make a component and a mask bit for each target, and never
 * free them, so the engine keeps the links and answers bitECS's questions from them.
 */
export class Relation {
  /** What systems and bitECS know it by. */
  readonly handle: BitecsRelation<object>
  /** The store's fields. Each column has one element, which rounds a value to the field's type. */
  readonly fields: readonly Field[]
  /** By subject, its targets in the order in which they were added, each with the store's values. */
  readonly targets = new Map<number, Map<number, number[]>>()
  readonly subjects = new Map<number, Set<number>>()
  private readonly pairs = new Map<unknown, object>()

  constructor(
    readonly name: string,
    readonly spec: RelationSpec,
  ) {
    this.fields = Object.entries(spec.store ?? {}).map(([field, type]) => createField(name, field, type, 1))
    this.handle = name === 'IsA' ? IsA : (target): object => this.pairFor(target === '*' ? Wildcard : target)
  }

  has(subject: number, target: number): boolean {
    return this.targets.get(subject)?.has(target) === true
  }

  link(subject: number, target: number, given: readonly (number | undefined)[] = []): void {
    const values = this.fields.map((field, index) => round(field.column, given[index] ?? field.default))
    this.targets.set(subject, (this.targets.get(subject) ?? new Map()).set(target, values))
    this.subjects.set(target, (this.subjects.get(target) ?? new Set<number>()).add(subject))
  }

  unlink(subject: number, target: number): void {
    if (this.targets.get(subject)?.delete(target) && this.targets.get(subject)?.size === 0) this.targets.delete(subject)
    if (this.subjects.get(target)?.delete(subject) && this.subjects.get(target)?.size === 0) {
      this.subjects.delete(target)
      this.pairs.delete(target)
    }
  }

  clear(): void {
    for (const table of [this.targets, this.subjects, this.pairs]) table.clear()
  }

  targetsOf(subject: number): number[] {
    return [...(this.targets.get(subject)?.keys() ?? [])]
  }

  private pairFor(target: unknown): object {
    if (typeof target !== 'number' && target !== Wildcard)
      throw new TypeError(`The target of ${this.name} must be an entity, not ${String(target)}.`)
    let pair = this.pairs.get(target)
    if (pair) return pair
    const stores = this.fields.map((field, index) => [field.name, this.storeFor(target as number, index)])
    pair = Object.defineProperties(Object.fromEntries(stores), {
      [RELATION]: { value: this.handle },
      [TARGET]: { value: target },
    }) as object
    this.pairs.set(target, pair)
    return pair
  }

  /** Acts as a column. A real one for each target would take memory by the square of the entities. */
  private storeFor(target: number, field: number): object {
    const valuesOf = (key: string | symbol): number[] | undefined =>
      typeof key === 'string' ? this.targets.get(Number(key))?.get(target) : undefined
    const { path, column } = this.fields[field]
    return new Proxy(
      {},
      {
        get: (_, key) => (typeof key === 'string' && /^\d/.test(key) ? (valuesOf(key)?.[field] ?? 0) : undefined),
        set: (_, key, value) => {
          const values = valuesOf(key)
          if (!values)
            throw new RangeError(`Entity ${String(key)} lacks ${this.name}(${target}), so it has no ${path}.`)
          values[field] = round(column, value)
          return true
        },
      },
    )
  }
}

function round(column: Column, value: number): number {
  column[0] = value
  return column[0]
}

/** `relation(target)`, or with no target, `relation(Wildcard)`. */
export class Pair implements Term {
  constructor(
    readonly relation: Relation,
    readonly target: number | undefined,
  ) {}

  has(id: number): boolean {
    return this.target === undefined ? this.relation.targets.has(id) : this.relation.has(id, this.target)
  }
}

/** bitECS's `IsA`, which ties an entity to its prefab, is a relation of every world. */
export function declareRelations(schema: RelationSchema): Relation[] {
  return Object.values(mapValues({ ...schema, IsA: {} }, (spec, name) => new Relation(name, spec)))
}

/** What a component means if it is a pair of one of these relations, or of `Wildcard`. */
export function readPair(relations: readonly Relation[], component: object): Term | undefined {
  const { [RELATION]: handle, [TARGET]: target } = component as Record<symbol, unknown>
  const find = (wanted: unknown): Relation | undefined => relations.find((relation) => relation.handle === wanted)
  const relation = find(handle)
  if (relation) return new Pair(relation, typeof target === 'number' ? target : undefined)
  if (handle !== Wildcard) return undefined
  if (typeof target !== 'number') return { has: (id) => find(target)?.subjects.has(id) === true }
  return { has: (id) => relations.some((each) => each.has(id, target) || each.has(target, id)) }
}

export function isPair(component: object): boolean {
  return RELATION in component
}
