import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { countOf, formatCount } from '../../engine/text/wording.ts'
import { rowsCsv, statNames, summarise, tellingStat } from '../../lab/summary.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { download } from '../../view-kit/ui/files.tsx'
import type { Choose } from './choices.ts'
import { SelectField } from './fields.tsx'
import { FigureTable } from './figure-table.tsx'
import { formatFigure } from './figures.ts'
import { GUIDE, Plot } from './plot.tsx'
import type { SweepResult } from './sweep-run.ts'

interface Props {
  game: string
  result: SweepResult
  isSweeping: boolean
  accent: string
  chosenStat?: string
  choose: Choose
}

export function SweepResults(props: Props): JSX.Element {
  const { plan, rows, failure, command } = props.result
  const total = countOf(plan.runs.length, 'run')
  const sofar = `${formatCount(rows.length)} of ${total}`
  const ending = rows.length === plan.runs.length ? `Played ${total}.` : `Stopped after ${sofar}. ${failure ?? ''}`
  return (
    <div class="sweep-results">
      {props.isSweeping && (
        <label class="lab-progress">
          <progress value={rows.length} max={plan.runs.length} />
          {sofar}
        </label>
      )}
      <p role="status" class={failure && 'problem'}>
        {!props.isSweeping && ending}
      </p>
      {rows.length > 0 && <Spreads {...props} />}
      <p class="muted">
        In a terminal: <code>{command}</code>
      </p>
    </div>
  )
}

function Spreads({ game, result: { plan, rows }, accent, chosenStat = '', choose }: Props): JSX.Element {
  const { axis } = plan
  const isNumeric = typeof axis.values[0] === 'number'
  const { names, stat, spreads, data } = useMemo(() => {
    const names = statNames(rows)
    const stat = names.includes(chosenStat) ? chosenStat : tellingStat(rows, axis)
    const spreads = summarise(rows, axis, stat)
    const xs = spreads.map(({ value }, index) => (isNumeric ? Number(value) : index))
    const ys = (['mean', 'least', 'most'] as const).map((name) => spreads.map((spread) => spread[name]))
    return { names, stat, spreads, data: [xs, ...ys] as [number[], ...number[][]] }
  }, [rows, chosenStat])
  const label = `The mean and spread of ${stat} against ${axis.key}`
  const extreme = { ...GUIDE, label: 'Least and most', dots: spreads.length === 1 }
  const xNames = isNumeric ? undefined : spreads.map(({ value }) => String(value))

  return (
    <>
      <div class="field-and-button">
        <SelectField label="Stat" options={names} value={stat} onChange={(name) => choose({ stat: name })} />
        <Button label="Export CSV" icon="download" onPress={() => download(`${game}-sweep.csv`, rowsCsv(rows))} />
      </div>
      <Plot
        {...{ label, data, xNames }}
        lines={[{ label: 'Mean', colour: accent }, extreme, extreme]}
        xLabel={axis.key}
        yLabel={stat}
        dots
      />
      <FigureTable
        caption={label}
        head={[axis.key, 'Runs', 'Mean', 'Deviation', 'Least', 'Most']}
        rows={spreads.map(({ value, runs, mean, deviation, least, most }) => [
          String(value),
          ...[runs, mean, deviation, least, most].map((figure) => (figure === undefined ? '–' : formatFigure(figure))),
        ])}
      />
    </>
  )
}
