import { ALIVE, Declared, PREFAB, type Term } from './components.ts'
import type { EntityIds } from './entity-ids.ts'

const ALL_BITS = -1
const MAX_BUFFERS = 3

/** A query's terms, sorted into those that an entity must have, must lack, and must have one of. */
export type Terms<Part = Term> = Record<'all' | 'none' | 'any', Part[]>

/** Tests an entity against a query's terms. Removed entities and prefabs never match. */
export class Matcher {
  // Bits of the first mask, which decide most queries alone.
  readonly all: number
  readonly none: number
  readonly any: number
  /** Tests the terms that are not in the first mask, if there are any. */
  readonly testRest: ((id: number) => boolean) | undefined

  constructor(
    private readonly masks: Int32Array,
    readonly terms: Terms,
  ) {
    const bitOf = (term: Term): number => (term instanceof Declared ? term.firstBit : 0)
    const bitsOf = (list: Term[]): number => list.reduce((bits, term) => bits | bitOf(term), 0)
    const [all, none] = [terms.all, terms.none].map((list) => list.filter((term) => bitOf(term) === 0))
    const any = terms.any.every(bitOf) ? [] : terms.any
    this.all = bitsOf(terms.all) | ALIVE
    this.none = bitsOf(terms.none) | PREFAB
    this.any = any.length > 0 ? ALIVE : bitsOf(terms.any) || ALIVE
    const testRest = (id: number): boolean => {
      const has = (term: Term): boolean => term.has(id)
      return all.every(has) && !none.some(has) && (any.length === 0 || any.some(has))
    }
    this.testRest = all.length + none.length + any.length > 0 ? testRest : undefined
  }

  test(id: number): boolean {
    const mask = this.masks[id]
    if ((mask & this.all) !== this.all || (mask & this.none) !== 0 || (mask & this.any) === 0) return false
    return this.testRest === undefined || this.testRest(id)
  }
}

/** The entities that match one query, oldest first. Changes are only noted, and applied together by `update`. */
export class QueryCache {
  ids = new Int32Array(0)
  count = 0
  /** The world's `edits` at the last update, or -1 while the world is not telling it of changes. */
  edits = -1
  /** How many ids its updates have looked at since anybody last read it. */
  upkeep = 0
  /** A listed entity may have been removed. */
  hasRemovals = false
  /** Component bits of the entities spawned since the last update. If a required bit is missing, none can match. */
  spawnedBits = ALL_BITS
  /** The place in the order of spawning from which entities are yet to be looked at. */
  private seenEnd = 0
  /** Older entities that have gained or lost one of the query's components. */
  private changed: number[] = []
  /** The copies that `copyToBuffer` reuses, and how many of them the latest system has had. */
  private readonly buffers: Int32Array[] = []
  private buffersUsed = 0
  private bufferSystem = -1

  constructor(
    private readonly entityIds: EntityIds,
    readonly matcher: Matcher,
  ) {}

  noteChange(id: number, bit: number): void {
    if (this.entityIds.place[id] < this.seenEnd) this.changed.push(id)
    else this.spawnedBits |= bit
  }

  /** `presentBits` are those that any entity has. */
  update(edits: number, presentBits: number): void {
    const { entityIds, matcher } = this
    if (this.changed.length > 0) this.applyChanges()
    else if (this.hasRemovals) {
      this.upkeep += this.count
      this.count = keepLiving(this.ids, this.count, entityIds.alive)
    }
    if ((this.spawnedBits & presentBits & matcher.all) === matcher.all) this.addSpawned()
    this.hasRemovals = false
    this.spawnedBits = 0
    this.seenEnd = entityIds.end
    this.edits = edits
  }

  /** To be called when the order of spawning has closed its gaps, just after an update. */
  followOrder(): void {
    this.seenEnd = this.entityIds.end
  }

  /** Empties it, so that the next update looks at every entity. */
  invalidate(): void {
    this.count = this.seenEnd = this.upkeep = this.changed.length = 0
    this.edits = -1
    this.hasRemovals = false
    this.spawnedBits = ALL_BITS
  }

  /** Callers get a copy, which they may sort. The first few in each system reuse the memory of the last system's. */
  copyToBuffer(system: number): Int32Array {
    const { ids, count, buffers } = this
    if (this.bufferSystem !== system) this.buffersUsed = 0
    this.bufferSystem = system
    if (this.buffersUsed === MAX_BUFFERS) return ids.slice(0, count)
    const index = this.buffersUsed++
    if (buffers[index]?.length !== count) {
      const old = buffers[index]?.buffer
      buffers[index] = new Int32Array(old?.byteLength >= 4 * count ? old : new ArrayBuffer(ids.byteLength), 0, count)
    }
    buffers[index].set(ids.subarray(0, count))
    return buffers[index]
  }

  private reserve(length: number): void {
    if (length <= this.ids.length) return
    const ids = new Int32Array(length + (length >> 1))
    ids.set(this.ids.subarray(0, this.count))
    this.ids = ids
  }

  private addSpawned(): void {
    const { order, place, end } = this.entityIds
    const { matcher } = this
    this.upkeep += end - this.seenEnd
    this.reserve(this.count + end - this.seenEnd)
    const { ids } = this
    for (let index = this.seenEnd; index < end; index++) {
      const id = order[index]
      if (matcher.test(id) && place[id] === index) ids[this.count++] = id
    }
  }

  private applyChanges(): void {
    const { matcher, changed } = this
    const { order, place } = this.entityIds
    this.upkeep += this.count + changed.length
    const gained = Int32Array.from(changed.filter((id) => matcher.test(id)).map((id) => place[id])).sort()
    changed.length = 0
    this.reserve(this.count + gained.length)
    const { ids, count } = this
    // The two lists are merged from their ends, leaving out repeats and those that no longer match.
    const end = count + gained.length
    let start = end
    for (let old = count - 1, next = gained.length - 1; old >= 0 || next >= 0; ) {
      if (old >= 0 && !matcher.test(ids[old])) old--
      else {
        const id = next < 0 || (old >= 0 && place[ids[old]] >= gained[next]) ? ids[old--] : order[gained[next--]]
        if (start === end || ids[start] !== id) ids[--start] = id
      }
    }
    ids.copyWithin(0, start, end)
    this.count = end - start
  }
}

/** Moves the living among the first `count` of `ids` to the front, and returns how many there are. */
function keepLiving(ids: Int32Array, count: number, alive: Uint8Array): number {
  let kept = 0
  let index = 0
  for (; index < count % 4; index++) {
    const id = ids[index]
    ids[kept] = id
    kept += alive[id]
  }
  // With no branch, which the processor would mispredict, and four at a time, for the reason that `clearAt` gives.
  for (; index < count; index += 4) {
    const first = ids[index]
    const second = ids[index + 1]
    const third = ids[index + 2]
    const fourth = ids[index + 3]
    const afterFirst = kept + alive[first]
    const afterSecond = afterFirst + alive[second]
    const afterThird = afterSecond + alive[third]
    const afterFourth = afterThird + alive[fourth]
    ids[kept] = first
    ids[afterFirst] = second
    ids[afterSecond] = third
    ids[afterThird] = fourth
    kept = afterFourth
  }
  return kept
}
