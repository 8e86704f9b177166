import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import type { Game } from '../../engine/simulation/game.ts'
import { formatCount } from '../../engine/text/wording.ts'
import { BUDGET_MS, boundsOf, bySize, holds, nextCount, TARGET_RATE, type Trial, trialsCsv } from '../../lab/limit.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { download } from '../../view-kit/ui/files.tsx'
import { FigureTable } from './figure-table.tsx'
import { formatFigure } from './figures.ts'
import { cancelJob, job } from './job.ts'
import { findLimit, trialsByGame, trying } from './limit-search.ts'
import { GUIDE, Plot } from './plot.tsx'
import { verdictOf } from './verdict.ts'

export function LimitPanel({
  game,
  accent,
  watch,
}: {
  game: Game
  accent: string
  watch(count: number): void
}): JSX.Element {
  const trials: Trial[] | undefined = trialsByGame.value[game.id]
  const isSearching = job.value?.kind === 'limit'
  const isElsewhereBusy = job.value !== undefined && !isSearching
  const { maxEntities } = game.stress
  const result = trials?.length && !isSearching ? trials : undefined
  const verdict = result && verdictOf(result, maxEntities)
  const largest = result && boundsOf(result).largestHeld

  return (
    <section aria-labelledby="lab-limit">
      <header>
        <h2 id="lab-limit">Find my limit</h2>
        <p>
          Times ever larger worlds, and closes in on the largest that holds {TARGET_RATE} ticks a second on this device.
          It times the rules alone, with no drawing.
        </p>
      </header>
      <div>
        <div class="buttons">
          <Button
            label={isSearching ? 'Cancel' : 'Find my limit'}
            icon={isSearching ? 'close' : 'chart'}
            primary={!isSearching}
            disabled={isElsewhereBusy}
            onPress={() => (isSearching ? cancelJob() : findLimit(game))}
          />
          {result && nextCount(result, maxEntities) && (
            <Button label="Go on" icon="step" disabled={isElsewhereBusy} onPress={() => findLimit(game, result)} />
          )}
          {largest && <Button label="Watch that world" icon="play" onPress={() => watch(largest.count)} />}
          {result && (
            <Button
              label="Export CSV"
              icon="download"
              onPress={() => download(`${game.id}-limit.csv`, trialsCsv(result))}
            />
          )}
        </div>
        {isSearching && <Trying />}
        <p class="verdict" role="status">
          {verdict && (
            <>
              <strong>{verdict.headline}</strong> {verdict.detail}
            </>
          )}
        </p>
        {trials?.some(({ measurement }) => measurement) && <Costs trials={trials} accent={accent} />}
      </div>
    </section>
  )
}

function Trying(): JSX.Element | null {
  if (!trying.value) return null
  const { count, phase, share } = trying.value
  return (
    <label class="lab-progress">
      <progress value={share} />
      {phase === 'building' ? 'Building' : 'Timing'} {formatCount(count)} entities
    </label>
  )
}

function Costs({ trials, accent }: { trials: Trial[]; accent: string }): JSX.Element {
  const data = useMemo((): [number[], ...number[][]] => {
    const points = trials
      .flatMap(({ measurement }) => measurement ?? [])
      .sort((one, other) => one.entities - other.entities)
    return [
      points.map(({ entities }) => entities),
      points.map(({ msPerTick }) => msPerTick),
      points.map(() => BUDGET_MS),
    ]
  }, [trials])
  const rows = bySize(trials).map((trial) => {
    if (!trial.measurement) return [formatCount(trial.count), '–', '–', 'failed']
    const { entities, msPerTick, nsPerEntity } = trial.measurement
    return [formatCount(entities), formatFigure(msPerTick), formatFigure(nsPerEntity), holds(trial) ? 'yes' : 'no']
  })
  const label = 'The cost of a tick against the number of entities'
  const lines = [
    { label: 'Cost of a tick', colour: accent },
    { ...GUIDE, label: `${TARGET_RATE} ticks a second` },
  ]
  return (
    <>
      <Plot label={label} lines={lines} data={data} xLabel="Entities" yLabel="ms a tick" logX logY dots />
      <FigureTable caption={label} head={['Entities', 'ms a tick', 'ns an entity', 'Holds']} rows={rows} />
    </>
  )
}
