import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import { SceneCanvas } from '../../play/scene-canvas.tsx'
import { Button } from '../../ui/button.tsx'
import type { Editor } from '../editor.ts'
import { handleKey, ZOOM_STEP } from '../keys.ts'
import { EditorScene } from './scene.ts'

export function Board({ editor }: { editor: Editor }): JSX.Element {
  const scene = useMemo(() => new EditorScene(editor), [editor])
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
      <div class="camera-buttons">
        <Button label="Zoom in" icon="plus" iconOnly onPress={() => camera.zoomBy(ZOOM_STEP)} />
        <Button label="Zoom out" icon="minus" iconOnly onPress={() => camera.zoomBy(1 / ZOOM_STEP)} />
        <Button label="Whole board" icon="fit" iconOnly onPress={() => camera.zoomBy(0)} />
      </div>
      <p class="visually-hidden" aria-live="polite">
        {editor.announcement}
      </p>
    </div>
  )
}
