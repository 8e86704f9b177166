// The only file that depends on bitECS's internals, and the reason that its version is pinned.
//
// bitECS keeps a list of ids, a Set of components for each entity and a list for each query, which cost most of its
// time and memory. Here it is given stand-ins for all of them, which read and write the engine's `Entities`. So there is
// one record of the world, whichever library's function is called. tests/engine/bitecs-model.test.ts compares the
// result with plain bitECS.
import { $internal, type Query } from 'bitecs'
import { ALIVE, Declared, type Term } from './components.ts'
import type { Entities } from './entities.ts'
import { NOWHERE } from './entity-ids.ts'
import { listMatches } from './query.ts'
import { Matcher, type Terms } from './query-cache.ts'
import { Pair } from './relations.ts'

/** Queries with a pair can be as many as the entities, so only this many are remembered. */
const MAX_REMEMBERED_QUERIES = 1024
const UNKNOWN_DEPTH = 0xffffffff
/** Stands in for a set that bitECS would fill and walk through. */
const NO_QUERIES = { add(): void {}, forEach(): void {} }

/** Makes `world` a bitECS world whose entities are these. */
export function connectBitecs(world: object, entities: Entities): void {
  Object.defineProperty(world, $internal, { value: new Context(entities) })
}

/** bitECS's `WorldContext`. */
class Context {
  readonly entityMasks: object
  readonly entityComponents: ComponentSets
  readonly componentMap: ComponentMap
  readonly entitiesWithRelations: object
  readonly queries: object
  readonly queriesHashMap = new QueryMap()
  readonly notQueries = NO_QUERIES
  readonly dirtyQueries = new Set()
  readonly hierarchyData = new Map<object, object>()
  readonly hierarchyActiveRelations: object
  /** `Hierarchy` reads this as it begins and writes it as it ends. Nothing is kept, since bitECS's copy goes stale. */
  readonly hierarchyQueryCache = {
    get: (): void => this.queriesHashMap.keepBuffers(true),
    set: (): void => this.queriesHashMap.keepBuffers(false),
  }
  componentCount = 0
  private readonly index: EntityIndex

  constructor(private readonly entities: Entities) {
    const componentMap = new ComponentMap(entities)
    this.index = new EntityIndex(entities)
    this.componentMap = componentMap
    this.entityComponents = new ComponentSets(entities, componentMap)
    // With no length, so that `removeEntity` leaves the masks alone.
    this.entityMasks = { ...entities.allMasks, length: 0, pairs: componentMap.pairMasks }
    // `removeEntity` asks this first. Once the entity is gone, the rest of it finds nothing to do.
    this.entitiesWithRelations = { has: (id: number) => entities.destroy(id), add(): void {} }
    this.queries = {
      add: (query: Query) => this.adopt(query),
      delete(): void {},
      [Symbol.iterator]: () => this.dirtyQueries.values(),
    }
    // bitECS works out a relation's depths afresh whenever it finds that relation missing here.
    const workedOutAt = new Map<object, number>()
    this.hierarchyActiveRelations = {
      has: (relation: object) => workedOutAt.get(relation) === entities.edits,
      add: (relation: object) => {
        workedOutAt.set(relation, entities.edits)
        const depths = new Uint32Array(entities.ids.highest + 1).fill(UNKNOWN_DEPTH)
        this.hierarchyData.set(relation, { depths, dirty: { dense: [] }, depthToEntities: new Map(), maxDepth: 0 })
      },
    }
  }

  get entityIndex(): EntityIndex {
    return this.index
  }

  set entityIndex(_: unknown) {
    throw new TypeError("resetWorld cannot work on a game's world. Remove its entities, or create the game again.")
  }

  // `registerComponent` hands out bits by this. They are all given out already.
  get bitflag(): number {
    return 1
  }

  set bitflag(_: number) {}

  /** Turns a query that bitECS has just made into a view of the engine's. */
  private adopt(query: Query): void {
    const { entities } = this
    const { allComponents, notComponents, orComponents } = query
    const required = [...allComponents]
    for (const component of [...notComponents, ...orComponents]) required.splice(required.indexOf(component), 1)
    const [all, none, any] = [required, notComponents, orComponents].map((list) =>
      list.map((component) => entities.termOf(component)),
    )
    const terms: Terms = { all, none, any }
    const isBuffer = 'buffer' in query.dense
    // `Hierarchy` sorts a query just before it reads it.
    let compare: ((one: number, other: number) => number) | undefined
    query.sort = (byDepth): void => {
      compare = byDepth
    }
    const get = (): ArrayLike<number> => {
      const ids = listMatches(entities, terms, isBuffer)
      if (compare) ids.sort(compare)
      compare = undefined
      return ids instanceof Int32Array ? new Uint32Array(ids.buffer, ids.byteOffset, ids.length) : ids
    }
    Object.defineProperty(query, 'dense', { get })
    this.observeOnDemand(query, terms)
    this.queriesHashMap.isBufferNext = isBuffer
    this.index.skipNextScan()
  }

  /** A query costs spawns and removals nothing until somebody observes it. */
  private observeOnDemand({ addObservable, removeObservable }: Query, terms: Terms): void {
    const { entities } = this
    let isObserved = false
    for (const observable of [addObservable, removeObservable]) {
      const { subscribe } = observable
      observable.subscribe = (callback): (() => void) => {
        if (!isObserved) {
          const members = new Set(listMatches(entities, terms, false))
          const matcher = new Matcher(entities.masks, terms)
          entities.addObserver({ matcher, members, onAdd: addObservable.notify, onRemove: removeObservable.notify })
        }
        isObserved = true
        return subscribe(callback)
      }
    }
  }
}

/** bitECS's queries by their terms. It would answer a plain query with an `asBuffer` one, so those are not kept. */
class QueryMap extends Map<string, Query> {
  isBufferNext = false
  private keepsBuffers = false

  override set(terms: string, query: Query): this {
    if (this.size > MAX_REMEMBERED_QUERIES) this.clear()
    return this.isBufferNext && !this.keepsBuffers ? this : super.set(terms, query)
  }

  keepBuffers(isOn: boolean): void {
    if (!isOn && this.isBufferNext) this.clear()
    this.keepsBuffers = isOn
  }
}

/** bitECS's sparse set of ids, with `place` as its sparse part and `order` as its dense part. */
class EntityIndex {
  readonly entityMask = -1
  private view: (Int32Array & { of: Int32Array }) | undefined
  private addedId = 0
  private isSkippingScan = false

  constructor(private readonly entities: Entities) {}

  get sparse(): Int32Array {
    return this.entities.ids.place
  }

  /** `addEntity` pushes to it, and the engine has done that already. */
  get dense(): Int32Array {
    const { order } = this.entities.ids
    if (this.view?.of !== order) this.view = Object.assign(order.subarray(), { of: order, push(): void {} })
    return this.view
  }

  /** Above every place, so that `addEntity` finds no id to recycle and raises `maxId`. */
  get aliveCount(): number {
    if (this.isSkippingScan === false) return NOWHERE
    this.isSkippingScan = false
    return 0
  }

  /** `addEntity` raises this last, after overwriting the new entity's place. */
  set aliveCount(_: number) {
    this.sparse[this.addedId] = this.entities.ids.end - 1
  }

  get maxId(): number {
    this.addedId = this.entities.create(ALIVE)
    return this.addedId - 1
  }

  set maxId(_: number) {}

  /** A new query would be filled by a scan up to `aliveCount`. */
  skipNextScan(): void {
    this.isSkippingScan = true
  }
}

/** bitECS's `ComponentData`. A pair's bit is in no real mask: `pairMasks` answers for it. */
class ComponentData {
  readonly queries = NO_QUERIES
  readonly setObservable = new Observable()
  readonly getObservable = new Observable()
  readonly generationId: number | 'pairs'
  readonly bitflag: number

  constructor(
    /** bitECS finds a query by its components' ids. */
    readonly id: number | string,
    readonly term: Term,
  ) {
    this.generationId = term instanceof Declared ? term.maskIndex : 'pairs'
    this.bitflag = term instanceof Declared ? term.bit : 1
  }
}

/** bitECS does not export its own. */
class Observable {
  private readonly callbacks = new Set<(id: number, data?: unknown) => unknown>()

  subscribe(callback: (id: number) => unknown): () => void {
    this.callbacks.add(callback)
    return () => void this.callbacks.delete(callback)
  }

  notify(id: number, data?: unknown): object {
    const results = [...this.callbacks].map((callback) => callback(id, data))
    return Object.assign({}, ...results.filter((result) => typeof result === 'object'))
  }
}

/** bitECS's table of registered components. It knows all that are declared, and refuses any other. */
class ComponentMap {
  /** bitECS reads a mask straight after looking its component up, so this answers for the latest pair. */
  readonly pairMasks = new Proxy({}, { get: (_, id) => Number(this.latestPair?.has(Number(id))), set: () => true })
  private latestPair: Term | undefined
  /** A wildcard that bitECS is trying to remove, and would try to for ever. It is reported missing once. */
  denied: Term | undefined
  private readonly known = new WeakMap<object, ComponentData>()
  private nextId = 0

  constructor(private readonly entities: Entities) {}

  has(component: object): boolean {
    return this.get(component) !== undefined
  }

  get(component: object): ComponentData | undefined {
    const data = this.known.get(component) ?? this.describe(component)
    if (data?.generationId !== 'pairs') return data
    this.latestPair = data.term === this.denied ? undefined : data.term
    this.denied = undefined
    return data
  }

  set(component: object): void {
    if (!this.has(component)) this.entities.termOf(component)
  }

  keys(): object[] {
    return this.entities.declared.map(({ component }) => component)
  }

  private describe(component: object): ComponentData | undefined {
    const { entities } = this
    // `Hierarchy` looks up the relation itself.
    const relation = entities.relations.find(({ handle }) => handle === component)
    const term = relation ? new Pair(relation, undefined) : component && entities.findTerm(component)
    if (!term) return undefined
    const id = term instanceof Pair ? `${term.relation.name}(${term.target})` : this.nextId++
    this.known.set(component, new ComponentData(id, term))
    return this.known.get(component)
  }
}

/** bitECS's table of each entity's components. It is told of every change, and passes that on to the engine. */
class ComponentSets {
  constructor(
    readonly entities: Entities,
    readonly componentMap: ComponentMap,
  ) {}

  get(id: number): ComponentSet {
    return new ComponentSet(this, id)
  }

  /** `addEntity` has finished making it. */
  set(id: number): void {
    this.entities.announce(id)
  }

  delete(): void {}

  keys(): Int32Array {
    return this.entities.ids.list()
  }
}

class ComponentSet {
  constructor(
    private readonly sets: ComponentSets,
    private readonly id: number,
  ) {}

  add(component: object): void {
    const { entities, componentMap } = this.sets
    const { term } = componentMap.get(component) as ComponentData
    if (term instanceof Declared) {
      entities.attach(this.id, term)
      entities.announce(this.id)
    } else if (term instanceof Pair) entities.relate(this.id, term)
    else throw new TypeError('A wildcard can be asked for in a query, but not added.')
  }

  delete(component: object): void {
    const { entities, componentMap } = this.sets
    const { id } = this
    const { term } = componentMap.get(component) as ComponentData
    if (term instanceof Declared) {
      entities.detach(id, term)
      entities.notifyObservers(id)
    } else if (term instanceof Pair) {
      const targets = term.target === undefined ? term.relation.targetsOf(id) : [term.target]
      for (const target of targets) entities.unrelate(id, term.relation, target)
    } else componentMap.denied = term
  }

  *[Symbol.iterator](): Iterator<object> {
    const { named, relations } = this.sets.entities
    for (const declared of named.values()) if (declared.has(this.id)) yield declared.component
    for (const relation of relations) for (const target of relation.targetsOf(this.id)) yield relation.handle(target)
  }
}
