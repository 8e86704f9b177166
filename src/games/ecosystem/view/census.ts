import { csvLine } from '../../../engine/text/csv.ts'
import type { Sample } from '../../../host/update.ts'
import { SPECIES, type SpeciesId } from '../species.ts'

const COLUMNS = ['tick', ...SPECIES.map(({ id }) => id)]
const MAX_ROWS = 65_536

/** Each species' count turn by turn, in fixed memory: whenever it is full, every second row is dropped. */
export class Census {
  /** Turns between the rows that are kept. The first row and the latest are kept too. */
  stride = 1
  private rows = 0
  private readonly table: Uint32Array

  constructor(private readonly capacity = MAX_ROWS) {
    this.table = new Uint32Array(capacity * COLUMNS.length)
  }

  /** Replaces whatever was known from this turn on, so that undo and the brush need no other call. */
  record({ tick, stats }: Sample): void {
    while (this.rows > 0 && this.tickAt(this.rows - 1) >= tick) this.rows--
    if (this.rows > 1 && this.tickAt(this.rows - 1) % this.stride !== 0) this.rows--
    while (this.rows === this.capacity) this.thin()
    let index = this.rows++ * COLUMNS.length
    this.table[index++] = tick
    for (const { id } of SPECIES) this.table[index++] = stats[id] as number
  }

  /** At most `maxPoints` of the last `turns`, for a chart. */
  plot(turns: number, maxPoints: number): { ticks: number[]; counts: Record<SpeciesId, number[]> } {
    const last = this.rows - 1
    const earliest = this.tickAt(last) - turns
    let first = turns === Infinity ? 0 : last
    while (first > 0 && this.tickAt(first - 1) >= earliest) first--
    // Multiples of a power of two, so that the same rows are picked as the chart grows and its lines hold still.
    let step = 1
    while ((last - first) / step > maxPoints - 2) step *= 2
    const picked = [first]
    for (let row = first - (first % step) + step; row < last; row += step) picked.push(row)
    if (last > first) picked.push(last)
    const [ticks, ...counts] = COLUMNS.map((_, column) =>
      picked.map((row) => this.table[row * COLUMNS.length + column]),
    )
    const byId = Object.fromEntries(SPECIES.map(({ id }, index) => [id, counts[index]]))
    return { ticks, counts: byId as Record<SpeciesId, number[]> }
  }

  toCsv(): string {
    const lines = Array.from({ length: this.rows }, (_, row) => csvLine([...this.rowAt(row)]))
    return csvLine(COLUMNS) + lines.join('')
  }

  private thin(): void {
    this.stride *= 2
    let kept = 1
    for (let row = 1; row < this.rows; row++) {
      if (this.tickAt(row) % this.stride === 0) this.rowAt(kept++).set(this.rowAt(row))
    }
    this.rows = kept
  }

  private tickAt(row: number): number {
    return this.table[row * COLUMNS.length]
  }

  private rowAt(row: number): Uint32Array {
    return this.table.subarray(row * COLUMNS.length, (row + 1) * COLUMNS.length)
  }
}
