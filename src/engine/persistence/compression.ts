import { Gunzip, Unzlib } from 'fflate'
import { InputError } from '../errors.ts'
import { checkUnpackedSize, MEGABYTE } from '../limits.ts'
import { adler32, crc32 } from './checksums.ts'

/** Deflate expands about a thousandfold at most, so a piece this small cannot take much memory unchecked. */
const PIECE_BYTES = 8192
/** Anything larger is measured first and then unpacked again, so that a bomb is refused before it takes memory. */
const MAX_UNMEASURED_BYTES = 32 * MEGABYTE
const GZIP_FIRST_BYTE = 0x1f

/** Unpacks one gzip or zlib stream, and stops as soon as it passes the limit. */
export function unpack(packed: Uint8Array, checkSize: (bytes: number) => void = checkUnpackedSize): Uint8Array {
  const whole = inflateWithin(packed, checkSize)
  // The library skips checksums, and damaged data often inflates to something else of the right size.
  if (!matchesTrailer(packed, whole)) throw damaged()
  return whole
}

function matchesTrailer(packed: Uint8Array, whole: Uint8Array): boolean {
  const end = packed.length
  if (end < 8) return false
  const view = new DataView(packed.buffer, packed.byteOffset, end)
  if (packed[0] !== GZIP_FIRST_BYTE) return view.getUint32(end - 4) === adler32(whole)
  return view.getUint32(end - 4, true) === whole.length && view.getUint32(end - 8, true) === crc32(whole)
}

function inflateWithin(packed: Uint8Array, checkSize: (bytes: number) => void): Uint8Array {
  const pieces: Uint8Array[] = []
  let size = 0
  inflate(packed, (piece) => {
    size += piece.length
    checkSize(size)
    if (size <= MAX_UNMEASURED_BYTES) pieces.push(piece)
  })
  if (size <= MAX_UNMEASURED_BYTES) return joinBytes(pieces)
  const whole = new Uint8Array(size)
  let offset = 0
  inflate(packed, (piece) => {
    whole.set(piece, offset)
    offset += piece.length
  })
  return whole
}

function inflate(packed: Uint8Array, onPiece: (piece: Uint8Array) => void): void {
  let finished = false
  const Stream = packed[0] === GZIP_FIRST_BYTE ? Gunzip : Unzlib
  const stream = new Stream((piece, isLast) => {
    onPiece(piece)
    finished = isLast
  })
  try {
    for (let offset = 0; offset < packed.length; offset += PIECE_BYTES) {
      stream.push(packed.subarray(offset, offset + PIECE_BYTES), offset + PIECE_BYTES >= packed.length)
    }
  } catch (error) {
    if (error instanceof InputError) throw error
    finished = false
  }
  if (!finished) throw damaged()
}

function damaged(): InputError {
  return new InputError('The compressed data is damaged or cut short.')
}

export function joinBytes(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((total, piece) => total + piece.length, 0))
  let offset = 0
  for (const piece of pieces) {
    whole.set(piece, offset)
    offset += piece.length
  }
  return whole
}
