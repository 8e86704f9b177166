import { effect } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { BoardScene } from '../../render/board-scene.ts'
import { sound } from '../../view-kit/storage/preferences.ts'
import { openDialogs } from '../../view-kit/ui/dialog.tsx'
import { notify, notifyError } from '../../view-kit/ui/notices.tsx'
import './scene-canvas.css'

/** What a scene's own elements start from: the browser's defaults, and text that can be read on the board. */
const OVERLAY_CSS = `
  #overlay { all: initial; position: absolute; inset: 0; overflow: hidden; color-scheme: dark; color: #fff; }
  #overlay { font: 16px / 1.4 system-ui, sans-serif; pointer-events: none; }
  :where(a, button, input, select, textarea, label, summary, dialog, [tabindex]) { pointer-events: auto; }`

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
    const surface = element.current as HTMLElement
    const options = {
      overlay: addOverlay(surface, mounted.signal),
      onFailure: notifyError,
      onContextLost(): void {
        notify('The browser took away the graphics for a moment. Nothing is lost, and the picture will come back.')
        onContextLost?.()
      },
      watchAudible,
    }
    import('../../render/stage.ts')
      .then(({ mountScene }) => mountScene(surface, scene, mounted.signal, options))
      .catch(notifyError)
    return () => mounted.abort()
  }, [scene])
  return <div ref={element} class="scene" role="img" aria-label={label} />
}

/** The scene's own element, in a shadow root. A modal dialog in it holds the clock and the keys, as the shell's do. */
function addOverlay(surface: HTMLElement, signal: AbortSignal): HTMLElement {
  const host = Object.assign(document.createElement('div'), { className: 'scene-overlay' })
  const overlay = Object.assign(document.createElement('div'), { id: 'overlay' })
  host
    .attachShadow({ mode: 'open' })
    .append(Object.assign(document.createElement('style'), { textContent: OVERLAY_CSS }), overlay)
  surface.after(host)

  let modals = 0
  function setModals(count: number): void {
    openDialogs.value += count - modals
    modals = count
  }
  const observer = new MutationObserver(() => setModals(overlay.querySelectorAll('dialog:modal').length))
  observer.observe(overlay, { subtree: true, childList: true, attributeFilter: ['open'] })
  // After a click or a tap, Space and Enter belong to the game again.
  overlay.addEventListener('click', ({ target, detail }) => detail > 0 && (target as Element).closest('button')?.blur())
  signal.addEventListener('abort', () => {
    observer.disconnect()
    setModals(0)
    host.remove()
  })
  return overlay
}

function watchAudible(listener: (isAudible: boolean) => void): () => void {
  const report = (): void => listener(sound.isOn && !document.hidden)
  const stop = effect(report)
  document.addEventListener('visibilitychange', report)
  return () => {
    stop()
    document.removeEventListener('visibilitychange', report)
  }
}
