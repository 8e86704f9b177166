import { InputError } from '../../engine/errors.ts'
import { formatCount, pluralize, quote } from '../../engine/text/wording.ts'
import type { Point } from './board.ts'
import type { TileText } from './outline.ts'

/** The top four bits of an id flip and turn its tile. */
export const TILE_ID_MASK = 0x0fffffff
export const BYTES_PER_TILE = 4
export const LARGEST_ID = 0xffffffff
const [SPACE, COMMA, POINT, ZERO] = [0x20, 0x2c, 0x2e, 0x30]
const UNSORTED = 255
const IDS_IN_TABLE = 4096
const MOST_IDS_REMEMBERED = 65_536

/** Up to this many ids in a layer each have a kind of their own. Later ones share a kind with those that act alike. */
const MOST_OWN_KINDS = 128

export interface Tile {
  id: number
  /** What its class, its properties or its collision shape make of it. */
  thing?: number
  /** Only a collision shape makes it a wall. */
  isByShape?: boolean
  /** The cells that it blocks as a wall, from its own, if that is not just its own. */
  covers?: Point[]
}

/** Sorts a layer's tiles into kinds as they are decoded, so that a tile takes one byte. An empty cell is of kind 0. */
export class TileSorter {
  /** The first tile of each kind. */
  readonly tiles: Tile[] = [{ id: 0 }]
  /** The ids that were met, with their kinds. */
  readonly ids = new Map<number, number>()
  private readonly sharedKinds = new Map<string, number>()
  private readonly table = new Uint8Array(IDS_IN_TABLE).fill(UNSORTED, 1)

  constructor(
    private readonly describe: (id: number) => Tile,
    private readonly isListed?: (id: number) => boolean,
  ) {}

  kindOf(idWithFlips: number): number {
    const id = idWithFlips & TILE_ID_MASK
    const kind = id < IDS_IN_TABLE ? this.table[id] : UNSORTED
    return kind === UNSORTED ? (this.ids.get(id) ?? this.meet(id)) : kind
  }

  private meet(id: number): number {
    const tile = this.describe(id)
    const key = JSON.stringify([tile.thing, tile.isByShape, tile.covers, this.isListed?.(id)])
    const shared = this.tiles.length > MOST_OWN_KINDS ? this.sharedKinds.get(key) : undefined
    const kind = shared ?? this.tiles.push(tile) - 1
    if (kind === UNSORTED)
      throw new InputError(`A layer is over the limit of ${UNSORTED - MOST_OWN_KINDS} shapes of tile.`)
    this.sharedKinds.set(key, kind)
    if (this.ids.size < MOST_IDS_REMEMBERED) this.ids.set(id, kind)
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

/** Whether a tile is in a list such as `1,4-9`. */
export function readTileList(text: string): (id: number) => boolean {
  const ranges = (text.replace(/ *- */g, '-').match(/[^\s,[\]]+/g) ?? ['']).map((part) => {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? []
    if (Number(first) <= Number(last)) return [Number(first), Number(last)]
    throw new InputError(`wallTiles must be "all" or tile numbers such as 1,4-9, not ${quote(text)}.`)
  })
  return (tile) => ranges.some(([first, last]) => tile >= first && tile <= last)
}

/** Numbers as `wallTiles` takes them. */
export function writeTileList(tiles: Iterable<number>): string {
  const all = new Set(tiles)
  const sorted = [...all].sort((one, other) => one - other)
  const [firsts, lasts] = [-1, 1].map((step) => sorted.filter((tile) => !all.has(tile + step)))
  return firsts.map((first, index) => (first === lasts[index] ? first : `${first}-${lasts[index]}`)).join(',')
}
