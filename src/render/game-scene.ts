import type { Frame } from '../engine/simulation/frame.ts'
import type { Update } from '../host/update.ts'
import type { Tileset } from './art/tileset.ts'
import { BoardScene } from './board-scene.ts'
import { CellLayer, type CellLayout } from './cell-layer.ts'
import { type Bindable, type Binding, EntityBinder } from './entity-binder.ts'
import { easedProgress } from './motion.ts'
import { SpriteLayer } from './sprite-layer.ts'

/** A game in play, as its scene sees it: updates out, input lines in, and no way to touch the world. */
export interface Feed<Hud, Config> {
  readonly latest: Update<Hud, Config>
  /** Whether the clock is going. */
  readonly isRunning: boolean
  /** How far that clock is toward its next tick, from 0 to 1. */
  readonly clock: { readonly fraction: number }
  /** Lets the time since the last call pass. */
  advance(): void
  /** `onUpdate` hears every update, and `onResume` that the clock has started. */
  watch(onUpdate: (update: Update<Hud, Config>) => void, signal: AbortSignal, onResume?: () => void): void
}

const TURN_GLIDE_MS = 110

/** The base of every game's scene. It drives the simulation's clock, and shows each update. */
export abstract class GameScene<Hud = unknown, Config = unknown> extends BoardScene {
  /** What `addCells`, `addCrowd` and `bindEntities` have made, each of which hears every update. */
  private readonly followers: ((frame: Frame) => void)[] = []
  private shownAt = -Infinity

  constructor(private readonly feed: Feed<Hud, Config>) {
    super()
  }

  /** Turns an update's events into effects, and hands its buffers to any layers that do not follow the frame. */
  protected show(_update: Update<Hud, Config>): void {}

  /** Points the camera. By default it frames the board and follows the frame's focus. */
  protected frame({ frame }: Update<Hud, Config>): void {
    this.camera.follow(frame.focus)
    this.camera.setBoard(frame.width, frame.height)
  }

  /** How far the picture is from the last tick but one to the last, from 0 to 1. */
  protected get tickProgress(): number {
    const { isRunning, clock, latest } = this.feed
    if (latest.pace === undefined) return easedProgress(this.shownAt, TURN_GLIDE_MS)
    return isRunning ? clock.fraction : 1
  }

  /** A layer that draws the frame's grid of that name. */
  protected addCells(name: string, tileset: Tileset, layout?: Partial<CellLayout>): CellLayer {
    const layer = new CellLayer(this, tileset)
    this.followers.push((frame) => layer.show(frame.cells[name], layout))
    return layer
  }

  /** A layer that draws the frame's sprite list of that name, however long, as one display object. */
  protected addCrowd(name: string, tileset: Tileset): SpriteLayer {
    const layer = new SpriteLayer(this, tileset)
    this.followers.push((frame) => layer.show(frame.sprites[name], () => this.tickProgress))
    return layer
  }

  /** Keeps one of Phaser's own game objects for each entity that `paintEntities` puts in the list of that name. */
  protected bindEntities<Bound extends Bindable>(name: string, binding: Binding<Bound>): void {
    const binder = new EntityBinder(name, binding)
    this.followers.push((frame) => binder.show(frame.sprites[name], this.tickProgress))
    this.events.on('postupdate', () => binder.place(this.tickProgress))
  }

  protected override afterBuild(): void {
    const present = (update: Update<Hud, Config>): void => {
      this.shownAt = update.outcome === 'turn' ? performance.now() : -Infinity
      this.frame(update)
      for (const follow of this.followers) follow(update.frame)
      this.show(update)
      this.wake()
    }
    present(this.feed.latest)
    this.feed.watch(present, this.ended, () => this.wake())
  }

  protected override passTime(): boolean {
    this.feed.advance()
    return this.feed.isRunning
  }
}
