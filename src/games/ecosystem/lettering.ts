// Words in the game's own bitmap font, so that a word takes the same cells on every device.
import { type GridSize, InputError, quote } from 'myriad-arcade/engine'

export const MAX_WORD_LENGTH = 24

/** Each heading names the characters drawn under it, in order. */
const SHEETS = {
  ABCDEFGHIJKLM: `
.###. ####. .#### ####. ##### ##### .#### #...# ### ..### #...# #.... #...#
#...# #...# #.... #...# #.... #.... #.... #...# .#. ....# #..#. #.... ##.##
#...# #...# #.... #...# #.... #.... #.... #...# .#. ....# #.#.. #.... #.#.#
##### ####. #.... #...# ####. ####. #..## ##### .#. ....# ###.. #.... #.#.#
#...# #...# #.... #...# #.... #.... #...# #...# .#. ....# #..#. #.... #...#
#...# #...# #.... #...# #.... #.... #...# #...# .#. #...# #...# #.... #...#
#...# ####. .#### ####. ##### #.... .#### #...# ### .###. #...# ##### #...#`,
  NOPQRSTUVWXYZ: `
#...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# #...# #...# ....#
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
#.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
#..## #...# #.... #.#.# #..#. ....# ..#.. #...# .#.#. #.#.# .#.#. ..#.. .#...
#..## #...# #.... #..#. #...# ....# ..#.. #...# .#.#. ##.## #...# ..#.. #....
#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####`,
  '0123456789': `
.##. .#. ####. ####. #..#. ##### .###. ##### .###. .###.
#..# ##. ....# ....# #..#. #.... #.... ....# #...# #...#
#..# .#. ....# ....# #..#. #.... #.... ...#. #...# #...#
#..# .#. .###. .###. ##### ####. ####. ..#.. .###. .####
#..# .#. #.... ....# ...#. ....# #...# ..#.. #...# ....#
#..# .#. #.... ....# ...#. ....# #...# ..#.. #...# ....#
.##. ### ##### ####. ...#. ####. .###. ..#.. .###. .###.`,
  " !?.,'-+&♥": `
.. # ####. . .. # ... ..... .##.. .##.##.
.. # ....# . .. # ... ..#.. #..#. #######
.. # ....# . .. . ... ..#.. #..#. #######
.. # ..##. . .. . ### ##### .##.. #######
.. # ..#.. . .. . ... ..#.. #.#.# .#####.
.. . ..... . .# . ... ..#.. #..#. ..###..
.. # ..#.. # #. . ... ..... .##.# ...#...`,
}
const GLYPH_ROWS = 7
const LINE_GAP = 2
/** The most of the board's width and height that the text may take. */
const SHARE = { across: 0.84, down: 0.42 }
/** From a stroke's middle to its edge, in font dots. */
const HALF_STROKE = 0.56
/** From a stroke's middle to the edge of the clear ground round it. */
const MARGIN = 1.5
const JOINS = [
  { across: 0, down: 0 },
  { across: 1, down: 0 },
  { across: 0, down: 1 },
  { across: 1, down: 1 },
  { across: -1, down: 1 },
]

const GLYPHS = new Map(
  Object.entries(SHEETS).flatMap(([characters, sheet]) => {
    const rows = sheet.trim().split('\n')
    return [...characters].map((character, index) => [character, rows.map((row) => row.split(' ')[index])] as const)
  }),
)

/** The text as the font spells it. Throws an `InputError` if it cannot be written. */
export function spell(text: string): string {
  // Phones type a curly apostrophe, and the heart as an emoji.
  const typed = text.normalize().replaceAll('’', "'").replaceAll('\ufe0f', '').replaceAll('❤', '♥')
  const characters = [...typed.trim().replace(/\s+/g, ' ')]
  const lacking = characters.find((character) => !GLYPHS.has(character.toUpperCase()))
  if (lacking !== undefined)
    throw new InputError(`The sheep cannot write ${quote(lacking)}. They know A to Z, 0 to 9 and ! ? . , ' - + & ♥`)
  if (characters.length > MAX_WORD_LENGTH)
    throw new InputError(`The sheep can write ${MAX_WORD_LENGTH} characters at most, and that is ${characters.length}.`)
  return characters.join('').toUpperCase()
}

/**
 * Visits each cell of the text, set as large as fits in the middle of the board, and of a margin round it.
 * Returns false, and visits none, if the board is too small for it.
 */
export function forEachTextCell(
  size: GridSize,
  text: string,
  visit: (x: number, y: number, isInk: boolean) => void,
): boolean {
  const scaleOf = (dots: string[]): number =>
    Math.min((size.width * SHARE.across) / dots[0].length, (size.height * SHARE.down) / dots.length)
  const spelt = spell(text)
  const settings = Array.from(spelt, (_, index) => dotsOf(wrap(spelt, spelt.length - index)))
  const dots = settings.reduce((best, other) => (scaleOf(other) > scaleOf(best) ? other : best), settings[0])
  if (!dots || scaleOf(dots) < 1) return false
  const scale = scaleOf(dots)
  const left = (size.width - scale * dots[0].length) / 2
  const top = (size.height - scale * dots.length) / 2
  const strokesNear = indexStrokes(dots)
  const margin = MARGIN * scale
  for (let y = Math.max(0, Math.floor(top - margin)); y < Math.min(size.height, size.height - top + margin); y++) {
    for (let x = Math.max(0, Math.floor(left - margin)); x < Math.min(size.width, size.width - left + margin); x++) {
      const [column, row] = [(x + 0.5 - left) / scale - 0.5, (y + 0.5 - top) / scale - 0.5]
      const near = strokesNear(Math.floor(column), Math.floor(row))
      let squared = Infinity
      for (const stroke of near) squared = Math.min(squared, squaredDistance(stroke, column, row))
      if (squared <= MARGIN * MARGIN) visit(x, y, squared <= HALF_STROKE * HALF_STROKE)
    }
  }
  return true
}

/** Breaks at spaces, into lines that are no longer than `length` unless one word is. */
function wrap(text: string, length: number): string[] {
  const lines: string[] = []
  for (const word of text.split(' ')) {
    if (lines.length > 0 && `${lines.at(-1)} ${word}`.length <= length) lines[lines.length - 1] += ` ${word}`
    else lines.push(word)
  }
  return lines
}

/** Rows of `#` and `.`, all of one length, with each line centred. */
function dotsOf(lines: string[]): string[] {
  const rows = lines.flatMap((line) =>
    Array.from({ length: GLYPH_ROWS + LINE_GAP }, (_, row) =>
      row < GLYPH_ROWS ? Array.from(line, (character) => GLYPHS.get(character)?.[row]).join('.') : '',
    ),
  )
  const width = Math.max(...rows.map((row) => row.length))
  return rows.slice(0, -LINE_GAP).map((row) => row.padStart((width + row.length) >> 1, '.').padEnd(width, '.'))
}

/** From a dot to a neighbouring one, or to itself. Dots lie at whole numbers. */
type Stroke = { x: number; y: number; across: number; down: number }

/** Joins neighbouring dots, so that a large letter is not a staircase. Returns what lists those near a square between dots. */
function indexStrokes(dots: string[]): (column: number, row: number) => Stroke[] {
  const isSet = (x: number, y: number): boolean => dots[y]?.[x] === '#'
  const strokes = dots.flatMap((row, y) =>
    Array.from(row).flatMap((_, x) =>
      JOINS.filter(({ across, down }) => {
        const cutsCorner = across !== 0 && down !== 0 && (isSet(x + across, y) || isSet(x, y + down))
        return isSet(x, y) && isSet(x + across, y + down) && !cutsCorner
      }).map((join) => ({ x, y, ...join })),
    ),
  )
  const found = new Map<number, Stroke[]>()
  return (column, row) => {
    const key = (row << 16) + column
    if (!found.has(key)) {
      // No point of a square is as much as 1 from its middle.
      const isNear = (stroke: Stroke): boolean =>
        Math.sqrt(squaredDistance(stroke, column + 0.5, row + 0.5)) < MARGIN + 1
      found.set(key, strokes.filter(isNear))
    }
    return found.get(key) as Stroke[]
  }
}

function squaredDistance({ x, y, across, down }: Stroke, pointX: number, pointY: number): number {
  const along = ((pointX - x) * across + (pointY - y) * down) / (across * across + down * down || 1)
  const share = Math.min(1, Math.max(0, along))
  const offX = pointX - x - share * across
  const offY = pointY - y - share * down
  return offX * offX + offY * offY
}
