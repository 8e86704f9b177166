import { strFromU8, strToU8 } from 'fflate'
import { csvLine } from 'myriad-arcade/engine'
import type { Update } from 'myriad-arcade/phaser'
import * as z from 'zod'
import { type JournalPage, MAX_PAGES } from '../journal.ts'

const MAX_ROWS = 65_536
const NEWLINE = 10

const NAME = z.string().min(1).max(100)
const EVENT = z.object({
  ...{ type: z.string(), tick: z.number(), x: z.number(), y: z.number() },
  ...{ subject: NAME, object: NAME.optional(), urgent: z.literal(true).optional() },
})
const PAGES = z.array(z.object({ tick: z.number(), events: z.array(EVENT) })).max(MAX_PAGES)

/** A packed census is this as a line of JSON, and then the ticks and each species' counts as 32-bit numbers. */
const HEADER = z.object({
  version: z.literal(1),
  stride: z.int().min(1),
  rows: z.int().min(0),
  ids: z.array(z.string()).max(256),
  log: PAGES.catch([]),
})

/** Each species' count turn by turn, in fixed memory: whenever it is full, every second row is dropped. */
export class Census {
  /** The log's pages, newest first. They are stored with the counts, since a loaded world has no journal. */
  log: readonly JournalPage[] = []
  /** Turns between the rows that are kept. The first row and the latest are kept too. */
  private stride = 1
  private rows = 0
  private readonly ticks: Uint32Array
  /** By species. One that is added during play has zeros before that. */
  private readonly counts = new Map<string, Uint32Array>()

  constructor(private readonly capacity = MAX_ROWS) {
    this.ticks = new Uint32Array(capacity)
  }

  /** What `pack` made. Anything else gives an empty census, since a game is worth opening without its chart. */
  static unpack(bytes: Uint8Array | undefined): Census {
    const census = new Census()
    const start = (bytes?.indexOf(NEWLINE) ?? -1) + 1
    if (!bytes || start === 0) return census
    const header = readHeader(bytes.subarray(0, start))
    if (!header || header.rows > MAX_ROWS || bytes.length !== start + 4 * header.rows * (header.ids.length + 1))
      return census
    const { stride, rows, ids, log } = header
    const table = new Uint32Array(Uint8Array.from(bytes.subarray(start)).buffer)
    const columns = [census.ticks, ...ids.map((id) => census.columnOf(id))]
    columns.forEach((column, index) => {
      column.set(table.subarray(index * rows, (index + 1) * rows))
    })
    return Object.assign(census, { stride, rows, log })
  }

  /** Every autosave copies this, so a species that has never lived is left out. */
  pack(): Uint8Array {
    const { stride, rows, log } = this
    const ids = [...this.counts.keys()].filter((id) => this.columnOf(id).subarray(0, rows).some(Boolean))
    const columns = [this.ticks, ...ids.map((id) => this.columnOf(id))]
    const header = strToU8(`${JSON.stringify({ version: 1, stride, rows, ids, log })}\n`)
    const bytes = new Uint8Array(header.length + 4 * rows * columns.length)
    bytes.set(header)
    columns.forEach((column, index) => {
      bytes.set(new Uint8Array(column.buffer, 0, 4 * rows), header.length + 4 * rows * index)
    })
    return bytes
  }

  /** Replaces whatever was known from this turn on, so that undo and the brush need no other call. */
  record({ tick, stats }: Pick<Update, 'tick' | 'stats'>, ids: readonly string[]): void {
    const { ticks } = this
    if (this.log[0]?.tick > tick) this.log = this.log.filter((page) => page.tick <= tick)
    while (this.rows > 0 && ticks[this.rows - 1] >= tick) this.rows--
    if (this.rows > 1 && ticks[this.rows - 1] % this.stride !== 0) this.rows--
    while (this.rows === this.capacity) this.thin()
    for (const id of ids) this.columnOf(id)
    for (const [id, column] of this.counts) column[this.rows] = (stats[id] as number | undefined) ?? 0
    ticks[this.rows++] = tick
  }

  /** Takes the journal's pages, and keeps those from before its oldest. */
  recordLog(pages: readonly JournalPage[]): void {
    const oldest = pages.at(-1)?.tick ?? Infinity
    this.log = [...pages, ...this.log.filter(({ tick }) => tick < oldest)].slice(0, MAX_PAGES)
  }

  /** At most `maxPoints` of the last `turns`, for a chart. */
  plot(turns: number, maxPoints: number): { ticks: number[]; counts: Record<string, number[]> } {
    const last = this.rows - 1
    const earliest = this.ticks[last] - turns
    let first = turns === Infinity ? 0 : last
    while (first > 0 && this.ticks[first - 1] >= earliest) first--
    // Multiples of a power of two, so that the same rows are picked as the chart grows and its lines hold still.
    let step = 1
    while ((last - first) / step > maxPoints - 2) step *= 2
    const picked = [first]
    for (let row = first - (first % step) + step; row < last; row += step) picked.push(row)
    if (last > first) picked.push(last)
    const pick = (column: Uint32Array): number[] => picked.map((row) => column[row])
    return {
      ticks: pick(this.ticks),
      counts: Object.fromEntries([...this.counts].map(([id, column]) => [id, pick(column)])),
    }
  }

  toCsv(ids: readonly string[]): string {
    const columns = [this.ticks, ...ids.map((id) => this.columnOf(id))]
    const lines = Array.from({ length: this.rows }, (_, row) => csvLine(columns.map((column) => column[row])))
    return csvLine(['tick', ...ids]) + lines.join('')
  }

  private get columns(): Uint32Array[] {
    return [this.ticks, ...this.counts.values()]
  }

  private columnOf(id: string): Uint32Array {
    if (!this.counts.has(id)) this.counts.set(id, new Uint32Array(this.capacity))
    return this.counts.get(id) as Uint32Array
  }

  private thin(): void {
    const { columns } = this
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

function readHeader(bytes: Uint8Array): z.output<typeof HEADER> | undefined {
  try {
    return HEADER.parse(JSON.parse(strFromU8(bytes)))
  } catch {
    return undefined
  }
}
