import { atPlace, InputError } from '../../engine/errors.ts'
import { unpack } from '../../engine/persistence/compression.ts'
import { countOf, formatCount, quote } from '../../engine/text/wording.ts'
import type { Element, TileText } from './element.ts'

/** The top four bits of an id flip and turn its tile. */
export const TILE_ID_MASK = 0x0fffffff
export const BYTES_PER_TILE = 4
const LARGEST_ID = 0xffffffff
const [SPACE, COMMA, POINT, ZERO] = [' ', ',', '.', '0'].map((character) => character.charCodeAt(0))

/** Which of the `count` cells of a layer or chunk hold a tile. `data` says how they are encoded. */
export async function readTiles(block: Element, data: Element, count: number): Promise<Uint8Array> {
  const tiles = withoutComments(block.tiles ?? { text: '', placeOf: block.place })
  const encoding = data.attributes.encoding?.toLowerCase() ?? ''
  const filled = new Uint8Array(count)
  let found: number
  if (encoding === 'csv') found = readList(tiles, filled)
  else if (encoding === '') found = readElements(tiles, filled)
  else if (encoding === 'base64') {
    const unpackBytes = await unpackerFor(data)
    found = atPlace(block.place, () => readBytes(unpackBytes(fromBase64(tiles.text), count * BYTES_PER_TILE), filled))
  } else throw new InputError(`Unknown encoding ${quote(encoding)}. Tiled writes csv or base64.`, data.place())
  if (found === count) return filled
  const reason = `The data holds ${countOf(found, 'tile')}, but its width and height call for ${formatCount(count)}.`
  throw new InputError(reason, block.place())
}

/** Blanks them out, so that all else keeps its place. */
function withoutComments(tiles: TileText): TileText {
  const comments = /<!--[\s\S]*?(?:-->|$)|<!\[CDATA\[|\]\]>/g
  return { ...tiles, text: tiles.text.replace(comments, (comment) => ' '.repeat(comment.length)) }
}

function readList({ text, placeOf }: TileText, filled: Uint8Array): number {
  let found = 0
  let isAfterNumber = false
  for (let at = 0; at < text.length; ) {
    const code = text.charCodeAt(at)
    if (code <= SPACE || (code === COMMA && isAfterNumber)) {
      if (code === COMMA) isAfterNumber = false
      at++
      continue
    }
    const start = at
    let id = 0
    for (let digit = code - ZERO; digit >= 0 && digit <= 9; digit = text.charCodeAt(++at) - ZERO) id = id * 10 + digit
    // A script that keeps its tiles as floats writes 7.0 for 7.
    if (at > start && text.charCodeAt(at) === POINT) for (at++; text.charCodeAt(at) === ZERO; ) at++
    const next = text.charCodeAt(at)
    if (at === start || id > LARGEST_ID || (next > SPACE && next !== COMMA)) {
      throw notATileId(text.slice(start, start + 20).split(/[,\n]/)[0], placeOf(start))
    }
    if (id & TILE_ID_MASK) filled[found] = 1
    found++
    isAfterNumber = true
  }
  return found
}

function readElements({ text, placeOf }: TileText, filled: Uint8Array): number {
  let found = 0
  for (const match of text.matchAll(/<tile\b(?:\s+gid\s*=\s*["']([^"'<]*))?/g)) {
    const id = match[1] ?? '0'
    if (!/^\d+$/.test(id) || Number(id) > LARGEST_ID) throw notATileId(id, placeOf(match.index))
    if (Number(id) & TILE_ID_MASK) filled[found] = 1
    found++
  }
  return found
}

function notATileId(text: string, place: InputError['place']): InputError {
  return new InputError(`Expected a tile id from 0 to ${LARGEST_ID}, not ${quote(text)}.`, place)
}

function readBytes(bytes: Uint8Array, filled: Uint8Array): number {
  if (bytes.length % BYTES_PER_TILE !== 0) throw new InputError('The tile data is damaged or cut short.')
  const ids = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const found = bytes.length / BYTES_PER_TILE
  for (let tile = 0; tile < Math.min(found, filled.length); tile++) {
    if (ids.getUint32(tile * BYTES_PER_TILE, true) & TILE_ID_MASK) filled[tile] = 1
  }
  return found
}

function fromBase64(text: string): Uint8Array {
  let binary: string
  try {
    // A JSON writer may escape any character, and Tiled escapes each slash.
    binary = atob(text.includes('\\') ? JSON.parse(`"${text}"`) : text)
  } catch {
    throw new InputError('The tile data is not valid base64.')
  }
  const bytes = new Uint8Array(binary.length)
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index)
  return bytes
}

async function unpackerFor(data: Element): Promise<(packed: Uint8Array, size: number) => Uint8Array> {
  const compression = data.attributes.compression?.toLowerCase() ?? ''
  if (compression === '') return (bytes) => bytes
  if (compression === 'gzip' || compression === 'zlib') return (packed, size) => unpack(packed, limitTo(size))
  if (compression !== 'zstd') {
    throw new InputError(`Unknown compression ${quote(compression)}. Tiled writes gzip, zlib or zstd.`, data.place())
  }
  const { unpackZstd } = await import('../zstd/unpack.ts')
  return (packed, size) => unpackZstd(packed, limitTo(size))
}

function limitTo(size: number): (bytes: number) => void {
  return (bytes) => {
    if (bytes <= size) return
    const limit = countOf(size, 'byte')
    throw new InputError(`The data unpacks to more than the limit of ${limit} that its width and height set.`)
  }
}
