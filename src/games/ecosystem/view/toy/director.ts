import type { GameScene, Point } from 'myriad-arcade/phaser'
import { clamp, mix } from 'myriad-arcade/ui'

type Camera = GameScene['camera']

/** Cells across the window's shorter side, in a close view. */
const CLOSE_CELLS = 8
/** The share of a board's width and height that a word needs on screen. */
const WORD_SHARE = { across: 0.9, down: 0.6 }

interface Flight {
  from: number
  /** The point of the board that it starts on, and whether it ends close on the subject or on the wide view. */
  centre: Point
  isClose: boolean
  elapsedMs: number
  durationMs: number
}

/** Moves the camera between a close view of one life and the wide view, and lets go when the player zooms or pans. */
export class Director {
  /** The life that a close view follows. */
  subject: Point = { x: 0, y: 0 }
  /** A word is written across the board, so the wide view must not crop it. */
  hasWord = false
  /** It shows the wide view, or is on its way there, and the player has not moved it since. */
  isWide = true
  private flight?: Flight
  /** The camera as it was last left, by which the player's own moves are noticed. */
  private left?: { zoom: number; viewport: Camera['viewport'] } & Point

  constructor(private readonly camera: Camera) {}

  get isFlying(): boolean {
    return this.flight !== undefined
  }

  /** The board covers the window. One of another shape is cropped, but never through its word. */
  get wideZoom(): number {
    const { viewport, board } = this.camera
    const [across, down] = [viewport.width / board.width, viewport.height / board.height]
    const cover = Math.max(across, down)
    return this.hasWord ? Math.min(cover, across / WORD_SHARE.across, down / WORD_SHARE.down) : cover
  }

  get closeZoom(): number {
    const { viewport, limits } = this.camera
    return clamp(Math.min(viewport.width, viewport.height) / CLOSE_CELLS, this.wideZoom, limits.closest)
  }

  /** With a duration of 0, it cuts there. It first waits `delayMs`. */
  fly(to: 'close' | 'wide', durationMs: number, delayMs = 0): void {
    const { zoom, centre } = this.camera
    this.flight = { from: zoom, centre: { ...centre }, isClose: to === 'close', elapsedMs: -delayMs, durationMs }
    this.isWide = to === 'wide'
    this.left = undefined
    if (durationMs === 0) this.advance(0)
  }

  advance(elapsedMs: number): void {
    const { camera, left } = this
    const isResized = left?.viewport !== camera.viewport
    if (left && !isResized && (left.zoom !== camera.zoom || left.x !== camera.centre.x || left.y !== camera.centre.y)) {
      this.flight = undefined
      this.isWide = false
    }
    if (this.flight) this.flyOn(this.flight, elapsedMs)
    else if (this.isWide && isResized) this.show(this.wideZoom, this.middle)
    this.left = { zoom: camera.zoom, viewport: camera.viewport, ...camera.centre }
  }

  private get middle(): Point {
    return { x: this.camera.board.width / 2, y: this.camera.board.height / 2 }
  }

  private flyOn(flight: Flight, elapsedMs: number): void {
    flight.elapsedMs += elapsedMs
    const { from, centre, isClose, durationMs } = flight
    const share = flight.elapsedMs >= durationMs ? 1 : Math.max(0, flight.elapsedMs / durationMs)
    const progress = share * share * (3 - 2 * share)
    const [to, target] = isClose ? [this.closeZoom, this.subject] : [this.wideZoom, this.middle]
    // Zooming by equal factors looks steady. Panning in step with the view's width keeps the near end in sight.
    const zoom = from * (to / from) ** progress
    const panned = Math.abs(to - from) < 1e-6 ? progress : (1 / zoom - 1 / from) / (1 / to - 1 / from)
    this.show(zoom, { x: mix(centre.x, target.x, panned), y: mix(centre.y, target.y, panned) })
    if (share === 1) this.flight = undefined
  }

  private show(zoom: number, centre: Point): void {
    this.camera.zoomBy(zoom / this.camera.zoom)
    this.camera.lookAt(centre)
  }
}
