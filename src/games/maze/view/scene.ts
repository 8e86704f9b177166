import type Phaser from 'phaser'
import type { Update } from '../../../host/update.ts'
import { Atlas } from '../../../render/art/atlas.ts'
import { colourNumber } from '../../../render/art/sprite-sheet.ts'
import type { Point } from '../../../render/board-camera.ts'
import { Bursts } from '../../../render/bursts.ts'
import { CellLayer } from '../../../render/cell-layer.ts'
import { GameScene } from '../../../render/game-scene.ts'
import type { Swipe } from '../../../render/gestures.ts'
import { prefersReducedMotion } from '../../../render/motion.ts'
import { SpriteLayer } from '../../../render/sprite-layer.ts'
import type { PageSession } from '../../../view-kit/session.ts'
import { tintsOf } from '../colours.ts'
import type { MazeConfig } from '../config.ts'
import { type MazeHud, TILE } from '../paint.ts'
import { card } from './card.ts'

const GHOST_ALPHA = 0.86
const GLOW_RADII = [1.9, 1.4, 0.95]
const MAX_MARKED_CLONES = 256

export class MazeScene extends GameScene<MazeHud, MazeConfig> {
  private readonly atlas = new Atlas(card.sheet, TILE, card.tints)
  private terrain!: CellLayer
  private crowd!: CellLayer
  private marks!: Phaser.GameObjects.Graphics
  private clones!: SpriteLayer
  private ghosts!: SpriteLayer
  private bursts!: Bursts
  /** Seconds of idle motion, which stand still under reduced motion and while paused. */
  private seconds = 0

  constructor(private readonly session: PageSession<MazeHud, MazeConfig>) {
    super(session)
  }

  protected build(): void {
    this.terrain = new CellLayer(this, this.atlas)
    this.marks = this.add.graphics()
    this.crowd = new CellLayer(this, this.atlas).setAlpha(GHOST_ALPHA)
    this.clones = new SpriteLayer(this, this.atlas)
    this.ghosts = new SpriteLayer(this, this.atlas).setAlpha(GHOST_ALPHA)
    this.bursts = new Bursts(this)
    this.addMinimap([this.terrain])
    this.ghosts.style = (pose, index): void => {
      pose.y += 0.05 * Math.sin(2.4 * this.seconds + 1.7 * index)
    }
    this.clones.style = (pose): void => {
      if (pose.tile === TILE.player && Math.floor(3 * this.seconds) % 2 === 1) pose.width *= -1
    }
  }

  protected show({ frame, events, config }: Update<MazeHud, MazeConfig>): void {
    this.atlas.tint(tintsOf(config.colors))
    this.terrain.show(frame.cells.terrain)
    this.crowd.show(frame.cells.crowd)
    this.clones.glideTo(frame.sprites.clones)
    this.ghosts.glideTo(frame.sprites.ghosts)
    for (const { type, x, y } of events) {
      if (type === 'switch') this.bursts.burst(x + 0.5, y + 0.5, config.colors.active)
      if (type === 'escape') this.bursts.burst(x + 0.5, y + 0.5, config.colors.exit, { count: 60, reach: 3 })
      if (type === 'catch') this.bursts.burst(x + 0.5, y + 0.5, 'red', { count: 30, reach: 1.8 })
    }
  }

  protected override get isAnimating(): boolean {
    const { isPaused, isIntroShown, latest } = this.session
    return !(prefersReducedMotion() || isPaused.value || isIntroShown.value) && latest.status === 'playing'
  }

  protected override animate(elapsedMs: number): void {
    if (this.isAnimating) this.seconds += elapsedMs / 1000
    const { frame, config } = this.session.latest
    const { count, tile } = frame.sprites.clones
    this.marks.clear()
    const active = tile.subarray(0, count).indexOf(TILE.player)
    if (active !== -1) this.drawGlow(this.clones.positionOf(active), config.colors.active)
    else
      for (let index = 0; index < Math.min(count, MAX_MARKED_CLONES); index++)
        this.drawInvitation(this.clones.positionOf(index))
  }

  protected override onTap({ x, y }: Point): void {
    this.session.send(`select ${Math.floor(x)} ${Math.floor(y)}`)
  }

  protected override onSwipe(direction: Swipe): boolean {
    if (this.session.latest.frame.hud.choosing) return false
    this.session.send(direction)
    return true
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
