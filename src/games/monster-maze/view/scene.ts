import { effect } from '@preact/signals'
import { GameScene, prefersReducedMotion, type Swipe } from 'myriad-arcade/phaser'
import { easedProgress, mix } from 'myriad-arcade/ui'
import type { Move } from '../commands.ts'
import type { MonsterMazeConfig } from '../config.ts'
import type { MonsterHud } from '../hud.ts'
import { Corridor } from './corridor/corridor.ts'
import { Overhead } from './overhead/overhead.ts'
import { fromAbove, isHeldAbove } from './preferences.ts'
import { type MonsterUpdate, makeMove, shownScene } from './story.ts'
import { type Lamp, type Look, Viewpoint } from './viewpoint.ts'

const SWIPES: Partial<Record<Swipe, Move>> = { up: 'forward', left: 'left', right: 'right' }
const FLICKERS_PER_SECOND = 10
const CHILL_MS = 400

/** Follows the player and their lamp, and has one of two looks draw the maze from there. */
export class MonsterMazeScene extends GameScene<MonsterHud, MonsterMazeConfig> {
  override readonly canRoam = false
  private readonly viewpoint = new Viewpoint()
  private looks!: Record<'corridor' | 'overhead', Look>
  /** Which level and shuffle was shown last. */
  private landing?: string
  private chill = { from: 0, to: 0, at: -Infinity }
  /** Seconds of idle motion, which stand still under reduced motion and behind a card. */
  private seconds = 0

  override showFromAbove(until: AbortSignal): void {
    isHeldAbove.value = true
    until.addEventListener('abort', () => {
      isHeldAbove.value = false
    })
  }

  create(): void {
    this.looks = { corridor: new Corridor(this, () => this.catcher), overhead: new Overhead(this) }
    const stopWatching = effect(() => {
      this.looks.corridor.setVisible(!fromAbove.isOn)
      this.looks.overhead.setVisible(fromAbove.isOn)
      // A scene can end without an update or a key, and its monster must then let go.
      shownScene(this.session)
      queueMicrotask(() => this.wake())
    })
    this.ended.addEventListener('abort', stopWatching)
  }

  /** Each look aims the camera itself. */
  protected override frame(): void {}

  protected override show(update: MonsterUpdate): void {
    const { level, shuffles, player, near } = update.frame.hud
    const landing = `${level}/${shuffles}`
    const wasCarriedOff = landing !== this.landing
    this.landing = landing
    this.viewpoint.moveTo(player, wasCarriedOff)
    if (update.events.some(({ type }) => type === 'bump')) this.viewpoint.bump()
    for (const look of Object.values(this.looks)) look.show(update, wasCarriedOff)
    this.chill = { from: this.chillNow, to: Number(near.ghost), at: performance.now() }
    if (update.outcome !== 'turn' || update.reply !== '') return
    if (near.zombie) this.session.sound('heartbeat')
    if (near.ghost) this.session.sound('whisper')
  }

  protected override get isAnimating(): boolean {
    const { session } = this
    return (
      !(prefersReducedMotion() || session.isPaused.value || shownScene(session)) && session.latest.status === 'playing'
    )
  }

  override update(_time: number, elapsedMs: number): void {
    if (this.isAnimating) this.seconds += elapsedMs / 1000
    this.looks[fromAbove.isOn ? 'overhead' : 'corridor'].draw(this.lamp, this.seconds)
  }

  protected override onSwipe(direction: Swipe): boolean {
    const move = SWIPES[direction]
    if (move) makeMove(this.session, move)
    return true
  }

  private get catcher(): 'ghost' | 'zombie' | undefined {
    const scene = shownScene(this.session)
    return scene === 'ghost' ? scene : scene === 'zombie' || scene === 'gameOver' ? 'zombie' : undefined
  }

  private get chillNow(): number {
    const { from, to, at } = this.chill
    return mix(from, to, easedProgress(at, CHILL_MS))
  }

  private get lamp(): Lamp {
    const { frame, status } = this.session.latest
    const beat = Math.floor(this.seconds * FLICKERS_PER_SECOND)
    // Two waves that never fall into step. With a zombie near, the flame is lower and wilder.
    const waves = Math.sin(0.9 * beat) + Math.sin(2.33 * beat)
    const strength = frame.hud.near.zombie ? 0.82 + 0.05 * waves : 1 + 0.02 * waves
    return { ...this.viewpoint.stance, strength: status === 'lost' ? 0 : strength, chill: this.chillNow }
  }
}
