import { type Signal, signal, useSignal } from '@preact/signals'
import type { ComponentChildren, JSX } from 'preact'
import { formatCount, rounded } from '../../engine/text/wording.ts'
import type { StatsHistory } from '../stats-history.ts'
import { Button } from './button.tsx'
import { Chart } from './chart.tsx'
import './stats-chart.css'

export interface StatLine {
  /** The stat. */
  name: string
  label: string
  /** `#rrggbb`. */
  colour: string
  isDashed?: boolean
  /** Stands before the label in the chart's key. */
  icon?: JSX.Element
}

interface StatsChartProps {
  history: StatsHistory
  /** One whose stat has been 0 all along is left out. */
  lines: readonly StatLine[]
  /** What the lines show, for a screen reader. */
  subject?: string
  /** What the game calls a tick. */
  unit?: string
  /** The lines alone, with no key and no buttons. */
  isBare?: boolean
  onDownload?(): void
  /** Stands between the lines and their key. */
  children?: ComponentChildren
}

interface Choices {
  span: number
  isLogarithmic: boolean
  hidden: readonly string[]
}

const MAX_POINTS = 600
const DASH = [5, 3]
/** By history, so that they outlast a chart that is closed and opened again. */
const choicesOf = new WeakMap<StatsHistory, Signal<Choices>>()

/** A game's stats over time, with a key that gives each figure and hides its line. */
export function StatsChart(props: StatsChartProps): JSX.Element {
  const { history, subject = 'Stats', unit = 'tick', onDownload } = props
  const choices = choicesOf.get(history) ?? signal<Choices>({ span: Infinity, isLogarithmic: false, hidden: [] })
  choicesOf.set(history, choices)
  const choose = (change: Partial<Choices>): void => {
    choices.value = { ...choices.value, ...change }
  }
  const { span, isLogarithmic, hidden } = choices.value
  const pointedTick = useSignal<number | undefined>()
  const { ticks, values } = history.plot(span, MAX_POINTS)
  const lines = props.lines.filter(({ name }) => values[name]?.some(Boolean))
  const drawn = lines.filter(({ name }) => !hidden.includes(name))
  const row = ticks.indexOf(pointedTick.value ?? -1)
  const Unit = unit[0].toUpperCase() + unit.slice(1)
  const isDrawable = (value: number): boolean => Number.isFinite(value) && (value > 0 || !isLogarithmic)
  const chart = (
    <Chart
      label={`${subject} by ${unit}, up to ${unit} ${ticks.at(-1)}`}
      lines={drawn.map(({ label, colour, isDashed }) => ({ label, colour, dash: isDashed ? DASH : undefined }))}
      data={[ticks, ...drawn.map(({ name }) => values[name].map((value) => (isDrawable(value) ? value : null)))]}
      logY={isLogarithmic}
      dots={ticks.length === 1}
      wholeNumbers={drawn.every(({ name }) => values[name].every(Number.isInteger))}
      onPoint={(index) => {
        pointedTick.value = index === undefined ? undefined : ticks[index]
      }}
    />
  )
  if (props.isBare) return chart
  return (
    <>
      {chart}
      {props.children}
      <section class="chart-key" aria-label="Counts">
        <h2>
          {Unit} {formatCount(ticks.at(row) as number)}
        </h2>
        {lines.map(({ name, label, colour, isDashed, icon }) => {
          const value = values[name].at(row) as number
          return (
            <button
              key={name}
              type="button"
              aria-pressed={!hidden.includes(name)}
              title="Show or hide its line"
              onClick={(event) => {
                // Space belongs to the game again after a click.
                if (event.detail > 0) event.currentTarget.blur()
                choose({ hidden: hidden.includes(name) ? hidden.filter((other) => other !== name) : [...hidden, name] })
              }}
            >
              {icon ?? <span />}
              <span class="name">{label}</span> <strong>{formatCount(rounded(value))}</strong>
              <span class="swatch" style={{ color: colour, borderTopStyle: isDashed ? 'dashed' : 'solid' }} />
            </button>
          )
        })}
      </section>
      <div class="chart-options">
        <select
          aria-label={`${Unit}s in the chart`}
          value={span}
          onChange={({ currentTarget }) => choose({ span: Number(currentTarget.value) })}
        >
          <option value={Infinity}>All {unit}s</option>
          <option value={1000}>Last 1,000</option>
          <option value={100}>Last 100</option>
        </select>
        <Button label="Log scale" pressed={isLogarithmic} onPress={() => choose({ isLogarithmic: !isLogarithmic })} />
        {onDownload && <Button label="CSV" hint="Download the counts as CSV" icon="download" onPress={onDownload} />}
      </div>
    </>
  )
}
