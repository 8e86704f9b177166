import type { Point } from './board-camera.ts'

export type Swipe = 'up' | 'down' | 'left' | 'right'
export type PointerPhase = 'hover' | 'down' | 'move' | 'up' | 'cancel' | 'leave'

/** Points are CSS pixels from the element's top left. */
interface GestureTarget {
  /** Where there is nothing to pan or zoom, a second finger does not interrupt a claimed drag. */
  canRoam: boolean
  /** Sees the first pointer raw. Returning true on `down` claims the drag, so it makes no tap, swipe or pan. */
  pointer(phase: PointerPhase, point: Point, event: PointerEvent): boolean
  tap(point: Point): void
  /** Returns false if swipes mean nothing here, and then one finger pans. */
  swipe(direction: Swipe, dx: number, dy: number): boolean
  pan(dx: number, dy: number): void
  zoom(factor: number, about: Point): void
}

const TAP_SLOP = 8
const SWIPE_DISTANCE = 24
const WHEEL_ZOOM_PER_PIXEL = 0.0018
const PIXELS_PER_WHEEL_LINE = 32

/** Turns mouse, pen and touch into taps, swipes, pans and zooms, until `signal` aborts. */
export function listenForGestures(element: HTMLElement, target: GestureTarget, signal: AbortSignal): void {
  const pointers = new Map<number, Point>()
  let start: Point = { x: 0, y: 0 }
  let mode: 'undecided' | 'claimed' | 'panning' | 'spent' = 'spent'

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect()
    return { x: clientX - left, y: clientY - top }
  }

  function down(event: PointerEvent): void {
    if (mode === 'claimed' && !target.canRoam && !pointers.has(event.pointerId)) return
    const point = pointOf(event)
    pointers.set(event.pointerId, point)
    if (event.isTrusted) element.setPointerCapture(event.pointerId)
    if (pointers.size > 1 && mode === 'claimed') target.pointer('cancel', point, event)
    if (pointers.size > 1 || event.button !== 0) mode = 'panning'
    else mode = target.pointer('down', point, event) ? 'claimed' : 'undecided'
    start = point
  }

  function move(event: PointerEvent): void {
    const point = pointOf(event)
    const last = pointers.get(event.pointerId)
    if (last) pointers.set(event.pointerId, point)
    if (!last || mode === 'claimed') target.pointer(last ? 'move' : 'hover', point, event)
    else if (pointers.size > 1) pinch(event.pointerId, last, point)
    else if (mode === 'panning') target.pan(point.x - last.x, point.y - last.y)
    else if (mode === 'undecided') decide(point, event.pointerType === 'touch')
  }

  function decide(point: Point, isTouch: boolean): void {
    const dx = point.x - start.x
    const dy = point.y - start.y
    if (Math.hypot(dx, dy) < (isTouch ? SWIPE_DISTANCE : TAP_SLOP)) return
    const direction = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up'
    mode = isTouch && target.swipe(direction, dx, dy) ? 'spent' : 'panning'
    if (mode === 'panning') target.pan(dx, dy)
  }

  function pinch(id: number, last: Point, point: Point): void {
    const other = [...pointers].find(([otherId]) => otherId !== id)?.[1] as Point
    const spread = (finger: Point): number => Math.max(1, Math.hypot(finger.x - other.x, finger.y - other.y))
    target.pan((point.x - last.x) / 2, (point.y - last.y) / 2)
    target.zoom(spread(point) / spread(last), { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 })
  }

  function up(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId)) return
    const wasCancelled = event.type === 'pointercancel'
    if (mode === 'claimed') target.pointer(wasCancelled ? 'cancel' : 'up', pointOf(event), event)
    else if (mode === 'undecided' && !wasCancelled) target.tap(start)
    mode = pointers.size > 0 ? 'panning' : 'spent'
  }

  function wheel(event: WheelEvent): void {
    if (!target.canRoam) return
    event.preventDefault()
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE)
    target.zoom(Math.exp(-pixels * WHEEL_ZOOM_PER_PIXEL), pointOf(event))
  }

  element.addEventListener('pointerdown', down, { signal })
  element.addEventListener('pointermove', move, { signal })
  element.addEventListener('pointerup', up, { signal })
  element.addEventListener('pointercancel', up, { signal })
  element.addEventListener('pointerleave', (event) => target.pointer('leave', pointOf(event), event), { signal })
  element.addEventListener('wheel', wheel, { signal, passive: false })
  // Even under `touch-action: none`, Chromium ends a quick drag with an unseen fling, and spends the next tap on stopping it.
  element.addEventListener('touchmove', (event) => event.preventDefault(), { signal, passive: false })
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal })
}
