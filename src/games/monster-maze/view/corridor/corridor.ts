import type { GameScene } from 'myriad-arcade/phaser'
import { easedProgress, mix } from 'myriad-arcade/ui'
import type Phaser from 'phaser'
import { type MonsterMove, monsterMoves, progressOf } from '../monster-moves.ts'
import type { Monster } from '../sight.ts'
import type { MonsterUpdate } from '../story.ts'
import type { Lamp, Look } from '../viewpoint.ts'
import type { Figure } from './figures.ts'
import { drawCorridor, type Moment } from './picture.ts'
import { Screen } from './screen.ts'
import { type Surfaces, surfacesOf } from './surfaces.ts'

const TEXTURE_KEY = 'corridor'
/** Few enough for a phone to work out each one in every frame. */
const MAX_PIXELS = 80_000
const IDLE_PICTURES_PER_SECOND = 20
const LUNGE_MS = 260

/** The maze through the player's eyes, as one small texture that fills the scene. */
export class Corridor implements Look {
  private readonly image: Phaser.GameObjects.Image
  private canvas?: { screen: Screen; texture: Phaser.Textures.CanvasTexture; pixels: ImageData }
  private room?: { level: number; surfaces: Surfaces }
  private update!: MonsterUpdate
  private moves: MonsterMove[] = []
  private shownAt = 0
  /** The moment as last drawn. It is worked out again only when this changes. */
  private drawn?: string

  /** `catcher` gives the monster that has the player in its hands, if one does. */
  constructor(
    private readonly scene: GameScene,
    private readonly catcher: () => Monster | undefined,
  ) {
    this.image = scene.add.image(0, 0, '__DEFAULT').setOrigin(0)
  }

  setVisible(isVisible: boolean): void {
    this.image.setVisible(isVisible)
  }

  show(update: MonsterUpdate, wasCarriedOff: boolean): void {
    this.update = update
    this.moves = monsterMoves(update, wasCarriedOff)
    this.shownAt = performance.now()
    this.drawn = undefined
  }

  draw(lamp: Lamp, seconds: number): void {
    const { screen, texture, pixels } = this.fitCanvas()
    const { frame } = this.update
    const kind = this.catcher()
    const moment: Moment = {
      lamp,
      figures: this.moves.map((move) => this.figureOf(move)),
      lunge: kind && { kind, progress: easedProgress(this.shownAt, LUNGE_MS) },
      seconds: Math.floor(seconds * IDLE_PICTURES_PER_SECOND) / IDLE_PICTURES_PER_SECOND,
    }
    const described = JSON.stringify(moment)
    if (described === this.drawn) return
    this.drawn = described
    const { level } = frame.hud
    if (this.room?.level !== level) this.room = { level, surfaces: surfacesOf(level) }
    drawCorridor(screen, frame, this.room.surfaces, moment)
    texture.context.putImageData(pixels, 0, 0)
    texture.refresh()
  }

  private figureOf(move: MonsterMove): Figure {
    const { kind, from, to } = move
    const progress = progressOf(move, this.shownAt)
    return { kind, x: mix(from.x, to.x, progress), y: mix(from.y, to.y, progress), progress }
  }

  /** Each of its pixels is a whole number of the page's, and the camera shows all of them. */
  private fitCanvas(): NonNullable<Corridor['canvas']> {
    const { camera, textures } = this.scene
    const { viewport } = camera
    const zoom = Math.ceil(Math.sqrt((viewport.width * viewport.height) / MAX_PIXELS))
    const [width, height] = [Math.ceil(viewport.width / zoom), Math.ceil(viewport.height / zoom)]
    Object.assign(camera, { zoom, rotation: 0 })
    Object.assign(camera.centre, { x: viewport.width / zoom / 2, y: viewport.height / zoom / 2 })
    if (this.canvas?.screen.width === width && this.canvas.screen.height === height) return this.canvas
    if (this.canvas) textures.remove(TEXTURE_KEY)
    const screen = new Screen(width, height)
    const texture = textures.createCanvas(TEXTURE_KEY, width, height) as Phaser.Textures.CanvasTexture
    const pixels = new ImageData(new Uint8ClampedArray(screen.pixels.buffer as ArrayBuffer), width, height)
    this.canvas = { screen, texture, pixels }
    this.image.setTexture(TEXTURE_KEY)
    this.drawn = undefined
    return this.canvas
  }
}
