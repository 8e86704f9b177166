import { createCanvas, SPRITE_SIZE, type SpriteSheet, spritePixels, type Tints } from './sprite-sheet.ts'

/** Tiles to a side, which makes room for every value of a byte. */
export const ATLAS_COLUMNS = 16
/** Below this many pixels a sprite is unreadable, and one flat colour tells more. */
export const FLAT_BELOW_PIXELS = 6

/** A game's sprites in one picture, placed by tile number, with a flat colour for each. */
export class Atlas {
  readonly canvas: HTMLCanvasElement
  /** RGBA for each tile: the average of its pixels, or of its `NAME.far` sprite if it has one. */
  readonly flat = new Uint8Array(4 * ATLAS_COLUMNS * ATLAS_COLUMNS)
  /** Rises with each change, so that copies on the GPU know when they are stale. */
  version = 0
  private readonly context = createCanvas(ATLAS_COLUMNS * SPRITE_SIZE, ATLAS_COLUMNS * SPRITE_SIZE)
  private tintsShown?: string

  constructor(
    private readonly sheet: SpriteSheet,
    private readonly tiles: Readonly<Record<string, number>>,
    tints: Tints = {},
  ) {
    this.canvas = this.context.canvas
    this.tint(tints)
  }

  /** Redraws the tinted sprites. It costs nothing if the colours are the same. */
  tint(tints: Tints): void {
    if (JSON.stringify(tints) === this.tintsShown) return
    this.tintsShown = JSON.stringify(tints)
    for (const [name, tile] of Object.entries(this.tiles)) {
      const pixels = spritePixels(this.sheet, name, tints[name])
      this.context.putImageData(pixels, tileLeft(tile), tileTop(tile))
      const far = this.sheet.has(`${name}.far`) ? spritePixels(this.sheet, `${name}.far`, tints[name]) : pixels
      this.flat.set(averageColour(far), 4 * tile)
    }
    this.version++
  }

  /** Draws one tile, for the Canvas renderer. */
  draw(context: CanvasRenderingContext2D, tile: number, x: number, y: number, width: number, height: number): void {
    context.drawImage(this.canvas, tileLeft(tile), tileTop(tile), SPRITE_SIZE, SPRITE_SIZE, x, y, width, height)
  }
}

function tileLeft(tile: number): number {
  return (tile % ATLAS_COLUMNS) * SPRITE_SIZE
}

function tileTop(tile: number): number {
  return Math.floor(tile / ATLAS_COLUMNS) * SPRITE_SIZE
}

function averageColour({ data }: ImageData): number[] {
  const sums = [0, 0, 0, 0]
  data.forEach((channel, index) => {
    sums[index % 4] += channel
  })
  return sums.map((sum) => Math.round((255 * sum) / (sums[3] || 1)))
}
