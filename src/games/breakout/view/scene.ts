import { signal } from '@preact/signals'
import {
  Atlas,
  CellLayer,
  GameScene,
  type Point,
  type PointerPhase,
  prefersReducedMotion,
  SpriteLayer,
} from 'myriad-arcade/phaser'
import { easedProgress, mix } from 'myriad-arcade/ui'
import type Phaser from 'phaser'
import type { BreakoutConfig } from '../config.ts'
import { TILE } from '../kinds.ts'
import type { BreakoutHud } from '../paint.ts'
import { playBounceSounds } from './bounce-sounds.ts'
import { card } from './card.ts'
import { Effects } from './effects.ts'
import { drawField, drawMarkedBall, drawPaddle, RAIL_PIXELS } from './field.ts'
import { PerkPicker } from './perk-picker.ts'
import { Steering } from './steering.ts'
import { Trails } from './trails.ts'
import type { BreakoutSession, BreakoutUpdate } from './types.ts'
import { earnUnlock, liftOldLock } from './unlocks.ts'

/** The classic bricks are flat, in the CSS colours of their names. */
const CLASSIC_BRICKS = { red: '#ff0000', orange: '#ffa500', green: '#008000', cyan: '#00ffff', blue: '#0000ff' }
/** A field with a longer side than this can be zoomed and panned. */
const LONGEST_FIXED_FIELD = 1200
const CLOSEST_ZOOM = 8
const THUMB_ROOM_PIXELS = 88
/** A lower window, such as a phone's on its side, has room for a thumb beside the field instead. */
const LOWEST_WITH_THUMB_ROOM = 400
const MAX_TRAILED_BALLS = 32
/** Round a marked ball, the others are drawn a little small. */
const SPARE_BALL_SIZE = 0.8
const WALL_FADE_MS = 600

const coarsePointer = matchMedia('(pointer: coarse)')

export class BreakoutScene extends GameScene<BreakoutHud, BreakoutConfig> {
  override readonly canRoam: boolean
  readonly steering: Steering
  readonly picker: PerkPicker
  /** For the words over the field, in CSS pixels: its size, the room beside and under it, and where a served ball lies. */
  readonly placement = signal({ width: 0, height: 0, side: 0, thumbRoom: 0, ballTop: 0 })
  private readonly atlas = new Atlas(card.sheet, TILE, card.tints)
  private readonly trails = new Trails()
  private ground!: Phaser.GameObjects.Graphics
  private ring!: Phaser.GameObjects.Graphics
  private walls!: { night: CellLayer; classic: CellLayer }
  private powerUps!: SpriteLayer
  private balls!: SpriteLayer
  private bolts!: SpriteLayer
  private effects!: Effects
  private stick = 0
  private wallBuiltAt = -Infinity

  constructor(session: BreakoutSession) {
    super(session)
    const { frame, config } = session.latest
    this.canRoam = config.endless || Math.max(frame.width, frame.height) > LONGEST_FIXED_FIELD
    this.steering = new Steering(session)
    this.picker = new PerkPicker(session)
    if (frame.hud.run) this.camera.limits.margin = RAIL_PIXELS
    Object.assign(this.camera.limits, { smallestFit: 0, closest: this.canRoam ? CLOSEST_ZOOM : Infinity })
  }

  /** Hears a gamepad's stick, from -1 to 1. */
  tilt(stick: number): void {
    this.stick = stick
    this.picker.tilt(stick)
  }

  /** Between the walls of a run, the paddle's keys choose a perk. */
  press(control: 'left' | 'right' | 'serve'): void {
    const { picker, steering } = this
    const direction = control === 'left' ? -1 : 1
    if (picker.offers > 0) {
      if (control === 'serve') picker.confirm()
      else picker.move(direction)
    } else if (control === 'serve') steering.serve()
    else steering.press(direction)
  }

  create(): void {
    const { atlas } = this
    this.ground = this.add.graphics()
    this.walls = { night: new CellLayer(this, atlas), classic: new CellLayer(this, classicAtlas()) }
    this.powerUps = new SpriteLayer(this, atlas)
    this.bolts = new SpriteLayer(this, atlas)
    // Over the effects, so that no blast hides a ball.
    this.balls = new SpriteLayer(this, atlas).setDepth(1)
    this.ring = this.add.graphics().setDepth(2)
    this.effects = new Effects(this)
    if (this.canRoam) this.addMinimap([this.walls.night])
    this.events.on('preupdate', () => this.steering.apply(this.stick))
    liftOldLock(this.session)
  }

  /** Zoomed in, the camera follows the paddle of a player, and leaves a watcher to roam. */
  protected override frame({ frame, config }: BreakoutUpdate): void {
    this.camera.follow(config.autopilot ? undefined : frame.focus)
    this.fitField()
  }

  protected override show(update: BreakoutUpdate): void {
    const { cells, sprites, hud } = update.frame
    const { x: left, y: top, pitchX, pitchY, gap } = hud.wall
    const hasMark = sprites.marked.count > 0
    for (const wall of Object.values(this.walls)) wall.show(cells.bricks, { left, top, pitchX, pitchY, gap })
    this.walls.night.setVisible(!hud.classic)
    this.walls.classic.setVisible(hud.classic)
    this.atlas.tint({ ...card.tints, ...(hasMark && { ball: 'lilac' }), ...(hud.classic && { ball: '#000000' }) })
    this.balls.size = hud.ballDiameter * (hasMark ? SPARE_BALL_SIZE : 1)
    this.balls.show(sprites.balls, () => this.progress)
    this.bolts.size = 1.4 * hud.ballDiameter
    this.bolts.show(sprites.bolts, () => this.progress)
    this.powerUps.size = hud.run ? Math.min(hud.capsule.width, 2 * hud.capsule.height) : hud.capsule.width
    this.powerUps.show(sprites.powerUps, () => this.progress)
    this.effects.show(update)
    this.picker.hear(update)
    earnUnlock(this.session)
    playBounceSounds(this.session, update)
    if (update.status === 'playing' && update.events.some(({ type }) => type === (hud.run ? 'perk' : 'cleared')))
      this.wallBuiltAt = performance.now()
  }

  /** Nothing here moves for long after a change. */
  protected override get isAnimating(): boolean {
    return false
  }

  override update(): void {
    const { latest } = this.session
    const { hud, sprites } = latest.frame
    const { ground, progress } = this
    this.fitField()
    this.walls.night.setAlpha(easedProgress(this.wallBuiltAt, WALL_FADE_MS))
    drawField(ground.clear(), latest, 1 / this.camera.zoom)
    const { count, x, y, fromX, fromY } = sprites.marked
    const marked = count > 0 && { x: mix(fromX[0], x[0], progress), y: mix(fromY[0], y[0], progress) }
    this.ring.clear()
    if (marked) drawMarkedBall(this.ring, marked, hud)
    if (!hud.classic && (marked || sprites.balls.count <= MAX_TRAILED_BALLS) && !prefersReducedMotion()) {
      const balls = marked
        ? [marked]
        : Array.from({ length: sprites.balls.count }, (_, index) => this.balls.positionOf(index))
      this.trails.follow(balls, latest.tick + progress, hud.ballDiameter)
      if (latest.status === 'playing' && !hud.serving) this.trails.draw(ground, hud.ballDiameter, hud.combo)
    }
    drawPaddle(ground, hud, mix(hud.paddle.fromX, hud.paddle.x, progress), this.effects.paddleGlow)
    this.effects.draw()
  }

  protected override onPointer(phase: PointerPhase, point: Point, event: PointerEvent): boolean {
    if (phase === 'down' && this.picker.isSecondPress(event)) return true
    return this.steering.point(phase, point, event)
  }

  protected override onTap(): void {
    if (this.steering.hasPaddle) this.steering.serve()
  }

  /** How far the picture is from the last tick but one to the last. A stopped game shows exactly its state. */
  private get progress(): number {
    return this.session.isRunning ? this.session.clock.fraction : 1
  }

  /** On a touch screen the camera's board is longer than the field, which leaves room for a thumb under the paddle. */
  private fitField(): void {
    const { camera, placement } = this
    const { width, height, hud } = this.session.latest.frame
    const [across, down] = [camera.viewport.width, camera.viewport.height].map(
      (side) => side - 2 * camera.limits.margin,
    )
    const hasThumbRoom = coarsePointer.matches && !this.canRoam && down >= LOWEST_WITH_THUMB_ROOM
    // A run's field has a deeper floor, and would sooner fill the width.
    const zoom = Math.min(across / width, (down - (hasThumbRoom && !hud.run ? THUMB_ROOM_PIXELS : 0)) / height)
    camera.setBoard(width, hasThumbRoom ? down / zoom : height)
    const now = {
      width: width * zoom,
      height: height * zoom,
      side: (camera.viewport.width - width * zoom) / 2,
      ballTop: (hud.paddle.top - hud.ballDiameter) * zoom,
      thumbRoom: hasThumbRoom ? down - height * zoom : 0,
    }
    if (JSON.stringify(now) !== JSON.stringify(placement.peek())) placement.value = now
  }
}

function classicAtlas(): Atlas {
  const flatBricks = Object.keys(CLASSIC_BRICKS).map((name) => [name, card.sheet.get('flat') as string[]] as const)
  return new Atlas(new Map([...card.sheet, ...flatBricks]), TILE, { ...card.tints, ...CLASSIC_BRICKS })
}
