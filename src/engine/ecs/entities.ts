import { Prefab } from 'bitecs'
import { formatCount } from '../text/wording.ts'
import { type ComponentSchema, clearAt } from './columns.ts'
import { ALIVE, Declared, declareComponents, RELATED, type Term } from './components.ts'
import { EntityIds } from './entity-ids.ts'
import { Matcher, QueryCache, type Terms } from './query-cache.ts'
import { declareRelations, isPair, type Pair, type Relation, type RelationSchema, readPair } from './relations.ts'

/** A query whose arrivals and departures somebody wants to hear of, through bitECS's `observe`. */
export interface Observer {
  matcher: Matcher
  members: Set<number>
  onAdd(id: number): void
  onRemove(id: number): void
}

const PROGRESS_INTERVAL = 16_384

/**
 * All of one world's entities. The engine's functions and bitECS's both work on this one record.
 *
 * A removed entity's id is not reused, and its fields are not cleared, until `endStep`. So an id that a system has
 * read means the same entity for the rest of the tick.
 */
export class Entities {
  readonly ids: EntityIds
  /** The game's components, in their declared order. */
  readonly declared: readonly Declared[]
  /** Those and bitECS's `Prefab`, by name. */
  readonly named: ReadonlyMap<string, Declared>
  readonly relations: readonly Relation[]
  /** Each entity's components, as bits. Most worlds need only the first mask. */
  readonly masks: Int32Array
  readonly allMasks: readonly Int32Array[]
  readonly observers: Observer[] = []
  /** Rises with each spawn, removal and change of components. */
  edits = 0
  /** Rises as each system or step ends. */
  systemCount = 0
  /** A command or a tick is under way, or a tick is paused between two systems. */
  isStepping = false
  private generations: Uint32Array | undefined
  /** Called just before removed ids are freed. */
  beforeFreeing: (() => void) | undefined
  onProgress: ((entitiesBuilt: number) => void) | undefined
  private readonly byComponent: Map<object, Declared>
  /** By their bit's position. */
  private readonly inFirstMask: Declared[] = []
  private readonly laterDeclared: readonly Declared[]
  /** The caches that are being told of changes. */
  private caches: QueryCache[] = []
  /** By component position, those of them that have it as a term. */
  private cachesByComponent: QueryCache[][] = []
  /** An entity with any of these bits needs more than its masks written when it is spawned or removed. */
  private slowBits = RELATED
  private editsAtLastStep = 0
  // Entities come and go in runs of one kind. Counts and caches are told once for each run.
  private spawnedMask = 0
  /** `ids.end` when the run began. */
  private spawnedFrom = 0
  private removedMask = 0
  /** `ids.removedCount` when the run began. */
  private removedFrom = 0
  /** The bits of all that were spawned, and of all that were removed, since the caches were told. */
  private spawnedBits = 0
  private removedBits = 0

  constructor(components: ComponentSchema, relations: RelationSchema, capacity: number) {
    const [declared, masks] = declareComponents(components, capacity + 1)
    const all = [new Declared('Prefab', [], 1, masks[0], Prefab), ...declared]
    this.ids = new EntityIds(capacity)
    this.declared = declared
    this.named = new Map(all.map((each) => [each.name, each]))
    this.byComponent = new Map(all.map((each) => [each.component, each]))
    this.laterDeclared = declared.filter(({ firstBit }) => firstBit === 0)
    for (const each of all) if (each.firstBit !== 0) this.inFirstMask[each.position] = each
    this.relations = declareRelations(relations)
    this.masks = masks[0]
    this.allMasks = masks
    this.generations = this.beforeFreeing = this.onProgress = undefined
    if (masks.length > 1) this.slowBits |= ALIVE
  }

  get count(): number {
    return this.ids.count
  }

  findDeclared(component: object): Declared | undefined {
    return this.byComponent.get(component)
  }

  findTerm(component: object): Term | undefined {
    return this.byComponent.get(component) ?? readPair(this.relations, component)
  }

  /** The same, but it throws for anything that the game has not declared. */
  termOf(component: object): Term {
    if (Object(component) !== component) throw new TypeError(`${component} is no component. Is its name declared?`)
    const term = this.findTerm(component)
    if (term) return term
    if (isPair(component))
      throw new TypeError('This relation is not declared. List it under "relations", and use world.relations.NAME.')
    const fields = Array.isArray(component) || ArrayBuffer.isView(component) ? [] : Object.keys(component)
    const described = fields.length > 0 ? `The component { ${fields.join(', ')} }` : 'This component'
    throw new TypeError(
      `${described} is not declared in this world. List it under "components" in defineGame or extendGame, and use world.components.NAME.`,
    )
  }

  /** Adds an entity with these bits in its first mask. Call `announce` once it is complete. */
  create(mask: number): number {
    if (mask !== this.spawnedMask) this.startSpawnedRun(mask)
    const id = this.ids.add() || this.addWhenFull(mask)
    this.masks[id] = mask
    this.edits++
    if ((id & (PROGRESS_INTERVAL - 1)) === 0) this.onProgress?.(id)
    return id
  }

  /** Tells the observers that an entity is new or has changed. */
  announce(id: number, mask = this.masks[id]): void {
    if ((mask & this.slowBits) !== 0) this.notifyObservers(id)
  }

  destroy(id: number): void {
    const { masks } = this
    let mask = masks[id]
    if ((mask & this.slowBits) !== 0) {
      this.prepareRemoval(id)
      mask = masks[id]
    }
    if (!(mask > 0)) return
    masks[id] = 0
    if (mask !== this.removedMask) this.startRemovedRun(mask)
    this.ids.remove(id)
    this.edits++
  }

  /** Gives an entity a component that it lacks. Call `announce` afterwards. */
  attach(id: number, declared: Declared): void {
    declared.masks[id] |= declared.bit
    declared.count++
    declared.isUsed = true
    // bitECS's habit is to write the fields first.
    for (const field of declared.defaults) field.column[id] ||= field.default
    this.noteChange(id, declared)
  }

  /** Takes a component that an entity has. Call `notifyObservers` afterwards. */
  detach(id: number, declared: Declared): void {
    declared.masks[id] &= ~declared.bit
    declared.count--
    if (declared.fields.length > 0) declared.lostBy.push(id)
    this.noteChange(id, declared)
  }

  relate(subject: number, { relation, target }: Pair): void {
    if (target === undefined || this.ids.alive[target] !== 1)
      throw new RangeError(`The target of ${relation.name} must be a living entity, not ${target ?? 'a wildcard'}.`)
    const replaced = relation.spec.exclusive ? relation.targetsOf(subject) : []
    relation.link(subject, target)
    this.masks[subject] |= RELATED
    this.masks[target] |= RELATED
    this.edits++
    for (const old of replaced) this.unrelate(subject, relation, old)
    this.notifyObservers(subject)
    this.notifyObservers(target)
  }

  unrelate(subject: number, relation: Relation, target: number): void {
    relation.unlink(subject, target)
    this.edits++
    this.notifyObservers(subject)
    this.notifyObservers(target)
  }

  notifyObservers(id: number): void {
    const { observers } = this
    for (let index = 0; index < observers.length; index++) {
      const { matcher, members, onAdd, onRemove } = observers[index]
      if (!matcher.test(id)) {
        if (members.delete(id)) onRemove(id)
      } else if (!members.has(id)) {
        members.add(id)
        onAdd(id)
      }
    }
  }

  addObserver(observer: Observer): void {
    const { all, any } = observer.matcher
    // One bit that every match has is enough to notice it.
    const required = all & ~ALIVE
    this.slowBits |= required !== 0 ? 1 << (31 - Math.clz32(required)) : any
    this.observers.push(observer)
  }

  createCache(terms: Terms): QueryCache {
    return new QueryCache(this.ids, new Matcher(this.masks, terms))
  }

  /** Brings a cache up to date. */
  read(cache: QueryCache): QueryCache {
    if (cache.edits !== this.edits) {
      this.tellCaches()
      if (cache.edits === -1) this.setCaches([...this.caches, cache])
      cache.update(this.edits, this.presentBits())
    }
    cache.upkeep = 0
    return cache
  }

  /** Those of `among` that have a component, prefabs included. */
  holdersOf({ masks, bit }: Declared, among = this.ids.list()): Int32Array {
    const holders = new Int32Array(among.length)
    let count = 0
    for (let index = 0; index < among.length; index++) if (masks[among[index]] & bit) holders[count++] = among[index]
    return holders.subarray(0, count)
  }

  /** From the first call on, how often each id has been freed. After a restore it is a new array. */
  countGenerations(): Uint32Array {
    this.generations ??= new Uint32Array(this.ids.alive.length)
    return this.generations
  }

  forgetGenerations(): void {
    this.generations = undefined
  }

  updateCounts(): void {
    this.startSpawnedRun(0)
    this.startRemovedRun(0)
  }

  /** Frees the removed entities' ids, and clears the fields that nobody has any more. */
  endStep(): void {
    this.systemCount++
    if (this.edits === this.editsAtLastStep) return
    if (this.ids.removedCount > 0) this.beforeFreeing?.()
    this.editsAtLastStep = this.edits
    this.tellCaches()
    // A cache that nobody reads is dropped once keeping it has cost as much as making it again would.
    const isWorthKeeping = ({ upkeep }: QueryCache): boolean => upkeep <= this.ids.end
    if (!this.caches.every(isWorthKeeping)) this.setCaches(this.caches.filter(isWorthKeeping))
    const presentBits = this.presentBits()
    for (const cache of this.caches) cache.update(this.edits, presentBits)
    this.clearLostFields()
    if (this.ids.removedCount > 0) this.freeRemoved()
    if (!this.ids.hasManyGaps) return
    this.ids.closeGaps()
    for (const cache of this.caches) cache.followOrder()
  }

  /** To be called before a snapshot overwrites the ids, masks, counts and relations. */
  forgetDerived(): void {
    this.tellCaches()
    this.setCaches([])
    this.edits++
  }

  private noteChange(id: number, declared: Declared): void {
    const { position, firstBit } = declared
    declared.changes++
    this.edits++
    const caches = this.cachesByComponent[position]
    if (caches !== undefined) for (const cache of caches) cache.noteChange(id, firstBit)
  }

  /** Tells the observers of an entity that is about to go, and takes its relations and later masks. */
  private prepareRemoval(id: number): void {
    for (const { members, onRemove } of this.observers) if (members.delete(id)) onRemove(id)
    // An observer may have removed it already.
    if (this.masks[id] === 0) return
    const orphans = this.masks[id] & RELATED ? this.unrelateAll(id) : []
    for (const declared of this.laterDeclared) {
      if (!declared.has(id)) continue
      declared.count--
      declared.changes++
      declared.masks[id] &= ~declared.bit
    }
    for (const { members } of this.observers) members.delete(id)
    // A list and not recursion, because a chain may be as long as the world is big.
    for (const orphan of orphans) {
      for (const next of this.unrelateAll(orphan)) orphans.push(next)
      if (orphan !== id) this.destroy(orphan)
    }
  }

  /** Returns the subjects that must be removed with it. */
  private unrelateAll(id: number): number[] {
    const { place } = this.ids
    const [others, orphans]: number[][] = [[], []]
    for (const relation of this.relations) {
      const subjects = [...(relation.subjects.get(id) ?? [])].sort((one, other) => place[one] - place[other])
      for (const subject of subjects) {
        relation.unlink(subject, id)
        ;(relation.spec.autoRemoveSubject ? orphans : others).push(subject)
      }
      for (const target of relation.targetsOf(id)) {
        relation.unlink(id, target)
        others.push(target)
      }
    }
    this.edits++
    for (const other of others) if (other !== id) this.notifyObservers(other)
    return orphans
  }

  private startSpawnedRun(mask: number): void {
    const count = this.ids.end - this.spawnedFrom
    if (count > 0) this.spawnedBits |= this.spawnedMask
    this.addToCounts(this.spawnedMask, count)
    this.spawnedMask = mask
    this.spawnedFrom = this.ids.end
  }

  private startRemovedRun(mask: number): void {
    this.removedBits |= this.removedMask
    this.addToCounts(this.removedMask, this.removedFrom - this.ids.removedCount)
    this.removedMask = mask
    this.removedFrom = this.ids.removedCount
  }

  private addToCounts(mask: number, count: number): void {
    for (let bits = mask & ~(ALIVE | RELATED); bits !== 0; bits &= bits - 1) {
      const declared = this.inFirstMask[31 - Math.clz32(bits & -bits)]
      declared.count += count
      declared.changes++
      declared.isUsed = true
    }
  }

  private presentBits(): number {
    let bits = ALIVE
    for (const { count, firstBit } of this.declared) if (count > 0) bits |= firstBit
    return bits
  }

  private tellCaches(): void {
    this.updateCounts()
    const { spawnedBits, removedBits } = this
    if ((spawnedBits | removedBits) === 0) return
    for (const cache of this.caches) {
      const { all, any } = cache.matcher
      if ((removedBits & all) === all && (removedBits & any) !== 0) cache.hasRemovals = true
      cache.spawnedBits |= spawnedBits
    }
    this.spawnedBits = this.removedBits = 0
  }

  private setCaches(caches: QueryCache[]): void {
    for (const cache of this.caches) if (!caches.includes(cache)) cache.invalidate()
    this.caches = caches
    this.cachesByComponent = []
    for (const cache of caches) {
      for (const { position } of Object.values(cache.matcher.terms).flat() as Declared[]) {
        this.cachesByComponent[position] = [...(this.cachesByComponent[position] ?? []), cache]
      }
    }
  }

  private clearLostFields(): void {
    for (const declared of this.declared) {
      if (declared.lostBy.length === 0) continue
      for (const id of declared.lostBy) if (!declared.has(id)) for (const { raw } of declared.fields) raw[id] = 0
      declared.lostBy.length = 0
    }
  }

  private freeRemoved(): void {
    const { generations } = this
    const freed = this.ids.freeRemoved()
    const [first, end] = [freed[0], freed[freed.length - 1] + 1]
    if (generations) for (const id of freed) generations[id]++
    for (const { fields, isUsed } of this.declared) {
      for (const { raw, holdsEntity } of isUsed ? fields : []) {
        if (end - first === freed.length) raw.fill(0, first, end)
        else clearAt(raw, freed)
        if (holdsEntity) this.clearDanglingIds(raw as Int32Array)
      }
    }
  }

  private clearDanglingIds(targets: Int32Array): void {
    const { alive, highest } = this.ids
    for (let id = 1; id <= highest; id++) if (targets[id] !== 0 && alive[targets[id]] !== 1) targets[id] = 0
  }

  private addWhenFull(mask: number): number {
    const { ids } = this
    if (!this.isStepping) this.endStep()
    this.startSpawnedRun(mask)
    const id = ids.add()
    if (id !== 0) return id
    const removed = ids.removedCount > 0 ? `, of which ${formatCount(ids.removedCount)} were removed in this tick` : ''
    throw new RangeError(
      `The world is full: it has room for ${formatCount(ids.capacity)} entities${removed}. Its game's "room" sets that limit.`,
    )
  }
}
