import { useSignal } from '@preact/signals'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { Button } from '../../view-kit/ui/button.tsx'
import { CopyButton } from '../../view-kit/ui/copy-button.tsx'
import { Dialog } from '../../view-kit/ui/dialog.tsx'
import { Icon } from '../../view-kit/ui/icon.tsx'
import {
  countsForStreak,
  dailyListings,
  daysBefore,
  describeResult,
  nameOfDay,
  resultOf,
  shareLine,
  streakOn,
  today,
} from '../daily.ts'
import { writeRoute } from '../route.ts'
import './today.css'

const CLOCK_CHECK_MS = 5000
const DAYS_PER_PAGE = 14

/** The menu's card for the daily games of every game that has one. */
export function Today(): JSX.Element | null {
  const shownDay = useSignal(today())
  // A menu may be left open overnight.
  useEffect(() => {
    const timer = setInterval(() => {
      shownDay.value = today()
    }, CLOCK_CHECK_MS)
    return () => clearInterval(timer)
  }, [])
  if (dailyListings().length === 0) return null
  const day = shownDay.value
  const [streak, line] = [streakOn(day), shareLine(day)]
  return (
    <section class="today" aria-label="Today">
      <header>
        <h2>
          Today <small>{nameOfDay(day, 'short')}</small>
        </h2>
        <p>
          <Week day={day} />
          {streak > 0 ? <strong>{streak}-day streak</strong> : 'Start a streak'}
        </p>
      </header>
      <DailyButtons day={day} />
      <PastDays day={day} />
      {line && (
        <CopyButton
          key={line}
          label="Share"
          name="Line to share"
          text={() => `${line} ${new URL('#/', location.href)}`}
        />
      )}
    </section>
  )
}

/** The last seven days, filled in where they count for the streak. */
function Week({ day }: { day: string }): JSX.Element {
  const days = Array.from({ length: 7 }, (_, index) => daysBefore(day, 6 - index))
  return (
    <span class="week" aria-hidden="true">
      {days.map((each) => (
        <i key={each} class={countsForStreak(each) ? 'counts' : undefined} />
      ))}
    </span>
  )
}

/** Each address names its seed, so no game suits itself to the screen, and all players get the same one. */
function DailyButtons({ day }: { day: string }): JSX.Element {
  return (
    <div class="daily-buttons">
      {dailyListings().map(({ id, accent, daily }) => {
        const result = resultOf(id, day)
        return (
          <button
            type="button"
            key={id}
            class="button"
            style={{ '--accent': accent }}
            onClick={() => location.assign(writeRoute(id, { ...daily.options, seed: day }))}
          >
            <Icon name={result ? 'check' : 'play'} />
            <span>
              {daily.title} <small>{result ? describeResult(result) : day === today() && daily.tagline}</small>
            </span>
          </button>
        )
      })}
    </div>
  )
}

function PastDays({ day }: { day: string }): JSX.Element {
  const count = useSignal(0)
  const show = (days: number) => (): void => {
    count.value = days
  }
  const days = Array.from({ length: count.value }, (_, index) => daysBefore(day, index + 1))
  return (
    <>
      <Button label="Past days" icon="levels" onPress={show(DAYS_PER_PAGE)} />
      {days.length > 0 && (
        <Dialog title="Past days" onClose={show(0)}>
          <p>Any day can be played, but only today's games add to a streak. A new day begins at midnight UTC.</p>
          <ul class="past-days">
            {days.map((each) => (
              <li key={each}>
                <span>{nameOfDay(each)}</span>
                <DailyButtons day={each} />
              </li>
            ))}
          </ul>
          <Button label="Earlier days" icon="down" onPress={show(days.length + DAYS_PER_PAGE)} />
        </Dialog>
      )}
    </>
  )
}
