import { Decompress, decompress } from 'fzstd'
import { joinBytes } from '../../engine/compression.ts'
import { InputError } from '../../engine/errors.ts'

type CheckSize = (bytes: number) => void

// The layout of a frame is in RFC 8878, section 3.1.1.
const MAGIC = 0xfd2fb528
const WINDOW_BYTE = 5
const SMALLEST_WINDOW_LOG = 10
const RUN_BLOCK = 1
/** Encoders write blocks of up to 128 kB. Far more blocks than that calls for can only be meant to waste time. */
const BYTES_PER_BLOCK = 8192
const SPARE_BLOCKS = 64

/** Unpacks one frame of at most `size` bytes. The library allocates whatever a header asks, so that is read first. */
export function unpackZstd(packed: Uint8Array, size: number, checkSize: CheckSize): Uint8Array {
  const { contentSize, length } = readHeader(packed)
  checkSize(contentSize ?? 0)
  checkBlocks(packed, length, size, checkSize)
  if (contentSize === 0) return new Uint8Array()
  try {
    return contentSize ? decompress(packed) : unpackInPieces(packed.slice(), size, checkSize)
  } catch (error) {
    throw error instanceof InputError ? error : damaged()
  }
}

function unpackInPieces(frame: Uint8Array, size: number, checkSize: CheckSize): Uint8Array {
  // No match reaches further back than the whole content, so a larger window would only take memory.
  const windowLog = Math.max(SMALLEST_WINDOW_LOG, Math.ceil(Math.log2(size)))
  frame[WINDOW_BYTE] = Math.min(frame[WINDOW_BYTE], (windowLog - SMALLEST_WINDOW_LOG) << 3)
  const pieces: Uint8Array[] = []
  let unpacked = 0
  new Decompress((piece) => {
    unpacked += piece.length
    checkSize(unpacked)
    pieces.push(piece)
  }).push(frame, true)
  return joinBytes(pieces)
}

function readHeader(packed: Uint8Array): { contentSize: number | undefined; length: number } {
  if (readNumber(packed, 0, 4) !== MAGIC) throw damaged()
  const flags = readNumber(packed, 4, 1)
  const isSingleSegment = (flags >> 5) & 1
  const sizeStart = WINDOW_BYTE + 1 - isSingleSegment + [0, 1, 2, 4][flags & 3]
  const sizeLength = [isSingleSegment, 2, 4, 8][flags >> 6]
  const contentSize = readNumber(packed, sizeStart, sizeLength) + (sizeLength === 2 ? 256 : 0)
  return { contentSize: sizeLength > 0 ? contentSize : undefined, length: sizeStart + sizeLength }
}

/** Makes sure that the blocks end with the data, so that no second frame brings a header of its own. */
function checkBlocks(packed: Uint8Array, start: number, size: number, checkSize: CheckSize): void {
  let at = start
  let leastUnpacked = 0
  for (let blocks = 0, isLast = 0; !isLast; blocks++) {
    if (blocks > SPARE_BLOCKS + size / BYTES_PER_BLOCK) checkSize(Infinity)
    const header = readNumber(packed, at, 3)
    const [type, length] = [(header >> 1) & 3, header >> 3]
    isLast = header & 1
    if (type <= RUN_BLOCK) leastUnpacked += length
    checkSize(leastUnpacked)
    at += 3 + (type === RUN_BLOCK ? 1 : length)
  }
  const checksumLength = packed[4] & 4
  if (at + checksumLength !== packed.length) throw damaged()
}

function readNumber(bytes: Uint8Array, start: number, length: number): number {
  if (start + length > bytes.length) throw damaged()
  return bytes.subarray(start, start + length).reduceRight((high, byte) => high * 256 + byte, 0)
}

function damaged(): InputError {
  return new InputError('The zstd data is damaged or cut short.')
}
