import { asBuffer, type QueryModifier, type QueryTerm } from 'bitecs'
import type { Random } from '../random.ts'
import { Declared, type Term } from './components.ts'
import type { Entities } from './entities.ts'
import { Matcher, type QueryCache, type Terms } from './query-cache.ts'
import { Pair } from './relations.ts'

// How bitECS marks `And`, `Or`, `Not` and `Hierarchy`.
const OPERATOR = Symbol.for('bitecs-opType')
const OPERANDS = Symbol.for('bitecs-opTerms')
const HIERARCHY = Symbol.for('bitecs-hierarchyType')
const ROLES = ['all', 'none', 'any'] as const
const ROLE_OF_OPERATOR: Record<string, keyof Terms> = { And: 'all', Not: 'none', Or: 'any' }

/** Caches are found by walking a tree with one step for each term, since `Not(a)` is a new object each time. */
interface Branch {
  next: Branch[]
  cache: QueryCache | undefined
}

interface Shuffling {
  entities: Entities
  random: Random
}

const roots = new WeakMap<Entities, Branch>()

/**
 * The living entities that match bitECS's terms, oldest first, in an array that is the caller's own. A `for...of` over
 * it may add and remove entities and components: it visits neither new entities nor those that have stopped matching.
 */
export function query(world: { entities: Entities }, terms: readonly QueryTerm[]): number[]
/** With bitECS's `asBuffer`, a typed array for the hottest loops. It skips nobody, and lasts until the system ends. */
export function query(world: { entities: Entities }, terms: readonly QueryTerm[], modifier: QueryModifier): Int32Array
export function query(
  { entities }: { entities: Entities },
  terms: readonly QueryTerm[],
  modifier?: QueryModifier,
): number[] | Int32Array {
  return listMatches(entities, readTerms(entities, terms), modifier === asBuffer)
}

/** As `query`, in a new random order from `world.random`. */
export function shuffled(world: Shuffling, terms: readonly QueryTerm[]): number[]
export function shuffled(world: Shuffling, terms: readonly QueryTerm[], modifier: QueryModifier): Int32Array
export function shuffled(
  { entities, random }: Shuffling,
  terms: readonly QueryTerm[],
  modifier?: QueryModifier,
): number[] | Int32Array {
  const sorted = readTerms(entities, terms)
  const ids = listMatches(entities, sorted, true) as Int32Array
  // A loop of its own, because `random.shuffle` sees too many kinds of array to be fast.
  for (let index = ids.length - 1; index > 0; index--) {
    const other = random.below(index + 1)
    const id = ids[other]
    ids[other] = ids[index]
    ids[index] = id
  }
  if (modifier === asBuffer) return ids
  return new Matches(
    entities,
    cacheFor(entities, sorted)?.matcher ?? new Matcher(entities.masks, sorted),
    ids,
    ids.length,
  )
}

/** How many entities match, or with no terms, how many there are. One component is counted without a search. */
export function countEntities({ entities }: { entities: Entities }, terms?: readonly QueryTerm[]): number {
  if (!terms) return entities.count
  const sorted = readTerms(entities, terms)
  const [only] = sorted.all
  entities.updateCounts()
  const isCounted = only instanceof Declared && sorted.all.length + sorted.none.length + sorted.any.length === 1
  if (isCounted && entities.named.get('Prefab')?.count === 0) return only.count
  return cacheFor(entities, sorted)?.count ?? listMatches(entities, sorted, true).length
}

/** No entity has an id above this, so a search of a column can stop there. */
export function highestId({ entities }: { entities: Entities }): number {
  return entities.ids.highest
}

export function listMatches(entities: Entities, terms: Terms, isBuffer: boolean): number[] | Int32Array {
  const cache = cacheFor(entities, terms)
  if (cache) {
    if (isBuffer) return cache.copyToBuffer(entities.systemCount)
    return new Matches(entities, cache.matcher, cache.ids, cache.count)
  }
  const matcher = new Matcher(entities.masks, terms)
  const ids = candidatesFor(entities, terms).filter((id) => matcher.test(id))
  return isBuffer ? ids : new Matches(entities, matcher, ids, ids.length)
}

function readTerms(entities: Entities, terms: readonly QueryTerm[]): Terms {
  if (!entities) throw new TypeError("This query takes a world of the engine's. For a plain one, use bitECS's own.")
  const sorted: Terms = { all: [], none: [], any: [] }
  for (const term of terms) {
    const declared = entities.findDeclared(term)
    if (declared) sorted.all.push(declared)
    else if (term?.[OPERATOR] === undefined) sorted.all.push(readTerm(entities, term))
    else
      for (const operand of term[OPERANDS]) sorted[ROLE_OF_OPERATOR[term[OPERATOR]]].push(readTerm(entities, operand))
  }
  return sorted
}

function readTerm(entities: Entities, term: QueryTerm): Term {
  const declared = entities.findDeclared(term)
  if (declared) return declared
  if (term?.[OPERATOR]) throw new TypeError('And, Or and Not take components, and not each other.')
  if (term?.[HIERARCHY]) throw new TypeError("Hierarchy has an order of its own. Use bitECS's query for it.")
  return entities.termOf(term)
}

/** Queries with a pair have no cache, since there can be one for each target. */
function cacheFor(entities: Entities, terms: Terms): QueryCache | undefined {
  let branch = roots.get(entities)
  if (!branch) {
    branch = { next: [], cache: undefined }
    roots.set(entities, branch)
  }
  for (let role = 0; role < ROLES.length; role++) {
    for (const term of role === 0 ? terms.all : role === 1 ? terms.none : terms.any) {
      if (!(term instanceof Declared)) return undefined
      branch = branch.next[ROLES.length * term.position + role] ??= { next: [], cache: undefined }
    }
  }
  branch.cache ??= entities.createCache(terms)
  return entities.read(branch.cache)
}

/** A short list, oldest first, among which are all that match a query with pairs. */
function candidatesFor(entities: Entities, { all }: Terms): Int32Array {
  const { order, place } = entities.ids
  const pair = all.find((term): term is Pair => term instanceof Pair && term.target !== undefined)
  if (pair) {
    const subjects = pair.relation.subjects.get(pair.target as number) ?? []
    return Int32Array.from(subjects, (id) => place[id])
      .sort()
      .map((index) => order[index])
  }
  const components = all.filter((term) => term instanceof Declared)
  const { ids, count } = cacheFor(entities, { all: components, none: [], any: [] }) as QueryCache
  return ids.subarray(0, count)
}

/**
 * An ordinary array of ids, whose `for...of` skips those that have stopped matching since it was made. It does so only
 * in the system that made it: a list kept in `values` must act like the plain array that a load or an undo puts there.
 */
class Matches extends Array<number> {
  readonly #entities: Entities
  readonly #matcher: Matcher
  readonly #edits: number
  readonly #system: number

  static override get [Symbol.species](): ArrayConstructor {
    return Array
  }

  constructor(entities: Entities, matcher: Matcher, ids: Int32Array, count: number) {
    super(count)
    for (let index = 0; index < count; index++) this[index] = ids[index]
    this.#entities = entities
    this.#matcher = matcher
    this.#edits = entities.edits
    this.#system = entities.systemCount
  }

  override [Symbol.iterator](): ArrayIterator<number> {
    const skips = this.#system === this.#entities.systemCount
    return new MatchIterator(this, this.#entities, this.#matcher, this.#edits, skips) as never
  }
}

class MatchIterator {
  private index = 0

  constructor(
    private readonly ids: number[],
    private readonly entities: Entities,
    private readonly matcher: Matcher,
    /** While the world's `edits` is this, every id matches. */
    private readonly edits: number,
    private readonly skips: boolean,
  ) {}

  next(): IteratorResult<number> {
    const { ids } = this
    let { index } = this
    if (this.entities.edits !== this.edits && this.skips)
      while (index < ids.length && !this.matcher.test(ids[index])) index++
    this.index = index + 1
    // One object literal, which the compiler can then do without.
    const done = index >= ids.length
    return { done, value: done ? 0 : ids[index] } as IteratorResult<number>
  }

  [Symbol.iterator](): this {
    return this
  }
}
