import Phaser from 'phaser'
import { BoardCamera, type Point } from './board-camera.ts'
import { CameraLink } from './camera-link.ts'
import type { CellLayer } from './cell-layer.ts'
import { listenForGestures, type PointerPhase, type Swipe } from './gestures.ts'
import { hasMotion, hasOwnUpdate } from './has-motion.ts'
import { Minimap } from './minimap.ts'

/** What the page gives a scene that it shows. */
export interface SceneHost {
  overlay: HTMLElement
  onCreated(): void
  onFailure(error: unknown): void
}

const { SHUTDOWN, DESTROY, RENDER } = Phaser.Scenes.Events

/** Long enough for any glide, burst or camera move to finish. */
const REST_AFTER_MS = 1500
/** Phaser tells nobody of a tween that a timer of the page starts, so a resting scene looks this often. */
const LOOK_FOR_MOTION_MS = 200
const WAKING_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'wheel', 'keydown', 'keyup', 'click', 'input']

/** Phaser wants a key for each scene. */
let scenesMade = 0

/**
 * A Phaser scene with a board: a camera, gestures and a minimap. It stops drawing while nothing changes. Its own
 * members are `#private`, so that a subclass is free to use any other name.
 */
export abstract class BoardScene extends Phaser.Scene {
  readonly camera = new BoardCamera()
  /** False for a view that the player may not pan or zoom. */
  readonly canRoam: boolean = true
  /** Set while a control aims or fires with the pointer, so that a drag must not pan. */
  isPointerTaken = false
  #host!: SceneHost
  #link!: CameraLink
  #minimap?: Minimap
  #lifetime = new AbortController()
  #hasOwnUpdate = false
  #activeAt = 0
  #isCreated = false
  #isChanged = false
  #isAwaitingFrame = false

  constructor() {
    super(`board-${scenesMade++}`)
  }

  /** An empty element over the board, for a HUD and dialogs. No style of the page reaches into it. */
  get overlay(): HTMLElement {
    return this.#host.overlay
  }

  /** Aborts when the scene stops or restarts. Give it to every listener that the scene adds to the page. */
  protected get ended(): AbortSignal {
    return this.#lifetime.signal
  }

  /** True while `update` moves things by itself, so that the scene must not rest. Tweens and the like are noticed. */
  protected get isAnimating(): boolean {
    return this.#hasOwnUpdate
  }

  /** True while nothing glides after a change, so that one picture shows it. A big world is then far cheaper to watch. */
  protected get isStill(): boolean {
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

  /** Draws again, after a change that came from neither an input event nor the game. */
  wake(): void {
    this.#activeAt = performance.now()
    this.#isChanged = true
    if (!this.#isCreated || this.game.loop.running || this.#isAwaitingFrame) return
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

  protected addMinimap(layers: readonly CellLayer[]): void {
    const minimap = new Minimap(this.camera, layers)
    this.game.canvas.after(minimap.element)
    this.ended.addEventListener('abort', () => minimap.element.remove())
    this.#minimap = minimap
  }

  /** Passes a key to Phaser's keyboard plugin, and returns whether the scene has asked for that key. */
  hearKey(event: KeyboardEvent): boolean {
    const keyboard = this.#isCreated && this.input.keyboard
    if (!keyboard) return false
    keyboard.manager[event.type === 'keydown' ? 'onKeyDown' : 'onKeyUp'](event)
    const name = Object.entries(Phaser.Input.Keyboard.KeyCodes).find(([, code]) => code === event.keyCode)?.[0]
    return keyboard.keys[event.keyCode] !== undefined || keyboard.listenerCount(`keydown-${name}`) > 0
  }

  /** The stage calls this once, before the scene starts. It wraps `create` and `update`, so neither needs `super`. */
  attach(host: SceneHost): void {
    const { create, update } = this as { create?(data: object): void; update: Phaser.Scene['update'] }
    const guard = (work: () => void): void => {
      try {
        work()
      } catch (error) {
        // Or it would fail again in every frame.
        Object.assign(this.sys, { sceneUpdate: () => {} })
        host.onFailure(error)
      }
    }
    this.#host = host
    this.#hasOwnUpdate = hasOwnUpdate(this)
    Object.assign(this, {
      create: (data: object) => guard(() => this.#start(() => create?.call(this, data))),
      update: (time: number, elapsedMs: number) =>
        guard(() => this.#step(elapsedMs, () => update.call(this, time, elapsedMs))),
    })
    this.events.on(RENDER, () => this.#isCreated && this.#link.read() && this.wake())
    for (const event of [SHUTDOWN, DESTROY]) this.events.on(event, () => this.#stop())
  }

  /** Runs the subclass's `create`, with whatever must come before and after it. */
  protected runCreate(create: () => void): void {
    create()
  }

  /** Lets time pass before each frame, drawn or not, and returns whether it will go on passing. */
  protected passTime(): boolean {
    return false
  }

  #start(create: () => void): void {
    const watch = setInterval(() => this.#lookForMotion(), LOOK_FOR_MOTION_MS)
    this.ended.addEventListener('abort', () => clearInterval(watch))
    this.#link = new CameraLink(this.camera, this.cameras.main)
    this.#listen()
    this.runCreate(create)
    this.#isCreated = true
    this.wake()
    this.#host.onCreated()
  }

  #stop(): void {
    this.#isCreated = false
    this.#minimap = undefined
    this.#lifetime.abort()
    this.#lifetime = new AbortController()
    this.overlay.replaceChildren()
  }

  #step(elapsedMs: number, update: () => void): void {
    if (!this.#isCreated) return
    const isTimePassing = this.passTime()
    const isPanning = this.camera.advance(elapsedMs)
    this.#isChanged = false
    update()
    this.#link.write()
    this.#minimap?.refresh()
    const { isStill } = this
    if (this.isAnimating || isPanning || hasMotion(this) || (isTimePassing && !isStill))
      this.#activeAt = performance.now()
    else if (isStill || performance.now() - this.#activeAt > REST_AFTER_MS) this.#rest()
  }

  /** Stops Phaser. For as long as time passes, frames still come, and only those with a change are drawn. */
  #rest(): void {
    this.game.loop.sleep()
    this.#isAwaitingFrame = true
    requestAnimationFrame(() => {
      const isTimePassing = this.#isCreated && this.passTime()
      this.#isAwaitingFrame = false
      if (this.#isChanged) this.wake()
      else if (isTimePassing) this.#rest()
    })
  }

  #lookForMotion(): void {
    if (this.game.loop.running) return
    this.#minimap?.refresh()
    if (this.#link.read() || hasMotion(this)) this.wake()
  }

  #listen(): void {
    const { camera, ended, input } = this
    for (const type of WAKING_EVENTS) window.addEventListener(type, () => this.wake(), { signal: ended, passive: true })
    const usesDrags = (): boolean =>
      this.isPointerTaken || input.getDragState(input.activePointer) > 0 || input.listenerCount('pointermove') > 0
    listenForGestures(
      this.game.canvas,
      {
        canRoam: this.canRoam,
        pointer: (phase, point, event) => this.onPointer(phase, camera.toBoard(point), event),
        tap: (point) => this.onTap(camera.toBoard(point)),
        swipe: (direction, dx, dy) => this.onSwipe(direction, dx, dy),
        pan: (dx, dy) => this.canRoam && !usesDrags() && camera.panBy(dx, dy),
        zoom: (factor, about) => this.canRoam && input.listenerCount('wheel') === 0 && camera.zoomBy(factor, about),
      },
      ended,
    )
  }
}
