import type { InspectorModel } from './model.ts'

/** How far from an entity a click may be, in pixels, and at least, in board units. */
const REACH = { pixels: 28, units: 0.75 }
const MARK_PIXELS = { least: 22, most: 96 }

/** Lets a click on the board pick an entity, and rings the one that is followed. */
export function attachToBoard(model: InspectorModel, board: HTMLElement, until: AbortSignal): void {
  const { session } = model
  const { scene } = session
  const { camera } = scene
  scene.showFromAbove(until)

  function pick(event: PointerEvent): void {
    const surface = (event.target as Element).closest('.scene')
    if (!surface || !model.isPicking.peek() || event.button !== 0 || !event.isPrimary) return
    // Before the scene, to which the same click would be a move.
    event.stopPropagation()
    const { left, top } = surface.getBoundingClientRect()
    model.pick(
      scene.toFrame(camera.toBoard({ x: event.clientX - left, y: event.clientY - top })),
      Math.max(REACH.units, REACH.pixels / camera.zoom),
    )
  }
  board.addEventListener('pointerdown', pick, { capture: true, signal: until })

  const ring = Object.assign(document.createElement('div'), { className: 'inspector-ring', hidden: true })
  const overlay = Object.assign(document.createElement('div'), { className: 'inspector-overlay' })
  overlay.append(ring)
  board.querySelector('.scene')?.after(overlay)
  until.addEventListener('abort', () => overlay.remove())

  // The camera glides between updates, so the ring is placed on every frame.
  function place(): void {
    if (until.aborted) return
    requestAnimationFrame(place)
    const mark = session.latest.mark && scene.fromFrame(session.latest.mark)
    ring.hidden = !mark
    if (!mark) return
    const { centre, zoom, rotation, viewport } = camera
    if (model.isTracking.peek() && (centre.x !== mark.x || centre.y !== mark.y) && !camera.showsWholeBoard) {
      camera.lookAt(mark)
      scene.wake()
    }
    const [dx, dy] = [(mark.x - centre.x) * zoom, (mark.y - centre.y) * zoom]
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)]
    ring.style.translate = `${viewport.width / 2 + dx * cos - dy * sin}px ${viewport.height / 2 + dx * sin + dy * cos}px`
    ring.style.setProperty('--size', `${Math.min(MARK_PIXELS.most, Math.max(MARK_PIXELS.least, 1.3 * zoom))}px`)
  }
  place()
}
