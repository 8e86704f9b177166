import type { JSX } from 'preact'
import { formatCount } from '../../engine/text/wording.ts'
import { valueIn } from '../../view-kit/game-view.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { Button } from '../../view-kit/ui/button.tsx'
import { usePrimaryFocus } from '../../view-kit/ui/focus.ts'
import { Picture } from '../../view-kit/ui/picture.tsx'
import { nameOfDay } from '../daily.ts'
import { ControlList } from '../play/control-list.tsx'
import { hasFixedSeed } from '../play/restart.ts'
import { dayOf } from '../play/scoring.ts'
import './intro.css'

/** A typed game introduces itself in its own words, and a card would stand between the player and the prompt. */
export function hasIntro({ isIntroShown, card, fault }: PageSession): boolean {
  return isIntroShown.value && !card.isTyped && !fault.value
}

/** The opening card. It takes its own room under the board. */
export function Intro({ session }: { session: PageSession }): JSX.Element | null {
  const element = usePrimaryFocus()
  if (!hasIntro(session)) return null
  const { card, view, latest, challenge } = session
  const { plot, author } = latest.level
  const title = latest.level.title || card.title
  const day = dayOf(session)
  const offer = session.offer.value
  return (
    <section ref={element} class="card intro" aria-label={title}>
      {view.intro && <Picture card={card} picture={view.intro.picture} />}
      <div class="intro-words">
        <h2>
          {title} {author && <small class="muted">by {author}</small>}
        </h2>
        {day && <strong>The daily game of {nameOfDay(day)}.</strong>}
        {challenge !== undefined && <strong>A friend challenges you to beat {formatCount(challenge)}.</strong>}
        <p>{valueIn(latest, view.goal)}</p>
        {view.intro && <p class="plot">{view.intro.text}</p>}
        {plot && <p class="plot">{plot}</p>}
      </div>
      <ControlList session={session} brief />
      <div class="buttons">
        {offer && <small class="muted">{offer.summary}</small>}
        {offer && <Button label="Continue" icon="play" primary hint={offer.summary} onPress={() => offer.resume()} />}
        {offer && <Button label="Start over" icon="restart" onPress={() => session.startOver()} />}
        {!offer && <Choices session={session} />}
      </div>
    </section>
  )
}

function Choices({ session }: { session: PageSession }): JSX.Element {
  const { card, view, latest, arcade } = session
  const isFree = !hasFixedSeed(session)
  if (isFree && view.IntroChoices) return <view.IntroChoices session={session} />
  const { chapters = [] } = card
  const others = chapters.filter(({ firstLevel }) => firstLevel !== latest.level.name)
  return (
    <>
      <Button label="Play" icon="play" primary onPress={() => session.begin()} />
      {isFree &&
        others.length < chapters.length &&
        others.map(({ title, firstLevel }) => (
          <Button
            key={title}
            label={title}
            hint={`Start at ${title}`}
            icon="levels"
            onPress={() => arcade.restart({ level: firstLevel, seed: undefined }, { skipIntro: false })}
          />
        ))}
    </>
  )
}
