import type { JSX } from 'preact'
import type { PageSession } from '../../view-kit/session.ts'
import { ScoreTables } from '../menu/score-tables.tsx'

export function Scores({ session: { card, view } }: { session: PageSession }): JSX.Element {
  return (
    <>
      <ScoreTables listing={card} measure={view.score?.label} />
      <p class="muted">A game that was undone, tuned, replayed or played by a demo sets no record.</p>
    </>
  )
}
