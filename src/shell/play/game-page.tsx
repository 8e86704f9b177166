import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import type { PageSession } from '../../view-kit/session.ts'
import { ReplayBar } from '../sharing/replay-bar.tsx'
import { Intro } from './intro.tsx'
import { listenToKeys } from './keyboard.ts'
import { Pad } from './pad.tsx'
import { PlayArea } from './play-area.tsx'
import { StatusBar } from './status-bar.tsx'
import { ToolSlot } from './tool-slot.tsx'
import { Toolbar } from './toolbar.tsx'
import './game-page.css'
import './typed-game.css'

export function GamePage({ session }: { session: PageSession }): JSX.Element {
  const { game, card, view, ended, embedding } = session
  useLayoutEffect(() => {
    listenToKeys(session, ended)
    const pauseIfHidden = (): void => {
      if (document.hidden && session.isRunning) session.isPaused.value = true
    }
    document.addEventListener('visibilitychange', pauseIfHidden, { signal: ended })
  }, [session])

  return (
    <div
      class={card.isTyped ? 'game typed' : 'game'}
      data-game={game.extends ?? game.id}
      style={{ '--accent': card.accent }}
    >
      {embedding?.hasToolbar !== false && <Toolbar session={session} />}
      <main class="play-area">
        <div class="stage">
          <PlayArea session={session} />
          <Intro session={session} />
        </div>
        {view.Panel && (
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
