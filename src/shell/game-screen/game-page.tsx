import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { PageSession } from '../../view-kit/session.ts'
import { actionsOf } from '../play/actions.ts'
import { listenToDevices } from '../play/devices.ts'
import { Pad } from '../play/pad.tsx'
import { SceneCanvas } from '../play/scene-canvas.tsx'
import { ReplayBar } from '../sharing/replay-bar.tsx'
import { Cards, UndoProgress } from './cards.tsx'
import { Intro } from './intro.tsx'
import { StatusBar } from './status-bar.tsx'
import { ToolSlot } from './tool-slot.tsx'
import { ActionButton, Toolbar } from './toolbar.tsx'
import './game-page.css'
import './bare-game.css'
import './typed-game.css'

export function GamePage({ session }: { session: PageSession }): JSX.Element {
  const { game, card, view, ended, embedding } = session
  useLayoutEffect(() => {
    listenToDevices(session, ended)
    const pauseIfHidden = (): void => {
      if (document.hidden && session.isRunning) session.isPaused.value = true
    }
    document.addEventListener('visibilitychange', pauseIfHidden, { signal: ended })
  }, [session])

  return (
    <div
      class={card.isTyped ? 'game typed' : view.isBare ? 'game bare' : 'game'}
      data-game={game.extends ?? game.id}
      style={{ '--accent': card.accent }}
    >
      {embedding?.hasToolbar !== false && <Toolbar session={session} />}
      <main class="play-area">
        <div class="stage">
          <PlayArea session={session} />
          <Intro session={session} />
        </div>
        {view.Panel && !view.isBare && (
          <div class="panel">
            <view.Panel session={session} />
          </div>
        )}
        <ToolSlot session={session} place="drawer" />
      </main>
      <StatusBar session={session} />
      {session.isWatching.value && <ReplayBar session={session} />}
      <Pad session={session} />
      <ToolSlot session={session} place="dialog" />
    </div>
  )
}

/** The game's scene, and all that lies over it. */
function PlayArea({ session }: { session: PageSession }): JSX.Element {
  const { scene, view, card } = session
  const pause = (): void => {
    if (session.hasClock.value) session.isPaused.value = true
  }
  return (
    <div class="board">
      <SceneCanvas scene={scene} label={`The board of ${card.title}`} onContextLost={pause} />
      {view.Overlay && <view.Overlay session={session} />}
      <div class="camera-buttons">
        {actionsOf(session)
          .filter(({ button }) => button === 'camera')
          .map((action) => (
            <ActionButton key={action.label} session={session} action={action} />
          ))}
      </div>
      <ToolSlot session={session} place="overlay" />
      <Cards session={session} />
      <UndoProgress session={session} />
    </div>
  )
}
