import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { SceneCanvas } from '../../play/scene-canvas.tsx'
import type { Editor } from '../editor.ts'
import { handleKey } from '../keys.ts'
import type { EditorScene } from './scene.ts'

export function EditorBoard({ editor, scene }: { editor: Editor; scene: EditorScene }): JSX.Element {
  const surface = useRef<HTMLDivElement>(null)
  const hasRows = useComputed(() => editor.draft.picture.value.height > 0).value
  const { camera } = scene
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => handleKey(event, editor, camera, surface.current as HTMLElement)
    window.addEventListener('keydown', onKey)
    return () => window.removeEventListener('keydown', onKey)
  }, [scene])

  return (
    <div class="board">
      <div
        ref={surface}
        class={editor.brush.tool.value.shape ? 'editor-surface' : 'editor-surface moving'}
        role="application"
        aria-label="Board. Arrow keys move the cursor, Enter draws, and a question mark lists the keys."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys
        tabIndex={0}
        // A finger that drags gives no focus by itself, which would leave a phone's keyboard up.
        onPointerDown={({ currentTarget }) => currentTarget.focus({ focusVisible: false } as FocusOptions)}
      >
        <SceneCanvas scene={scene} label="A picture of the level" />
      </div>
      {!hasRows && <p class="editor-empty">There is no board to show. Type some rows, or give it a size.</p>}
      <p class="visually-hidden" aria-live="polite">
        {editor.announcement}
      </p>
    </div>
  )
}
