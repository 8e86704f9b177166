import { decompress } from 'fzstd'
import { Bits, damaged } from './bits.ts'
import { compressedBlockSize } from './block-size.ts'
import { frameChecksum } from './checksum.ts'
import type { State } from './entropy-table.ts'

const MAGIC = 0xfd2fb528
const BLOCK = { raw: 0, run: 1, compressed: 2 }

/**
 * Unpacks one zstd frame, and stops as soon as it passes the limit.
 * The library believes what it reads: a header can make it take gigabytes, and a dozen bytes of copies can keep it busy
 * for half a minute. So the frame is measured first, and the library gets a buffer of exactly that size.
 */
export function unpackZstd(packed: Uint8Array, checkSize: (bytes: number) => void): Uint8Array {
  const { size, checksum } = measureFrame(new Bits(packed), checkSize)
  let whole: Uint8Array
  try {
    whole = decompress(packed, new Uint8Array(size))
  } catch {
    throw damaged()
  }
  if (checksum !== undefined && checksum !== frameChecksum(whole)) throw damaged()
  return whole
}

/** The layout of a frame is in RFC 8878, section 3.1.1. */
function measureFrame(stream: Bits, checkSize: (bytes: number) => void): { size: number; checksum?: number } {
  if (stream.read(32) !== MAGIC) throw damaged()
  const flags = stream.read(8)
  const isSingleSegment = (flags >> 5) & 1
  stream.take(1 - isSingleSegment + [0, 1, 2, 4][flags & 3])
  const sizeBits = [8 * isSingleSegment, 16, 32, 64][flags >> 6]
  const declaredSize = stream.read(sizeBits) + (sizeBits === 16 ? 256 : 0)
  checkSize(declaredSize)

  const tables: State[][] = []
  let size = 0
  for (let isLast = 0; !isLast; ) {
    isLast = stream.read(1)
    const [type, length] = [stream.read(2), stream.read(21)]
    if (type > BLOCK.compressed) throw damaged()
    const block = stream.take(type === BLOCK.run ? 1 : length)
    size += type === BLOCK.compressed ? compressedBlockSize(block, tables) : length
    checkSize(size)
  }
  const checksum = flags & 4 ? stream.read(32) : undefined
  if (stream.remaining !== 0 || (sizeBits > 0 && size !== declaredSize)) throw damaged()
  return { size, checksum }
}
