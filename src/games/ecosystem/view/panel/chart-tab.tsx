import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { formatCount } from '../../../../engine/text/wording.ts'
import { Button } from '../../../../view-kit/ui/button.tsx'
import { Chart } from '../../../../view-kit/ui/chart.tsx'
import { Sprite } from '../../../../view-kit/ui/sprite.tsx'
import { isAnimal, kindOf, SPECIES, type SpeciesId } from '../../species.ts'
import { card } from '../card.ts'
import { exportAs } from '../exports.ts'
import type { Lab } from '../lab.ts'
import { colourOf } from '../tiles.ts'
import { Swatch, Toggle } from './widgets.tsx'

const MAX_POINTS = 600
const PLANT_DASH = [5, 3]
const SPANS = { 'All turns': Infinity, 'Last 1,000': 1000, 'Last 100': 100 }

type Plot = ReturnType<Lab['census']['plot']>

export function ChartTab({ lab }: { lab: Lab }): JSX.Element {
  const { chartTurns, isLogarithmic } = lab
  const pointedTick = useSignal<number | undefined>()
  return (
    <>
      <PopulationChart
        lab={lab}
        onPoint={(tick) => {
          pointedTick.value = tick
        }}
      />
      <Counts lab={lab} pointedTick={pointedTick} />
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
        <Button label="CSV" hint="Download the counts as CSV" icon="download" onPress={() => exportAs('csv', lab)} />
      </div>
    </>
  )
}

export function PopulationChart({ lab, onPoint }: { lab: Lab; onPoint?(tick: number | undefined): void }): JSX.Element {
  const plot = plotOf(lab)
  const logY = lab.isLogarithmic.value
  const species = speciesIn(plot).filter(({ id }) => !lab.hiddenLines.value.includes(id))
  // Zero has no place on a logarithmic scale.
  const lines = species.map(({ id }) => (logY ? plot.counts[id].map((count) => count || null) : plot.counts[id]))
  return (
    <Chart
      label={`Population by turn, up to turn ${plot.ticks.at(-1)}`}
      lines={species.map(({ id, label }) => ({
        label,
        colour: colourOf(id),
        dash: isAnimal(kindOf(id)) ? undefined : PLANT_DASH,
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
function Counts({ lab, pointedTick }: { lab: Lab; pointedTick: { value: number | undefined } }): JSX.Element {
  const plot = plotOf(lab)
  const index = plot.ticks.indexOf(pointedTick.value ?? -1)
  const hidden = lab.hiddenLines.value
  const toggle = (id: SpeciesId): void => {
    lab.hiddenLines.value = hidden.includes(id) ? hidden.filter((other) => other !== id) : [...hidden, id]
  }
  return (
    <section class="eco-counts" aria-label="Counts">
      <h2>Turn {formatCount(plot.ticks.at(index) as number)}</h2>
      {speciesIn(plot).map(({ id, label }) => (
        <Toggle key={id} isOn={!hidden.includes(id)} title="Show or hide its line" onToggle={() => toggle(id)}>
          <Sprite card={card} name={id} />
          <span class="name">{label}</span> <strong>{formatCount(plot.counts[id].at(index) as number)}</strong>
          <Swatch id={id} />
        </Toggle>
      ))}
    </section>
  )
}

/** A component that calls this is drawn again whenever the panel's update changes. */
function plotOf({ census, chartTurns, shown }: Lab): Plot {
  void shown.value
  return census.plot(chartTurns.value, MAX_POINTS)
}

function speciesIn({ counts }: Plot): (typeof SPECIES)[number][] {
  return SPECIES.filter(({ id }) => counts[id].some((count) => count > 0))
}
