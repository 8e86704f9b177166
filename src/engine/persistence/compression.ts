import adler32 from 'adler-32'
import crc32 from 'crc-32'
import { Gunzip, Unzlib } from 'fflate'
import { InputError } from '../errors.ts'
import { checkUnpackedSize, MEGABYTE } from '../limits.ts'

/** Deflate expands about a thousandfold at most, so a piece this small cannot take much memory unchecked. */
const PIECE_BYTES = 8192
/** Anything larger is measured first and then unpacked again, so that a bomb is refused before it takes memory. */
const MAX_UNMEASURED_BYTES = 32 * MEGABYTE
const GZIP_FIRST_BYTE = 0x1f

/** Unpacks one gzip or zlib stream of unknown size, and stops as soon as it passes the limit. */
export function unpack(packed: Uint8Array, checkSize: (bytes: number) => void = checkUnpackedSize): Uint8Array {
  const pieces: Uint8Array[] = []
  const size = unpackInPieces(packed, (piece, offset) => {
    checkSize(offset + piece.length)
    if (offset + piece.length <= MAX_UNMEASURED_BYTES) pieces.push(piece)
  })
  if (size <= MAX_UNMEASURED_BYTES) return joinBytes(pieces)
  const whole = new Uint8Array(size)
  unpackInPieces(packed, (piece, offset) => whole.set(piece, offset))
  return whole
}

/** Hands over the data as it is unpacked, and gives its size. `onPiece` stops it by throwing an `InputError`. */
export function unpackInPieces(packed: Uint8Array, onPiece: (piece: Uint8Array, offset: number) => void): number {
  const isGzip = packed[0] === GZIP_FIRST_BYTE
  let [size, checksum, isFinished] = [0, isGzip ? 0 : 1, false]
  const stream = new (isGzip ? Gunzip : Unzlib)((piece, isLast) => {
    onPiece(piece, size)
    size += piece.length
    // The inflater skips checksums, and damaged data often inflates to something else of the right size.
    checksum = (isGzip ? crc32 : adler32).buf(piece, checksum)
    isFinished = isLast
  })
  try {
    for (let offset = 0; offset < packed.length; offset += PIECE_BYTES) {
      stream.push(packed.subarray(offset, offset + PIECE_BYTES), offset + PIECE_BYTES >= packed.length)
    }
  } catch (error) {
    throw error instanceof InputError ? error : damaged()
  }
  if (!isFinished || packed.length < 8) throw damaged()
  const trailer = new DataView(packed.buffer, packed.byteOffset + packed.length - 8, 8)
  const isSound = isGzip
    ? trailer.getInt32(0, true) === checksum && trailer.getUint32(4, true) === size
    : trailer.getInt32(4) === checksum
  if (!isSound) throw damaged()
  return size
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
