import type { Value } from '../engine/config/fields.ts'
import { csvLine } from '../engine/text/csv.ts'
import type { Axis } from './axes.ts'
import type { SweepRow } from './sweep.ts'

/** One stat over the runs of one value. */
interface Spread {
  value: Value
  runs: number
  mean: number
  /** The sample's standard deviation, which a single run does not have. */
  deviation?: number
  least: number
  most: number
}

/** The share of runs with each ending is plotted as if it were a stat. */
const ENDINGS: Record<string, string> = { 'share won': 'won', 'share lost': 'lost' }

function columnsOf(rows: readonly SweepRow[]): string[] {
  return [...new Set(rows.flatMap(Object.keys))]
}

/** What can be plotted. A stat that is true or false counts as 1 or 0. */
export function statNames(rows: readonly SweepRow[]): string[] {
  const isStat = (name: string): boolean =>
    name !== 'seed' && !name.startsWith('config.') && rows.every((row) => typeof row[name] !== 'string')
  return [...Object.keys(ENDINGS), ...columnsOf(rows).filter(isStat)]
}

/** In rising order if the values are numbers. A value with no run yet is left out. */
export function summarise(rows: readonly SweepRow[], { key, values }: Axis, stat: string): Spread[] {
  const figureOf = (row: SweepRow): number =>
    Number(Object.hasOwn(ENDINGS, stat) ? row.status === ENDINGS[stat] : row[stat])
  const ordered = typeof values[0] === 'number' ? values.toSorted((one, other) => Number(one) - Number(other)) : values
  return ordered.flatMap((value) => {
    const runs = rows.filter((row) => row[`config.${key}`] === value)
    const figures = runs.map(figureOf).filter(Number.isFinite)
    return figures.length > 0 ? [{ value, ...spreadOf(figures) }] : []
  })
}

function spreadOf(figures: number[]): Omit<Spread, 'value'> {
  const runs = figures.length
  const mean = figures.reduce((sum, figure) => sum + figure) / runs
  const squares = figures.reduce((sum, figure) => sum + (figure - mean) ** 2, 0)
  const deviation = runs > 1 ? Math.sqrt(squares / (runs - 1)) : undefined
  return { runs, mean, deviation, least: Math.min(...figures), most: Math.max(...figures) }
}

/** The first stat whose mean depends on the key, which makes a better first plot than a flat line. */
export function tellingStat(rows: readonly SweepRow[], axis: Axis): string {
  const varies = (stat: string): boolean => new Set(summarise(rows, axis, stat).map(({ mean }) => mean)).size > 1
  return statNames(rows).find(varies) ?? 'tick'
}

export function rowsCsv(rows: readonly SweepRow[]): string {
  const columns = columnsOf(rows)
  return [columns, ...rows.map((row) => columns.map((name) => row[name]))].map(csvLine).join('')
}
