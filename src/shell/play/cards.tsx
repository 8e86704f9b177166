import { useComputed, useSignal } from '@preact/signals'
import type { ComponentChildren, JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { ENDING_DELAY_MS } from '../../view-kit/game-view.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { BestScores } from '../../view-kit/ui/best-scores.tsx'
import { Button } from '../../view-kit/ui/button.tsx'
import { Picture } from '../../view-kit/ui/picture.tsx'
import { play } from '../navigation.ts'
import { refreshSaves, storedSaves } from '../storage/saves.ts'
import { ControlList } from './control-list.tsx'
import { nextOptions, restart } from './restart.ts'
import { setupKeyOf } from './saving.ts'
import { saves, toggleTool } from './tools.ts'
import './cards.css'

type Props = { session: PageSession }

/** Whichever of the introduction, the ending, the pause sign and a fault belongs over the board. */
export function Cards({ session }: Props): JSX.Element | null {
  const isOver = useComputed(() => session.update.value.status !== 'playing').value
  if (session.fault.value) return <Fault session={session} />
  if (session.isWatching.value) return null
  // A typed game introduces itself in its own words, and a card would stand between the player and the prompt.
  if (session.isIntroShown.value && !session.card.isTyped) return <Intro session={session} />
  if (isOver) return <Ending session={session} />
  if (!session.isPaused.value || session.latest.pace === undefined) return null
  return <Button label="Paused" icon="play" class="pause-sign" hint="Resume" onPress={() => session.togglePause()} />
}

function Card({
  title,
  onDismiss,
  children,
}: {
  title: string
  onDismiss?(): void
  children: ComponentChildren
}): JSX.Element {
  const card = useRef<HTMLElement>(null)
  useEffect(() => {
    // Never from a field that someone is typing in.
    if (!document.activeElement?.matches('input, select, textarea'))
      card.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true })
  })
  return (
    <div class="card-backdrop" onPointerUp={(event) => event.target === event.currentTarget && onDismiss?.()}>
      <section ref={card} class="card" aria-label={title}>
        <h2>{title}</h2>
        {children}
      </section>
    </div>
  )
}

function Intro({ session }: Props): JSX.Element {
  const { card, view, game, latest, returnTo } = session
  const { title, plot, author } = latest.level
  useEffect(() => void refreshSaves(), [])
  const setupKey = setupKeyOf(session)
  const stored = storedSaves.value.find((save) => save.game === game.id && save.setupKey === setupKey)
  const begin = (): void => session.begin()
  return (
    <Card title={title || card.title} onDismiss={begin}>
      {view.intro && <Picture card={card} picture={view.intro.picture} />}
      {view.intro && <p>{view.intro.text}</p>}
      {author && <p class="muted">by {author}</p>}
      {plot && <p class="plot">{plot}</p>}
      <p>{view.goal}</p>
      <ControlList session={session} brief />
      <div class="buttons">
        {stored && (
          <Button
            label="Continue"
            icon="play"
            primary
            hint={stored.summary}
            onPress={() => play({ stored, returnTo })}
          />
        )}
        <Button
          label={stored ? 'Start over' : 'Play'}
          icon={stored ? 'restart' : 'play'}
          primary={!stored}
          onPress={begin}
        />
      </div>
    </Card>
  )
}

function Ending({ session }: Props): JSX.Element | null {
  const isShown = useSignal(false)
  useEffect(() => {
    const timer = setTimeout(() => {
      isShown.value = true
    }, ENDING_DELAY_MS)
    return () => clearTimeout(timer)
  }, [])
  const update = session.update.value
  const ending = session.view.ending?.(update)
  if (!ending || !isShown.value) return null

  const next = update.status === 'won' ? nextOptions(session) : undefined
  const dismiss = (): void => {
    isShown.value = false
  }
  return (
    <Card title={ending.title} onDismiss={dismiss}>
      {ending.picture && <Picture card={session.card} picture={ending.picture} />}
      <p role="status">{ending.text}</p>
      <BestScores session={session} />
      <div class="buttons">
        {next && (
          <Button label="Next" icon="play" primary onPress={() => restart(session, next, { skipIntro: false })} />
        )}
        <Button
          label="Play again"
          icon="restart"
          primary={!next}
          onPress={() => restart(session, { seed: undefined })}
        />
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
