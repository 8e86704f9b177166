// Finds the few plain colours that a picture is drawn in.
import { CELL, type ForeignMaze } from '../maze.ts'
import { PENALTY } from '../readings.ts'
import type { Picture } from './png.ts'

/** One of the picture's main colours, taken for the wall. */
export interface Shade {
  name: 'dark' | 'middle' | 'light'
  penalty: number
  /** What each colour then puts in a cell. */
  things: Uint8Array
}

/** Each channel is rounded to one of this many levels, so that a colour fits in a byte. */
const LEVELS = 6
const CLEAR = LEVELS ** 3
const COLOURS = Array.from({ length: CLEAR + 1 }, (_, colour) => colour)
/** A third colour, such as a margin's, is a main one if it takes this much of the picture. */
const THIRD_SHARE = 0.05
/** A picture with more than this in none of its main colours is no drawing of a maze. */
const MOST_OTHER_SHARE = 0.25

export function readColours({ width, height, readRow }: Picture): ForeignMaze {
  const cells = new Uint8Array(width * height)
  const row = new Uint8Array(4 * width)
  const level = Uint8Array.from({ length: 256 }, (_, value) => Math.round((value * (LEVELS - 1)) / 255))
  for (let y = 0, cell = 0; y < height; y++) {
    readRow(y, row)
    for (let at = 0; at < row.length; at += 4) {
      const colour = (level[row[at]] * LEVELS + level[row[at + 1]]) * LEVELS + level[row[at + 2]]
      cells[cell++] = row[at + 3] < 128 ? CLEAR : colour
    }
  }
  return { width, height, cells }
}

/** None, if it is not drawn in two or three plain colours. */
export function findShades(pixels: Uint8Array): Shade[] {
  const counts = new Int32Array(COLOURS.length)
  for (let pixel = 0; pixel < pixels.length; pixel++) counts[pixels[pixel]]++
  const used = COLOURS.filter((colour) => counts[colour] > 0).sort((one, other) => counts[other] - counts[one])
  let mains: number[] = []
  const isNearMain = (colour: number): boolean => mains.some((main) => distance(main, colour) <= 1)
  for (const colour of used) {
    const isCommon = mains.length < 2 || (mains.length < 3 && counts[colour] >= THIRD_SHARE * pixels.length)
    if (isCommon && !isNearMain(colour)) mains.push(colour)
  }
  if (mains.length < 2) mains = used.slice(0, 2)
  const others = used.reduce((sum, colour) => sum + (isNearMain(colour) ? 0 : counts[colour]), 0)
  if (mains.length < 2 || others > MOST_OTHER_SHARE * pixels.length) return []

  // Transparency counts as the opposite of what is drawn on it.
  const opaque = mains.filter((main) => main !== CLEAR).map(brightness)
  const ofClear = opaque.every((value) => value < 0.5) ? 2 : opaque.every((value) => value >= 0.5) ? -1 : 0.5
  const order = (colour: number): number => (colour === CLEAR ? ofClear : brightness(colour))
  mains.sort((one, other) => order(one) - order(other))
  const darkest = mains.find((main) => main !== CLEAR)
  return mains.map((main, index) => ({
    name: index === 0 ? 'dark' : index === mains.length - 1 ? 'light' : 'middle',
    penalty: main === CLEAR ? PENALTY.unlikely : main === darkest ? PENALTY.none : PENALTY.unusual,
    things: Uint8Array.from(COLOURS, (colour) => thingOf(colour, main, mains)),
  }))
}

function thingOf(colour: number, wall: number, mains: readonly number[]): number {
  const away = distance(colour, wall)
  const rivals = mains.filter((main) => main !== wall)
  // The smoothed edge of a wall is a blend of the wall and what is beside it.
  const isBlend = (other: number): boolean =>
    channels(colour).every((value, index) => (value - channels(wall)[index]) * (value - channels(other)[index]) <= 0)
  if (rivals.every((other) => away < distance(colour, other)) && (away <= 1 || rivals.some(isBlend))) return CELL.wall
  const [red, green, blue] = channels(colour)
  if (colour !== CLEAR && red >= 2 * Math.max(green, blue, 1)) return CELL.exit
  return green >= Math.max(red, blue) + 2 ? CELL.player : CELL.floor
}

function channels(colour: number): number[] {
  return [Math.floor(colour / LEVELS ** 2), Math.floor(colour / LEVELS) % LEVELS, colour % LEVELS]
}

function brightness(colour: number): number {
  const [red, green, blue] = channels(colour)
  return (0.3 * red + 0.6 * green + 0.1 * blue) / (LEVELS - 1)
}

function distance(one: number, other: number): number {
  if (one === CLEAR || other === CLEAR) return one === other ? 0 : LEVELS
  return Math.max(...channels(one).map((value, index) => Math.abs(value - channels(other)[index])))
}
