import { grid } from 'myriad-arcade/engine'
import { scatter } from '../scatter.ts'
import { BITMAPS, type Bitmap, OPAQUE } from './bitmaps.ts'

/** Texels to the side of a cell. */
export const TEXELS = 48

/** What a level is built of. Each list has plain variants, and some with a mark on them. */
export interface Surfaces {
  walls: Int32Array[]
  floors: Int32Array[]
  ceiling: Int32Array
  door: Int32Array
}

/** How light a texel of a material is, where 1 is the material's own colour. */
type Pattern = (x: number, y: number, variant: number) => number
type Material = [pattern: Pattern, colour: number]

/** Blocks in rows, each of its own shade, with a lit upper edge and dark joints. */
function blocks(length: number, height: number, stagger = length / 2): Pattern {
  return (x, y, variant) => {
    const row = Math.floor(y / height)
    const along = (x + row * stagger) % TEXELS
    const [across, down] = [along % length, y % height]
    if (across === 0 || down === height - 1) return 0.34
    const bevel = down === 0 || across === 1 ? 1.16 : down === height - 2 || across === length - 1 ? 0.8 : 1
    return bevel * (0.74 + 0.34 * scatter(Math.floor(along / length), row, variant))
  }
}

const planks: Pattern = (x, y, variant) =>
  x % 8 === 0 ? 0.3 : 0.66 + 0.24 * scatter(x >> 3, 0, variant) + 0.18 * scatter(x, (y + 5 * x) >> 4, variant)

/** Striped paper over a dark dado. */
const wallpaper: Pattern = (x, y, variant) => {
  if (y === 31 || y === 3) return 1.1
  if (y > 31 || y < 3) return 0.5 * planks(x, y, variant)
  const isFlower = Math.abs((x % 12) - 8.5) + Math.abs((y % 8) - 3.5) < 2.5
  return x % 12 < 6 ? 1 : isFlower ? 1.05 : 0.7
}

const roots: Pattern = (x, y) => {
  const bend = 2.5 * Math.sin((y / TEXELS) * 2 * Math.PI + 1.3 * Math.floor(x / 16)) + Math.sin(y / 2.6)
  return 0.3 + 0.75 * Math.abs(Math.sin(((x + bend) * Math.PI) / 8)) ** 0.7
}

const joists: Pattern = (x, y, variant) => (y % 24 < 6 ? 0.9 - 0.08 * (y % 24) : 0.5 * planks(x, y, variant))

const FLAGS: Material = [blocks(24, 24, 12), 0x8a7c6c]
const BOARDS: Material = [planks, 0x96683f]

/** One for each level of the campaign. Deeper levels go round again. */
const ROOMS: { wall: Material; floor: Material; damp: number }[] = [
  { wall: [blocks(16, 8), 0xb08a78], floor: FLAGS, damp: 0x3d5a34 },
  { wall: [blocks(8, 8, 0), 0xb4c4be], floor: [blocks(12, 12, 0), 0x8c5c4c], damp: 0x6a5a2e },
  { wall: [blocks(24, 12), 0x7fa39c], floor: [blocks(48, 48), 0x3c6470], damp: 0x24542f },
  { wall: [blocks(6, 48, 0), 0xc2bab0], floor: [blocks(24, 24, 0), 0x76708a], damp: 0x554c58 },
  { wall: [planks, 0xb08050], floor: FLAGS, damp: 0x38301f },
  { wall: [wallpaper, 0xcf9da6], floor: BOARDS, damp: 0x6b5838 },
  { wall: [blocks(12, 6), 0xb06a52], floor: BOARDS, damp: 0x33283a },
  { wall: [blocks(24, 16, 0), 0x9a96b4], floor: FLAGS, damp: 0x37484a },
  { wall: [roots, 0xa07858], floor: [blocks(6, 6), 0x6e5c4c], damp: 0x6a1f2c },
]

export function surfacesOf(level: number): Surfaces {
  const { wall, floor, damp } = ROOMS[(level - 1) % ROOMS.length]
  const { door, portrait, handprints, tally, grate, bones } = BITMAPS
  const plain = (count: number): undefined[] => Array(count).fill(undefined)
  return {
    walls: [...plain(12), portrait, handprints, tally, grate].map((mark, variant) =>
      marked(surface(wall, damp, variant, true), mark, 8),
    ),
    floors: [...plain(9), bones].map((mark, variant) => marked(surface(floor, damp, variant), mark, 17)),
    ceiling: surface([joists, 0x7a5e48], damp, 0),
    door: marked(surface(wall, damp, 0, true), door, 0),
  }
}

/** A material with grain and patches of damp. A wall is also darker where it meets the floor and the ceiling. */
function surface([pattern, colour]: Material, damp: number, variant: number, isWall = false): Int32Array {
  return Int32Array.from({ length: TEXELS * TEXELS }, (_, texel) => {
    const [x, y] = [texel % TEXELS, Math.floor(texel / TEXELS)]
    const shadow = isWall ? Math.min(1, 0.5 + 0.1 * Math.min(y, TEXELS - 1 - y)) : 1
    const light = pattern(x, y, variant) * shadow * (0.9 + 0.2 * scatter(x, y, variant + 50))
    // Damp rises from the floor, and runs down from the ceiling in streaks.
    const seepage = isWall ? Math.max((y - 28) / 24, 0.6 - y / (4 + 50 * scatter(x, 9, variant) ** 4)) : 0.1
    const wet = Math.min(0.8, Math.max(0, seepage + 0.9 * blotch(x, y, variant) - 0.5) * 1.6)
    const channel = (shift: number): number =>
      Math.min(255, light * ((1 - wet) * ((colour >> shift) & 255) + wet * ((damp >> shift) & 255))) << shift
    return OPAQUE | channel(16) | channel(8) | channel(0)
  })
}

/** Smooth noise, from 0 to 1. */
function blotch(x: number, y: number, variant: number): number {
  const [column, row, across, down] = [x >> 3, y >> 3, (x & 7) / 8, (y & 7) / 8]
  const along = (atRow: number): number =>
    (1 - across) * scatter(column, atRow, variant + 99) + across * scatter(column + 1, atRow, variant + 99)
  return (1 - down) * along(row) + down * along(row + 1)
}

function marked(texels: Int32Array, mark: Bitmap | undefined, top: number): Int32Array {
  mark?.pixels.forEach((pixel, index) => {
    const x = ((TEXELS - mark.width) >> 1) + grid.xOf(mark, index)
    if (pixel !== 0) texels[(top + grid.yOf(mark, index)) * TEXELS + x] = pixel
  })
  return texels
}
