const FULL_WORD = -1

/**
 * Hands out the lowest free entity id, so that one tick's newborn lie in order in memory and loops over them miss
 * the cache less. An id that is given back stays taken until `reclaim`. Both sets are bits, which need no sorting.
 */
export class IdAllocator {
  /** No id above this has been handed out. */
  highest = 0
  private readonly taken: Int32Array
  private readonly returned: Int32Array
  private returnedCount = 0
  private firstOpenWord = 0
  private firstReturnedWord: number
  private scratch = new Int32Array(0)

  constructor(private readonly capacity: number) {
    this.taken = new Int32Array((capacity >> 5) + 2)
    this.returned = new Int32Array(this.taken.length)
    this.firstReturnedWord = this.taken.length
    this.clear()
  }

  get waiting(): number {
    return this.returnedCount
  }

  /** A free id, or 0 if there is none. */
  take(): number {
    const { taken } = this
    let word = this.firstOpenWord
    while (taken[word] === FULL_WORD) word++
    const bit = ~taken[word] & (taken[word] + 1)
    const id = (word << 5) | (31 - Math.clz32(bit))
    if (id > this.capacity) return 0
    taken[word] |= bit
    this.firstOpenWord = word
    if (id > this.highest) this.highest = id
    return id
  }

  takeOne(id: number): void {
    this.taken[id >> 5] |= 1 << id
    if (id > this.highest) this.highest = id
  }

  takeUpTo(last: number): void {
    this.taken.fill(FULL_WORD, 0, last >> 5)
    for (let id = last & ~31; id <= last; id++) this.takeOne(id)
  }

  giveBack(id: number): void {
    const word = id >> 5
    this.returned[word] |= 1 << id
    this.returnedCount++
    if (word < this.firstReturnedWord) this.firstReturnedWord = word
  }

  /** Frees the ids given back, and lists them in ascending order, in an array that the next call reuses. */
  reclaim(): Int32Array {
    const { taken, returned, returnedCount } = this
    if (this.scratch.length < returnedCount) this.scratch = new Int32Array(2 * returnedCount)
    const ids = this.scratch
    for (let word = this.firstReturnedWord, count = 0; count < returnedCount; word++) {
      taken[word] &= ~returned[word]
      for (let bits = returned[word]; bits !== 0; bits &= bits - 1)
        ids[count++] = (word << 5) | (31 - Math.clz32(bits & -bits))
      returned[word] = 0
    }
    this.firstOpenWord = Math.min(this.firstOpenWord, this.firstReturnedWord)
    this.firstReturnedWord = taken.length
    this.returnedCount = 0
    return ids.subarray(0, returnedCount)
  }

  clear(): void {
    this.reclaim()
    this.taken.fill(0, 0, (this.highest >> 5) + 1)
    // Entity ids start at 1.
    this.taken[0] = 1
    this.firstOpenWord = this.highest = 0
  }
}
