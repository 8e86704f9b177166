// Finite state entropy tables, as RFC 8878 defines them in section 4.1.
import { type Bits, damaged, highestBit } from './bits.ts'

/** The symbol that a state stands for. The next state is `base` plus a number `bits` long from the stream. */
export interface State {
  symbol: number
  bits: number
  base: number
}

/** Marks a symbol that is rarer than one in the table's size. It takes one state. */
export const RARE = -1

/** Reads how many states each symbol takes. */
export function readShares(stream: Bits, symbols: number, maxSizeLog: number): number[] {
  const sizeLog = stream.read(4) + 5
  if (sizeLog > maxSizeLog) throw damaged()
  const shares: number[] = []
  for (let left = 1 << sizeLog; left > 0; ) {
    // Small values are written one bit shorter.
    const width = highestBit(left + 1)
    const shortValues = (2 << width) - 2 - left
    let value = stream.read(width)
    if (value >= shortValues && stream.read(1)) value += (1 << width) - shortValues
    const share = value - 1
    shares.push(share)
    left -= Math.abs(share)
    for (let zeros = share === 0 ? 3 : 0; zeros === 3 && shares.length <= symbols; ) {
      zeros = stream.read(2)
      shares.push(...Array(zeros).fill(0))
    }
    if (shares.length > symbols) throw damaged()
  }
  stream.take(0)
  return shares
}

export function buildTable(shares: readonly number[]): State[] {
  const size = shares.reduce((total, share) => total + Math.abs(share), 0)
  const symbols = Array<number>(size)
  let firstRare = size
  shares.forEach((share, symbol) => {
    if (share === RARE) symbols[--firstRare] = symbol
  })
  let state = 0
  shares.forEach((share, symbol) => {
    for (let placed = 0; placed < share; placed++) {
      symbols[state] = symbol
      do state = (state + (size >> 1) + (size >> 3) + 3) % size
      while (state >= firstRare)
    }
  })
  const nextRanks = shares.map(Math.abs)
  return symbols.map((symbol) => {
    const rank = nextRanks[symbol]++
    const bits = highestBit(size) - highestBit(rank)
    return { symbol, bits, base: (rank << bits) - size }
  })
}
