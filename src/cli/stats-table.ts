import type { Simulation } from '../engine/simulation/simulation.ts'
import { csvLine } from '../engine/text/csv.ts'
import { columnsOf, type Row, readStats } from '../lab/columns.ts'
import { standingOf } from '../lab/sweep.ts'
import type { Command } from './command.ts'
import { print } from './output.ts'

const CHARACTERS_PER_WRITE = 16_384
const MS_PER_WRITE = 250

export const TABLE_FLAGS: Command['flags'] = {
  every: { value: 'N', help: 'A row at the start, every N ticks and at the end.' },
  stats: { value: 'A,B', help: 'Only these stats.' },
}

/** Prints one game's stats as CSV by tick. Its rows are those of a sweep's run, without the seed. */
export class StatsTable {
  private readonly columns: string[]
  private unwritten: string
  private writeAt = 0
  private tick: number
  /** Held back until the tick moves on, because the last row takes the place of one at the same tick. */
  private held?: Row

  constructor(
    private readonly simulation: Simulation,
    private readonly every: number,
    stats: readonly string[],
  ) {
    this.held = standingOf(simulation)
    this.tick = simulation.world.tick
    this.columns = columnsOf(this.held, readStats(this.held, stats))
    this.unwritten = csvLine(this.columns)
  }

  /** Call it after every tick and command. */
  async update(): Promise<void> {
    const { tick } = this.simulation.world
    if (tick === this.tick) return
    if (this.held) this.add(this.held)
    this.held = tick % this.every === 0 ? standingOf(this.simulation) : undefined
    this.tick = tick
    if (this.unwritten.length > CHARACTERS_PER_WRITE || performance.now() > this.writeAt) await this.write()
  }

  finish(): Promise<void> {
    this.add(standingOf(this.simulation))
    return this.write()
  }

  private add(row: Row): void {
    this.unwritten += csvLine(this.columns.map((name) => row[name]))
  }

  private async write(): Promise<void> {
    const text = this.unwritten
    this.unwritten = ''
    this.writeAt = performance.now() + MS_PER_WRITE
    if (text) await print(text)
  }
}
