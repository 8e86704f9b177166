import type { JSX } from 'preact'
import { formatCount } from '../../engine/text/wording.ts'
import type { PageSession } from '../session.ts'
import './best-scores.css'

export function BestScores({ session }: { session: PageSession }): JSX.Element | null {
  const { score } = session.view
  const best = session.arcade.bestScores()
  if (!score || best.length === 0) return null
  return (
    <p class="best-scores">
      {session.arcade.isNewBest() && <strong>New best! </strong>}
      {score.label}: {best.map(formatCount).join(' · ')}
      {session.latest.assisted && <small>A game that was undone, tuned or replayed sets no record.</small>}
    </p>
  )
}
