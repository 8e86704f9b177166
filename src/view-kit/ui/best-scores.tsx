import type { JSX } from 'preact'
import { formatCount } from '../../engine/text/wording.ts'
import type { PageSession } from '../session.ts'
import { site } from '../site.ts'
import { CopyButton } from './copy-button.tsx'
import './best-scores.css'

type Props = { session: PageSession }

/** For a result card: how the score compares with the player's others and with a friend's, and a way to pass it on. */
export function BestScores({ session }: Props): JSX.Element | null {
  const { score } = session.view
  if (!score) return null
  const best = session.arcade.bestScores()
  const result = session.result.value
  const line = session.dailyLine.value
  const isScored = best.length > 0 || session.challenge !== undefined || score.of(session.latest, session) !== undefined
  return (
    <div class="best-scores">
      {best.length > 0 && (
        <p>
          {result?.isNewBest && <strong>New best! </strong>}
          {score.label}: {best.map(formatCount).join(' · ')}
        </p>
      )}
      {isScored && !line && <small>{session.whyNoRecord}</small>}
      <Verdict session={session} />
      {line && site.hasSharing && <DailyLine line={line} />}
      {result && site.hasSharing && <Challenge session={session} />}
    </div>
  )
}

function Verdict({ session: { challenge, result, whyNoRecord, view } }: Props): JSX.Element | null {
  if (challenge === undefined) return null
  const target = formatCount(challenge)
  if (!result.value && whyNoRecord.value) return <p>It does not count against your friend's {target}.</p>
  const lead = result.value && (result.value.score - challenge) * (view.score?.better === 'lower' ? -1 : 1)
  if (lead === 0) return <p>You matched your friend's {target}.</p>
  return <p>{lead && lead > 0 ? <strong>You beat your friend's {target}!</strong> : `Still to beat: ${target}.`}</p>
}

function Challenge({ session }: Props): JSX.Element {
  const excuse = 'This level is too long for a link. Share can save it as a file.'
  return (
    <CopyButton label="Challenge a friend" name="Challenge link" text={session.arcade.challengeLink} excuse={excuse} />
  )
}

function DailyLine({ line }: { line: string }): JSX.Element {
  return (
    <>
      <p>{line}</p>
      <CopyButton label="Share your day" name="Line to share" text={() => `${line} ${new URL('#/', location.href)}`} />
    </>
  )
}
