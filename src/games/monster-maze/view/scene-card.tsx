import { untracked, useSignalEffect } from '@preact/signals'
import { type GameEvent, pluralize } from 'myriad-arcade/engine'
import { Picture } from 'myriad-arcade/ui'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { SCENE_WORDS } from '../scenes.ts'
import { pointsForLevel } from '../score.ts'
import { PICTURES } from './pictures.ts'
import { listenForSkips, type MonsterSession, sceneEventOf, shownScene } from './story.ts'
import { livesLeft, SCENE_TITLES } from './words.ts'

/** How long a browser may take to start its audio after the first gesture. */
const AUDIO_START_MS = 150

type Props = { session: MonsterSession }

/** The scenes that interrupt play. The first and the last are on the shell's own cards. */
export function SceneCard({ session }: Props): JSX.Element | null {
  useLayoutEffect(() => listenForSkips(session, session.ended), [session])
  useIntroSound(session)
  const scene = shownScene(session)
  const update = session.update.value
  if (!scene || scene === 'intro' || update.status !== 'playing') return null
  return (
    <div class="card-backdrop">
      <section class="card interlude" data-scene={scene} aria-label={SCENE_TITLES[scene]}>
        <h2>{SCENE_TITLES[scene]}</h2>
        <Picture card={session.card} picture={PICTURES[scene]} />
        <p>{SCENE_WORDS[scene]}</p>
        {(scene === 'zombie' || scene === 'hunter') && !update.config.endless && <strong>{livesLeft(update)}</strong>}
        {scene === 'levelPassed' && <Progress session={session} />}
        <p class="muted">Press any key or tap to go on.</p>
      </section>
    </div>
  )
}

/** How the last level went, and what the next one is. */
function Progress({ session }: Props): JSX.Element {
  const { latest } = session
  const { subject, object: level } = sceneEventOf(latest) as GameEvent
  const moves = Number(subject)
  return (
    <>
      <p class="best-scores">
        Level {level} took {pluralize(moves, 'move')}: <strong>{pluralize(pointsForLevel(moves), 'point')}</strong>
      </p>
      {latest.level.title && <h3>Next: {latest.level.title}</h3>}
      {latest.level.plot && <p class="plot">{latest.level.plot}</p>}
    </>
  )
}

/** It plays as the introduction opens or, if there has been no gesture yet to allow sound, as it closes. */
function useIntroSound(session: MonsterSession): void {
  useSignalEffect(() => {
    if (!session.isIntroShown.value) return undefined
    const play = (): void => void (session.ended.aborted || session.sound('intro'))
    if (navigator.userActivation?.hasBeenActive === false) return () => void setTimeout(play, AUDIO_START_MS)
    untracked(play)
    return undefined
  })
}
