// The only file that touches bitECS's internals, and why its version is pinned. tests/engine/bitecs-model.test.ts
// holds it to plain bitECS.
//
// bitECS keeps its own list of ids and a Set of components for each entity, which cost most of its time and memory.
// Here it is given stand-ins that read and write the engine's roster, so that both always agree, and through which
// the engine hears of all that is done by bitECS's functions.
import {
  $internal,
  asBuffer,
  commitRemovals,
  createWorld,
  type InternalWorld,
  Prefab,
  type Query,
  type QueryTerm,
  registerComponent,
  type WorldContext,
} from 'bitecs'
import { type ComponentBit, Matcher, type Terms } from './matcher.ts'
import { NOWHERE, type Roster } from './roster.ts'

/** What the engine does for bitECS, and hears from it. */
export interface BridgeListener {
  /** Gives birth to an entity with no components. */
  create(): number
  destroy(id: number): void
  /** An entity has just gained or lost a component. No observer knows yet. */
  noteChange(id: number, component: object, bit: number): void
}

/** By entity, the components that the game did not declare, relations among them. */
export type Undeclared = Map<number, Set<object>>

type ComponentData = ReturnType<typeof registerComponent>

const OP_TYPE = Symbol.for('bitecs-opType')
const OP_TERMS = Symbol.for('bitecs-opTerms')
const HIERARCHY = Symbol.for('bitecs-hierarchyType')
const IS_PAIR = Symbol.for('bitecs-isPairComponent')
const ROLES: Record<string, keyof Terms> = { And: 'all', Not: 'none', Or: 'any' }
const BITS_PER_MASK = 31

export class Bridge {
  /** Each entity's first 31 components, as bits. */
  readonly masks: Int32Array
  /**
   * Whether bitECS has nothing of its own to keep up: no query or observer, and no entity with a component outside
   * `masks`. Only then may a bulk birth or death write the masks alone.
   */
  isIdle: boolean
  readonly undeclared: Undeclared = new Map()
  private readonly context: WorldContext
  private readonly declared: Set<object>

  /** Makes `world` a bitECS world. */
  constructor(
    private readonly world: object,
    components: readonly object[],
    private readonly roster: Roster,
    private readonly listener: BridgeListener,
  ) {
    const context = (createWorld(world) as InternalWorld)[$internal]
    this.context = context
    this.declared = new Set(components)
    this.isIdle = components.length < BITS_PER_MASK
    context.entityIndex = new EntityIndex(roster, listener) as never
    context.entityComponents = this.componentSets() as never
    context.queries.add = (query): Set<Query> => {
      this.isIdle = false
      return Set.prototype.add.call(context.queries, query)
    }
    context.componentMap.set = (component, data): Map<object, ComponentData> => {
      data.queries.add(spyOn((id) => listener.noteChange(id, component, data.bitflag)))
      return Map.prototype.set.call(context.componentMap, component, data)
    }
    const { bitflag: prefabBit } = registerComponent(world, Prefab)
    for (const component of components) registerComponent(world, component)
    context.entityMasks = context.entityMasks.map(() => new Int32Array(roster.alive.length) as never)
    this.masks = context.entityMasks[0] as never
    // A new bitECS query reads the order with its gaps, and passes over prefabs.
    this.masks[0] = prefabBit
  }

  locate(component: object): ComponentBit {
    const { context } = this
    const { generationId, bitflag } = context.componentMap.get(component) ?? registerComponent(this.world, component)
    return { masks: context.entityMasks[generationId], bit: bitflag }
  }

  matcherFor({ all, none, any }: Terms): Matcher {
    const locate = (component: object): ComponentBit => this.locate(component)
    return new Matcher({ all: all.map(locate), none: [...none, Prefab].map(locate), any: any.map(locate) }, this.masks)
  }

  /** Gives entities a component, and tells nobody. */
  stamp(ids: ArrayLike<number>, component: object): void {
    const { masks, bit } = this.locate(component) as { masks: Int32Array; bit: number }
    for (let index = 0; index < ids.length; index++) masks[ids[index]] |= bit
  }

  /** Takes every component from every entity, and tells nobody. */
  wipe(): void {
    const { entityMasks, entitiesWithRelations, hierarchyData, hierarchyActiveRelations, hierarchyQueryCache } =
      this.context
    for (const masks of entityMasks) masks.fill(0, 1, this.roster.ids.highest + 1)
    for (const table of [
      this.undeclared,
      entitiesWithRelations,
      hierarchyData,
      hierarchyActiveRelations,
      hierarchyQueryCache,
    ]) {
      table.clear()
    }
  }

  restoreUndeclared(undeclared: Undeclared): void {
    for (const [id, components] of undeclared) {
      this.undeclared.set(id, new Set(components))
      for (const component of components) {
        this.stamp([id], component)
        if (isRelation(component)) this.context.entitiesWithRelations.add(id)
      }
    }
  }

  /** Fills bitECS's own queries afresh from the masks. */
  refillQueries(): void {
    commitRemovals(this.world)
    for (const query of this.context.queries) {
      const { allComponents, notComponents: none, orComponents: any } = query
      const all = allComponents.filter((component) => !none.includes(component) && !any.includes(component))
      const matcher = this.matcherFor({ all, none, any })
      query.reset()
      for (const id of this.roster.list()) if (matcher.test(id)) query.add(id)
    }
  }

  /** Tells each observer of every entity in its query, as if all were being added or removed. */
  announce(observers: 'addObservable' | 'removeObservable'): void {
    commitRemovals(this.world)
    for (const query of this.context.queries) for (const id of Array.from(query.dense)) query[observers].notify(id)
  }

  get hasQueries(): boolean {
    return this.context.queries.size > 0
  }

  /** Stands in for the table of each entity's components. The declared ones are read from the masks. */
  private componentSets(): object {
    const { roster, undeclared, declared } = this
    const add = (id: number, component: object): void => {
      // bitECS tells no query of what a prefab gains. Entity 0 has the prefab's bit alone.
      if (this.masks[id] & this.masks[0]) this.listener.noteChange(id, component, this.locate(component).bit)
      if (declared.has(component) || roster.alive[id] === 0) return
      undeclared.set(id, (undeclared.get(id) ?? new Set<object>()).add(component))
      this.isIdle = false
    }
    const remove = (id: number, component: object): void => {
      if (undeclared.get(id)?.delete(component) && undeclared.get(id)?.size === 0) undeclared.delete(id)
    }
    const list = (id: number): object[] => {
      const has = ({ masks, bit }: ComponentBit): boolean => (masks[id] & bit) !== 0
      return [...[...declared].filter((component) => has(this.locate(component))), ...(undeclared.get(id) ?? [])]
    }
    return {
      get: (id: number) => new ComponentSet(id, add, remove, list),
      set: () => {},
      delete: (id: number) => undeclared.delete(id),
      keys: () => roster.list().values(),
    }
  }
}

class ComponentSet {
  constructor(
    private readonly id: number,
    private readonly onAdd: (id: number, component: object) => void,
    private readonly onDelete: (id: number, component: object) => void,
    private readonly list: (id: number) => object[],
  ) {}

  add(component: object): void {
    this.onAdd(this.id, component)
  }

  delete(component: object): void {
    this.onDelete(this.id, component)
  }

  [Symbol.iterator](): Iterator<object> {
    return this.list(this.id).values()
  }
}

const IGNORED_DENSE = { push(): void {} }
const IGNORED_SPARSE = new Int32Array(0)

/**
 * Stands in for bitECS's sparse set of ids, with the roster's order and one spare place as its dense part.
 * - To add, bitECS finds nothing to recycle, raises `maxId`, writes both arrays, and raises `aliveCount`.
 * - To remove, it swaps the id with the 0 in the spare place, which leaves just the gap that the roster wants, and
 *   lowers `aliveCount`.
 */
class EntityIndex {
  readonly versioning = false
  readonly entityMask = 0xffffff
  private isAdding = false
  private view = new Int32Array(0) as Int32Array

  constructor(
    private readonly roster: Roster,
    private readonly listener: BridgeListener,
  ) {}

  get dense(): Int32Array | typeof IGNORED_DENSE {
    const { order, end } = this.roster
    if (this.isAdding) return IGNORED_DENSE
    if (this.view.length !== end + 1) this.view = order.subarray(0, end + 1)
    return this.view
  }

  get sparse(): Int32Array {
    return this.isAdding ? IGNORED_SPARSE : this.roster.place
  }

  get maxId(): number {
    const id = this.listener.create()
    this.isAdding = true
    return id - 1
  }

  set maxId(_: number) {}

  get aliveCount(): number {
    return this.roster.end + 1
  }

  set aliveCount(_: number) {
    if (this.isAdding) {
      this.isAdding = false
      return
    }
    const { order, place, end } = this.roster
    const id = order[end]
    const wasAt = place[0]
    order[end] = 0
    place[0] = NOWHERE
    place[id] = wasAt
    // An observer may have removed it already, in which case bitECS has swapped a place that is no longer its own.
    if (this.roster.alive[id] === 1) this.listener.destroy(id)
  }
}

/** A query that matches everything and holds everything. bitECS asks it first whenever its component changes. */
function spyOn(hear: (id: number) => void): Query {
  const has = (id: number): boolean => {
    hear(id)
    return false
  }
  const matchesAll = { masks: {}, notMasks: {}, orMasks: {}, generations: [] }
  return { ...matchesAll, toRemove: { has, remove: () => {} }, has: () => true } as unknown as Query
}

export function isRelation(component: object): boolean {
  return IS_PAIR in component
}

export function isBufferAsked(modifier: unknown): boolean {
  return modifier === asBuffer
}

/** If the term is `And`, `Or` or `Not`, which, and of what. */
export function readOperator(term: QueryTerm): { role: keyof Terms; components: object[] } | undefined {
  if (term?.[OP_TYPE] === undefined) return undefined
  return { role: ROLES[term[OP_TYPE]], components: term[OP_TERMS] }
}

export function requireComponent(term: unknown): void {
  if (Object(term) !== term) throw new TypeError(`A query's term is ${String(term)}. Is that component declared?`)
  if (OP_TYPE in (term as object)) throw new TypeError('And, Or and Not take components, and not each other.')
  if (HIERARCHY in (term as object))
    throw new TypeError("Hierarchy has an order of its own. Use bitECS's query for it.")
}
