import type { Frame } from '../engine/simulation/frame.ts'
import type { Update } from '../host/update.ts'
// biome-ignore lint/style/noRestrictedImports: a scene is handed its session, and needs only the type
import type { PageSession } from '../view-kit/session.ts'
import type { Tileset } from './art/tileset.ts'
import { BoardScene } from './board-scene.ts'
import { CellLayer, type CellLayout } from './cell-layer.ts'
import { type Bindable, type Binding, EntityBinder } from './entity-binder.ts'
import { easedProgress } from './motion.ts'
import { SpriteLayer } from './sprite-layer.ts'

const TURN_GLIDE_MS = 110
const NO_PHYSICS =
  "Phaser's physics cannot decide a game: undo, saves and replays would not see it. Move and collide entities in a system, " +
  'with SpatialIndex for neighbours, and use tweens or particles for effects.'

/** The base of every game's scene: a Phaser scene that drives the game's clock, and shows each update. */
export abstract class GameScene<Hud = unknown, Config = unknown> extends BoardScene {
  /** What `addCells`, `addCrowd` and `bindEntities` have made, each of which hears every update. */
  #followers: ((frame: Frame) => void)[] = []
  #binders: { place(progress: number): void }[] = []
  #shownAt = -Infinity

  constructor(readonly session: PageSession<Hud, Config>) {
    super()
    if (!session?.latest)
      throw new TypeError("A GameScene takes no key or config. Pass on its constructor's argument: super(session).")
    for (const name of ['physics', 'matter']) {
      Object.defineProperty(this, name, {
        get(): never {
          throw new Error(NO_PHYSICS)
        },
      })
    }
  }

  /** Plays a line of input, such as `place 3 4`. It is the only way to change the game, and replays hold it. */
  send(line: string): void {
    this.session.send(line)
  }

  /** Runs just before `create`, and serves the same purpose. */
  protected build(): void {}

  /** Turns an update's events into effects, and hands its buffers to any layers that do not follow the frame. */
  protected show(_update: Update<Hud, Config>): void {}

  /** Points the camera. By default it frames the board and follows the frame's focus. */
  protected frame({ frame }: Update<Hud, Config>): void {
    this.camera.follow(frame.focus)
    this.camera.setBoard(frame.width, frame.height)
  }

  /** How far the picture is from the last tick but one to the last, from 0 to 1. */
  protected get tickProgress(): number {
    const { isRunning, clock, latest } = this.session
    if (latest.pace === undefined) return easedProgress(this.#shownAt, TURN_GLIDE_MS)
    return isRunning ? clock.fraction : 1
  }

  /** A layer that draws the frame's grid of that name. */
  protected addCells(name: string, tileset: Tileset, layout?: Partial<CellLayout>): CellLayer {
    const layer = new CellLayer(this, tileset)
    this.#followers.push((frame) => layer.show(frame.cells[name], layout))
    return layer
  }

  /** A layer that draws the frame's sprite list of that name, however long, as one display object. */
  protected addCrowd(name: string, tileset: Tileset): SpriteLayer {
    const layer = new SpriteLayer(this, tileset)
    this.#followers.push((frame) => layer.show(frame.sprites[name], () => this.tickProgress))
    return layer
  }

  /** Keeps one of Phaser's own game objects for each entity that `paintEntities` puts in the list of that name. */
  protected bindEntities<Bound extends Bindable>(name: string, binding: Binding<Bound>): void {
    const binder = new EntityBinder(name, binding)
    this.#followers.push((frame) => binder.show(frame.sprites[name], this.tickProgress))
    this.#binders.push(binder)
  }

  protected override runCreate(create: () => void): void {
    const present = (update: Update<Hud, Config>): void => {
      this.#shownAt = update.outcome === 'turn' ? performance.now() : -Infinity
      this.frame(update)
      for (const follow of this.#followers) follow(update.frame)
      this.show(update)
      this.wake()
    }
    this.#followers = []
    this.#binders = []
    this.build()
    create()
    present(this.session.latest)
    this.session.watch(present, this.ended, () => this.wake())
  }

  protected override passTime(): boolean {
    this.session.advance()
    for (const binder of this.#binders) binder.place(this.tickProgress)
    return this.session.isRunning
  }
}
