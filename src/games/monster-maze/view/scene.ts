import { addSprite, createFrame, spritesOf } from '../../../engine/simulation/frame.ts'
import { Atlas } from '../../../render/art/atlas.ts'
import { CellLayer } from '../../../render/cell-layer.ts'
import { GameScene } from '../../../render/game-scene.ts'
import type { Swipe } from '../../../render/gestures.ts'
import { easedProgress, mix, prefersReducedMotion } from '../../../render/motion.ts'
import { SpriteLayer } from '../../../render/sprite-layer.ts'
import type { Move } from '../commands.ts'
import type { MonsterMazeConfig } from '../config.ts'
import type { MonsterHud } from '../hud.ts'
import { card } from './card.ts'
import { Lamplight } from './lamplight.ts'
import { Monsters } from './monsters.ts'
import { SCENERY, weathered } from './scenery.ts'
import { exitInSight, monstersInSight, type Sighting } from './sight.ts'
import { type MonsterSession, type MonsterUpdate, makeMove, shownScene } from './story.ts'
import { aim, type Stance, Viewpoint } from './viewpoint.ts'

const SWIPES: Partial<Record<Swipe, Move>> = { up: 'forward', left: 'left', right: 'right' }
const MAX_GLOWS = 12
const FLICKERS_PER_SECOND = 10
const BUMP_MS = 160
const CHILL_MS = 400

export class MonsterMazeScene extends GameScene<MonsterHud, MonsterMazeConfig> {
  override readonly canRoam = false
  private readonly atlas = new Atlas(card.sheet, SCENERY)
  private readonly viewpoint = new Viewpoint()
  private terrain!: CellLayer
  private door!: SpriteLayer
  private player!: SpriteLayer
  private monsters!: Monsters
  private light!: Lamplight
  private stance = this.viewpoint.stance
  private glows: Sighting[] = []
  /** Which level and shuffle was shown last. */
  private landing?: string
  private wasCarriedOff = false
  /** The lamp as last drawn. The light is worked out again only when this changes. */
  private lampDrawn?: string
  private chill = { from: 0, to: 0, at: -Infinity }
  private bumpedAt = -Infinity
  /** Seconds of idle motion, which stand still under reduced motion and behind a card. */
  private seconds = 0

  constructor(private readonly session: MonsterSession) {
    super(session)
  }

  protected build(): void {
    this.terrain = new CellLayer(this, this.atlas)
    this.door = new SpriteLayer(this, this.atlas)
    this.player = new SpriteLayer(this, this.atlas)
    this.monsters = new Monsters(this, this.atlas)
    this.light = new Lamplight(this)
    this.door.style = (pose): void => {
      pose.angle = this.stance.heading
    }
    this.player.style = (pose): void => {
      const { x, y, heading } = this.stance
      const recoil = 0.18 * Math.sin(Math.PI * easedProgress(this.bumpedAt, BUMP_MS))
      pose.x = x + recoil * Math.sin(heading)
      pose.y = y - recoil * Math.cos(heading)
      // They rock once in each step.
      pose.angle = heading + 0.1 * Math.sin(2 * Math.PI * (x + y))
    }
  }

  protected override frame({ frame: { hud } }: MonsterUpdate): void {
    const landing = `${hud.level}/${hud.shuffles}`
    this.wasCarriedOff = landing !== this.landing
    this.landing = landing
    this.viewpoint.moveTo(hud.player, this.wasCarriedOff)
  }

  protected show(update: MonsterUpdate): void {
    const { frame, events } = update
    const { origin, near } = frame.hud
    this.terrain.show(weathered(frame), { left: origin.x, top: origin.y })
    this.player.show(frame.sprites.player)
    this.monsters.show(update, this.wasCarriedOff)
    const exit = exitInSight(frame)
    const doors = spritesOf(createFrame(), 'doors', 1)
    if (exit) addSprite(doors, SCENERY.exit, exit.x + 0.5, exit.y + 0.5)
    this.door.show(doors)
    this.glows = [...(exit ? [exit] : []), ...monstersInSight(frame)].slice(0, MAX_GLOWS)
    this.chill = { from: this.chillNow, to: Number(near.ghost), at: performance.now() }
    this.lampDrawn = undefined
    if (events.some(({ type }) => type === 'bump')) this.bumpedAt = performance.now()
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

  protected override animate(elapsedMs: number): void {
    if (this.isAnimating) this.seconds += elapsedMs / 1000
    this.stance = this.viewpoint.stance
    aim(this.camera, this.stance, this.session.latest.frame.hud.vision)
    this.monsters.heading = this.stance.heading
    this.monsters.seconds = this.seconds
    this.relight(this.stance)
  }

  protected override onSwipe(direction: Swipe): boolean {
    const move = SWIPES[direction]
    if (move) makeMove(this.session, move)
    return true
  }

  private get chillNow(): number {
    const { from, to, at } = this.chill
    return mix(from, to, easedProgress(at, CHILL_MS))
  }

  private relight(stance: Stance): void {
    const { frame, status } = this.session.latest
    const beat = Math.floor(this.seconds * FLICKERS_PER_SECOND)
    // Two waves that never fall into step, and wilder with a zombie near.
    const flicker = (Math.sin(0.9 * beat) + Math.sin(2.33 * beat)) * (frame.hud.near.zombie ? 0.05 : 0.02)
    const lamp = { ...stance, strength: status === 'lost' ? 0 : 1 + flicker, chill: this.chillNow }
    if (JSON.stringify(lamp) === this.lampDrawn) return
    this.lampDrawn = JSON.stringify(lamp)
    this.light.shine(frame, lamp, this.glows)
  }
}
