import type { Frame } from 'myriad-arcade/engine'
import { clamp, colourNumber, mix, SPRITE_SIZE } from 'myriad-arcade/ui'
import type Phaser from 'phaser'
import type { MonsterHud } from '../../hud.ts'
import type { Sighting } from '../sight.ts'
import type { Lamp } from '../viewpoint.ts'

const TEXTURE_KEY = 'lamplight'
/** Room for the usual view at one texel to each pixel of the art, and a border. A longer one gets coarser light. */
const TEXELS = 10 * SPRITE_SIZE + 2
/** The light goes out over this many cells inside the edge of the view. */
const EDGE = 0.65
/** What is left of it at the furthest cell, which must stay readable. */
const DIMMEST = 0.45
const GLOW_RADIUS = 1.7
const HAZE = 0.2
const BANDS = 10
const DITHER = [0.125, 0.625, 0.875, 0.375]
const [INK, WARM, COLD, RED] = ['ink', 'orange', 'cyan', 'red'].map((name) => {
  const colour = colourNumber(name)
  return [colour >> 16, (colour >> 8) & 255, colour & 255]
})

/** The dark, laid over the view as one small texture, with a hole in it where the lamp shines. */
export class Lamplight {
  private readonly texture: Phaser.Textures.CanvasTexture
  readonly image: Phaser.GameObjects.Image
  private readonly pixels = new ImageData(TEXELS, TEXELS)

  constructor(scene: Phaser.Scene) {
    this.texture = scene.textures.createCanvas(TEXTURE_KEY, TEXELS, TEXELS) as Phaser.Textures.CanvasTexture
    this.image = scene.add.image(0, 0, TEXTURE_KEY).setOrigin(0)
  }

  /** `glows` are things that give a little light of their own. */
  shine({ width, height, hud }: Frame<MonsterHud>, lamp: Lamp, glows: readonly Sighting[]): void {
    const { origin, vision } = hud
    const texel = Math.max(1 / SPRITE_SIZE, Math.max(width, height) / (TEXELS - 2))
    const sin = Math.sin(lamp.heading)
    const cos = Math.cos(lamp.heading)
    const shades = shadesOf(lamp)
    const texels = new Uint32Array(this.pixels.data.buffer).fill(shades[0])
    for (let row = 0; (row + 0.5) * texel < height; row++) {
      const down = (row + 0.5) * texel
      const y = origin.y + down
      for (let column = 0; (column + 0.5) * texel < width; column++) {
        const across = (column + 0.5) * texel
        const x = origin.x + across
        const ahead = (x - lamp.x) * sin - (y - lamp.y) * cos
        const aside = Math.abs((x - lamp.x) * cos + (y - lamp.y) * sin)
        // In mid-move the cells in view and the lamp's place on screen disagree. Only what is inside both is lit.
        const inView = Math.min(across, width - across, down, height - down)
        const inBeam = 0.5 + Math.min(vision.forward - ahead, vision.rear + ahead, vision.side - aside)
        const edge = Math.min(inView, inBeam, EDGE) / EDGE
        if (edge <= 0) continue
        const along = ahead / (ahead > 0 ? vision.forward + 1 : vision.rear + 2)
        const wide = aside / (vision.side + 1.6)
        const beam = Math.max(0, 1 - Math.sqrt(along * along + wide * wide))
        const light = edge * Math.max(DIMMEST + beam * lamp.strength, glowAt(glows, x, y))
        const band = Math.floor(light * BANDS + DITHER[2 * (row & 1) + (column & 1)])
        texels[(row + 1) * TEXELS + column + 1] = shades[Math.min(band, shades.length - 1)]
      }
    }
    this.texture.context.putImageData(this.pixels, 0, 0)
    this.texture.refresh()
    this.image.setPosition(origin.x - texel, origin.y - texel).setScale(texel)
  }
}

function glowAt(glows: readonly Sighting[], x: number, y: number): number {
  let nearest = GLOW_RADIUS * GLOW_RADIUS
  for (const glow of glows) nearest = Math.min(nearest, (glow.x + 0.5 - x) ** 2 + (glow.y + 0.5 - y) ** 2)
  return Math.min(1, 1.3 * (1 - Math.sqrt(nearest) / GLOW_RADIUS))
}

/** A texel for each band of light: ink that thins as the light grows, over a haze of the flame's colour. */
function shadesOf({ chill, flare }: Lamp): Uint32Array {
  const channels = Array.from({ length: Math.round(1.3 * BANDS) }, (_, band) => {
    const light = band / BANDS
    const dark = Math.max(0, 1 - light)
    const haze = HAZE * clamp(light - 0.5, 0, 1) * (1 - dark)
    const rgb = INK.map((ink, index) =>
      mix(ink, mix(mix(WARM[index], COLD[index], chill), RED[index], flare), haze / (dark + haze)),
    )
    return [...rgb, 255 * (dark + haze)]
  })
  return new Uint32Array(Uint8ClampedArray.from(channels.flat()).buffer)
}
