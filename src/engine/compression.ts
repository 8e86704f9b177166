import { Decompress } from 'fflate'
import { InputError } from './errors.ts'
import { checkUnpackedSize } from './limits.ts'

/** Deflate expands about a thousandfold at most, so a piece this small cannot take much memory unchecked. */
const PIECE_BYTES = 8192

/** Unpacks gzip, zlib or raw deflate data, and stops as soon as it passes the limit. */
export function unpack(packed: Uint8Array, checkSize: (bytes: number) => void = checkUnpackedSize): Uint8Array {
  const pieces: Uint8Array[] = []
  let size = 0
  let finished = false
  const stream = new Decompress((piece, isLast) => {
    size += piece.length
    checkSize(size)
    pieces.push(piece)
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
  if (!finished) throw new InputError('The compressed data is damaged or cut short.')
  return joinBytes(pieces)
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
