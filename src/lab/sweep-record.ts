import { csvLine } from '../engine/text/csv.ts'
import type { Axis } from './axes.ts'
import { columnsOf, type Row } from './columns.ts'
import { IdleKeys } from './idle-keys.ts'
import { Summary } from './summary.ts'

/** A small sweep and its rows so far. It is plain data, and stands without the game, so that it can be stored. */
export interface SweepRecord {
  axes: Axis[]
  seeds: number
  every?: number
  stats?: string[]
  command: string
  /** The rows of each run, in the plan's order, with a hole for one not played. */
  runs: Row[][]
  /** Why it ended early, unless it was cancelled. */
  failure?: string
}

/** What a record comes to. It is kept up to date run by run. */
export class SweepFindings {
  /** Absent until a run is in. */
  summary?: Summary
  played = 0
  private readonly idleKeys: IdleKeys

  constructor(readonly record: SweepRecord) {
    this.idleKeys = new IdleKeys(record.axes)
    record.runs.forEach((rows, run) => {
      this.add(run, rows)
    })
  }

  get isComplete(): boolean {
    return this.played === this.record.runs.length
  }

  get warnings(): string[] {
    return this.isComplete ? this.idleKeys.warnings() : []
  }

  add(run: number, rows: Row[]): void {
    const { axes, seeds, every, stats, runs } = this.record
    const combination = Math.floor(run / seeds)
    runs[run] = rows
    this.played++
    this.summary ??= new Summary(axes, every, rows[0], stats)
    for (const row of rows) {
      this.summary.add(combination, row, row === rows.at(-1))
      this.idleKeys.add(combination, row)
    }
  }

  toCsv(): string {
    const { runs, stats } = this.record
    const columns = columnsOf(
      runs.flat().reduce((sample, row) => Object.assign(sample, row), {}),
      stats,
    )
    const lines = runs.flat().map((row) => csvLine(columns.map((name) => row[name])))
    return csvLine(columns) + lines.join('')
  }
}
