import { strFromU8, strToU8 } from 'fflate'
import type { Update } from 'myriad-arcade/phaser'
import { StatsHistory } from 'myriad-arcade/ui'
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

/** Each species' count turn by turn, and the log, in a form that is stored with a save. */
export class Census extends StatsHistory {
  /** The log's pages, newest first. They are stored with the counts, since a loaded world has no journal. */
  log: readonly JournalPage[] = []

  constructor(capacity = MAX_ROWS) {
    super(capacity)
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
    const ids = [...this.columns.keys()].filter((id) => this.columnOf(id).subarray(0, rows).some(Boolean))
    const columns = [this.ticks, ...ids.map((id) => this.columnOf(id))]
    const header = strToU8(`${JSON.stringify({ version: 1, stride, rows, ids, log })}\n`)
    const bytes = new Uint8Array(header.length + 4 * rows * columns.length)
    bytes.set(header)
    columns.forEach((column, index) => {
      bytes.set(new Uint8Array(new Uint32Array(column.subarray(0, rows)).buffer), header.length + 4 * rows * index)
    })
    return bytes
  }

  override record(sample: Pick<Update, 'tick' | 'stats'>, ids: readonly string[]): void {
    if (this.log[0]?.tick > sample.tick) this.log = this.log.filter((page) => page.tick <= sample.tick)
    super.record(sample, ids)
  }

  /** Takes the journal's pages, and keeps those from before its oldest. */
  recordLog(pages: readonly JournalPage[]): void {
    const oldest = pages.at(-1)?.tick ?? Infinity
    this.log = [...pages, ...this.log.filter(({ tick }) => tick < oldest)].slice(0, MAX_PAGES)
  }
}

function readHeader(bytes: Uint8Array): z.output<typeof HEADER> | undefined {
  try {
    return HEADER.parse(JSON.parse(strFromU8(bytes)))
  } catch {
    return undefined
  }
}
