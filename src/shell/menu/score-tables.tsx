import type { JSX } from 'preact'
import { GENERATED } from '../../engine/simulation/level.ts'
import { formatCount } from '../../engine/text/wording.ts'
import type { Listing } from '../../view-kit/game-view.ts'
import { today } from '../daily.ts'
import { titleOfLevel } from '../storage/progress.ts'
import { recordsOf } from '../storage/records.ts'
import './score-tables.css'

/** Every score that a game has stored. `measure` names those that were stored without a name. */
export function ScoreTables({ listing, measure = 'Best' }: { listing: Listing; measure?: string }): JSX.Element {
  const { best, measures, daily, days } = recordsOf(listing.id)
  const rows = Object.keys(best)
    .sort()
    .map((table) => ({ title: titleOfTable(table), label: measures?.[table] ?? measure, scores: best[table] }))
  const dailyRow = (day: string, score: number): number =>
    rows.unshift({
      title: day === today() ? "Today's daily game" : `The daily game of ${day}`,
      label: 'Best',
      scores: [score],
    })
  if (daily) dailyRow(daily.seed, daily.score)
  if (days?.[today()]) dailyRow(today(), days[today()].score)
  if (rows.length === 0) return <p class="muted">No scores yet.</p>
  return (
    <dl class="score-tables">
      {rows.map(({ title, label, scores: [first, ...others] }, index) => (
        <div key={index}>
          <dt>{title}</dt>
          <dd>
            {label}: <strong>{formatCount(first)}</strong>
            {others.map((score) => ` · ${formatCount(score)}`)}
          </dd>
        </div>
      ))}
    </dl>
  )
}

function titleOfTable(table: string): string {
  const [preset, level] = table.split('/')
  if (level === undefined) return preset === 'default' ? 'The whole game' : titleOfLevel(preset)
  const title = level === GENERATED.name ? 'A random level' : titleOfLevel(level)
  return preset === 'default' ? title : `${title} (${preset})`
}
