import { type DecodedPng, decode } from 'fast-png'
import { InputError } from '../../engine/errors.ts'
import { checkUnpackedSize } from '../../engine/limits.ts'
import { joinBytes, unpackInPieces } from '../../engine/persistence/compression.ts'
import type { GridSize } from '../../engine/space/grid.ts'

export interface Picture extends GridSize {
  /** Writes a row as red, green, blue and opacity, each from 0 to 255. */
  readRow(y: number, colours: Uint8Array): void
}

const SIGNATURE_BYTES = 8
/** Its length, its type and its checksum. */
const CHUNK_FRAME_BYTES = 12
const HEADER_BYTES = 13
const CHANNELS_OF_COLOUR_TYPE = [1, 0, 3, 1, 2, 0, 4]

/** The library sets no limit on what it unpacks, so it gets only the chunks that hold pixels, once they are measured. */
export function readPng(bytes: Uint8Array): Picture {
  const chunks = [...chunksOf(bytes)].filter(({ type }) => /IHDR|PLTE|tRNS|IDAT|IEND/.test(type))
  const [header, ...others] = chunks
  if (header?.type !== 'IHDR' || header.content.length !== HEADER_BYTES) throw damaged()
  if (others.some(({ type }) => type === 'IHDR')) throw damaged()
  const size = packedSize(header.content)
  const data = joinBytes(chunks.filter(({ type }) => type === 'IDAT').map(({ content }) => content))
  const unpacked = unpackInPieces(data, (piece, offset) => {
    if (offset + piece.length > size.most) throw damaged()
  })
  if (unpacked < size.least) throw damaged()
  try {
    const trimmed = joinBytes([bytes.subarray(0, SIGNATURE_BYTES), ...chunks.map(({ whole }) => whole)])
    return toPicture(decode(trimmed, { checkCrc: true }))
  } catch {
    throw damaged()
  }
}

function* chunksOf(bytes: Uint8Array): Generator<{ type: string; content: Uint8Array; whole: Uint8Array }> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  for (let at = SIGNATURE_BYTES, type = ''; type !== 'IEND'; ) {
    const end = at + CHUNK_FRAME_BYTES + (at + 4 <= bytes.length ? view.getUint32(at) : 0)
    if (end > bytes.length) throw damaged()
    type = String.fromCharCode(...bytes.subarray(at + 4, at + 8))
    if (end - at > CHUNK_FRAME_BYTES || type === 'IEND') {
      yield { type, content: bytes.subarray(at + 8, end - 4), whole: bytes.subarray(at, end) }
    }
    at = end
  }
}

/** How many bytes the pixels must unpack to. Each row has one more, and an interlaced picture has more rows. */
function packedSize(header: Uint8Array): { least: number; most: number } {
  const view = new DataView(header.buffer, header.byteOffset, header.length)
  const [width, height] = [view.getUint32(0), view.getUint32(4)]
  const [depth, colourType, , , isInterlaced] = header.subarray(8)
  const least = height * (1 + Math.ceil((width * depth * CHANNELS_OF_COLOUR_TYPE[colourType]) / 8))
  if (!(least > height)) throw damaged()
  checkUnpackedSize(Math.max(least, 4 * width * height))
  if (isInterlaced && depth < 8) {
    throw new InputError('An interlaced PNG of under 8 bits a pixel cannot be read. Save it without interlacing.')
  }
  return { least, most: least + (isInterlaced ? 2 * height + 8 : 0) }
}

function damaged(): InputError {
  return new InputError('The PNG picture is damaged or cut short.')
}

function toPicture({ width, height, depth, channels, data, palette, transparency }: DecodedPng): Picture {
  const largest = 2 ** depth - 1
  const rowLength = depth < 8 ? Math.ceil((width * channels * depth) / 8) : width * channels
  const sample = (y: number, index: number): number => {
    if (depth >= 8) return data[y * rowLength + index]
    const bit = index * depth
    return (data[y * rowLength + (bit >> 3)] >> (8 - depth - (bit & 7))) & largest
  }
  const colourChannels = channels < 3 ? 1 : 3
  const isIndexed = palette !== undefined && channels === 1
  const opacity = (y: number, first: number): number => {
    if (isIndexed) return (palette[sample(y, first)]?.[3] ?? 255) / 255
    if (channels > colourChannels) return sample(y, first + colourChannels) / largest
    return transparency?.every((value, channel) => value === sample(y, first + channel)) ? 0 : 1
  }
  const readRow = (y: number, colours: Uint8Array): void => {
    for (let x = 0; x < width; x++) {
      colours[4 * x + 3] = 255 * opacity(y, x * channels)
      for (let channel = 0; channel < 3; channel++) {
        const value = sample(y, x * channels + (channel % colourChannels))
        colours[4 * x + channel] = isIndexed ? (palette[value]?.[channel] ?? 0) : (value * 255) / largest
      }
    }
  }
  return { width, height, readRow }
}
