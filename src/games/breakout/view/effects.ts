import type { GameEvent } from 'myriad-arcade/engine'
import { Bursts, type GameScene, type Point, prefersReducedMotion } from 'myriad-arcade/phaser'
import { colourNumber, easedProgress, mix } from 'myriad-arcade/ui'
import type Phaser from 'phaser'
import { EMPTY } from '../kinds.ts'
import { card } from './card.ts'
import type { BreakoutUpdate } from './types.ts'

/** A rectangle that glows until `bornAt`, and then fades and grows by the share `growth`. */
interface Flash extends Point {
  width: number
  height: number
  growth: number
  colour: string
  bornAt: number
  /** It has yet to throw its sparks. */
  isPrimed?: boolean
  isRound?: boolean
}

const FLASH_MS = 280
const BOLT_MS = 450
const GLOW_MS = 220
const SHAKE_MS = 180
const MAX_FLASHES = 200
/** A blast takes no time in the rules. On screen it spreads this fast, so that the eye can follow it. */
const BLAST_MS_PER_BRICK = 45
const MAX_CELLS_COMPARED = 4096
const MAX_EVENTS_SHOWN = 16
/** These come late in a tick, after its many hits, and are the ones to see. */
const PERK_EFFECTS = ['split', 'blast', 'strike']
/** A brick narrower than this on screen breaks with no show. */
const SMALLEST_BRICK_PIXELS = 8
const ROUND_SIDES = 16
const BOLT_BENDS = 7
const CONFETTI = ['red', 'orange', 'amber', 'green', 'cyan', 'blue', 'purple']
/** The rules' colours that the palette knows by another name. */
const PALETTE_NAMES: Record<string, string> = { yellow: 'amber', gold: 'amber', gray: 'slate', magenta: 'pink' }

/** Turns events into flashes, sparks, bolts and shakes. However many there are, only so many show. */
export class Effects {
  private readonly graphics: Phaser.GameObjects.Graphics
  private readonly bursts: Bursts
  private flashes: Flash[] = []
  private bolts: { points: Point[]; thickness: number; bornAt: number }[] = []
  private tilesBefore?: Uint8Array
  private paddleStruckAt = -Infinity

  constructor(private readonly scene: GameScene) {
    this.graphics = scene.add.graphics()
    this.bursts = new Bursts(scene)
  }

  /** How freshly the paddle was struck, from 0 to 1. */
  get paddleGlow(): number {
    return 1 - easedProgress(this.paddleStruckAt, GLOW_MS)
  }

  show(update: BreakoutUpdate): void {
    const { hud, cells } = update.frame
    const { tilesBefore } = this
    this.tilesBefore = cells.bricks.tiles.length <= MAX_CELLS_COMPARED ? cells.bricks.tiles.slice() : undefined
    const { zoom, visible } = this.scene.camera
    if (hud.classic || hud.capsule.width * zoom < SMALLEST_BRICK_PIXELS) return
    const isSeen = ({ x, y }: Point): boolean =>
      x >= visible.left && x <= visible.right && y >= visible.top && y <= visible.bottom
    const seen = update.events
      .filter(isSeen)
      .filter(({ urgent, type }, index) => urgent || PERK_EFFECTS.includes(type) || index < MAX_EVENTS_SHOWN)
    for (const event of seen) this.start(event, update)
    const fuse = seen.find(({ type }) => type === 'explosion')
    const isSameWall = update.status === 'won' || !update.events.some(({ type }) => type === 'cleared')
    if (fuse && tilesBefore && isSameWall) this.blast(fuse, tilesBefore, update)
  }

  draw(): void {
    const { graphics } = this
    const now = performance.now()
    graphics.clear()
    this.flashes = this.flashes.filter(({ bornAt }) => now - bornAt < FLASH_MS)
    for (const flash of this.flashes) {
      const { x, y, width, height, growth, colour, bornAt } = flash
      if (flash.isPrimed && now >= bornAt) {
        flash.isPrimed = false
        this.bursts.burst(x, y, 'orange', { count: 3, reach: 2 * width })
      }
      const progress = easedProgress(Math.min(bornAt, now), FLASH_MS)
      const [across, down] = [width * (1 + growth * progress), height * (1 + growth * progress)]
      graphics.fillStyle(colourNumber(colour), 0.85 * (1 - progress))
      if (flash.isRound) graphics.fillEllipse(x, y, across, down, ROUND_SIDES)
      else graphics.fillRect(x - across / 2, y - down / 2, across, down)
    }
    this.bolts = this.bolts.filter(({ bornAt }) => now - bornAt < BOLT_MS)
    for (const { points, thickness, bornAt } of this.bolts) {
      const alpha = 1 - (now - bornAt) / BOLT_MS
      this.strokeBolt(points, 3 * thickness, 'amber', alpha / 2)
      this.strokeBolt(points, thickness, 'white', alpha)
    }
  }

  private start({ type, x, y, subject }: GameEvent, { frame, config }: BreakoutUpdate): void {
    const { brickWidth, brickHeight, pitchX, pitchY } = frame.hud.wall
    // A run's wide bricks would throw sparks as big as the ball.
    const reach = frame.hud.run ? Math.min(brickWidth, 3 * frame.hud.ballDiameter) : brickWidth
    const brick = { x, y, width: brickWidth, height: brickHeight, growth: 0, colour: 'white' }
    const isCrowded = config.endless || frame.sprites.marked.count > 0
    switch (type) {
      case 'break':
        this.flash({ ...brick, growth: 0.35 })
        this.bursts.burst(x, y, PALETTE_NAMES[subject as string] ?? subject, { count: isCrowded ? 3 : 10, reach })
        break
      case 'hit':
      case 'clank':
        this.flash(brick)
        if (frame.sprites.marked.count === 0) this.bursts.burst(x, y, 'white', { count: 3, reach: reach / 2 })
        break
      case 'explosion':
        if (!config.endless) this.shake(3)
        break
      case 'lightning':
        this.strike({ x, y }, reach)
        this.shake(2)
        break
      case 'strike':
        this.strike({ x, y }, frame.hud.capsule.width / 2)
        break
      case 'blast': {
        const across = 2 * Number(subject) + 1
        this.flash({
          x,
          y,
          width: across * pitchX,
          height: across * pitchY,
          growth: 0.5,
          colour: 'orange',
          isRound: true,
        })
        break
      }
      case 'split': {
        const side = frame.hud.ballDiameter
        this.flash({ x, y, width: side, height: side, growth: 1.5, colour: 'cyan', isRound: true })
        break
      }
      case 'paddle':
        this.paddleStruckAt = performance.now()
        break
      case 'powerUp':
        this.paddleStruckAt = performance.now()
        this.bursts.burst(x, y, card.tints?.[`${subject}Capsule`] as string, { count: 22, reach: 1.6 * reach })
        break
      case 'perk':
      case 'net':
        this.bursts.burst(x, y, 'lime', { count: 24, reach: 2 * reach })
        break
      case 'ballLost':
        this.bursts.burst(x, y, 'red', { count: 14, reach: 1.4 * reach })
        break
      case 'lifeLost':
        this.shake(4)
        break
      case 'cleared':
        CONFETTI.forEach((colour, index) => {
          const across = (frame.width * (index + 1)) / (CONFETTI.length + 1)
          this.bursts.burst(across, y * mix(0.5, 1.2, Math.random()), colour, { count: 28, reach: 2.5 * reach })
        })
    }
  }

  /** A long chain has more bricks than a tick has events, so they are found by what has gone from the wall. */
  private blast(fuse: Point, tilesBefore: Uint8Array, { frame: { hud, cells } }: BreakoutUpdate): void {
    const { tiles, stride } = cells.bricks
    const { pitchX, pitchY, brickWidth: width, brickHeight: height } = hud.wall
    tilesBefore.forEach((tile, cell) => {
      if (tile === EMPTY || tiles[cell] !== EMPTY) return
      const x = hud.wall.x + (cell % stride) * pitchX + width / 2
      const y = hud.wall.y + Math.floor(cell / stride) * pitchY + height / 2
      const delayMs = BLAST_MS_PER_BRICK * Math.hypot((x - fuse.x) / pitchX, (y - fuse.y) / pitchY)
      this.flash({ x, y, width, height, growth: 0.8, colour: 'amber', isPrimed: true }, delayMs)
    })
  }

  private flash(flash: Omit<Flash, 'bornAt'>, delayMs = 0): void {
    if (flash.isRound || this.flashes.length < MAX_FLASHES)
      this.flashes.push({ ...flash, bornAt: performance.now() + delayMs })
  }

  private strike(target: Point, brickWidth: number): void {
    const points = Array.from({ length: BOLT_BENDS }, (_, bend) => ({
      x: target.x + (bend % 2 === 0 ? 0.5 : -0.5) * brickWidth * mix(0.3, 1, Math.random()),
      y: (target.y * bend) / BOLT_BENDS,
    }))
    this.bolts.push({ points: [...points, target], thickness: brickWidth / 10, bornAt: performance.now() })
  }

  private strokeBolt(points: Point[], thickness: number, colour: string, alpha: number): void {
    this.graphics.lineStyle(thickness, colourNumber(colour), alpha).beginPath()
    for (const { x, y } of points) this.graphics.lineTo(x, y)
    this.graphics.strokePath()
  }

  /** Phaser measures a shake in shares of the camera's width. */
  private shake(units: number): void {
    const { main } = this.scene.cameras
    if (!prefersReducedMotion()) main.shake(SHAKE_MS, (units * main.zoom) / main.width)
  }
}
