/** Codes whole numbers in close to the fewest bits, by learning what is likely in each of any number of contexts. */
export type Coder = (context: string, value: number) => number

/** Codes one bit, which is 1 with this chance in 4096. A decoder ignores the bit given, and returns the one read. */
type BitCoder = (chance: number, bit: number) => number

const CHANCE_BITS = 12
const CERTAIN = 1 << CHANCE_BITS
const MAX_BITS = 30
/** A context's odds settle as it is used, until they weigh about this many of its latest bits. */
const MEMORY = 120

/** Give `code` every number in order, and then `finish`. Numbers are from 0 to a billion. */
export function createEncoder(): { code: Coder; finish(): Uint8Array } {
  const bytes: number[] = []
  const range = new Range((byte) => bytes.push(byte))
  return {
    code: numberCoder((chance, bit) => range.narrow(chance, bit)),
    finish: () => Uint8Array.from([...bytes, ...[24, 16, 8, 0].map((shift) => range.low >>> shift)]),
  }
}

/** Asked with the same contexts in the same order, it gives the numbers back. */
export function createDecoder(bytes: Uint8Array): Coder {
  let position = 0
  let point = 0
  const readByte = (): void => {
    point = ((point << 8) | (bytes[position++] ?? 0)) >>> 0
  }
  for (let count = 0; count < 4; count++) readByte()
  const range = new Range(readByte)
  return numberCoder((chance) => range.narrow(chance, Number(point <= range.split(chance))))
}

/** The interval that arithmetic coding narrows with each bit. A byte leaves it as soon as both ends agree on it. */
class Range {
  low = 0
  private high = 0xffffffff

  constructor(private readonly onByte: (byte: number) => void) {}

  split(chance: number): number {
    return this.low + ((this.high - this.low) >>> CHANCE_BITS) * chance
  }

  narrow(chance: number, bit: number): number {
    if (bit) this.high = this.split(chance)
    else this.low = this.split(chance) + 1
    while (this.low >>> 24 === this.high >>> 24) {
      this.onByte(this.low >>> 24)
      this.low = (this.low << 8) >>> 0
      this.high = ((this.high << 8) | 0xff) >>> 0
    }
    return bit
  }
}

/** A number is its length in unary and then its digits, each bit with odds of its own. */
function numberCoder(codeBit: BitCoder): Coder {
  const contexts = new Map<string, Map<number, { chance: number; uses: number }>>()
  return (context, value) => {
    const places = contexts.get(context) ?? new Map()
    contexts.set(context, places)
    function code(place: number, given: number): number {
      const odds = places.get(place) ?? { chance: 0.5, uses: 0 }
      places.set(place, odds)
      const bit = codeBit(Math.min(Math.max(Math.round(odds.chance * CERTAIN), 1), CERTAIN - 1), given)
      odds.uses = Math.min(odds.uses + 1, MEMORY)
      odds.chance += (bit - odds.chance) / (odds.uses + 1)
      return bit
    }
    const number = value + 1
    let length = 0
    while (length < MAX_BITS && code(-1 - length, Number(number >>> (length + 1) > 0))) length++
    let digits = 1
    // Beyond its first few, a number's digits are noise and share their odds.
    for (let bit = length - 1; bit >= 0; bit--)
      digits = 2 * digits + code(32 * Math.min(digits, 8) + length, (number >>> bit) & 1)
    return digits - 1
  }
}
