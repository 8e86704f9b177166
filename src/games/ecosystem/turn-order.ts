import { KIND_BITS, KINDS } from './species.ts'
import type { Traits } from './traits.ts'

export const KIND_MASK = KINDS - 1

const SPARE_PLACES = 64

/** The organisms of one initiative, in the order in which they act. */
export class Band {
  size = 0
  ids: Int32Array
  /** Each one's `cell << KIND_BITS | kind` as it was enrolled, so that a plant's turn looks nothing up. */
  roots: Int32Array

  constructor(
    readonly kinds: readonly number[],
    readonly hasAnimals: boolean,
    expected: number,
    old?: Band,
  ) {
    const fits = old && old.ids.length >= expected
    this.ids = fits ? old.ids : new Int32Array(expected + (expected >> 1) + SPARE_PLACES)
    this.roots = fits ? old.roots : new Int32Array(this.ids.length)
  }

  /** A loop over the older members may keep the arrays in locals: growing leaves those as they were. */
  add(id: number, root: number): void {
    if (this.size === this.ids.length) this.grow()
    this.ids[this.size] = id
    this.roots[this.size++] = root
  }

  dropDead(alive: Uint8Array): void {
    this.size = keepLivingPairs(this.ids, this.roots, this.size, alive)
  }

  /** Makes room for this many, and keeps none of its members. */
  reserve(count: number): void {
    if (count <= this.ids.length) return
    this.ids = new Int32Array(count + (count >> 1))
    this.roots = new Int32Array(this.ids.length)
  }

  private grow(): void {
    const { ids, roots } = this
    this.ids = new Int32Array(2 * ids.length)
    this.roots = new Int32Array(2 * ids.length)
    this.ids.set(ids)
    this.roots.set(roots)
  }
}

/** Closes up two lists over the dead, with no branch for the processor to mispredict. */
function keepLivingPairs(ids: Int32Array, roots: Int32Array, size: number, alive: Uint8Array): number {
  let kept = 0
  for (let place = 0; place < size % 4; place++) {
    ids[kept] = ids[place]
    roots[kept] = roots[place]
    kept += alive[ids[kept]]
  }
  for (let place = size % 4; place < size; place += 4) {
    const afterFirst = kept + alive[ids[place]]
    const afterSecond = afterFirst + alive[ids[place + 1]]
    const afterThird = afterSecond + alive[ids[place + 2]]
    const afterFourth = afterThird + alive[ids[place + 3]]
    copyFour(ids, place, kept, afterFirst, afterSecond, afterThird)
    copyFour(roots, place, kept, afterFirst, afterSecond, afterThird)
    kept = afterFourth
  }
  return kept
}

/** Moves four neighbours to these places. It reads them all first, so that no read waits for a write. */
function copyFour(list: Int32Array, from: number, first: number, second: number, third: number, fourth: number): void {
  const a = list[from]
  const b = list[from + 1]
  const c = list[from + 2]
  const d = list[from + 3]
  list[first] = a
  list[second] = b
  list[third] = c
  list[fourth] = d
}

/** The order of a turn by age: the organisms sorted into bands, which last from turn to turn. */
export class TurnOrder {
  /** Those who have died in this turn are still in their bands. */
  readonly listsTheDead: boolean = true
  /** Highest initiative first. */
  readonly bands: Band[]
  /** The bands down to the last that has animals. */
  readonly early: Band[]
  /** The bands after those, which have only plants. */
  readonly late: Band[]
  /** How many are listed, by kind. */
  readonly listed = new Int32Array(KINDS)
  size = 0
  /** How many of those listed stand on no cell. */
  offBoard = 0
  /** Some organism is of no species, or has no cell of its own. */
  hasMisfits = false
  private readonly bandOfKind: Band[]

  /** It takes over the memory of the `old` one, so that undo leaves no garbage. */
  constructor({ species, initiative, isAnimal }: Traits, expected: Int32Array, old?: TurnOrder) {
    const kinds = species.map((_, index) => index + 1)
    const levels = [...new Set(kinds.map((kind) => initiative[kind]))].sort((a, b) => b - a)
    const bands = levels.map((level, index) => {
      const members = kinds.filter((kind) => initiative[kind] === level)
      const hasAnimals = members.some((kind) => isAnimal[kind] === 1)
      return new Band(
        members,
        hasAnimals,
        members.reduce((total, kind) => total + expected[kind], 0),
        old?.bands[index],
      )
    })
    this.bands = bands
    this.bandOfKind = [bands[0], ...kinds.map((kind) => bands[levels.indexOf(initiative[kind])])]
    this.early = bands.slice(0, bands.findLastIndex((band) => band.hasAnimals) + 1)
    this.late = bands.slice(this.early.length)
  }

  add(id: number, kind: number, cell: number): void {
    this.bandOfKind[kind].add(id, (cell << KIND_BITS) | kind)
    this.listed[kind]++
    this.size++
  }

  /** Brings a band up to date, just before it acts. With `leavesOutIdle`, plants that can do nothing may be left out. */
  gather(band: Band, _tick: number, _leavesOutIdle: boolean): Band {
    return band
  }

  /** How many tries to spread a band's members have between them. */
  triesOf(band: Band, spreadTries: Int32Array): number {
    return band.kinds.reduce((total, kind) => total + this.listed[kind] * spreadTries[kind], 0)
  }

  /** `counts` are the living by kind. */
  dropDead(alive: Uint8Array, counts: Int32Array): void {
    this.size = 0
    for (const band of this.bands) {
      if (band.kinds.some((kind) => counts[kind] !== this.listed[kind])) band.dropDead(alive)
      this.size += band.size
    }
    this.listed.set(counts)
  }
}
