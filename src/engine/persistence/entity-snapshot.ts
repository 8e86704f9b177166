import { type Column, usedRange } from '../ecs/columns.ts'
import { ALIVE, type Declared, RELATED } from '../ecs/components.ts'
import type { Entities } from '../ecs/entities.ts'

/** A world's entities. Everything in it goes by name, so that a later version of the game can read it. */
export interface EntitySnapshot {
  /** No id is above this. */
  highest: number
  /** The living, oldest first, as `encodeRuns` gives them with a step of 1. */
  ids: Int32Array
  /** Each set of components that some entity has. */
  kinds: string[][]
  /** Each entity's place in `kinds`, oldest first, as `encodeRuns` gives them with a step of 0. */
  kindRuns: Int32Array
  /** By `component.field`, the part of its column that is not zero, and the id at which that starts. */
  columns: Record<string, { firstId: number; values: Column }>
  /** The components that any entity has had. */
  used: string[]
  /** By relation, its store's fields, and a row for each link: the subject, the target and the values of those fields. */
  relations: Record<string, { fields: string[]; links: Float64Array }>
  // In a tick that is paused, the ids that it has removed, and by component those from which it has removed that.
  removed: Int32Array
  lost: Record<string, number[]>
}

const MAX_RUNS = 65_536

type Living = Pick<EntitySnapshot, 'ids' | 'kinds' | 'kindRuns'>

/** Snapshots share this for as long as no entity or component comes or goes. */
const lastLiving = new WeakMap<Entities, { edits: number; living: Living }>()

function describeLiving(entities: Entities): Living {
  const last = lastLiving.get(entities)
  if (last?.edits === entities.edits) return last.living
  const ids = entities.ids.list()
  const living = { ...sortIntoKinds(entities, ids), ids: encodeRuns(ids, 1) }
  lastLiving.set(entities, { edits: entities.edits, living })
  return living
}

export function snapshotEntities(entities: Entities): EntitySnapshot {
  const { ids, declared, named } = entities
  entities.updateCounts()
  const columns: EntitySnapshot['columns'] = {}
  // Whole columns, so that even a field written on an entity that lacks its component is kept.
  for (const { path, column } of declared.flatMap(({ fields }) => fields)) {
    const [firstId, end] = usedRange(column, ids.highest + 1)
    if (end > firstId) columns[path] = { firstId, values: column.slice(firstId, end) }
  }
  const losers = declared.filter(({ lostBy }) => lostBy.length > 0)
  return {
    highest: ids.highest,
    ...describeLiving(entities),
    columns,
    used: [...named.values()].filter(({ isUsed }) => isUsed).map(({ name }) => name),
    relations: snapshotRelations(entities),
    removed: ids.listRemoved().slice(),
    lost: Object.fromEntries(losers.map(({ name, lostBy }) => [name, [...lostBy]])),
  }
}

export function snapshotRelations({ relations }: Entities): EntitySnapshot['relations'] {
  const snapshot: EntitySnapshot['relations'] = {}
  for (const { name, fields, targets } of relations) {
    if (targets.size === 0) continue
    const links = [...targets].flatMap(([subject, each]) => [...each].flatMap((link) => [subject, ...link.flat()]))
    snapshot[name] = { fields: fields.map((field) => field.name), links: Float64Array.from(links) }
  }
  return snapshot
}

/** Replaces every entity, and tells no observer. Names that the world lacks are skipped, and numbers convert by value. */
export function restoreEntities(entities: Entities, snapshot: EntitySnapshot): void {
  const { ids, named } = entities
  const oldEnd = ids.highest + 1
  const last = lastLiving.get(entities)
  const hasSameLiving = last?.edits === entities.edits && last.living.ids === snapshot.ids
  entities.forgetGenerations()
  if (!hasSameLiving || ids.removedCount + snapshot.removed.length > 0) restoreLiving(entities, snapshot)
  for (const declared of named.values()) {
    declared.isUsed = snapshot.used.includes(declared.name)
    declared.lostBy = Object.hasOwn(snapshot.lost, declared.name) ? [...snapshot.lost[declared.name]] : []
    for (const { path, column } of declared.fields) {
      // Only what is not zero already, since a page that is written takes memory.
      column.fill(0, ...usedRange(column, oldEnd))
      const saved = snapshot.columns[path]
      if (saved) column.set(saved.values, saved.firstId)
    }
  }
  restoreRelations(entities, snapshot.relations)
}

function restoreLiving(entities: Entities, snapshot: EntitySnapshot): void {
  const { ids } = entities
  const living = livingIn(snapshot, ids.capacity)
  entities.forgetDerived()
  for (const masks of entities.allMasks) masks.fill(0, 0, ids.highest + 1)
  ids.reset(living, snapshot.removed, snapshot.highest)
  for (const declared of entities.named.values()) declared.count = 0
  restoreKinds(entities, snapshot, living)
}

/** The living, oldest first. */
function livingIn({ ids }: EntitySnapshot, limit: number): Int32Array {
  return decodeRuns(ids, 1, limit)
}

/** The living that have a component, oldest first. */
export function holdersIn(snapshot: EntitySnapshot, component: string): Int32Array {
  const hasIt = snapshot.kinds.map((names) => names.includes(component))
  const kinds = decodeRuns(snapshot.kindRuns, 0, snapshot.highest)
  return livingIn(snapshot, snapshot.highest).filter((_, index) => hasIt[kinds[index]])
}

/** Shortens numbers that are not negative: `-n` stands for n more, each `step` above the one before. */
export function encodeRuns(numbers: Int32Array, step: 0 | 1): Int32Array {
  const runs = new Int32Array(numbers.length)
  let length = 0
  for (let index = 0; index < numbers.length; ) {
    const start = index++
    while (index < numbers.length && numbers[index] === numbers[index - 1] + step) index++
    runs[length++] = numbers[start]
    if (index - start > 1) runs[length++] = start + 1 - index
    if (length < MAX_RUNS) continue
    // They are too scattered to shorten.
    runs.set(numbers.subarray(index), length)
    return runs.subarray(0, length + numbers.length - index)
  }
  return length === runs.length ? runs : runs.slice(0, length)
}

function decodeRuns(runs: Int32Array, step: 0 | 1, limit: number): Int32Array {
  let length = 0
  for (let index = 0; index < runs.length; index++) length += runs[index] < 0 ? -runs[index] : 1
  if (length > limit) throw new RangeError('it has more entities than its world has room for')
  const numbers = new Int32Array(length)
  for (let index = 0, end = 0; index < runs.length; index++) {
    if (runs[index] >= 0) numbers[end++] = runs[index]
    else for (const last = end - runs[index]; end < last; end++) numbers[end] = numbers[end - 1] + step
  }
  return numbers
}

/** Kinds are numbered in the order of their oldest entities. */
export function sortIntoKinds(entities: Entities, living: Int32Array): Pick<EntitySnapshot, 'kinds' | 'kindRuns'> {
  const { masks, allMasks } = entities
  const components = [...entities.named.values()]
  const kinds: string[][] = []
  const kindByKey = new Map<number | string, number>()
  const hasOneMask = allMasks.length === 1
  const kindOf = (id: number, key: number | string): number => {
    if (!kindByKey.has(key))
      kindByKey.set(key, kinds.push(components.filter((each) => each.has(id)).map(({ name }) => name)) - 1)
    return kindByKey.get(key) as number
  }
  const longKeyOf = (id: number): string =>
    allMasks.map((each) => (each === masks ? each[id] | RELATED : each[id])).join()
  entities.updateCounts()
  // Scattered masks are slow to read, and if all are alike the counts say so.
  const areAllAlike = components.every(({ count }) => count === 0 || count === living.length)
  const runs = new Int32Array(areAllAlike ? 2 : living.length)
  let length = 0
  for (let start = 0, end = 0; start < living.length; start = end) {
    const id = living[start]
    end = areAllAlike ? living.length : hasOneMask ? endOfRun(masks, living, start) : start + 1
    if (hasOneMask === false) while (end < living.length && longKeyOf(living[end]) === longKeyOf(id)) end++
    runs[length++] = kindOf(id, hasOneMask ? masks[id] | RELATED : longKeyOf(id))
    if (end - start > 1) runs[length++] = start + 1 - end
  }
  return { kinds, kindRuns: runs.slice(0, length) }
}

/** Where the entities that have the same first mask as the one at `start` end. */
function endOfRun(masks: Int32Array, ids: Int32Array, start: number): number {
  const mask = masks[ids[start]] | RELATED
  let end = start + 1
  while (end < ids.length && (masks[ids[end]] | RELATED) === mask) end++
  return end
}

function restoreKinds({ named, allMasks }: Entities, snapshot: EntitySnapshot, living: Int32Array): void {
  const kinds = snapshot.kinds.map((names) => names.flatMap((name) => named.get(name) ?? []))
  const kindOfEach = decodeRuns(snapshot.kindRuns, 0, living.length)
  const counts = new Int32Array(kinds.length)
  for (let index = 0; index < kindOfEach.length; index++) counts[kindOfEach[index]]++
  if (counts.reduce((sum, count) => sum + count, 0) !== living.length)
    throw new RangeError('its entities do not add up')
  for (const [kind, components] of kinds.entries()) for (const declared of components) declared.count += counts[kind]
  for (const masks of allMasks) {
    const bitsIn = (components: Declared[]): number =>
      components.reduce(
        (bits, each) => (each.masks === masks ? bits | each.bit : bits),
        masks === allMasks[0] ? ALIVE : 0,
      )
    const bits = Int32Array.from(kinds, bitsIn)
    for (let index = 0; index < living.length; index++) masks[living[index]] = bits[kindOfEach[index]]
  }
}

function restoreRelations({ relations, masks, ids }: Entities, saved: EntitySnapshot['relations']): void {
  for (const relation of relations) {
    relation.clear()
    const { fields, links } = Object.hasOwn(saved, relation.name)
      ? saved[relation.name]
      : { fields: [] as string[], links: [] }
    const places = relation.fields.map(({ name }) => fields.indexOf(name))
    for (let row = 0; row < links.length; row += 2 + fields.length) {
      const [subject, target] = [links[row], links[row + 1]]
      if (!(ids.alive[subject] && ids.alive[target])) throw new RangeError('a relation has no entity')
      const values = places.map((place) => (place < 0 ? undefined : links[row + 2 + place]))
      relation.link(subject, target, values)
      masks[subject] |= RELATED
      masks[target] |= RELATED
    }
  }
}
