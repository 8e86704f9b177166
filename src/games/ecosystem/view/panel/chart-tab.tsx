import { useSignal } from '@preact/signals'
import { formatCount } from 'myriad-arcade/engine'
import { Button, Chart } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import type { Species } from '../../species.ts'
import { exportAs } from '../exports.ts'
import type { Instruments } from '../instruments.ts'
import { KeySliders } from './key-sliders.tsx'
import { SpeciesSprite, Swatch, Toggle } from './widgets.tsx'

const MAX_POINTS = 600
const PLANT_DASH = [5, 3]
const SPANS = { 'All turns': Infinity, 'Last 1,000': 1000, 'Last 100': 100 }

type Plot = ReturnType<Instruments['census']['plot']>

export function ChartTab({ instruments }: { instruments: Instruments }): JSX.Element {
  const { chartTurns, isLogarithmic } = instruments
  const pointedTick = useSignal<number | undefined>()
  return (
    <>
      <PopulationChart
        instruments={instruments}
        onPoint={(tick) => {
          pointedTick.value = tick
        }}
      />
      {!instruments.session.isWatching.value && !instruments.session.latest.frame.hud.scenario && (
        <KeySliders instruments={instruments} />
      )}
      <Counts instruments={instruments} pointedTick={pointedTick} />
      <div class="eco-chart-options">
        <select
          aria-label="Turns in the chart"
          value={chartTurns.value}
          onChange={({ currentTarget }) => {
            chartTurns.value = Number(currentTarget.value)
          }}
        >
          {Object.entries(SPANS).map(([label, turns]) => (
            <option key={label} value={turns}>
              {label}
            </option>
          ))}
        </select>
        <Button
          label="Log scale"
          pressed={isLogarithmic.value}
          onPress={() => {
            isLogarithmic.value = !isLogarithmic.value
          }}
        />
        <Button
          label="CSV"
          hint="Download the counts as CSV"
          icon="download"
          onPress={() => exportAs('csv', instruments)}
        />
      </div>
    </>
  )
}

export function PopulationChart({
  instruments,
  onPoint,
}: {
  instruments: Instruments
  onPoint?(tick: number | undefined): void
}): JSX.Element {
  const plot = plotOf(instruments)
  const logY = instruments.isLogarithmic.value
  const species = speciesIn(plot, instruments).filter(({ id }) => !instruments.hiddenLines.value.includes(id))
  // Zero has no place on a logarithmic scale.
  const lines = species.map(({ id }) => (logY ? plot.counts[id].map((count) => count || null) : plot.counts[id]))
  return (
    <Chart
      label={`Population by turn, up to turn ${plot.ticks.at(-1)}`}
      lines={species.map(({ label, color, form }) => ({
        label,
        colour: color,
        dash: form === 'plant' ? PLANT_DASH : undefined,
      }))}
      data={[plot.ticks, ...lines]}
      logY={logY}
      dots={plot.ticks.length === 1}
      wholeNumbers
      onPoint={(index) => onPoint?.(index === undefined ? undefined : plot.ticks[index])}
    />
  )
}

/** The chart's key: each species' count now, or on the turn that the pointer is over. */
function Counts({
  instruments,
  pointedTick,
}: {
  instruments: Instruments
  pointedTick: { value: number | undefined }
}): JSX.Element {
  const plot = plotOf(instruments)
  const index = plot.ticks.indexOf(pointedTick.value ?? -1)
  const hidden = instruments.hiddenLines.value
  const toggle = (id: string): void => {
    instruments.hiddenLines.value = hidden.includes(id) ? hidden.filter((other) => other !== id) : [...hidden, id]
  }
  return (
    <section class="eco-counts" aria-label="Counts">
      <h2>Turn {formatCount(plot.ticks.at(index) as number)}</h2>
      {speciesIn(plot, instruments).map((row) => (
        <Toggle
          key={row.id}
          isOn={!hidden.includes(row.id)}
          title="Show or hide its line"
          onToggle={() => toggle(row.id)}
        >
          <SpeciesSprite row={row} />
          <span class="name">{row.label}</span> <strong>{formatCount(plot.counts[row.id].at(index) as number)}</strong>
          <Swatch row={row} />
        </Toggle>
      ))}
    </section>
  )
}

/** A component that calls this is drawn again whenever the panel's update changes. */
function plotOf({ census, chartTurns, shown }: Instruments): Plot {
  void shown.value
  return census.plot(chartTurns.value, MAX_POINTS)
}

function speciesIn({ counts }: Plot, { species }: Instruments): Species[] {
  return species.value.filter(({ id }) => counts[id]?.some((count) => count > 0))
}
