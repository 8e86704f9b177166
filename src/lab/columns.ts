import type { Value } from '../engine/config/fields.ts'
import { InputError } from '../engine/errors.ts'
import { quote, suggest } from '../engine/text/wording.ts'

/** The varied keys as `config.KEY`, then `seed`, `tick`, `status` and every stat. */
export type Row = Record<string, Value>

const ALWAYS_SHOWN = ['tick', 'status']

/** Whether a column says which run a row is of, and not how that run went. */
export function namesTheRun(column: string): boolean {
  return column === 'seed' || column.startsWith('config.')
}

/** The columns of a row that say how a run went: `tick`, `status` and the game's stats. */
export function statsIn(sample: Row): string[] {
  return Object.keys(sample).filter((column) => !namesTheRun(column))
}

export function requireStat(sample: Row, name: string): string {
  const stats = statsIn(sample)
  const found = stats.find((stat) => stat.toLowerCase() === name.toLowerCase())
  if (found) return found
  throw new InputError(`Unknown stat ${quote(name)}.${suggest(name, stats, 2)} The stats are: ${stats.join(', ')}.`)
}

/** Reads lists such as `a,b`, of the stats that `sample` has. With no list, there is no choice. */
export function readStats(sample: Row, lists: readonly string[]): string[] | undefined {
  const names = lists.flatMap((list) => list.split(/[\s,]+/)).filter(Boolean)
  return names.length > 0 ? [...new Set(names.map((name) => requireStat(sample, name)))] : undefined
}

/** The header of a table of rows like `sample`, with every stat or with those chosen. */
export function columnsOf(sample: Row, stats = statsIn(sample)): string[] {
  return [...new Set([...Object.keys(sample).filter(namesTheRun), ...ALWAYS_SHOWN, ...stats])]
}

/** Merges rows into one that has all their columns, in an order that does not depend on which row came in first. */
export class SampleRow {
  private readonly firstSeen = new Map<string, { rank: number; index: number; value: Value }>()

  add(rank: number, row: Row): void {
    Object.entries(row).forEach(([column, value], index) => {
      if (rank < (this.firstSeen.get(column)?.rank ?? Infinity)) this.firstSeen.set(column, { rank, index, value })
    })
  }

  get row(): Row {
    const columns = [...this.firstSeen].sort(([, one], [, other]) => one.rank - other.rank || one.index - other.index)
    return Object.fromEntries(columns.map(([column, { value }]) => [column, value]))
  }
}
