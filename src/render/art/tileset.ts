import type Phaser from 'phaser'
import { createCanvas } from './sprite-sheet.ts'

/** A tile number is one byte. */
export const TILE_COUNT = 256

const WHITE = 0xffffff
const MAX_TINTED_COPIES = 1024
/** The largest texture that every GPU takes. */
const MAX_SIDE = 4096

/** The pictures that a layer draws, by tile number. They lie in square slots of one canvas, and may be smaller. */
export class Tileset {
  /** Below this many pixels a sprite is unreadable, and one flat colour tells more. */
  static readonly FLAT_BELOW_PIXELS = 6
  readonly canvas: HTMLCanvasElement
  /** Slots to a side of the canvas. */
  readonly columns: number
  /** RGBA for each tile, for when it is too small to make out. */
  readonly flat = new Uint8Array(4 * TILE_COUNT)
  /** Each tile's width and height in pixels. */
  readonly sizes = new Uint16Array(2 * TILE_COUNT)
  /** Rises with each change, so that copies on the GPU know when they are stale. */
  version = 0
  private readonly context: CanvasRenderingContext2D
  private readonly tinted = new Map<number, HTMLCanvasElement>()

  /** `slot` is the longest side of any tile in pixels, and `naturalSize` is how many board units that is. */
  constructor(
    lastTile: number,
    readonly slot: number,
    readonly naturalSize: number,
  ) {
    if (lastTile >= TILE_COUNT) throw new RangeError(`A layer has room for ${TILE_COUNT - 1} tiles, not ${lastTile}.`)
    this.columns = Math.ceil(Math.sqrt(lastTile + 1))
    const side = this.columns * slot
    if (side > MAX_SIDE) throw new RangeError(`${lastTile} tiles of up to ${slot} pixels are too much for one layer.`)
    this.context = createCanvas(side, side)
    this.canvas = this.context.canvas
  }

  /**
   * The frames of a loaded atlas, sprite sheet or image, a pixel to a board unit as with any sprite of Phaser's.
   * `tiles` numbers them by name. Without it they count from 1 in their own order.
   */
  static fromTexture(scene: Phaser.Scene, key: string, tiles?: Readonly<Record<string, number>>): Tileset {
    if (!scene.textures.exists(key)) throw new Error(`No texture is named "${key}". Load it in preload().`)
    const texture = scene.textures.get(key)
    const names = texture.getFrameNames(texture.frameTotal === 1)
    const frames = Object.entries(tiles ?? Object.fromEntries(names.map((name, index) => [name, index + 1]))).map(
      ([name, tile]) => {
        if (!texture.has(name)) throw new Error(`"${key}" has no frame "${name}". It has: ${names.join(', ')}.`)
        return { tile, pixels: pixelsOf(texture.get(name)) }
      },
    )
    const slot = Math.max(...frames.flatMap(({ pixels }) => [pixels.width, pixels.height]))
    const tileset = new Tileset(Math.max(...frames.map(({ tile }) => tile)), slot, slot)
    for (const { tile, pixels } of frames) tileset.put(tile, pixels)
    return tileset
  }

  /** Draws one tile, for the Canvas renderer. */
  draw(
    context: CanvasRenderingContext2D,
    tile: number,
    x: number,
    y: number,
    width: number,
    height: number,
    tint = WHITE,
  ): void {
    const across = this.sizes[2 * tile]
    const down = this.sizes[2 * tile + 1]
    if (across === 0) return
    if (tint !== WHITE) context.drawImage(this.tintedCopy(tile, tint), x, y, width, height)
    else context.drawImage(this.canvas, this.leftOf(tile), this.topOf(tile), across, down, x, y, width, height)
  }

  /** Sets a tile's picture. Its flat colour is the average of `far`. */
  protected put(tile: number, pixels: ImageData, far = pixels): void {
    this.context.putImageData(pixels, this.leftOf(tile), this.topOf(tile))
    this.sizes.set([pixels.width, pixels.height], 2 * tile)
    this.flat.set(averageColour(far), 4 * tile)
    this.tinted.clear()
    this.version++
  }

  /** A canvas cannot tint as it draws. Tints that differ in no channel's top four bits share a copy. */
  private tintedCopy(tile: number, tint: number): HTMLCanvasElement {
    const rounded = (tint & 0xf0f0f0) | ((tint & 0xf0f0f0) >> 4)
    const key = rounded * TILE_COUNT + tile
    const known = this.tinted.get(key)
    if (known) return known
    const [width, height] = this.sizes.subarray(2 * tile)
    const pixels = this.context.getImageData(this.leftOf(tile), this.topOf(tile), width, height)
    const factors = [rounded >> 16, (rounded >> 8) & 255, rounded & 255, 255]
    pixels.data.set(pixels.data.map((channel, index) => (channel * factors[index % 4]) / 255))
    const copy = createCanvas(width, height)
    copy.putImageData(pixels, 0, 0)
    if (this.tinted.size === MAX_TINTED_COPIES) this.tinted.clear()
    this.tinted.set(key, copy.canvas)
    return copy.canvas
  }

  private leftOf(tile: number): number {
    return (tile % this.columns) * this.slot
  }

  private topOf(tile: number): number {
    return Math.floor(tile / this.columns) * this.slot
  }
}

/** A frame as it was before a packer trimmed or turned it. */
function pixelsOf(frame: Phaser.Textures.Frame): ImageData {
  const { cutX, cutY, cutWidth, cutHeight, realWidth, realHeight, rotated, source } = frame
  const context = createCanvas(realWidth, realHeight)
  const [width, height] = rotated ? [cutHeight, cutWidth] : [cutWidth, cutHeight]
  context.translate(frame.x, frame.y)
  if (rotated) context.transform(0, -1, 1, 0, 0, cutHeight)
  context.drawImage(source.image as CanvasImageSource, cutX, cutY, width, height, 0, 0, width, height)
  return context.getImageData(0, 0, realWidth, realHeight)
}

function averageColour({ data }: ImageData): number[] {
  const sums = [0, 0, 0]
  let weight = 0
  for (let index = 0; index < data.length; index += 4) {
    weight += data[index + 3]
    for (let channel = 0; channel < 3; channel++) sums[channel] += data[index + channel] * data[index + 3]
  }
  return weight === 0 ? [0, 0, 0, 0] : [...sums.map((sum) => Math.round(sum / weight)), 255]
}
