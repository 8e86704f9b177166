import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { BoardScene } from '../../render/board-scene.ts'
import { notify, notifyError } from '../../view-kit/ui/notices.tsx'
import './scene-canvas.css'

/** Shows a Phaser scene, filling the nearest positioned ancestor. */
export function SceneCanvas({
  scene,
  label,
  onContextLost,
}: {
  scene: BoardScene
  label: string
  onContextLost?(): void
}): JSX.Element {
  const element = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const mounted = new AbortController()
    const contextLost = (): void => {
      notify('The browser took away the graphics for a moment. Nothing is lost, and the picture will come back.')
      onContextLost?.()
    }
    import('../../render/stage.ts')
      .then(({ mountScene }) => mountScene(element.current as HTMLElement, scene, mounted.signal, contextLost))
      .catch(notifyError)
    return () => mounted.abort()
  }, [scene])
  return <div ref={element} class="scene" role="img" aria-label={label} />
}
