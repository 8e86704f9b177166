import { grid } from 'myriad-arcade/engine'
import { colourNumber, mix } from 'myriad-arcade/ui'
import { LUMINOUS } from './bitmaps.ts'

/** Light comes in this many steps to its full strength, and may be half as strong again. */
const BANDS = 18
const BRIGHTEST = 1.5 * BANDS
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5].map((rank) => (rank + 0.5) / 16)
const INK = colourNumber('ink')
/** Red, green and blue: of the faintest light, of the flame, of the flame with a ghost near, and of a flare. */
const [GLOOM, WARM, COLD, RED] = [
  [0.6, 0.68, 1.05],
  [1.22, 0.92, 0.58],
  [0.52, 0.92, 1.25],
  [1.4, 0.36, 0.4],
]

/** The corridor's picture: a small grid of pixels, and how lamplight colours what is drawn on it. */
export class Screen {
  /** As `ImageData` has them. */
  readonly pixels: Int32Array
  /** For each column, how far ahead its wall is. */
  readonly depths: Float32Array
  /** Pixels to a cell, at one cell's distance. */
  readonly focalLength: number
  /** The row at eye level. */
  horizon = 0
  private readonly tints = new Int32Array(3 * (BRIGHTEST + 1))
  private readonly vignette: Float32Array

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Int32Array(width * height)
    this.depths = new Float32Array(width)
    this.focalLength = Math.min(0.72 * width, 0.8 * height)
    this.vignette = Float32Array.from(this.pixels, (_, index) => {
      const [x, y] = [(2 * grid.xOf(this, index)) / width - 1, (2 * grid.yOf(this, index)) / height - 1]
      return BANDS * (1 - 0.3 * (x * x + y * y))
    })
  }

  /** `chill` runs from 0 for a warm flame to 1 for a blue one, and `flare` likewise for a red one. */
  setFlame(chill: number, flare: number): void {
    for (let index = 0; index < this.tints.length; index++) {
      const [light, channel] = [Math.floor(index / 3) / BANDS, index % 3]
      const flame = mix(mix(WARM[channel], COLD[channel], chill), RED[channel], flare)
      this.tints[index] = 256 * light * mix(GLOOM[channel], flame, Math.min(1, 1.7 * light))
    }
  }

  /** Draws one pixel of a bitmap under so much light. */
  plot(x: number, y: number, pixel: number, light: number): void {
    const { tints } = this
    const index = y * this.width + x
    if (pixel & LUMINOUS && light > 0) {
      this.pixels[index] = pack((pixel >> 16) & 255, (pixel >> 8) & 255, pixel & 255)
      return
    }
    const band = 3 * Math.min(BRIGHTEST, (light * this.vignette[index] + DITHER[4 * (y & 3) + (x & 3)]) | 0)
    this.pixels[index] = pack(
      (INK >> 16) + ((((pixel >> 16) & 255) * tints[band]) >> 8),
      ((INK >> 8) & 255) + ((((pixel >> 8) & 255) * tints[band + 1]) >> 8),
      (INK & 255) + (((pixel & 255) * tints[band + 2]) >> 8),
    )
  }

  /** Lays a colour over what is there, whatever the light. */
  blend(x: number, y: number, colour: number, opacity: number): void {
    const index = y * this.width + x
    const under = this.pixels[index]
    this.pixels[index] = pack(
      mix(under & 255, (colour >> 16) & 255, opacity),
      mix((under >> 8) & 255, (colour >> 8) & 255, opacity),
      mix((under >> 16) & 255, colour & 255, opacity),
    )
  }
}

function pack(red: number, green: number, blue: number): number {
  return (255 << 24) | (Math.min(255, blue) << 16) | (Math.min(255, green) << 8) | Math.min(255, red)
}
