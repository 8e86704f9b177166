// The key `order=board`: organisms of one initiative act by their place on the board, which keeps memory in order.
import type { Board } from './board.ts'
import { KIND_BITS, KINDS } from './species.ts'
import type { Traits } from './traits.ts'
import { type Band, KIND_MASK, TurnOrder } from './turn-order.ts'

const EACH_BYTE = 0x01010101
/** Adding 1 to `EMPTY` or to `EDGE` leaves these bits clear. Beyond an edge that wraps, there may be room. */
const HELD_BITS = (KIND_MASK - 1) * EACH_BYTE
const LOW_BITS = 0x7f * EACH_BYTE

/**
 * Keeps no lists from turn to turn. A band is read off the board just before it acts: only its own members bear its
 * species, so those on the board then are those that began the turn and are still alive.
 */
export class BoardOrder extends TurnOrder {
  override readonly listsTheDead = false
  private readonly words: DataView
  /** By kind, 1 if it is listed wherever it stands, and 1 if it is listed beside a free cell. */
  private readonly isAlwaysListed = new Uint8Array(KINDS)
  private readonly isListedBesideRoom = new Uint8Array(KINDS)

  constructor(
    private readonly traits: Traits,
    private readonly board: Board,
    private readonly counts: Int32Array,
    old?: TurnOrder,
  ) {
    super(traits, new Int32Array(KINDS), old)
    this.words = new DataView(board.kinds.buffer)
  }

  override add(): void {
    this.size++
  }

  override dropDead(): void {
    this.size = this.counts.reduce((total, count) => total + count, this.offBoard)
  }

  override gather(band: Band, tick: number, leavesOutIdle: boolean): Band {
    const { board, counts, isAlwaysListed, isListedBesideRoom } = this
    const { burns, spreadTries } = this.traits
    const members = band.kinds.reduce((total, kind) => total + counts[kind], 0)
    band.size = 0
    if (members === 0) return band
    const hasOnlyPlants = leavesOutIdle && !band.hasAnimals
    isAlwaysListed.fill(0)
    isListedBesideRoom.fill(0)
    for (const kind of band.kinds) {
      isAlwaysListed[kind] = Number(!hasOnlyPlants || burns[kind] === 1)
      isListedBesideRoom[kind] = isAlwaysListed[kind] | Number(spreadTries[kind] > 0)
    }
    band.reserve(members + 1)
    band.size = hasOnlyPlants ? this.listBesideRoom(band.roots) : listMembers(board.kinds, isAlwaysListed, band.roots)
    // The sweep turns round each turn, or crowds would drift against it.
    if (tick % 2 === 0) band.roots.subarray(0, band.size).reverse()
    findOccupants(band, board.occupants)
    return band
  }

  override triesOf({ roots, size }: Band, spreadTries: Int32Array): number {
    let tries = 0
    for (let place = 0; place < size; place++) tries += spreadTries[roots[place] & KIND_MASK]
    return tries
  }

  /** A plant with no free cell beside it has nothing to do, and on a full board that is most of them. */
  private listBesideRoom(roots: Int32Array): number {
    const { words, isAlwaysListed, isListedBesideRoom, board } = this
    const steps = board.plainSteps
    const [first, end] = [board.cellAt(0, 0), board.cellAt(board.width, board.height - 1)]
    const hasBurners = isAlwaysListed.includes(1)
    let size = 0
    // Four cells at a time, each a byte of a word.
    for (let cell = first; cell < end; cell += 4) {
      let hemmedIn = -1
      for (let direction = 0; direction < steps.length; direction++)
        hemmedIn &= ((words.getInt32(cell + steps[direction], true) + EACH_BYTE) & HELD_BITS) + LOW_BITS
      const hasRoom = (~hemmedIn >>> 7) & EACH_BYTE
      if (hasRoom === 0 && hasBurners === false) continue
      const kinds = words.getInt32(cell, true)
      for (let byte = 0; byte < 4; byte++) {
        const kind = (kinds >> (8 * byte)) & KIND_MASK
        roots[size] = ((cell + byte) << KIND_BITS) | kind
        size += isAlwaysListed[kind] | (isListedBesideRoom[kind] & (hasRoom >> (8 * byte)))
      }
    }
    return size
  }
}

/** With no branch, which the processor would mispredict. */
function listMembers(kinds: Uint8Array, isMember: Uint8Array, roots: Int32Array): number {
  let size = 0
  for (let cell = 0; cell < kinds.length; cell++) {
    const kind = kinds[cell]
    roots[size] = (cell << KIND_BITS) | kind
    size += isMember[kind]
  }
  return size
}

function findOccupants({ ids, roots, size }: Band, occupants: Int32Array): void {
  for (let place = 0; place < size; place++) ids[place] = occupants[roots[place] >> KIND_BITS]
}
