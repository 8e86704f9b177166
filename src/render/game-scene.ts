import type { Update } from '../host/update.ts'
import { BoardScene } from './board-scene.ts'

/** A game in play, as its scene sees it: updates out, input lines in, and no way to touch the world. */
export interface Feed<Hud, Config> {
  readonly latest: Update<Hud, Config>
  /** Whether the clock is going. */
  readonly isRunning: boolean
  /** Lets the time since the last call pass. */
  advance(): void
  /** `onUpdate` hears every update, and `onResume` that the clock has started. */
  watch(onUpdate: (update: Update<Hud, Config>) => void, signal: AbortSignal, onResume?: () => void): void
}

/** The base of every game's scene. It drives the simulation's clock, and shows each update. */
export abstract class GameScene<Hud = unknown, Config = unknown> extends BoardScene {
  constructor(private readonly feed: Feed<Hud, Config>) {
    super()
  }

  /** Hands an update's buffers to the layers, and turns its events into effects. */
  protected abstract show(update: Update<Hud, Config>): void

  /** Points the camera. By default it frames the board and follows the frame's focus. */
  protected frame({ frame }: Update<Hud, Config>): void {
    this.camera.follow(frame.focus)
    this.camera.setBoard(frame.width, frame.height)
  }

  override create(): void {
    super.create()
    const present = (update: Update<Hud, Config>): void => {
      this.frame(update)
      this.show(update)
      this.minimap?.invalidate()
      this.wake()
    }
    present(this.feed.latest)
    this.feed.watch(present, this.ended, () => this.wake())
  }

  override update(time: number, elapsedMs: number): void {
    this.feed.advance()
    if (this.feed.isRunning) this.wake()
    super.update(time, elapsedMs)
  }
}
