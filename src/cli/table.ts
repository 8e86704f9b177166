import { InputError } from '../engine/errors.ts'
import type { Simulation } from '../engine/simulation/simulation.ts'
import { csvLine } from '../engine/text/csv.ts'
import { formatCount, quote } from '../engine/text/wording.ts'
import { columnsOf, namesTheRun, readStats } from '../lab/columns.ts'
import { type Reading, readingOf } from '../lab/sweep.ts'
import { type Arguments, type Command, TICK_RANGE } from './command.ts'
import { print } from './output.ts'

const CHARACTERS_PER_WRITE = 16_384
const MS_PER_WRITE = 250

export const TABLE_FLAGS: Command['flags'] = {
  every: { value: 'N', help: 'A row at the start, every N ticks and at the end.' },
  stats: { value: 'A,B', help: 'Only these stats.' },
}

export function readEvery(args: Arguments): number | undefined {
  if (args.has('entities') && args.has('stats')) {
    throw new InputError('--entities gives rows of entities, so it cannot go with --stats.')
  }
  return args.integer('every', [1, TICK_RANGE[1]])
}

/** The CSV of `run` and `sweep`. Rows stream, so the header is fixed by a sample from the start of play. */
export class Table {
  readonly header: string
  /** The stats that were asked for, if any were. */
  readonly stats?: string[]
  private readonly columns: string[]

  constructor(
    private readonly sample: Reading,
    statLists: readonly string[],
  ) {
    const { row, entities } = sample
    this.stats = readStats(row, statLists)
    this.columns = entities ? [...Object.keys(row).filter(namesTheRun), 'tick'] : columnsOf(row, this.stats)
    this.header = csvLine([...this.columns, ...(entities?.columns ?? [])])
  }

  /** Refuses a reading with something that has no column, rather than leave it out without a word. */
  linesOf({ row, entities }: Reading): string {
    const line = csvLine(this.columns.map((name) => row[name]))
    if (entities) {
      if (`${entities.columns}` !== `${this.sample.entities?.columns}`) {
        throw new InputError(
          'These worlds do not all have the same components, so their entities cannot share a table.',
        )
      }
      const start = `${line.slice(0, -1)},`
      return entities.lines.map((rest) => start + rest).join('')
    }
    const late = this.stats ? undefined : Object.keys(row).find((name) => !Object.hasOwn(this.sample.row, name))
    if (late === undefined) return line
    throw new InputError(
      `The stat ${quote(late)} is there at tick ${formatCount(Number(row.tick))} but was not at the start, so it has no column. ` +
        'Give it a value from the start, such as 0, or choose the columns with --stats.',
    )
  }
}

/** Prints one game as CSV by tick. Its rows are those of a sweep's run, without the seed. */
export class RunTable {
  private readonly table: Table
  private unwritten: string
  private writeAt = 0
  private tick: number
  /** Held back until the tick moves on, because the last row takes the place of one at the same tick. */
  private held?: Reading

  constructor(
    private readonly simulation: Simulation,
    private readonly every: number,
    statLists: readonly string[],
    private readonly withEntities: boolean,
  ) {
    this.held = readingOf(simulation, withEntities)
    this.tick = simulation.world.tick
    this.table = new Table(this.held, statLists)
    this.unwritten = this.table.header
  }

  /** Call it after every tick and command. */
  async update(): Promise<void> {
    const { tick } = this.simulation.world
    if (tick === this.tick) return
    if (this.held) this.unwritten += this.table.linesOf(this.held)
    this.held = tick % this.every === 0 ? readingOf(this.simulation, this.withEntities) : undefined
    this.tick = tick
    if (this.unwritten.length > CHARACTERS_PER_WRITE || performance.now() > this.writeAt) await this.write()
  }

  finish(): Promise<void> {
    this.unwritten += this.table.linesOf(readingOf(this.simulation, this.withEntities))
    return this.write()
  }

  private async write(): Promise<void> {
    const text = this.unwritten
    this.unwritten = ''
    this.writeAt = performance.now() + MS_PER_WRITE
    if (text) await print(text)
  }
}
