import Phaser from 'phaser'
import { BoardCamera, type Point } from './board-camera.ts'
import type { CellLayer } from './cell-layer.ts'
import { listenForGestures, type PointerPhase, type Swipe } from './gestures.ts'
import { hasMotion } from './has-motion.ts'
import { Minimap } from './minimap.ts'

/** Long enough for any glide, burst or camera move to finish. */
const REST_AFTER_MS = 1500
/** Phaser tells nobody of a tween that a timer of the page starts, so a resting scene looks this often. */
const LOOK_FOR_MOTION_MS = 200
const WAKING_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'wheel', 'keydown', 'click', 'input']

/** Phaser wants a key for each scene. */
let scenesMade = 0

/** A scene with a board: a camera, gestures and a minimap. It stops drawing while nothing changes. */
export abstract class BoardScene extends Phaser.Scene {
  readonly camera = new BoardCamera()
  /** False for a view that the player may not pan or zoom. */
  readonly canRoam: boolean = true
  /** Hears that the scene is built, or why it could not be. The stage sets it. */
  onBuilt?: (failure?: unknown) => void
  private minimap?: Minimap
  private readonly lifetime = new AbortController()
  private activeAt = 0
  private isBuilt = false
  private isChanged = false
  private isAwaitingFrame = false

  constructor() {
    super(`board-${scenesMade++}`)
  }

  /** Makes the display objects, once whatever `preload` asked for has loaded. */
  protected abstract build(): void
  /** Runs before each picture is drawn. */
  protected animate(_elapsedMs: number): void {}
  /** True while `animate` moves things by itself, so that the scene must not rest. Tweens and the like are noticed. */
  protected get isAnimating(): boolean {
    return false
  }

  /** True while nothing glides after a change, so that one picture shows it. A big world is then far cheaper to watch. */
  protected get isStill(): boolean {
    return false
  }
  /** Lets time pass before each frame, drawn or not, and returns whether it will go on passing. */
  protected passTime(): boolean {
    return false
  }

  // Points are in board units.
  protected onTap(_point: Point): void {}
  /** Return true on `down` to claim the drag. */
  protected onPointer(_phase: PointerPhase, _point: Point, _event: PointerEvent): boolean {
    return false
  }
  /** Return false to let one finger pan. */
  protected onSwipe(_direction: Swipe, _dx: number, _dy: number): boolean {
    return false
  }

  /** Aborts when the scene ends. Give it to every listener that the scene adds. */
  protected get ended(): AbortSignal {
    return this.lifetime.signal
  }

  create(): void {
    const watch = setInterval(() => this.lookForMotion(), LOOK_FOR_MOTION_MS)
    this.ended.addEventListener('abort', () => clearInterval(watch))
    this.events.once(Phaser.Scenes.Events.DESTROY, () => this.lifetime.abort())
    try {
      this.listen()
      this.build()
      this.afterBuild()
    } catch (failure) {
      this.onBuilt?.(failure)
      return
    }
    this.isBuilt = true
    this.wake()
    this.onBuilt?.()
  }

  override update(_time: number, elapsedMs: number): void {
    if (!this.isBuilt) return
    const isTimePassing = this.passTime()
    const isPanning = this.camera.advance(elapsedMs)
    this.isChanged = false
    this.animate(elapsedMs)
    this.aimPhaserCamera()
    this.minimap?.refresh()
    const { isStill } = this
    if (this.isAnimating || isPanning || hasMotion(this) || (isTimePassing && !isStill))
      this.activeAt = performance.now()
    else if (isStill || performance.now() - this.activeAt > REST_AFTER_MS) this.rest()
  }

  /** Draws again, after a change that came from neither an input event nor the game. */
  wake(): void {
    this.activeAt = performance.now()
    this.isChanged = true
    if (!this.isBuilt || this.ended.aborted || this.game.loop.running || this.isAwaitingFrame) return
    this.game.loop.resetDelta()
    this.game.loop.wake()
  }

  /** A tool will point at the board through `camera` for a while. A scene drawn in another way must then use it. */
  showFromAbove(_until: AbortSignal): void {}

  /** Where a point of the board is in the game's own units, for a scene that spreads them out. */
  toFrame(point: Point): Point {
    return point
  }

  /** The reverse of `toFrame`. */
  fromFrame(point: Point): Point {
    return point
  }

  protected afterBuild(): void {}

  protected addMinimap(layers: readonly CellLayer[]): void {
    const minimap = new Minimap(this.camera, layers)
    this.game.canvas.after(minimap.element)
    this.ended.addEventListener('abort', () => minimap.element.remove())
    this.minimap = minimap
  }

  /** Stops Phaser. For as long as time passes, frames still come, and only those with a change are drawn. */
  private rest(): void {
    this.game.loop.sleep()
    this.isAwaitingFrame = true
    requestAnimationFrame(() => {
      const isTimePassing = !this.ended.aborted && this.passTime()
      this.isAwaitingFrame = false
      if (this.isChanged) this.wake()
      else if (isTimePassing) this.rest()
    })
  }

  private lookForMotion(): void {
    if (this.game.loop.running) return
    this.minimap?.refresh()
    if (hasMotion(this)) this.wake()
  }

  private listen(): void {
    const { camera, ended } = this
    for (const type of WAKING_EVENTS) window.addEventListener(type, () => this.wake(), { signal: ended, passive: true })
    listenForGestures(
      this.game.canvas,
      {
        canRoam: this.canRoam,
        pointer: (phase, point, event) => this.onPointer(phase, camera.toBoard(point), event),
        tap: (point) => this.onTap(camera.toBoard(point)),
        swipe: (direction, dx, dy) => this.onSwipe(direction, dx, dy),
        pan: (dx, dy) => this.canRoam && camera.panBy(dx, dy),
        zoom: (factor, about) => this.canRoam && camera.zoomBy(factor, about),
      },
      ended,
    )
  }

  /** The canvas has one pixel for each of the screen's, which Phaser's scale manager does not allow for. */
  private aimPhaserCamera(): void {
    const { width, height } = this.game.canvas
    const { zoom, viewport, centre, rotation } = this.camera
    const main = this.cameras.main
    main.setSize(width, height).setRotation(rotation).setRoundPixels(false)
    main.setZoom((zoom * width) / viewport.width).centerOn(centre.x, centre.y)
  }
}
