import { atPlace, InputError } from '../../engine/errors.ts'
import { unpackInPieces } from '../../engine/persistence/compression.ts'
import { pluralize, quote } from '../../engine/text/wording.ts'
import type { TileText } from '../tile-map/outline.ts'
import {
  BYTES_PER_TILE,
  checkTileCount,
  LARGEST_ID,
  notATileId,
  readIdList,
  type TileSorter,
} from '../tile-map/tile-ids.ts'
import type { Element } from './element.ts'

/** The kind of each of the `count` tiles of a layer or chunk. `data` says how they are encoded. */
export async function readTiles(block: Element, data: Element, count: number, sorter: TileSorter): Promise<Uint8Array> {
  const tiles = withoutComments(block.tiles ?? { text: '', placeOf: block.place })
  const encoding = data.attributes.encoding?.toLowerCase() ?? ''
  const kinds = new Uint8Array(count)
  let found: number
  if (encoding === 'csv') found = readIdList(tiles, kinds, sorter)
  else if (encoding === '') found = readElements(tiles, kinds, sorter)
  else if (encoding === 'base64') {
    const unpack = await unpackerFor(data)
    found = atPlace(block.place, () => readBytes(unpack(fromBase64(tiles.text), count * BYTES_PER_TILE), kinds, sorter))
  } else throw new InputError(`Unknown encoding ${quote(encoding)}. Tiled writes csv or base64.`, data.place())
  atPlace(block.place, () => checkTileCount(found, count))
  return kinds
}

/** Blanks them out, so that all else keeps its place. */
function withoutComments(tiles: TileText): TileText {
  if (!tiles.text.includes('<')) return tiles
  const comments = /<!--[\s\S]*?(?:-->|$)|<!\[CDATA\[|\]\]>/g
  return { ...tiles, text: tiles.text.replace(comments, (comment) => ' '.repeat(comment.length)) }
}

function readElements({ text, placeOf }: TileText, kinds: Uint8Array, sorter: TileSorter): number {
  let found = 0
  for (const match of text.matchAll(/<tile\b(?:\s+gid\s*=\s*["']([^"'<]*))?/g)) {
    const id = match[1] ?? '0'
    if (!/^\d+$/.test(id) || Number(id) > LARGEST_ID) throw notATileId(id, placeOf(match.index))
    kinds[found++] = sorter.kindOf(Number(id))
  }
  return found
}

function readBytes(bytes: Uint8Array, kinds: Uint8Array, sorter: TileSorter): number {
  if (bytes.length % BYTES_PER_TILE !== 0) throw new InputError('The tile data is damaged or cut short.')
  const ids = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const found = bytes.length / BYTES_PER_TILE
  for (let tile = 0, end = Math.min(found, kinds.length); tile < end; tile++) {
    kinds[tile] = sorter.kindOf(ids.getInt32(tile * BYTES_PER_TILE, true))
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
  if (compression === 'gzip' || compression === 'zlib') return inflate
  if (compression !== 'zstd') {
    throw new InputError(`Unknown compression ${quote(compression)}. Tiled writes gzip, zlib or zstd.`, data.place())
  }
  const decoder = new (await import('zstddec')).ZSTDDecoder()
  await decoder.init()
  return (packed, size) => {
    // The decoder writes no more than `size`, and answers every fault, a wrong checksum included, with no bytes.
    const bytes = decoder.decode(packed, size)
    if (bytes.length > 0) return bytes
    throw new InputError(`The zstd data is damaged or cut short, or ${passesLimit(size)}.`)
  }
}

function inflate(packed: Uint8Array, size: number): Uint8Array {
  const whole = new Uint8Array(size)
  const found = unpackInPieces(packed, (piece, offset) => {
    if (offset + piece.length > size) throw new InputError(`The data ${passesLimit(size)}.`)
    whole.set(piece, offset)
  })
  return whole.subarray(0, found)
}

function passesLimit(size: number): string {
  return `unpacks to more than the limit of ${pluralize(size, 'byte')} that its width and height set`
}
