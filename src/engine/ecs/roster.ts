import { clearAt } from './columns.ts'
import { IdAllocator } from './id-allocator.ts'
import { isUnbrokenRun } from './id-runs.ts'

/** A place after every real one. */
export const NOWHERE = 0x7fffffff
/** Closing up the order costs a pass over it, so a few gaps are let be. */
const GAPS_ALLOWED = 1024

/** Who is alive, and in what order they were born. */
export class Roster {
  /** 1 for each living entity's id. */
  readonly alive: Uint8Array
  /** Each id's index in `order`. */
  readonly place: Int32Array
  readonly ids: IdAllocator
  end = 1
  count = 0
  private readonly births: Int32Array
  /** The dead who are still in `births`. Each would wait for memory twice, and a loop over all of them waits less. */
  private readonly unstruck: Int32Array
  private unstruckCount = 0

  constructor(readonly capacity: number) {
    this.alive = new Uint8Array(capacity + 1)
    // A step starts with the order no longer than the capacity, and can bear no more than that again.
    this.births = new Int32Array(2 * capacity + 2)
    this.unstruck = new Int32Array(capacity + 1)
    this.place = new Int32Array(capacity + 1)
    this.place[0] = NOWHERE
    this.ids = new IdAllocator(capacity)
  }

  /** Ids in order of birth, from place 1 up to `end`, with a 0 for each that has died. */
  get order(): Int32Array {
    if (this.unstruckCount > 0) this.strike(this.unstruck.subarray(0, this.unstruckCount))
    return this.births
  }

  get hasManyGaps(): boolean {
    return this.end > this.capacity || this.end - this.count > GAPS_ALLOWED + (this.count >> 1)
  }

  add(id: number): void {
    this.alive[id] = 1
    this.place[id] = this.end
    this.births[this.end++] = id
    this.count++
  }

  remove(id: number): void {
    this.alive[id] = 0
    this.unstruck[this.unstruckCount++] = id
    this.count--
    this.ids.giveBack(id)
  }

  /** Frees the ids of the dead, and lists them in ascending order, in an array that the next call reuses. */
  reclaim(): Int32Array {
    const dead = this.ids.reclaim()
    // The same dead, in an order that is quicker to look up.
    if (this.unstruckCount > 0) this.strike(dead)
    return dead
  }

  closeGaps(): void {
    const { order, place, end } = this
    let kept = 1
    for (let index = 1; index < end; index++) {
      const id = order[index]
      if (id === 0) continue
      place[id] = kept
      order[kept++] = id
    }
    order.fill(0, kept, end)
    this.end = kept
  }

  /** The living, oldest first, in an array of their own. */
  list(): Int32Array {
    const { order, end, count } = this
    if (end === count + 1) return order.slice(1, end)
    const living = new Int32Array(count)
    for (let index = 1, listed = 0; index < end; index++) if (order[index] !== 0) living[listed++] = order[index]
    return living
  }

  /** Forgets everybody, and lets these live instead, oldest first. */
  replace(living: Int32Array): void {
    const { alive, order, place } = this
    alive.fill(0, 0, this.ids.highest + 1)
    order.fill(0, living.length, this.end)
    order.set(living, 1)
    this.ids.clear()
    if (living[0] === 1 && isUnbrokenRun(living)) {
      alive.fill(1, 1, living.length + 1)
      place.set(living, 1)
      this.ids.takeUpTo(living.length)
    } else {
      for (let index = 0; index < living.length; index++) {
        alive[living[index]] = 1
        place[living[index]] = index + 1
        this.ids.takeOne(living[index])
      }
    }
    this.count = living.length
    this.end = living.length + 1
  }

  private strike(dead: Int32Array): void {
    const { place, unstruck: places } = this
    this.unstruckCount = 0
    for (let index = 0; index < dead.length; index++) places[index] = place[dead[index]]
    clearAt(this.births, places.subarray(0, dead.length))
  }
}

/** Copies the living among the first `count` of `ids` to the front of `into`, and returns how many there are. */
export function keepLiving(ids: Int32Array, count: number, alive: Uint8Array, into: Int32Array): number {
  let kept = 0
  let index = 0
  for (; index < count % 4; index++) {
    const id = ids[index]
    into[kept] = id
    kept += alive[id]
  }
  // With no branch, which a processor could not predict here, and four at a time, for the reason that `clearAt` gives.
  for (; index < count; index += 4) {
    const first = ids[index]
    const second = ids[index + 1]
    const third = ids[index + 2]
    const fourth = ids[index + 3]
    const afterFirst = kept + alive[first]
    const afterSecond = afterFirst + alive[second]
    const afterThird = afterSecond + alive[third]
    const afterFourth = afterThird + alive[fourth]
    into[kept] = first
    into[afterFirst] = second
    into[afterSecond] = third
    into[afterThird] = fourth
    kept = afterFourth
  }
  return kept
}

/**
 * Brings a list of ids, oldest first, up to date with those that have `changed`: it writes the ones that `belong`
 * to `into`, which may be `ids` itself and must have room for both, and returns how many there are.
 */
export function reconcile(
  { place }: Roster,
  ids: Int32Array,
  count: number,
  changed: readonly number[],
  belongs: (id: number) => boolean,
  into: Int32Array,
): number {
  let kept = 0
  for (let index = 0; index < count; index++) if (belongs(ids[index])) into[kept++] = ids[index]

  const isListed = (id: number): boolean => {
    let [low, high] = [0, kept]
    while (low < high) {
      const middle = (low + high) >> 1
      if (place[into[middle]] < place[id]) low = middle + 1
      else high = middle
    }
    return low < kept && into[low] === id
  }
  const gained = changed
    .filter((id) => belongs(id) && !isListed(id))
    .sort((one, other) => place[one] - place[other])
    .filter((id, index, sorted) => id !== sorted[index - 1])

  let old = kept - 1
  for (let next = gained.length - 1; next >= 0; next--) {
    for (; old >= 0 && place[into[old]] > place[gained[next]]; old--) into[old + next + 1] = into[old]
    into[old + next + 1] = gained[next]
  }
  return kept + gained.length
}
