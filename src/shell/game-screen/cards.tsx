import { useComputed, useSignal } from '@preact/signals'
import type { ComponentChildren, JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { ENDING_DELAY_MS } from '../../view-kit/game-view.ts'
import type { PageSession } from '../../view-kit/session.ts'
import { site } from '../../view-kit/site.ts'
import { BestScores } from '../../view-kit/ui/best-scores.tsx'
import { Button } from '../../view-kit/ui/button.tsx'
import { usePrimaryFocus } from '../../view-kit/ui/focus.ts'
import { Picture } from '../../view-kit/ui/picture.tsx'
import { Stars } from '../../view-kit/ui/stars.tsx'
import { nextOptions, playAgain, playNext, restart } from '../play/restart.ts'
import { saves, toggleTool } from '../play/tools.ts'
import { hasIntro } from './intro.tsx'
import './cards.css'

type Props = { session: PageSession }

/** Whichever of the ending, the pause sign and a fault belongs over the board. */
export function Cards({ session }: Props): JSX.Element | null {
  const isOver = useComputed(() => session.update.value.status !== 'playing').value
  if (session.fault.value) return <Fault session={session} />
  if (session.isWatching.value) return null
  // The board stays in full view beside the opening card, and a tap on it begins.
  if (hasIntro(session)) return <Backdrop isClear onDismiss={() => session.begin()} />
  if (isOver) return <Ending session={session} />
  if (!session.isPaused.value || session.latest.pace === undefined) return null
  return <Button label="Paused" icon="play" class="pause-sign" hint="Resume" onPress={() => session.togglePause()} />
}

/** It fades in late, so that a quick undo shows no flash. */
export function UndoProgress({ session }: Props): JSX.Element | null {
  const share = session.undoProgress.value
  if (share === undefined) return null
  return (
    <div class="card undo-progress">
      Going back
      {share > 0 ? <progress key="known" value={share} aria-label="Undo" /> : <progress aria-label="Undo" />}
    </div>
  )
}

function Backdrop(props: { isClear?: boolean; onDismiss?(): void; children?: ComponentChildren }): JSX.Element {
  // A pointer that was already down when the card came was playing, not dismissing it.
  const pressed = useRef<EventTarget | null>(null)
  return (
    <div
      class={props.isClear ? 'board-cover' : 'card-backdrop'}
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

function Ending({ session }: Props): JSX.Element | null {
  const state = useSignal<'coming' | 'shown' | 'folded'>('coming')
  const become = (next: typeof state.value) => (): void => {
    state.value = next
  }
  const update = session.update.value
  const ending = session.view.ending?.(update)
  useEffect(() => {
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches
    const timer = setTimeout(become('shown'), (!isStill && ending?.delayMs) || ENDING_DELAY_MS)
    return () => clearTimeout(timer)
  }, [])
  if (!ending || state.value === 'coming') return null

  const next = update.status === 'won' ? nextOptions(session) : undefined
  const nextButton = next && <Button label="Next" icon="play" primary onPress={() => playNext(session, next)} />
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
      {session.stars.value && <Stars count={session.stars.value} />}
      <p role="status">{ending.text}</p>
      <BestScores session={session} />
      <div class="buttons">
        {nextButton}
        <Button label="Play again" icon="restart" primary={!next} onPress={() => playAgain(session)} />
        {update.status === 'lost' && update.undo.canUndo && site.hasUndo && (
          <Button label="Undo" icon="undo" onPress={() => session.travel('undo')} />
        )}
        {session.canLeave && <Button label="Leave" icon="back" onPress={() => session.leave()} />}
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
        {!session.embedding && <Button label="Saves" icon="save" onPress={() => toggleTool(saves)} />}
      </div>
    </Card>
  )
}
