/** Where bitECS records which entities have a component: one bit of one of its mask arrays. */
export interface ComponentBit {
  masks: ArrayLike<number>
  bit: number
}

/** A query's terms, sorted: components that must all be there, that must not, and of which one must. */
export interface Terms<Part = object> {
  all: Part[]
  none: Part[]
  any: Part[]
}

interface MaskTest {
  masks: ArrayLike<number>
  all: number
  none: number
  any: number
}

/** Tests an entity's masks against a query's terms. It does not ask whether the entity is alive. */
export class Matcher {
  /** Every bit that it reads, of whichever mask. A change to any other cannot concern it. */
  readonly bits: number
  /** The bits that it requires in the first mask array, which in most worlds is the only one. */
  readonly required: number
  private readonly first: MaskTest
  private readonly others: MaskTest[]
  private readonly needsAny: boolean

  constructor(terms: Terms<ComponentBit>, firstMasks: Int32Array) {
    const tests = new Map<ArrayLike<number>, MaskTest>([[firstMasks, { masks: firstMasks, all: 0, none: 0, any: 0 }]])
    this.bits = 0
    for (const role of ['all', 'none', 'any'] as const) {
      for (const { masks, bit } of terms[role]) {
        const test = tests.get(masks) ?? { masks, all: 0, none: 0, any: 0 }
        test[role] |= bit
        tests.set(masks, test)
        this.bits |= bit
      }
    }
    ;[this.first, ...this.others] = tests.values()
    this.required = this.first.all
    this.needsAny = terms.any.length > 0
  }

  test(id: number): boolean {
    const { first, others } = this
    const mask = first.masks[id]
    if ((mask & first.all) !== first.all || (mask & first.none) !== 0) return false
    let hasAny = !this.needsAny || (mask & first.any) !== 0
    for (let index = 0; index < others.length; index++) {
      const { masks, all, none, any } = others[index]
      if ((masks[id] & all) !== all || (masks[id] & none) !== 0) return false
      hasAny ||= (masks[id] & any) !== 0
    }
    return hasAny
  }

  /** Appends the matches among `ids[from]` to `ids[to - 1]` to the `count` in `into`, and returns the new count. A 0 is no entity. */
  collect(ids: Int32Array, from: number, to: number, into: Int32Array, count: number): number {
    const { masks, all, none, any } = this.first
    const isSimple = this.others.length === 0
    const { needsAny } = this
    const decisive = all | none
    for (let index = from; index < to; index++) {
      const id = ids[index]
      const mask = masks[id]
      if ((mask & decisive) !== all || id === 0) continue
      if (isSimple ? !needsAny || (mask & any) !== 0 : this.test(id)) into[count++] = id
    }
    return count
  }
}
