import type { Axis } from './axes.ts'
import { type Row, statsIn } from './columns.ts'

/** Finds the varied keys that changed nothing. It keeps a sum of hashes for each value, and no rows. */
export class IdleKeys {
  private readonly sums: Int32Array[]

  constructor(private readonly axes: readonly Axis[]) {
    this.sums = axes.map(({ values }) => new Int32Array(values.length))
  }

  add(combination: number, row: Row): void {
    const outcome = hashOf(`${row.seed},${statsIn(row).map((stat) => row[stat])}`, 0)
    let stride = 1
    for (const sums of this.sums.toReversed()) {
      const value = Math.floor(combination / stride) % sums.length
      // The same for each of this key's values, so long as the other keys have theirs.
      const others = combination - value * stride
      sums[value] += hashOf(String(others), outcome)
      stride *= sums.length
    }
  }

  /** A sentence for each key whose values all gave the same rows. It means nothing until every run is in. */
  warnings(): string[] {
    return this.axes
      .filter((_, axis) => this.sums[axis].length > 1 && new Set(this.sums[axis]).size === 1)
      .map(({ key }) => `${key} changed nothing: all its values gave the same stats. Try another level, or more ticks.`)
  }
}

function hashOf(text: string, seed: number): number {
  let hash = seed
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x5bd1e995)
    hash ^= hash >>> 15
  }
  return hash
}
