import { colourNumber, readSpriteSheet } from 'myriad-arcade/ui'
import picturesText from '../../../../../assets/pictures/monster-maze.txt?raw'

/** Pixels are `0xrrggbb`, with one of the flags below. 0 is clear. */
export interface Bitmap {
  width: number
  height: number
  pixels: Int32Array
}

export const OPAQUE = 1 << 24
/** The pixel gives its own light, as eyes and flames do. */
export const LUMINOUS = 1 << 25

const SHEET = readSpriteSheet(picturesText)

function bitmap(name: string, luminousLetters = ''): Bitmap {
  const rows = SHEET.get(name) as readonly string[]
  const pixelOf = (letter: string): number =>
    letter === '.' ? 0 : colourNumber(letter) | (luminousLetters.includes(letter) ? LUMINOUS : OPAQUE)
  return { width: rows[0].length, height: rows.length, pixels: Int32Array.from(rows.join(''), pixelOf) }
}

export const BITMAPS = {
  zombie: bitmap('zombie', 'y'),
  ghost: bitmap('ghost'),
  hunter: bitmap('hunter', 'r'),
  flare: bitmap('flare', 'r'),
  door: bitmap('door', 'oyew'),
  lantern: bitmap('lantern', 'oyew'),
  portrait: bitmap('portrait'),
  handprints: bitmap('handprints'),
  tally: bitmap('tally'),
  grate: bitmap('grate', 'y'),
  bones: bitmap('bones'),
}
