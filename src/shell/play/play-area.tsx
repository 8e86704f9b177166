import type { JSX } from 'preact'
import type { PageSession } from '../../view-kit/session.ts'
import { actionsOf } from './actions.ts'
import { Cards } from './cards.tsx'
import { SceneCanvas } from './scene-canvas.tsx'
import { ToolSlot } from './tool-slot.tsx'
import { ActionButton } from './toolbar.tsx'

/** The game's scene, and all that lies over it. */
export function PlayArea({ session }: { session: PageSession }): JSX.Element {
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
    </div>
  )
}
