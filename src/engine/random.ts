const TWO_TO_THE_32 = 4_294_967_296
const WARM_UP_DRAWS = 16

/** A seeded generator (sfc32). It uses 32-bit integer arithmetic alone, so every JavaScript engine agrees. */
export class Random {
  /** Given a buffer, or V8 would keep so small an array in its heap, and look for it afresh at each use. */
  readonly state = new Int32Array(new ArrayBuffer(16))

  constructor(seed: string) {
    this.state[3] = 1
    for (let index = 0; index < seed.length; index++) {
      this.state[index % 3] ^= Math.imul(seed.charCodeAt(index) + 1, 0x9e3779b1)
      this.bits()
    }
    for (let draw = 0; draw < WARM_UP_DRAWS; draw++) this.bits()
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const state = this.state
    const b = state[1]
    const c = state[2]
    const counter = state[3]
    const result = (state[0] + b + counter) | 0
    state[0] = b ^ (b >>> 9)
    state[1] = c + (c << 3)
    state[2] = ((c << 21) | (c >>> 11)) + result
    state[3] = counter + 1
    return result
  }

  /** A number from 0 up to, but not including, 1. */
  unit(): number {
    return (this.bits() >>> 0) / TWO_TO_THE_32
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return (this.unit() * bound) | 0
  }

  /** Fills an array with the numbers that `below(bound)` would give. */
  fillBelow(target: Uint8Array, bound: number, count = target.length): void {
    const { state } = this
    let a = state[0]
    let b = state[1]
    let c = state[2]
    let counter = state[3]
    const scale = bound / TWO_TO_THE_32
    for (let index = 0; index < count; index++) {
      const result = (a + b + counter) | 0
      a = b ^ (b >>> 9)
      b = (c + (c << 3)) | 0
      c = (((c << 21) | (c >>> 11)) + result) | 0
      counter = (counter + 1) | 0
      target[index] = (result >>> 0) * scale
    }
    state[0] = a
    state[1] = b
    state[2] = c
    state[3] = counter
  }

  between(min: number, max: number): number {
    return min + this.unit() * (max - min)
  }

  chance(probability: number): boolean {
    return this.unit() < probability
  }

  /** How many of `chance(probability)` fail before one succeeds, up to `limit`. It keeps the generator in locals. */
  missesBefore(probability: number, limit: number): number {
    const { state } = this
    const bound = probability * TWO_TO_THE_32
    let a = state[0]
    let b = state[1]
    let c = state[2]
    let counter = state[3]
    let misses = 0
    for (; misses < limit; misses++) {
      const result = (a + b + counter) | 0
      a = b ^ (b >>> 9)
      b = (c + (c << 3)) | 0
      c = (((c << 21) | (c >>> 11)) + result) | 0
      counter = (counter + 1) | 0
      if (result >>> 0 < bound) break
    }
    state[0] = a
    state[1] = b
    state[2] = c
    state[3] = counter
    return misses
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)]
  }

  /** Shuffles in place. With `count`, only that many leading items are drawn, which is a sample without repeats. */
  shuffle<Item>(items: { length: number; [index: number]: Item }, count = items.length): void {
    for (let index = 0; index < Math.min(count, items.length); index++) {
      const other = index + this.below(items.length - index)
      const held = items[index]
      items[index] = items[other]
      items[other] = held
    }
  }
}

const MATH: { random(): number } = Math
const { random: unseededRandom } = MATH

/** While `work` runs, `Math.random` draws on this generator, or with none, on no game's. Calls may nest. */
export function withMathRandom<Result>(generator: Random | undefined, work: () => Result): Result {
  const outer = MATH.random
  MATH.random = generator ? (): number => generator.unit() : unseededRandom
  try {
    return work()
  } finally {
    MATH.random = outer
  }
}
