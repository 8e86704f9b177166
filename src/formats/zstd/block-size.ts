// A compressed block is literal bytes and a list of copies: RFC 8878, section 3.1.1.3. The numbers here are its own.
import { Bits, damaged, highestBit } from './bits.ts'
import { buildTable, RARE, readShares, type State } from './entropy-table.ts'

const MAX_BLOCK_BYTES = 131_072
const MODE = { predefined: 0, oneSymbol: 1, described: 2 }

const repeat = (count: number, value: number): number[] => Array(count).fill(value)
const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, step) => from + step)

interface Code {
  /** For each symbol, how many bits follow it, and the number to which they are added. */
  extraBits: number[]
  bases: number[]
  predefined: State[]
  maxSizeLog: number
}

function defineCode(least: number, extraBits: number[], shares: number[], maxSizeLog: number): Code {
  const bases = [least]
  for (const bits of extraBits) bases.push(bases[bases.length - 1] + 2 ** bits)
  return { extraBits, bases, predefined: buildTable(shares), maxSizeLog }
}

/** How many literals come before a copy, how far back it reaches, and how long it is. */
const CODES = [
  defineCode(
    0,
    [...repeat(16, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, ...range(6, 16)],
    [4, 3, ...repeat(11, 2), 1, 1, 1, ...repeat(9, 2), 3, 2, ...repeat(5, 1), ...repeat(4, RARE)],
    9,
  ),
  defineCode(1, range(0, 31), [...repeat(6, 1), 2, 2, 2, ...repeat(15, 1), ...repeat(5, RARE)], 8),
  defineCode(
    3,
    [...repeat(32, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, ...range(7, 16)],
    [1, 4, 3, ...repeat(6, 2), ...repeat(37, 1), ...repeat(7, RARE)],
    9,
  ),
]
const [LITERALS, OFFSET, COPY] = [0, 1, 2]

/** The bytes that a compressed block unpacks to. `tables` are those of the block before, and are updated. */
export function compressedBlockSize(block: Uint8Array, tables: State[][]): number {
  const stream = new Bits(block)
  const literals = skipLiterals(stream)
  let copies = stream.read(8)
  if (copies === 0) return literals
  if (copies === 255) copies = stream.read(16) + 0x7f00
  else if (copies >= 128) copies = ((copies - 128) << 8) + stream.read(8)
  const modes = stream.read(8)
  CODES.forEach((code, index) => {
    tables[index] = readTable(stream, code, (modes >> (6 - 2 * index)) & 3, tables[index])
  })
  return literals + copiedBytes(stream.take(), tables, copies, literals)
}

function skipLiterals(stream: Bits): number {
  const type = stream.read(2)
  const isCompressed = type >= 2
  const width = isCompressed ? [10, 10, 14, 18][stream.read(2)] : stream.read(1) ? [12, 20][stream.read(1)] : 5
  const count = stream.read(width)
  if (count > MAX_BLOCK_BYTES) throw damaged()
  stream.take(isCompressed ? stream.read(width) : [count, 1][type])
  return count
}

function readTable(stream: Bits, code: Code, mode: number, previous: State[] | undefined): State[] {
  if (mode === MODE.predefined) return code.predefined
  if (mode === MODE.described) return buildTable(readShares(stream, code.extraBits.length, code.maxSizeLog))
  const table = mode === MODE.oneSymbol ? [{ symbol: stream.read(8), bits: 0, base: 0 }] : previous
  if (!table || table[0].symbol >= code.extraBits.length) throw damaged()
  return table
}

function copiedBytes(bytes: Uint8Array, tables: State[][], copies: number, literals: number): number {
  // It is read from its end, which the highest set bit marks.
  const stream = new Bits(bytes)
  if (!bytes.at(-1)) throw damaged()
  stream.position = 8 * (bytes.length - 1) + highestBit(bytes[bytes.length - 1])
  const states = tables.map((table) => table[stream.readBackwards(highestBit(table.length))])
  const readValue = (code: number): number => {
    const { symbol } = states[code]
    return CODES[code].bases[symbol] + stream.readBackwards(CODES[code].extraBits[symbol])
  }
  let [copied, literalsUsed] = [0, 0]
  for (let left = copies - 1; left >= 0; left--) {
    readValue(OFFSET)
    copied += readValue(COPY)
    literalsUsed += readValue(LITERALS)
    if (literalsUsed > literals || literals + copied > MAX_BLOCK_BYTES) throw damaged()
    if (left === 0) break
    for (const code of [LITERALS, COPY, OFFSET]) {
      states[code] = tables[code][states[code].base + stream.readBackwards(states[code].bits)]
    }
  }
  if (stream.position !== 0) throw damaged()
  return copied
}
