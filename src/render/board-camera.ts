import type { Box } from './layer.ts'
import { clamp, mix, prefersReducedMotion } from './motion.ts'

export interface Point {
  x: number
  y: number
}

/** Sizes are CSS pixels to a board unit. */
interface CameraLimits {
  /** If the whole board would be smaller than this, the camera starts closer and follows the focus. */
  smallestFit: number
  /** How close it then starts. */
  followingZoom: number
  /** The closest that it goes, even to fill the window. */
  closest: number
  /** Kept clear around the board, in CSS pixels. */
  margin: number
}

const FOLLOW_MS = 90
const ARRIVED_PIXELS = 0.05

/** Which part of the board is on screen. It is plain arithmetic in CSS pixels, which a scene hands to Phaser. */
export class BoardCamera {
  readonly limits: CameraLimits = { smallestFit: 11, followingZoom: 32, closest: 128, margin: 8 }
  readonly centre: Point = { x: 0, y: 0 }
  /** CSS pixels to a board unit. */
  zoom = 1
  /** Radians by which the board is turned clockwise on screen. */
  rotation = 0
  board = { width: 1, height: 1 }
  viewport = { width: 1, height: 1 }
  /** What the scene has set on Phaser's camera, which fitting and following must leave alone. */
  fixed: { zoom?: number; isPlaced?: boolean } = {}
  private focus?: Point
  private isFollowing = true
  private hasOwnZoom = false

  /** The zoom at which the whole board shows. */
  get fit(): number {
    const { board, viewport, limits } = this
    const across = (viewport.width - 2 * limits.margin) / board.width
    const down = (viewport.height - 2 * limits.margin) / board.height
    return clamp(Math.min(across, down), 1e-4, limits.closest)
  }

  get showsWholeBoard(): boolean {
    return this.zoom <= this.fit * 1.001
  }

  get visible(): Box {
    const topLeft = this.toBoard({ x: 0, y: 0 })
    const bottomRight = this.toBoard({ x: this.viewport.width, y: this.viewport.height })
    return { left: topLeft.x, top: topLeft.y, right: bottomRight.x, bottom: bottomRight.y }
  }

  setViewport(width: number, height: number): void {
    this.viewport = { width, height }
    if (this.hasOwnZoom && this.fixed.zoom === undefined) this.zoomBy(1)
    else this.reset()
  }

  setBoard(width: number, height: number): void {
    if (width === this.board.width && height === this.board.height) return
    this.board = { width, height }
    this.reset()
  }

  /** A focus that moves takes the camera back from the player's panning. Pass `insist: false` to leave it there. */
  follow(focus: Point | undefined, { insist = true } = {}): void {
    if (insist && (focus?.x !== this.focus?.x || focus?.y !== this.focus?.y)) this.isFollowing = true
    this.focus = focus && { ...focus }
  }

  /** The whole board if it would be legible, and otherwise a close view of the focus. */
  reset(): void {
    const { fit, limits, focus, board } = this
    this.zoom = this.fixed.zoom ?? (fit < limits.smallestFit && focus ? limits.followingZoom : fit)
    this.hasOwnZoom = false
    this.isFollowing = true
    this.place(focus ?? { x: board.width / 2, y: board.height / 2 })
  }

  /** Switches between the whole board and the starting view. */
  toggleOverview(): void {
    if (this.showsWholeBoard) this.reset()
    else this.zoomBy(0)
  }

  /** Zooms about a point of the screen, which stays over the same point of the board. */
  zoomBy(factor: number, about?: Point): void {
    const before = about && this.toBoard(about)
    this.zoom = clamp(this.zoom * factor, this.fit, this.limits.closest)
    this.hasOwnZoom = !this.showsWholeBoard || this.fit < this.limits.smallestFit
    if (!about || !before) {
      this.place(this.centre)
      return
    }
    const after = this.toBoard(about)
    this.lookAt({ x: this.centre.x + before.x - after.x, y: this.centre.y + before.y - after.y })
  }

  /** Drags the board by screen pixels. */
  panBy(dx: number, dy: number): void {
    this.lookAt({ x: this.centre.x - dx / this.zoom, y: this.centre.y - dy / this.zoom })
  }

  lookAt(point: Point): void {
    this.isFollowing = false
    this.place(point)
  }

  /** Eases toward the focus, and returns whether it has further to go. */
  advance(elapsedMs: number): boolean {
    const { focus, centre } = this
    if (!focus || !this.isFollowing) return false
    const { x, y } = centre
    this.place(focus)
    if (prefersReducedMotion() || Math.hypot(centre.x - x, centre.y - y) * this.zoom < ARRIVED_PIXELS) return false
    const progress = 1 - Math.exp(-elapsedMs / FOLLOW_MS)
    this.place({ x: mix(x, centre.x, progress), y: mix(y, centre.y, progress) })
    return true
  }

  toBoard({ x, y }: Point): Point {
    const across = (x - this.viewport.width / 2) / this.zoom
    const down = (y - this.viewport.height / 2) / this.zoom
    const cos = Math.cos(this.rotation)
    const sin = Math.sin(this.rotation)
    return { x: this.centre.x + across * cos + down * sin, y: this.centre.y - across * sin + down * cos }
  }

  /** Centres on a point, as nearly as keeps the board on screen. */
  private place({ x, y }: Point): void {
    if (this.fixed.isPlaced) return
    const within = (wanted: number, size: number, pixels: number): number => {
      const half = (pixels / 2 - this.limits.margin) / this.zoom
      return 2 * half >= size ? size / 2 : clamp(wanted, half, size - half)
    }
    this.centre.x = within(x, this.board.width, this.viewport.width)
    this.centre.y = within(y, this.board.height, this.viewport.height)
  }
}
