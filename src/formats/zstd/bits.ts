import { InputError } from '../../engine/errors.ts'

export function damaged(): InputError {
  return new InputError('The zstd data is damaged or cut short.')
}

/** Reads little-endian numbers of any number of bits, and never outside its bytes. */
export class Bits {
  position = 0

  constructor(private readonly bytes: Uint8Array) {}

  get remaining(): number {
    return this.bytes.length * 8 - this.position
  }

  read(count: number): number {
    this.position += count
    return this.valueAt(this.position - count, count)
  }

  readBackwards(count: number): number {
    this.position -= count
    return this.valueAt(this.position, count)
  }

  /** Moves on to a whole byte, and takes that many bytes, or all that are left. */
  take(count = this.remaining >> 3): Uint8Array {
    const start = Math.ceil(this.position / 8)
    this.position = (start + count) * 8
    if (this.remaining < 0) throw damaged()
    return this.bytes.subarray(start, start + count)
  }

  private valueAt(start: number, count: number): number {
    if (start < 0 || start + count > this.bytes.length * 8) throw damaged()
    let value = 0
    for (let bit = start + count - 1; bit >= start; bit--) value = value * 2 + ((this.bytes[bit >> 3] >> (bit & 7)) & 1)
    return value
  }
}

export function highestBit(value: number): number {
  return 31 - Math.clz32(value)
}
