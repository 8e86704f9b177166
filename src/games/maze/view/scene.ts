import {
  Atlas,
  Bursts,
  CellLayer,
  GameScene,
  type Point,
  prefersReducedMotion,
  SpriteLayer,
  type Swipe,
  Tileset,
  type Update,
} from 'myriad-arcade/phaser'
import { colourNumber, easedProgress } from 'myriad-arcade/ui'
import type Phaser from 'phaser'
import { EMBLEM_COLOURS, tintsOf } from '../colours.ts'
import type { MazeConfig } from '../config.ts'
import { type MazeHud, TILE } from '../paint.ts'
import { card } from './card.ts'
import { FINALE_MS, finaleOf } from './finales.ts'

const GHOST_ALPHA = 0.86
const REACH_ALPHA = 0.42
const GLOW_RADII = [1.9, 1.4, 0.95]
const MAX_MARKED_CLONES = 256
const TAP_REACH_PIXELS = 44

export class MazeScene extends GameScene<MazeHud, MazeConfig> {
  private readonly atlas = new Atlas(card.sheet, TILE, card.tints)
  private reach!: CellLayer
  private marks!: Phaser.GameObjects.Graphics
  private clones!: SpriteLayer
  private ghosts!: SpriteLayer
  private bursts!: Bursts
  /** Seconds of idle motion, which stand still under reduced motion and while paused. */
  private seconds = 0
  /** When the last level of a house was won. */
  private finaleAt?: number

  create(): void {
    const terrain = this.addCells('terrain', this.atlas)
    this.reach = new CellLayer(this, this.atlas).setAlpha(REACH_ALPHA)
    this.addCrowd('fittings', this.atlas)
    this.marks = this.add.graphics()
    this.addCells('crowd', this.atlas).setAlpha(GHOST_ALPHA)
    this.clones = new SpriteLayer(this, this.atlas)
    this.ghosts = new SpriteLayer(this, this.atlas).setAlpha(GHOST_ALPHA)
    const arrows = this.addCrowd('arrows', this.atlas)
    this.bursts = new Bursts(this)
    this.addMinimap([terrain])
    this.ghosts.style = (pose, index): void => {
      pose.y += 0.05 * Math.sin(2.4 * this.seconds + 1.7 * index)
      if (this.isLit(pose)) pose.tile = TILE.sleeper
    }
    this.clones.style = (pose): void => {
      if (pose.tile === TILE.player && Math.floor(3 * this.seconds) % 2 === 1) pose.width *= -1
    }
    arrows.style = (pose): void => {
      // An arrow belongs to the cell that its ghost is still gliding into.
      const { pace, status } = this.session.latest
      pose.alpha = status !== 'playing' ? 0 : pace === undefined ? this.tickProgress : 1
    }
  }

  protected override show(update: Update<MazeHud, MazeConfig>): void {
    const { frame, events, config } = update
    this.atlas.tint(tintsOf(config.colors))
    this.reach.show(update.status === 'won' ? undefined : frame.cells.reach, frame.hud.reach)
    this.clones.glideTo(frame.sprites.clones)
    this.ghosts.glideTo(frame.sprites.ghosts)
    this.finaleAt = finaleOf(update) && (this.finaleAt ?? performance.now())
    for (const { type, x, y, subject } of events) {
      if (type === 'switch') this.bursts.burst(x + 0.5, y + 0.5, config.colors.active)
      if (type === 'open') this.bursts.burst(x + 0.5, y + 0.5, EMBLEM_COLOURS[subject as number])
      if (type === 'escape') this.bursts.burst(x + 0.5, y + 0.5, config.colors.exit, { count: 60, reach: 3 })
      if (type === 'escape' && this.finaleAt !== undefined) this.session.sound('finale')
      if (type === 'catch') this.bursts.burst(x + 0.5, y + 0.5, 'red', { count: 30, reach: 1.8 })
    }
  }

  /** A crowd neither glides nor bobs, so it is drawn only when it has moved. */
  protected override get isStill(): boolean {
    return this.session.latest.frame.cells.crowd.rows > 0
  }

  protected override get isAnimating(): boolean {
    const { isPaused, isIntroShown, latest } = this.session
    if (this.finaleAt !== undefined) return easedProgress(this.finaleAt, FINALE_MS) < 1
    const isHeld = prefersReducedMotion() || isPaused.value || isIntroShown.value
    return !isHeld && !this.isStill && latest.status === 'playing'
  }

  override update(_time: number, elapsedMs: number): void {
    if (this.isAnimating) this.seconds += elapsedMs / 1000
    const { frame, config } = this.session.latest
    const { count, tile } = frame.sprites.clones
    // From far out the tint would only hide the ghosts.
    this.reach.setVisible(this.camera.zoom >= Tileset.FLAT_BELOW_PIXELS)
    this.marks.clear().setBlendMode(this.finaleAt === undefined ? 'NORMAL' : 'ADD')
    if (this.finaleAt !== undefined) this.drawLamplight()
    const active = tile.subarray(0, count).indexOf(TILE.player)
    if (active !== -1) this.drawGlow(this.clones.positionOf(active), config.colors.active)
    else
      for (let index = 0; index < Math.min(count, MAX_MARKED_CLONES); index++)
        this.drawInvitation(this.clones.positionOf(index))
  }

  /** A clone may be far smaller than a fingertip, so a tap takes the nearest one within reach. */
  protected override onTap(point: Point): void {
    const { count, x, y } = this.session.latest.frame.sprites.clones
    let nearest = { ...point, distance: TAP_REACH_PIXELS / this.camera.zoom }
    for (let index = 0; index < count; index++) {
      const distance = Math.hypot(x[index] - point.x, y[index] - point.y)
      if (distance < nearest.distance) nearest = { x: x[index], y: y[index], distance }
    }
    this.send(`select ${Math.floor(nearest.x)} ${Math.floor(nearest.y)}`)
  }

  protected override onSwipe(direction: Swipe): boolean {
    if (this.session.latest.frame.hud.choosing) return false
    this.send(direction)
    return true
  }

  /** In a finale, light spreads from the exit until it fills the house, and each ghost that it reaches falls asleep. */
  private isLit({ x, y }: Point): boolean {
    const { width, height, focus } = this.session.latest.frame
    if (this.finaleAt === undefined || !focus) return false
    return Math.hypot(x - focus.x, y - focus.y) <= easedProgress(this.finaleAt, FINALE_MS) * Math.hypot(width, height)
  }

  private drawLamplight(): void {
    const { width, height } = this.session.latest.frame
    this.marks.fillStyle(colourNumber('orange'), 0.4)
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) if (this.isLit({ x: x + 0.5, y: y + 0.5 })) this.marks.fillRect(x, y, 1, 1)
    }
  }

  private drawGlow({ x, y }: Point, colour: string): void {
    // Never smaller than a fingertip, so that the player can be found from far out.
    const scale = Math.max(1, 8 / this.camera.zoom)
    this.marks.fillStyle(colourNumber(colour), scale > 1 ? 0.4 : 0.06)
    for (const radius of GLOW_RADII) this.marks.fillCircle(x, y, radius * scale)
  }

  private drawInvitation({ x, y }: Point): void {
    const half = 0.55 + 0.06 * Math.sin(5 * this.seconds)
    this.marks.lineStyle(0.08, colourNumber('amber')).strokeRect(x - half, y - half, 2 * half, 2 * half)
  }
}
