import { useComputed, useSignal } from '@preact/signals'
import type { ComponentChildren, JSX, RefObject } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { formatCount } from '../../engine/text/wording.ts'
import { ENDING_DELAY_MS } from '../../view-kit/game-view.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { BestScores } from '../../view-kit/ui/best-scores.tsx'
import { Button } from '../../view-kit/ui/button.tsx'
import { Picture } from '../../view-kit/ui/picture.tsx'
import { dailyGame } from '../daily.ts'
import { ControlList } from './control-list.tsx'
import { nextOptions, playAgain, restart } from './restart.ts'
import { saves, toggleTool } from './tools.ts'
import './cards.css'

type Props = { session: PageSession }

/** Whichever of the ending, the pause sign and a fault belongs over the board. */
export function Cards({ session }: Props): JSX.Element | null {
  const isOver = useComputed(() => session.update.value.status !== 'playing').value
  if (session.fault.value) return <Fault session={session} />
  if (session.isWatching.value) return null
  // The board stays in full view beside the opening card, and a tap on it begins.
  if (hasIntro(session)) return <Backdrop class="clear" onDismiss={() => session.begin()} />
  if (isOver) return <Ending session={session} />
  if (!session.isPaused.value || session.latest.pace === undefined) return null
  return <Button label="Paused" icon="play" class="pause-sign" hint="Resume" onPress={() => session.togglePause()} />
}

/** A typed game introduces itself in its own words, and a card would stand between the player and the prompt. */
function hasIntro({ isIntroShown, card, fault }: PageSession): boolean {
  return isIntroShown.value && !card.isTyped && !fault.value
}

/** For an element whose primary button should take the focus. */
function usePrimaryFocus(): RefObject<HTMLElement | null> {
  const element = useRef<HTMLElement>(null)
  useEffect(() => {
    // Never from a field that someone is typing in, nor from another of its own buttons.
    const { activeElement } = document
    if (!activeElement?.matches('input, select, textarea') && !element.current?.contains(activeElement))
      element.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true })
  })
  return element
}

function Backdrop(props: { class?: string; onDismiss?(): void; children?: ComponentChildren }): JSX.Element {
  // A pointer that was already down when the card came was playing, not dismissing it.
  const pressed = useRef<EventTarget | null>(null)
  return (
    <div
      class={`card-backdrop ${props.class ?? ''}`}
      onPointerDown={({ target }) => {
        pressed.current = target
      }}
      onPointerUp={({ target, currentTarget }) =>
        target === currentTarget && target === pressed.current && props.onDismiss?.()
      }
    >
      {props.children}
    </div>
  )
}

function Card(props: { title: string; onDismiss?(): void; children: ComponentChildren }): JSX.Element {
  const card = usePrimaryFocus()
  return (
    <Backdrop onDismiss={props.onDismiss}>
      <section ref={card} class="card" aria-label={props.title}>
        <h2>{props.title}</h2>
        {props.children}
      </section>
    </Backdrop>
  )
}

/** The opening card. It takes its own room under the board. */
export function Intro({ session }: Props): JSX.Element | null {
  const element = usePrimaryFocus()
  if (!hasIntro(session)) return null
  const { card, view, latest, setup, challenge } = session
  const { plot, author } = latest.level
  const title = latest.level.title || card.title
  const offer = session.offer.value
  return (
    <section ref={element} class="card intro" aria-label={title}>
      {view.intro && <Picture card={card} picture={view.intro.picture} />}
      <div class="intro-words">
        <h2>
          {title} {author && <small class="muted">by {author}</small>}
        </h2>
        {setup.seed === dailyGame(card).seed && <strong>The daily game of {setup.seed}.</strong>}
        {challenge !== undefined && <strong>A friend challenges you to beat {formatCount(challenge)}.</strong>}
        <p>{view.goal}</p>
        {view.intro && <p class="plot">{view.intro.text}</p>}
        {plot && <p class="plot">{plot}</p>}
      </div>
      <ControlList session={session} brief />
      <div class="buttons">
        {offer && <small class="muted">{offer.summary}</small>}
        {offer && <Button label="Continue" icon="play" primary hint={offer.summary} onPress={() => offer.resume()} />}
        <Button
          label={offer ? 'Start over' : 'Play'}
          icon={offer ? 'restart' : 'play'}
          primary={!offer}
          onPress={() => session.startOver()}
        />
      </div>
    </section>
  )
}

function Ending({ session }: Props): JSX.Element | null {
  const state = useSignal<'coming' | 'shown' | 'folded'>('coming')
  const become = (next: typeof state.value) => (): void => {
    state.value = next
  }
  useEffect(() => {
    const timer = setTimeout(become('shown'), ENDING_DELAY_MS)
    return () => clearTimeout(timer)
  }, [])
  const update = session.update.value
  const ending = session.view.ending?.(update)
  if (!ending || state.value === 'coming') return null

  const next = update.status === 'won' ? nextOptions(session) : undefined
  const nextButton = next && (
    <Button label="Next" icon="play" primary onPress={() => restart(session, next, { skipIntro: false })} />
  )
  if (state.value === 'folded') {
    return (
      <div class="buttons folded-card">
        {nextButton}
        <Button label="Show the result" icon="star" onPress={become('shown')} />
      </div>
    )
  }
  return (
    <Card title={ending.title} onDismiss={become('folded')}>
      {ending.picture && <Picture card={session.card} picture={ending.picture} />}
      <p role="status">{ending.text}</p>
      <BestScores session={session} />
      <div class="buttons">
        {nextButton}
        <Button label="Play again" icon="restart" primary={!next} onPress={() => playAgain(session)} />
        {update.status === 'lost' && update.undo.canUndo && (
          <Button label="Undo" icon="undo" onPress={() => session.travel('undo')} />
        )}
        <Button label="Leave" icon="back" onPress={() => session.leave()} />
      </div>
    </Card>
  )
}

function Fault({ session }: Props): JSX.Element {
  return (
    <Card title="The game has stopped">
      <p role="alert">Something failed while it ran. Your stored games are unharmed.</p>
      <p class="muted">{session.fault.value}</p>
      <div class="buttons">
        <Button label="Restart" icon="restart" primary onPress={() => restart(session)} />
        <Button label="Saves" icon="save" onPress={() => toggleTool(saves)} />
      </div>
    </Card>
  )
}
