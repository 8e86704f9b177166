/** The `place` of an id that is not alive. It comes after every real one. */
export const NOWHERE = 0x3fffffff
const FULL_WORD = -1
/** Closing the gaps in `order` costs a pass over it, so this many are tolerated, and two more for each entity. */
const GAPS_ALLOWED = 1024
/** Few worlds use their room, and reserving megabytes for each would set off the garbage collector. */
const FIRST_ROOM = 16_384

/**
 * Which entity ids are alive, and the order in which they were spawned.
 *
 * A new entity takes the lowest free id, so the set of living ids decides every later id, and entities spawned
 * together lie together in memory. A removed entity's id stays taken until `freeRemoved`.
 */
export class EntityIds {
  /** 1 for each living entity's id. */
  readonly alive: Uint8Array
  /** Ids in the order of their spawning, up to `end`. An entry is a gap unless its id's `place` points back at it. */
  order: Int32Array
  /** Each id's index in `order`. */
  place: Int32Array
  end = 0
  /** How many entries of `order` are gaps. */
  private gaps = 0
  /** No id above this has been handed out. */
  highest = 0
  /** How many ids are removed but not yet free. */
  removedCount = 0
  /** A bit for each id. */
  private readonly taken: Int32Array
  private readonly removed: Int32Array
  private firstOpenWord = 0
  private firstRemovedWord: number
  private removedList = new Int32Array(0)

  constructor(readonly capacity: number) {
    this.alive = new Uint8Array(capacity + 1)
    // A step starts with no more entries than `hasManyGaps` allows, and can add one for each id.
    this.order = new Int32Array(Math.min(2 * capacity + 1, 4 * FIRST_ROOM + GAPS_ALLOWED))
    this.place = new Int32Array(Math.min(capacity, FIRST_ROOM) + 1)
    this.taken = new Int32Array((capacity >> 5) + 2)
    this.removed = new Int32Array(this.taken.length)
    this.firstRemovedWord = this.taken.length
    // Ids start at 1.
    this.taken[0] = 1
    this.place[0] = NOWHERE
  }

  get count(): number {
    return this.end - this.gaps
  }

  get hasManyGaps(): boolean {
    return this.end > this.capacity || this.gaps > GAPS_ALLOWED + 2 * this.count
  }

  /** Returns the new id, or 0 if none is free. */
  add(): number {
    const { taken } = this
    let word = this.firstOpenWord
    let bits = taken[word]
    while (bits === FULL_WORD) {
      bits = taken[++word]
      this.firstOpenWord = word
    }
    const bit = ~bits & ((bits + 1) | 0)
    const id = (word << 5) | (31 - Math.clz32(bit))
    if (id > this.highest) {
      if (id > this.capacity) return 0
      this.raiseHighest(id)
    }
    taken[word] = bits | bit
    this.alive[id] = 1
    const { end } = this
    this.place[id] = end
    this.order[end] = id
    this.end = end + 1
    return id
  }

  remove(id: number): void {
    this.alive[id] = 0
    this.place[id] = NOWHERE
    this.gaps++
    this.noteRemoved(id)
  }

  /** The removed ids in ascending order, in an array that the next call reuses. */
  listRemoved(): Int32Array {
    const { removed, removedCount } = this
    if (this.removedList.length < removedCount) this.removedList = new Int32Array(2 * removedCount)
    const ids = this.removedList
    for (let word = this.firstRemovedWord, count = 0; count < removedCount; word++) {
      for (let bits = removed[word]; bits !== 0; bits &= bits - 1)
        ids[count++] = (word << 5) | (31 - Math.clz32(bits & -bits))
    }
    return ids.subarray(0, removedCount)
  }

  /** Lets the removed ids be used again, and lists them. */
  freeRemoved(): Int32Array {
    const { taken, removed, firstRemovedWord } = this
    const ids = this.listRemoved()
    for (let word = firstRemovedWord, last = ids[ids.length - 1] >> 5; word <= last; word++) {
      taken[word] &= ~removed[word]
      removed[word] = 0
    }
    this.firstOpenWord = Math.min(this.firstOpenWord, firstRemovedWord)
    this.firstRemovedWord = taken.length
    this.removedCount = 0
    return ids
  }

  closeGaps(): void {
    const { order, place, end } = this
    let kept = 0
    for (let index = 0; index < end; index++) {
      const id = order[index]
      if (place[id] !== index) continue
      place[id] = kept
      order[kept++] = id
    }
    this.end = kept
    this.gaps = 0
  }

  /** The living, oldest first, in a new array. */
  list(): Int32Array {
    const { order, place, end, count } = this
    if (end === count) return order.slice(0, end)
    const living = new Int32Array(count)
    for (let index = 0, listed = 0; listed < count; index++) {
      living[listed] = order[index]
      listed += Number(place[order[index]] === index)
    }
    return living
  }

  /** Replaces everything. It throws if an id is out of range or repeated, since the lists may come from a file. */
  reset(living: Int32Array, removed: Int32Array, highest: number): void {
    if (highest > this.capacity) throw new RangeError('it has more entities than its world has room for')
    this.raiseHighest(Math.max(highest, this.highest))
    const { alive, place, taken } = this
    if (this.removedCount > 0) this.freeRemoved()
    alive.fill(0, 0, this.highest + 1)
    place.fill(NOWHERE, 0, this.highest + 1)
    taken.fill(0, 0, (this.highest >> 5) + 1)
    taken[0] = 1
    this.firstOpenWord = 0
    this.highest = highest
    this.end = living.length
    this.gaps = 0
    this.order.set(living)
    for (const id of removed) {
      this.take(id)
      this.noteRemoved(id)
    }
    for (let index = 0; index < living.length; index++) {
      const id = living[index]
      this.take(id)
      alive[id] = 1
      place[id] = index
    }
  }

  private raiseHighest(id: number): void {
    this.highest = id
    if (id < this.place.length) return
    const { order, place, capacity } = this
    this.order = new Int32Array(Math.max(order.length, 2 * capacity + 1))
    this.place = new Int32Array(capacity + 1)
    this.order.set(order)
    this.place.set(place)
  }

  private take(id: number): void {
    const { taken } = this
    if (id < 1 || id > this.highest || taken[id >> 5] & (1 << id)) throw new RangeError('an entity id is wrong')
    taken[id >> 5] |= 1 << id
  }

  private noteRemoved(id: number): void {
    const word = id >> 5
    this.removed[word] |= 1 << id
    this.removedCount++
    if (word < this.firstRemovedWord) this.firstRemovedWord = word
  }
}
