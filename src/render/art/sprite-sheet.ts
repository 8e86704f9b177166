import palette from '../../../assets/palette.json' with { type: 'json' }

/** Sprites by name, each a list of rows. docs/art.md gives the text format. */
export type SpriteSheet = ReadonlyMap<string, readonly string[]>

/** The colour that each tinted sprite takes, by the sprite's name. */
export type Tints = Readonly<Record<string, string>>

export const SPRITE_SIZE = 16

type Rgb = [number, number, number]

/** How far digits 1 to 5 move a tint toward black (below 0) or white. */
const SHADES = [-0.55, -0.28, 0, 0.16, 0.6]
const COLOURS: Record<string, { name: string; hex: string }> = palette

export function readSpriteSheet(text: string): SpriteSheet {
  const sheet = new Map<string, string[]>()
  let rows: string[] = []
  for (const line of text.split('\n').map((untrimmed) => untrimmed.trim())) {
    if (line.startsWith('=')) {
      rows = []
      for (const name of line.slice(1).trim().split(/\s+/)) sheet.set(name, rows)
    } else if (line !== '' && !line.startsWith(';')) {
      rows.push(line)
    }
  }
  return sheet
}

/** A sprite's pixels, `SPRITE_SIZE` square. */
export function spritePixels(sheet: SpriteSheet, name: string, tintColour = '#ffffff'): ImageData {
  const rows = sheet.get(name)
  if (!rows) throw new Error(`The sheet has no sprite named ${name}`)
  const image = new ImageData(SPRITE_SIZE, SPRITE_SIZE)
  const tint = rgbOf(tintColour)
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === '.') continue
      const rgb = /\d/.test(row[x]) ? shade(tint, SHADES[Number(row[x]) - 1]) : rgbOf(COLOURS[row[x]].hex)
      image.data.set([...rgb, 255], (y * SPRITE_SIZE + x) * 4)
    }
  })
  return image
}

export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  return canvas.getContext('2d') as CanvasRenderingContext2D
}

export function spriteCanvas(sheet: SpriteSheet, name: string, tints?: Tints): HTMLCanvasElement {
  const context = createCanvas(SPRITE_SIZE, SPRITE_SIZE)
  context.putImageData(spritePixels(sheet, name, tints?.[name]), 0, 0)
  return context.canvas
}

/** A palette colour by its name or its letter, or `#rrggbb`, as the number that Phaser takes. */
export function colourNumber(colour: string): number {
  const hex = (COLOURS[colour] ?? Object.values(COLOURS).find(({ name }) => name === colour))?.hex ?? colour
  return Number.parseInt(hex.slice(1), 16)
}

function rgbOf(colour: string): Rgb {
  const value = colourNumber(colour)
  return [value >> 16, (value >> 8) & 255, value & 255]
}

function shade(rgb: Rgb, amount: number): Rgb {
  return rgb.map((channel) => channel + amount * (amount < 0 ? channel : 255 - channel)) as Rgb
}
