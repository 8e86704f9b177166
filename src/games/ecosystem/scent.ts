import type { Board } from './board.ts'
import { mapDistances } from './distance-map.ts'
import { EDGE } from './species.ts'
import type { KindSet } from './traits.ts'

/** Set in every cell that a search has reached, beside the directions that lead there. */
const REACHED = 0x100
const MAX_RING = 24
/** A map covers about this many cells in the time that a search takes over one. */
const CELLS_MAPPED_PER_SEARCHED = 16

/**
 * Tells an animal which way the nearest of some species lay when the turn began. Nothing blocks a scent.
 * Each animal searches outward for itself, until that has cost as much as mapping the whole board for all of them.
 */
export class Scent {
  /** The steps to what the last `follow` found. */
  distance = 0
  private readonly kinds: Uint8Array
  private readonly marks: Uint16Array
  private readonly queue: Int32Array
  private readonly maps = new Map<KindSet, Uint16Array>()
  private readonly spareMaps: Uint16Array[] = []
  private rings: Ring[] | undefined = undefined
  private followed: readonly KindSet[] = []
  private cellsSearched = 0

  constructor(private readonly board: Board) {
    this.kinds = new Uint8Array(board.kinds.length)
    this.marks = new Uint16Array(board.kinds.length)
    this.queue = new Int32Array(board.kinds.length)
  }

  /** Notes where everything stands. Only these sets of species can be followed until the next call. */
  take(followed: readonly KindSet[]): void {
    this.followed = followed
    if (followed.length === 0) return
    this.kinds.set(this.board.kinds)
    this.spareMaps.push(...this.maps.values())
    this.maps.clear()
    this.cellsSearched = 0
  }

  /** The set of directions that lead a step nearer, or 0 if there is nothing within `sight` steps (0 is any number). */
  follow(from: number, wanted: KindSet, sight: number): number {
    if (!this.followed.includes(wanted)) return 0
    // A map would show an animal that seeks its own kind only itself.
    const suitsMap = sight === 0 && wanted[this.kinds[from]] === 0
    if (suitsMap && this.cellsSearched > this.kinds.length / CELLS_MAPPED_PER_SEARCHED)
      return this.readMap(from, wanted)
    return this.lookRound(from, wanted, sight)
  }

  /** Away from the edges every search takes the same course, so it need not be worked out again. */
  private lookRound(from: number, wanted: KindSet, sight: number): number {
    const { board, kinds } = this
    const reach = Math.min(MAX_RING, board.stepsToEdge(from))
    if (sight > reach || reach === 0) return this.search(from, wanted, sight)
    this.rings ??= ringsOf(board.stepsFrom(from), Math.min(MAX_RING, (board.width - 1) >> 1))
    for (let distance = 1; distance <= reach; distance++) {
      const { offsets, ways } = this.rings[distance]
      let found = 0
      for (let place = 0; place < offsets.length; place++) {
        if (wanted[kinds[from + offsets[place]]] === 1) found |= ways[place]
      }
      // A cell of a ring costs about a quarter of a searched one.
      if (sight === 0) this.cellsSearched += offsets.length >> 2
      this.distance = distance
      if (found !== 0 || distance === sight) return found
    }
    return this.search(from, wanted, sight)
  }

  private search(from: number, wanted: KindSet, sight: number): number {
    const { board, kinds, marks, queue } = this
    let found = 0
    let start = 0
    let end = 1
    let distance = 0
    queue[0] = from
    marks[from] = REACHED
    while (found === 0 && start < end && (sight === 0 || distance < sight)) {
      distance++
      const ringStart = end
      for (; start < ringStart; start++) {
        const cell = queue[start]
        const steps = board.stepsFrom(cell)
        for (let direction = 0; direction < steps.length; direction++) {
          const next = cell + steps[direction]
          if (marks[next] >= REACHED || kinds[next] === EDGE) continue
          if (marks[next] === 0) queue[end++] = next
          marks[next] |= cell === from ? 1 << direction : marks[cell] - REACHED
        }
      }
      for (let place = ringStart; place < end; place++) {
        const cell = queue[place]
        if (wanted[kinds[cell]] === 1) found |= marks[cell]
        marks[cell] += REACHED
      }
    }
    for (let place = 0; place < end; place++) marks[queue[place]] = 0
    if (sight === 0) this.cellsSearched += end
    this.distance = distance
    return found
  }

  private readMap(from: number, wanted: KindSet): number {
    const map = this.maps.get(wanted) ?? this.drawMap(wanted)
    const steps = this.board.stepsFrom(from)
    let nearer = 0
    for (let direction = 0; direction < steps.length; direction++) {
      if (map[from + steps[direction]] < map[from]) nearer |= 1 << direction
    }
    this.distance = map[from]
    return nearer
  }

  private drawMap(wanted: KindSet): Uint16Array {
    const map = this.spareMaps.pop() ?? new Uint16Array(this.kinds.length)
    mapDistances(map, this.board, this.kinds, wanted)
    this.maps.set(wanted, map)
    return map
  }
}

/** The cells at one distance from any cell that is at least that far from every edge. */
interface Ring {
  offsets: Int32Array
  /** For each, the set of directions in which a shortest way to it may begin. */
  ways: Uint8Array
}

/** The rings from distance 0 to `radius`, which must be less than half the board's width. */
function ringsOf(steps: Int32Array, radius: number): Ring[] {
  const rings = [new Map([[0, 0]])]
  for (let distance = 1; distance <= radius; distance++) {
    const ring = new Map<number, number>()
    for (const from of rings[distance - 1].keys()) {
      steps.forEach((step, direction) => {
        const to = from + step
        if (rings[distance - 1].has(to) || rings[distance - 2]?.has(to)) return
        // Moves can be made in any order, so a way may begin as it ends.
        ring.set(to, (ring.get(to) ?? 0) | (1 << direction))
      })
    }
    rings.push(ring)
  }
  return rings.map((ring) => ({ offsets: Int32Array.from(ring.keys()), ways: Uint8Array.from(ring.values()) }))
}
