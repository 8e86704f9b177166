import type { Matcher } from './matcher.ts'
import { keepLiving, type Roster, reconcile } from './roster.ts'

const ALL_BITS = -1

/** What a selection needs to know of its world's entities. */
export interface SelectionHost {
  roster: Roster
  /** Rises with each birth, death and change of components. */
  edits: number
  /** Rises whenever a system or a step ends, after which no loop is still going through a list. */
  epoch: number
}

/** The entities that match one query, oldest first. It catches up with the world when it is next read. */
export class Selection {
  /** One of its entities may have died. */
  hasLosses = false
  /** Every component that those born since it caught up have had. If one that it needs is missing, none matches. */
  newbornBits = ALL_BITS
  /** It has been read since the world last settled. */
  isUsed = false
  /** The world is telling it of changes. */
  isActive = false
  /** The world's `edits` when it last caught up. */
  seenEdits = -1
  private ids = new Int32Array(0)
  private count = 0
  /** Those born from this place on are yet to be looked at. */
  private seenEnd = 1
  private changed: number[] = []
  private matches: Matches | undefined = undefined
  private buffer: Int32Array | undefined = undefined
  private lentIn = -1

  constructor(
    readonly host: SelectionHost,
    readonly matcher: Matcher,
    /** A short list that holds all who match, if one is at hand. */
    private readonly findFew: () => number[] | undefined,
  ) {}

  readonly includes = (id: number): boolean => this.host.roster.alive[id] === 1 && this.matcher.test(id)

  get size(): number {
    return this.count
  }

  asArray(): readonly number[] {
    this.matches ??= new Matches(this, this.ids, this.count)
    return this.matches
  }

  isCurrent(matches: readonly number[]): boolean {
    return matches === this.matches
  }

  asBuffer(): Int32Array {
    this.lentIn = this.host.epoch
    this.buffer ??= this.ids.subarray(0, this.count)
    return this.buffer
  }

  noteChange(id: number, bit: number): void {
    if (this.host.roster.place[id] < this.seenEnd) this.changed.push(id)
    else this.newbornBits |= bit
  }

  catchUp(): void {
    const { roster, edits, epoch } = this.host
    const few = this.seenEdits === -1 && this.findFew()
    if (few) {
      this.changed = few
      this.seenEnd = roster.end
    }
    const { ids, count, changed } = this
    if (this.hasLosses || changed.length > 0) {
      // A loop may still be going through the list that was lent.
      if (this.lentIn === epoch || count + changed.length > ids.length)
        this.ids = new Int32Array(count + (count >> 1) + changed.length)
      this.count =
        changed.length > 0
          ? reconcile(roster, ids, count, changed, this.includes, this.ids)
          : keepLiving(ids, count, roster.alive, this.ids)
      if (changed.length > 0 || this.count !== count || this.ids !== ids) this.matches = this.buffer = undefined
      this.hasLosses = false
      changed.length = 0
      if (this.ids !== ids) this.lentIn = -1
    }
    const { required } = this.matcher
    if ((this.newbornBits & required) === required) this.addNewborn()
    this.newbornBits = 0
    this.seenEnd = roster.end
    this.seenEdits = edits
  }

  /** The roster has closed its gaps, just after this caught up. */
  followRoster(): void {
    this.seenEnd = this.host.roster.end
  }

  /** Forgets everything, to be worked out afresh if it is ever read again. */
  deactivate(keepsRoom = false): void {
    this.isActive = this.hasLosses = false
    if (!keepsRoom || this.lentIn === this.host.epoch) this.ids = new Int32Array(0)
    this.matches = this.buffer = undefined
    this.count = this.changed.length = 0
    this.seenEnd = 1
    this.seenEdits = -1
    this.newbornBits = ALL_BITS
  }

  private addNewborn(): void {
    const { order, end } = this.host.roster
    const most = this.count + end - this.seenEnd
    if (most > this.ids.length) {
      const ids = new Int32Array(most + (this.count >> 1))
      ids.set(this.ids.subarray(0, this.count))
      this.ids = ids
    }
    const count = this.matcher.collect(order, this.seenEnd, end, this.ids, this.count)
    if (count !== this.count) this.matches = this.buffer = undefined
    this.count = count
  }
}

/** An ordinary array of ids, whose `for...of` passes over those that have stopped matching since it was made. */
class Matches extends Array<number> {
  readonly #selection: Selection

  static override get [Symbol.species](): ArrayConstructor {
    return Array
  }

  constructor(selection: Selection, ids: Int32Array, count: number) {
    super(count)
    for (let index = 0; index < count; index++) this[index] = ids[index]
    this.#selection = selection
  }

  override [Symbol.iterator](): ArrayIterator<number> {
    const selection = this.#selection
    return new MatchIterator(this, selection, selection.isCurrent(this) ? selection.seenEdits : -1) as never
  }
}

class MatchIterator {
  private index = 0
  private readonly host: SelectionHost

  constructor(
    private readonly ids: number[],
    private readonly selection: Selection,
    /** While the world's `edits` is this, every id matches. */
    private readonly edits: number,
  ) {
    this.host = selection.host
  }

  next(): IteratorResult<number> {
    const { ids } = this
    let { index } = this
    if (this.host.edits !== this.edits) while (index < ids.length && !this.selection.includes(ids[index])) index++
    this.index = index + 1
    // One object literal, which the compiler can then do without.
    const done = index >= ids.length
    return { done, value: done ? 0 : ids[index] } as IteratorResult<number>
  }

  [Symbol.iterator](): this {
    return this
  }
}
