import { SPRITE_SIZE, type SpriteSheet, spritePixels, type Tints } from './sprite-sheet.ts'
import { Tileset } from './tileset.ts'

/** A tileset drawn from a sheet of text sprites, each one board unit in size. */
export class Atlas extends Tileset {
  private tintsShown?: string

  constructor(
    private readonly sheet: SpriteSheet,
    private readonly tiles: Readonly<Record<string, number>>,
    tints: Tints = {},
  ) {
    super(Math.max(0, ...Object.values(tiles)), SPRITE_SIZE, 1)
    this.tint(tints)
  }

  /** Redraws the tinted sprites. It costs nothing if the colours are the same. */
  tint(tints: Tints): void {
    if (JSON.stringify(tints) === this.tintsShown) return
    this.tintsShown = JSON.stringify(tints)
    for (const [name, tile] of Object.entries(this.tiles)) this.putSprite(tile, name, tints[name])
  }

  /** Draws a sprite of the sheet as a tile. */
  putSprite(tile: number, name: string, tint?: string): void {
    const pixels = spritePixels(this.sheet, name, tint)
    this.put(tile, pixels, this.sheet.has(`${name}.far`) ? spritePixels(this.sheet, `${name}.far`, tint) : pixels)
  }
}
