import { csvLine } from '../engine/text/csv.ts'
import type { Update } from '../host/update.ts'

/** Some of a history's rows: their ticks, and each stat's values at those. */
export interface StatsPlot {
  ticks: number[]
  values: Record<string, number[]>
}

/** A game's numeric stats tick by tick, in fixed memory: whenever it is full, every second row is dropped. */
export class StatsHistory {
  /** Ticks between the rows that are kept. The first row and the latest are kept too. */
  protected stride = 1
  protected rows = 0
  protected readonly ticks: Float64Array
  /** By stat. One that appears during play has zeros before that. */
  protected readonly columns = new Map<string, Float64Array>()

  constructor(private readonly capacity = 8192) {
    this.ticks = new Float64Array(capacity)
  }

  /** Replaces whatever was known from this tick on, so that an undo needs no other call. */
  record({ tick, stats }: Pick<Update, 'tick' | 'stats'>, names: readonly string[] = Object.keys(stats)): void {
    const { ticks } = this
    while (this.rows > 0 && ticks[this.rows - 1] >= tick) this.rows--
    if (this.rows > 1 && ticks[this.rows - 1] % this.stride !== 0) this.rows--
    while (this.rows === this.capacity) this.thin()
    for (const name of names) if (typeof (stats[name] ?? 0) === 'number') this.columnOf(name)
    for (const [name, column] of this.columns) column[this.rows] = Number(stats[name] ?? 0)
    ticks[this.rows++] = tick
  }

  /** At most `maxPoints` of the last `span` ticks. */
  plot(span: number, maxPoints: number): StatsPlot {
    const last = this.rows - 1
    const earliest = this.ticks[last] - span
    let first = span === Infinity ? 0 : last
    while (first > 0 && this.ticks[first - 1] >= earliest) first--
    // Multiples of a power of two, so that the same rows are picked as the chart grows and its lines hold still.
    let step = 1
    while ((last - first) / step > maxPoints - 2) step *= 2
    const picked = [first]
    for (let row = first - (first % step) + step; row < last; row += step) picked.push(row)
    if (last > first) picked.push(last)
    const pick = (column: Float64Array): number[] => picked.map((row) => column[row])
    return {
      ticks: pick(this.ticks),
      values: Object.fromEntries([...this.columns].map(([name, column]) => [name, pick(column)])),
    }
  }

  toCsv(names: readonly string[] = [...this.columns.keys()]): string {
    const columns = [this.ticks, ...names.map((name) => this.columnOf(name))]
    const lines = Array.from({ length: this.rows }, (_, row) => csvLine(columns.map((column) => column[row])))
    return csvLine(['tick', ...names]) + lines.join('')
  }

  protected columnOf(name: string): Float64Array {
    if (!this.columns.has(name)) this.columns.set(name, new Float64Array(this.capacity))
    return this.columns.get(name) as Float64Array
  }

  private thin(): void {
    const columns = [this.ticks, ...this.columns.values()]
    this.stride *= 2
    let kept = 1
    for (let row = 1; row < this.rows; row++) {
      if (this.ticks[row] % this.stride !== 0) continue
      for (const column of columns) column[kept] = column[row]
      kept++
    }
    this.rows = kept
  }
}
