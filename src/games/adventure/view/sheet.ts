import { prefersReducedMotion } from 'myriad-arcade/phaser'
import { createCanvas } from 'myriad-arcade/ui'
import Phaser from 'phaser'
import type { MapSheet } from '../paint.ts'
import { SHEET, type Stamp } from '../story/story.ts'
import { type MapLayout, SHEET_PIXELS_PER_TILE } from './map-layout.ts'

const PAPER = '#fbf5e3'
const TRAIL = { colour: '#9c2848', every: 3 }
const FADE_MS = 700
const LARGEST_TEXTURE = 2048
/** Enlarged this much and then smoothed, pixels stay square and even at any zoom. */
const MOST_ENLARGEMENT = 4

let texturesMade = 0

/** The map of a story with pictures. What changes on it fades in over the sheet as it was. */
export class SheetView {
  private readonly small: CanvasRenderingContext2D
  private readonly pages: { texture: Phaser.Textures.CanvasTexture; image: Phaser.GameObjects.Image }[]
  private readonly tiles = new Map<string, HTMLCanvasElement>()
  private shown?: string

  constructor(
    private readonly scene: Phaser.Scene,
    { width, height }: MapSheet,
  ) {
    const [across, down] = [width, height].map((rooms) => rooms * SHEET.room + 2 * SHEET.margin)
    const scale = Math.min(MOST_ENLARGEMENT, Math.floor(LARGEST_TEXTURE / Math.max(across, down)))
    this.small = createCanvas(across, down)
    this.pages = ['old', 'new'].map(() => {
      const key = `sheet-${texturesMade++}`
      const texture = scene.textures.createCanvas(key, across * scale, down * scale) as Phaser.Textures.CanvasTexture
      scene.events.once(Phaser.Scenes.Events.DESTROY, () => texture.manager?.remove(key))
      const image = scene.add.image(0, 0, key).setOrigin(0)
      return { texture, image: image.setScale(1 / (scale * SHEET_PIXELS_PER_TILE)) }
    })
  }

  show(chart: MapLayout, sheet: MapSheet): void {
    const corner = chart.centreOf({ x: -0.5, y: -0.5 })
    const margin = SHEET.margin / SHEET_PIXELS_PER_TILE
    for (const { image } of this.pages) image.setPosition(corner.x - margin, corner.y - margin)
    const look = JSON.stringify([sheet.backdrop, sheet.stamps, chart.hud.rooms.length])
    if (look === this.shown) return
    const [old, latest] = this.pages
    const isFaded = this.shown !== undefined && !prefersReducedMotion()
    this.shown = look
    this.copyTo(old.texture)
    this.draw(chart, sheet)
    this.copyTo(latest.texture)
    this.scene.tweens.killTweensOf(latest.image)
    latest.image.setAlpha(isFaded ? 0 : 1)
    if (isFaded) this.scene.tweens.add({ targets: latest.image, alpha: 1, duration: FADE_MS })
  }

  private copyTo(texture: Phaser.Textures.CanvasTexture): void {
    texture.context.imageSmoothingEnabled = false
    texture.context.drawImage(this.small.canvas, 0, 0, texture.width, texture.height)
    texture.refresh()
    texture.setFilter(Phaser.Textures.FilterMode.LINEAR)
  }

  private draw({ hud }: MapLayout, { backdrop, stamps, colours }: MapSheet): void {
    const { small } = this
    small.resetTransform()
    small.fillStyle = PAPER
    small.fillRect(0, 0, small.canvas.width, small.canvas.height)
    for (const stamp of backdrop) this.stamp(stamp, colours)
    small.setTransform(1, 0, 0, 1, SHEET.margin + SHEET.room / 2, SHEET.margin + SHEET.room / 2)
    small.fillStyle = TRAIL.colour
    for (const { x, y, exits } of hud.rooms) {
      for (const { to } of exits) if (to) this.trail([x, y], [to.x, to.y])
    }
    for (const stamp of stamps) this.stamp(stamp, colours)
  }

  /** Dots from the middle of one room to that of another. Both ways give the same dots. */
  private trail(...ends: [number, number][]): void {
    const [from, to] = ends.sort().map((end) => end.map((cell) => cell * SHEET.room))
    const dots = Math.round(Math.hypot(to[0] - from[0], to[1] - from[1]) / TRAIL.every)
    for (let dot = 0; dot < dots; dot++) {
      const [x, y] = from.map((start, axis) => Math.round(start + ((to[axis] - start) * dot) / dots))
      this.small.fillRect(x, y, 1, 1)
    }
  }

  private stamp({ rows, x, y, width, height }: Stamp, colours: MapSheet['colours']): void {
    const { small } = this
    const key = rows.join(' ')
    const tile = this.tiles.get(key) ?? drawRows(rows, colours)
    this.tiles.set(key, tile)
    small.setTransform(1, 0, 0, 1, SHEET.margin + x, SHEET.margin + y)
    small.fillStyle = small.createPattern(tile, 'repeat') as CanvasPattern
    small.fillRect(0, 0, width, height)
  }
}

function drawRows(rows: string[], colours: MapSheet['colours']): HTMLCanvasElement {
  const context = createCanvas(rows[0].length, rows.length)
  for (const [y, row] of rows.entries()) {
    for (const [x, colour] of [...row].entries()) {
      if (colour === '.') continue
      context.fillStyle = colours[colour]
      context.fillRect(x, y, 1, 1)
    }
  }
  return context.canvas
}
