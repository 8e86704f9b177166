import type { Value } from '../engine/config/fields.ts'
import type { Settings } from '../engine/config/settings.ts'
import { InputError } from '../engine/errors.ts'
import { formatCount } from '../engine/text/wording.ts'
import { type Axis, combine, countCombinations } from './axes.ts'
import { type Row, statsIn } from './columns.ts'
import { type Spread, Tallies } from './tally.ts'
import { Timeline } from './timeline.ts'

/** One stat, as a line for each combination of the keys that are not along the bottom. */
export interface Graph {
  stat: string
  /** `tick`, a key, or nothing when neither varies. */
  against: string
  lines: { label: string; points: (Spread & { x: Value })[] }[]
}

/** The share of runs with each ending is summed up as if it were a stat. */
const ENDINGS: Record<string, string> = { 'share won': 'won', 'share lost': 'lost' }
const MAX_LINES = 64

/** Refuses a sweep whose graph would have more lines than anyone could read. */
export function checkLineCount(axes: readonly Axis[], every: number | undefined): void {
  const lines = countCombinations(every ? axes : axes.slice(1))
  if (lines <= MAX_LINES) return
  const each = every ? 'combination' : 'combination of the keys after the first'
  throw new InputError(`A plot has a line for each ${each}. That is ${formatCount(lines)}; the limit is ${MAX_LINES}.`)
}

/** The mean and spread of a sweep's stats over its seeds. It keeps no rows, so its memory does not grow with them. */
export class Summary {
  /** What can be plotted. A stat that is true or false counts as 1 or 0. */
  readonly stats: string[]
  readonly combinations: Settings[]
  private readonly lastRows = new Tallies()
  private readonly timelines: Timeline[] = []

  constructor(
    readonly axes: readonly Axis[],
    readonly every: number | undefined,
    sample: Row,
    stats = statsIn(sample),
  ) {
    this.combinations = combine(axes)
    this.stats = stats.flatMap((stat) => {
      if (stat === 'status') return Object.keys(ENDINGS)
      return typeof sample[stat] === 'string' ? [] : stat
    })
  }

  add(combination: number, row: Row, isLast: boolean): void {
    const figures = this.stats.map((stat) =>
      Number(Object.hasOwn(ENDINGS, stat) ? row.status === ENDINGS[stat] : row[stat]),
    )
    if (isLast) this.lastRows.add(combination, figures)
    if (!this.every) return
    this.timelines[combination] ??= new Timeline(this.every)
    this.timelines[combination].add(row.tick as number, figures, isLast)
  }

  /** How a stat ended up, or nothing before any run of the combination has ended. */
  atEnd(stat: string, combination: number): Spread | undefined {
    return this.lastRows.get(combination)?.[this.stats.indexOf(stat)].spread
  }

  /** Against the tick if there are rows on the way, and otherwise against the first key. */
  graph(stat: string): Graph {
    const graph = this.every ? this.byTick(stat) : this.byKey(stat)
    // Each run is a 0 or a 1, so a band would say nothing and hide the line.
    if (Object.hasOwn(ENDINGS, stat)) {
      for (const point of graph.lines.flatMap(({ points }) => points)) point.least = point.most = point.mean
    }
    return graph
  }

  /** The stats whose graph is more than one flat line, or all of them if there are none such. */
  tellingStats(): string[] {
    const varies = (stat: string): boolean =>
      !(this.every && stat === 'tick') &&
      new Set(this.graph(stat).lines.flatMap(({ points }) => points.flatMap(({ least, most }) => [least, most]))).size >
        1
    const telling = this.stats.filter(varies)
    return telling.length > 0 ? telling : this.stats
  }

  private byTick(stat: string): Graph {
    const lines = this.combinations.map((varied, combination) => {
      const spreads = this.timelines[combination]?.spreads(this.stats.indexOf(stat)) ?? []
      const points = spreads.flatMap(({ tick, spread }) => (spread ? [{ ...spread, x: tick }] : []))
      return { label: labelOf(varied), points }
    })
    return { stat, against: 'tick', lines }
  }

  private byKey(stat: string): Graph {
    const [{ key, values } = { key: '', values: [''] }, ...otherAxes] = this.axes
    const others = combine(otherAxes)
    const lines = others.map((varied, other) => {
      const points = values.flatMap((x, index) => {
        const spread = this.atEnd(stat, index * others.length + other)
        return spread ? [{ ...spread, x }] : []
      })
      if (typeof values[0] === 'number') points.sort((one, next) => Number(one.x) - Number(next.x))
      return { label: labelOf(varied), points }
    })
    return { stat, against: key, lines }
  }
}

function labelOf(varied: Settings): string {
  return Object.entries(varied)
    .map((pair) => pair.join('='))
    .join(', ')
}
