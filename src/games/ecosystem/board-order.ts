// The key `order=board`: organisms of one initiative act by their place on the board, which keeps memory in order.
import type { Board } from './board.ts'
import { EDGE, EMPTY, KIND_BITS, KINDS } from './species.ts'
import type { Traits } from './traits.ts'
import { type Band, KIND_MASK, TurnOrder } from './turn-order.ts'

const EACH_BYTE = 0x01010101
const LOW_BITS = 0x7f * EACH_BYTE
/** Multiplying by this gathers the low bits of a word's four bytes into its top four bits. */
const GATHER = 0x10204080

/**
 * Keeps no lists from turn to turn. A band is read off the board just before it acts: only its own members bear its
 * species, so those on the board then are those that began the turn and are still alive.
 */
export class BoardOrder extends TurnOrder {
  override readonly listsTheDead = false
  private readonly words: Int32Array
  // Sets of cells, with a bit for each.
  private readonly chosen: Int32Array
  private readonly free: Int32Array
  private readonly besideFree: Int32Array

  constructor(
    private readonly traits: Traits,
    private readonly board: Board,
    private readonly counts: Int32Array,
    old?: TurnOrder,
  ) {
    super(traits, new Int32Array(KINDS), old)
    const length = board.kinds.buffer.byteLength >> 5
    this.words = new Int32Array(board.kinds.buffer)
    this.chosen = new Int32Array(length)
    this.free = new Int32Array(length)
    this.besideFree = new Int32Array(length)
  }

  override add(): void {
    this.size++
  }

  override dropDead(): void {
    this.size = this.counts.reduce((total, count) => total + count, this.offBoard)
  }

  override gather(band: Band, tick: number, leavesOutIdle: boolean): Band {
    const { board, counts, words, chosen } = this
    const { burns, spreadTries } = this.traits
    const present = band.kinds.filter((kind) => counts[kind] > 0)
    const needsRoom = (kind: number): boolean => leavesOutIdle && !band.hasAnimals && burns[kind] === 0
    const sowers = present.filter((kind) => needsRoom(kind) && spreadTries[kind] > 0)
    chosen.fill(0)
    for (const kind of sowers) addCellsOf(kind, words, chosen)
    // A plant with no free cell beside it has nothing to do, and on a full board that is most of them.
    if (sowers.length > 0) keepShared(chosen, this.cellsBesideFree())
    for (const kind of present) if (!needsRoom(kind)) addCellsOf(kind, words, chosen)
    band.reserve(present.reduce((total, kind) => total + counts[kind], 0))
    // The sweep turns round each turn, or crowds would drift against it.
    band.size = listCells(chosen, board, band, tick & 1)
    return band
  }

  override triesOf({ roots, size }: Band, spreadTries: Int32Array): number {
    let tries = 0
    for (let place = 0; place < size; place++) tries += spreadTries[roots[place] & KIND_MASK]
    return tries
  }

  private cellsBesideFree(): Int32Array {
    const { words, free, besideFree, board } = this
    addCellsOf(EMPTY, words, free.fill(0))
    // Beyond an edge that wraps, there may be room.
    if (board.wraps) addCellsOf(EDGE, words, free)
    besideFree.fill(0)
    for (const step of board.plainSteps) addShifted(free, step, besideFree)
    return besideFree
  }
}

/** Four cells at a time, each a byte of a word, and with no branch for the processor to mispredict. */
function addCellsOf(kind: number, words: Int32Array, set: Int32Array): void {
  const pattern = Math.imul(kind, EACH_BYTE)
  const matchesIn = (word: number): number =>
    Math.imul((~((word ^ pattern) + LOW_BITS) >>> 7) & EACH_BYTE, GATHER) >>> 28
  for (let index = 0, at = 0; index < set.length; index++, at += 8) {
    const low =
      matchesIn(words[at]) |
      (matchesIn(words[at + 1]) << 4) |
      (matchesIn(words[at + 2]) << 8) |
      (matchesIn(words[at + 3]) << 12)
    const high =
      matchesIn(words[at + 4]) |
      (matchesIn(words[at + 5]) << 4) |
      (matchesIn(words[at + 6]) << 8) |
      (matchesIn(words[at + 7]) << 12)
    set[index] |= low | (high << 16)
  }
}

/** Adds each cell from which `step` leads to a cell of `from`. */
function addShifted(from: Int32Array, step: number, set: Int32Array): void {
  const words = step >> 5
  const bits = step & 31
  const end = Math.min(set.length, set.length - words)
  for (let index = Math.max(0, -words); index < end; index++) {
    const next = index + words + 1 < from.length ? from[index + words + 1] : 0
    set[index] |= (from[index + words] >>> bits) | ((next << 1) << (31 - bits))
  }
}

function keepShared(set: Int32Array, other: Int32Array): void {
  for (let index = 0; index < set.length; index++) set[index] &= other[index]
}

/** `isRising` is 1 or 0. */
function listCells(set: Int32Array, { kinds, occupants }: Board, { ids, roots }: Band, isRising: number): number {
  let size = 0
  for (let done = 0; done < set.length; done++) {
    const index = isRising === 1 ? done : set.length - 1 - done
    for (let bits = set[index]; bits !== 0; size++) {
      const bit = 31 - Math.clz32(isRising === 1 ? bits & -bits : bits)
      const cell = (index << 5) | bit
      bits ^= 1 << bit
      ids[size] = occupants[cell]
      roots[size] = (cell << KIND_BITS) | kinds[cell]
    }
  }
  return size
}
