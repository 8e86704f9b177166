import { InputError } from '../engine/errors.ts'
import { formatCount, pluralize, quote } from '../engine/text/wording.ts'
import type { TileText } from './outline.ts'

/** The top four bits of an id flip and turn its tile. */
export const TILE_ID_MASK = 0x0fffffff
export const BYTES_PER_TILE = 4
export const LARGEST_ID = 0xffffffff
const [SPACE, COMMA, POINT, ZERO] = [0x20, 0x2c, 0x2e, 0x30]
const UNSORTED = 255
const IDS_IN_TABLE = 4096
const MOST_IDS_REMEMBERED = 65_536

/** Sorts a layer's tiles into kinds as they are decoded, so that a tile takes one byte. An empty cell is of kind 0. */
export class TileSorter {
  /** The ids that were met, with their kinds. */
  readonly met = new Map<number, number>()
  readonly kindsMet = new Set<number>()
  private readonly table = new Uint8Array(IDS_IN_TABLE).fill(UNSORTED, 1)

  constructor(private readonly sort: (id: number) => number) {}

  kindOf(idWithFlips: number): number {
    const id = idWithFlips & TILE_ID_MASK
    const kind = id < IDS_IN_TABLE ? this.table[id] : UNSORTED
    return kind === UNSORTED ? (this.met.get(id) ?? this.meet(id)) : kind
  }

  private meet(id: number): number {
    const kind = this.sort(id)
    this.kindsMet.add(kind)
    if (this.met.size < MOST_IDS_REMEMBERED) this.met.set(id, kind)
    if (id < IDS_IN_TABLE) this.table[id] = kind
    return kind
  }
}

/** Reads ids that commas or spaces part, and gives how many there are. */
export function readIdList({ text, placeOf }: TileText, kinds: Uint8Array, sorter: TileSorter): number {
  const { length } = text
  let found = 0
  let isAfterNumber = false
  for (let at = 0; at < length; ) {
    const code = text.charCodeAt(at)
    if (code <= SPACE || (code === COMMA && isAfterNumber)) {
      if (code === COMMA) isAfterNumber = false
      at++
      continue
    }
    const start = at
    let id = 0
    let next = code
    while (next >= ZERO && next <= ZERO + 9) {
      id = id * 10 + (next - ZERO)
      next = ++at < length ? text.charCodeAt(at) : SPACE
    }
    // A script that keeps its tiles as floats writes 7.0 for 7.
    if (next === POINT && at > start) {
      do next = ++at < length ? text.charCodeAt(at) : SPACE
      while (next === ZERO)
    }
    isAfterNumber = next !== COMMA
    if (at === start || id > LARGEST_ID || (isAfterNumber && next > SPACE)) {
      throw notATileId(text.slice(start, start + 20).split(/[,\n]/)[0], placeOf(start))
    }
    kinds[found++] = sorter.kindOf(id)
    at++
  }
  return found
}

export function notATileId(text: string, place: InputError['place']): InputError {
  return new InputError(`Expected a tile id from 0 to ${LARGEST_ID}, not ${quote(text)}.`, place)
}

export function checkTileCount(found: number, wanted: number): void {
  if (found === wanted) return
  throw new InputError(
    `The data holds ${pluralize(found, 'tile')}, but its width and height call for ${formatCount(wanted)}.`,
  )
}
