import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { formatCount, pluralize } from '../../engine/text/wording.ts'
import { drawPlot } from '../../lab/plot/plot.ts'
import { toMarkup } from '../../lab/plot/svg.ts'
import type { Summary } from '../../lab/summary.ts'
import type { SweepFindings } from '../../lab/sweep-record.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { download } from '../../view-kit/ui/files.tsx'
import type { Choose } from './choices.ts'
import { SelectField } from './fields.tsx'
import { FigureTable } from './figure-table.tsx'
import { formatFigure } from './figures.ts'
import { HeatMap } from './heat-map.tsx'
import { SweepPlot } from './plot.tsx'

interface Props {
  game: string
  findings: SweepFindings
  /** The findings grow in place, and this says how far. */
  played: number
  isSweeping: boolean
  chosenStat?: string
  choose: Choose
}

export function SweepResults(props: Props): JSX.Element {
  const { game, findings, played, isSweeping } = props
  const { runs, failure, command } = findings.record
  const total = pluralize(runs.length, 'run')
  const sofar = `${formatCount(played)} of ${total}`
  const ending = findings.isComplete ? `Played ${total}.` : `Stopped after ${sofar}. ${failure ?? ''}`
  const { summary } = findings
  const exportCsv = (
    <Button label="Export CSV" icon="download" onPress={() => download(`${game}-sweep.csv`, findings.toCsv())} />
  )
  return (
    <div class="sweep-results">
      {isSweeping && (
        <label class="lab-progress">
          <progress value={played} max={runs.length} />
          {sofar}
        </label>
      )}
      <p role="status" class={failure && 'problem'}>
        {!isSweeping && ending}
      </p>
      <p role="status" class="warning">
        {findings.warnings.join(' ')}
      </p>
      {summary && (summary.stats.length > 0 ? <Spreads {...{ ...props, summary, exportCsv }} /> : exportCsv)}
      <p class="muted">
        In a terminal: <code>{command}</code>
      </p>
    </div>
  )
}

function Spreads(props: Props & { summary: Summary; exportCsv: JSX.Element }): JSX.Element {
  const { game, summary, played, chosenStat = '', choose, exportCsv } = props
  const { axes, stats, combinations } = summary
  const graph = useMemo(
    () => summary.graph(stats.includes(chosenStat) ? chosenStat : summary.tellingStats()[0]),
    [summary, played, chosenStat],
  )
  const { stat } = graph
  const keys = axes.map(({ key }) => key).join(', ') || 'no key'
  const exportPlot = (): void => download(`${game}-sweep.svg`, toMarkup(drawPlot([graph])))

  return (
    <>
      <div class="field-and-buttons">
        <SelectField label="Stat" options={stats} value={stat} onChange={(name) => choose({ stat: name })} />
        {exportCsv}
        <Button label="Export plot" icon="download" onPress={exportPlot} />
      </div>
      {axes.length === 2 && <HeatMap summary={summary} stat={stat} />}
      <SweepPlot graph={graph} />
      <FigureTable
        caption={`The mean and spread of ${stat} against ${keys}, at the end`}
        head={[keys, 'Runs', 'Mean', 'Deviation', 'Least', 'Most']}
        rows={combinations.flatMap((varied, combination) => {
          const spread = summary.atEnd(stat, combination)
          if (!spread) return []
          const figures = [spread.runs, spread.mean, spread.deviation, spread.least, spread.most]
          return [
            [
              Object.values(varied).join(', ') || 'All',
              ...figures.map((one) => (one === undefined ? '–' : formatFigure(one))),
            ],
          ]
        })}
      />
    </>
  )
}
