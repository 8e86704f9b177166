import { effect } from '@preact/signals'
import { GameScene, prefersReducedMotion, type Swipe } from 'myriad-arcade/phaser'
import { easedProgress, mix } from 'myriad-arcade/ui'
import type { Move } from '../commands.ts'
import type { MonsterMazeConfig } from '../config.ts'
import type { MonsterHud } from '../hud.ts'
import { Corridor } from './corridor/corridor.ts'
import { Overhead } from './overhead/overhead.ts'
import { fromAbove, isHeldAbove } from './preferences.ts'
import type { Monster } from './sight.ts'
import { type MonsterUpdate, makeMove, shownScene } from './story.ts'
import { type Lamp, type Look, Viewpoint } from './viewpoint.ts'

const SWIPES: Partial<Record<Swipe, Move>> = { up: 'forward', left: 'left', right: 'right' }
const FLICKERS_PER_SECOND = 10
const FADE_MS = 400
/** The strength of a dark lamp. */
const EMBER = 0.35
const HUNTER_SOUNDS = { far: 'hunterFar', near: 'hunterNear', close: 'hunterClose' }
/** Its feet sound this many semitones higher when it runs. */
const RUNNING_PITCH = 4

/** A number that eases to each new value. */
class Fade {
  private from = 0
  private to = 0
  private at = -Infinity

  get value(): number {
    return mix(this.from, this.to, easedProgress(this.at, FADE_MS))
  }

  set value(to: number) {
    Object.assign(this, { from: this.value, to, at: performance.now() })
  }
}

/** Follows the player and their lamp, and has one of two looks draw the maze from there. */
export class MonsterMazeScene extends GameScene<MonsterHud, MonsterMazeConfig> {
  override readonly canRoam = false
  private readonly viewpoint = new Viewpoint()
  private looks!: Record<'corridor' | 'overhead', Look>
  /** Which level and shuffle was shown last. */
  private landing?: string
  private readonly chill = new Fade()
  private readonly dark = new Fade()
  private readonly flare = new Fade()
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
    const { level, shuffles, player, near, hunt } = update.frame.hud
    const landing = `${level}/${shuffles}`
    const wasCarriedOff = landing !== this.landing
    this.landing = landing
    this.viewpoint.moveTo(player, wasCarriedOff)
    if (update.events.some(({ type }) => type === 'bump')) this.viewpoint.bump()
    for (const look of Object.values(this.looks)) look.show(update, wasCarriedOff)
    this.chill.value = Number(near.ghost)
    this.dark.value = Number(hunt?.hasLight === false)
    this.flare.value = hunt?.flareMovesLeft ? 1 : 0
    if (update.outcome !== 'turn' || update.reply !== '') return
    if (hunt?.sound)
      this.session.sound(HUNTER_SOUNDS[hunt.sound.range], hunt.sound.gait === 'prowling' ? 0 : RUNNING_PITCH)
    if (hunt?.breath && hunt.isDark && update.frame.hud.moves % 2 === 0) this.session.sound('breath')
    if (isInDanger(update.frame.hud)) this.session.sound('heartbeat')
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

  private get catcher(): Monster | undefined {
    const scene = shownScene(this.session)
    if (scene === 'gameOver')
      return this.session.latest.events.some(({ type }) => type === 'hunter') ? 'hunter' : 'zombie'
    return scene === 'ghost' || scene === 'zombie' || scene === 'hunter' ? scene : undefined
  }

  private get lamp(): Lamp {
    const { frame, status } = this.session.latest
    const beat = Math.floor(this.seconds * FLICKERS_PER_SECOND)
    // Two waves that never fall into step. In danger, the flame is lower and wilder.
    const waves = Math.sin(0.9 * beat) + Math.sin(2.33 * beat)
    const flame = isInDanger(frame.hud) ? 0.82 + 0.05 * waves : 1 + 0.02 * waves
    const flare = this.flare.value
    const strength = status === 'lost' ? 0 : mix(flame, EMBER, this.dark.value) + flare * (0.4 + 0.1 * waves)
    return { ...this.viewpoint.stance, strength, chill: this.chill.value, flare }
  }
}

function isInDanger({ near, hunt }: MonsterHud): boolean {
  return near.zombie || (hunt?.sound !== undefined && hunt.sound.range !== 'far' && hunt.sound.gait !== 'fleeing')
}
