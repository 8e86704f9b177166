import type { QueryModifier, QueryTerm } from 'bitecs'
import { isBufferAsked, readOperator, requireComponent } from './bitecs-bridge.ts'
import type { Entities } from './entities.ts'
import type { Terms } from './matcher.ts'
import type { Selection } from './selection.ts'

/** Selections are found by their terms, one step a component, since `Not(a)` is a new object each time. */
interface Branch {
  next: Record<keyof Terms, WeakMap<object, Branch> | undefined>
  selection?: Selection
}

const roots = new WeakMap<Entities, Branch>()
const newBranch = (): Branch => ({ next: { all: undefined, none: undefined, any: undefined }, selection: undefined })

/**
 * The living entities that match bitECS's terms, oldest first: the same after a load or an undo. A `for...of` over
 * them may add and remove entities and components. It visits neither the newborn nor those that have stopped matching.
 */
export function query(world: { entities: Entities }, terms: readonly QueryTerm[]): readonly number[]
/** With bitECS's `asBuffer`, a typed array for the hottest loops. It is fixed, and lasts until the system ends. */
export function query(world: { entities: Entities }, terms: readonly QueryTerm[], modifier: QueryModifier): Int32Array
export function query(
  { entities }: { entities: Entities },
  terms: readonly QueryTerm[],
  modifier?: QueryModifier,
): readonly number[] | Int32Array {
  const selection = select(entities, terms)
  return isBufferAsked(modifier) ? selection.asBuffer() : selection.asArray()
}

/** How many entities match. */
export function countMatches({ entities }: { entities: Entities }, terms: readonly QueryTerm[]): number {
  return select(entities, terms).size
}

/** Whether one entity matches. It makes no list of the others. */
export function matches({ entities }: { entities: Entities }, id: number, terms: readonly QueryTerm[]): boolean {
  return selectionFor(entities, terms).includes(id)
}

function select(entities: Entities, terms: readonly QueryTerm[]): Selection {
  const selection = selectionFor(entities, terms)
  return entities.read(selection)
}

function selectionFor(entities: Entities, terms: readonly QueryTerm[]): Selection {
  if (!entities) throw new TypeError("This query takes a world of the engine's. For a plain one, use bitECS's own.")
  let branch = roots.get(entities)
  if (!branch) {
    branch = newBranch()
    roots.set(entities, branch)
  }
  for (let index = 0; index < terms.length; index++) {
    const operator = readOperator(terms[index])
    if (!operator) branch = follow(branch, 'all', terms[index])
    else for (const component of operator.components) branch = follow(branch, operator.role, component)
  }
  branch.selection ??= entities.createSelection(sortTerms(terms))
  return branch.selection
}

function follow(from: Branch, role: keyof Terms, component: object): Branch {
  const known = from.next[role]?.get(component)
  if (known) return known
  requireComponent(component)
  const branch = newBranch()
  from.next[role] = (from.next[role] ?? new WeakMap()).set(component, branch)
  return branch
}

function sortTerms(terms: readonly QueryTerm[]): Terms {
  const sorted: Terms = { all: [], none: [], any: [] }
  for (const term of terms) {
    const { role, components } = readOperator(term) ?? { role: 'all' as const, components: [term] }
    sorted[role].push(...components)
  }
  return sorted
}
