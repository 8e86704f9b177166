// Finds the cells in a drawing, without yet asking what their symbols mean.
import type { GridSize } from '../../engine/space/grid.ts'

export type Layout = 'plain' | 'spaced' | 'doubled' | 'posts'

export interface SymbolGrid extends GridSize {
  /** The first is the blank, which also fills short rows. */
  symbols: string[]
  /** Indexes into `symbols`, row by row. */
  cells: Uint8Array
  /** How many rows are shorter than the longest. */
  shortRows: number
}

/** A row is text, with a cell for each character, or a list of cells. */
type Row = string | readonly string[]

export const BLANK = ' '
/** What `posts` makes of every post and line. */
const WALL = '#'
/** Any more are prose, or a table of figures. */
const MOST_SYMBOLS = 40
const UPRIGHTS = '|│┃║'
const JOINTS = '┬┳╦'
const DASHES = '-─━═'
export const ROOM_LIST = /^\W*cell\W+E\W+W\W+N\W+S\W*$/i
export const LINE_SYMBOL = /^[-|+\u2500-\u257f]$/

/** Each gives nothing if the lines are not drawn its way. The first that fits is taken, unless another is asked for. */
export const LAYOUTS: Record<Layout, (lines: readonly string[]) => Row[] | undefined> = {
  posts: (lines) => readPosts(lines) ?? readUnderscores(lines) ?? readRoomList(lines),
  spaced: (lines) => readSeparated(lines) ?? readEverySecond(lines),
  doubled: readDoubled,
  plain: (lines) => [...lines],
}

export function toSymbolGrid(rows: readonly Row[]): SymbolGrid | undefined {
  const indexOf = new Map([[BLANK, 0]])
  const lengths = rows.map((row) => (typeof row === 'string' && /[\ud800-\udbff]/.test(row) ? [...row] : row).length)
  const width = lengths.reduce((most, length) => Math.max(most, length), 0)
  // What is mostly padding is no drawing, and could take far more memory than its file.
  if (width * rows.length > 8 * lengths.reduce((sum, length) => sum + length, 0)) return undefined
  const cells = new Uint8Array(width * rows.length)
  for (const [y, row] of rows.entries()) {
    let cell = y * width
    for (const symbol of row) {
      const index = indexOf.get(symbol) ?? indexOf.set(symbol, indexOf.size).size - 1
      if (index > MOST_SYMBOLS) return undefined
      cells[cell++] = index
    }
  }
  const shortRows = lengths.filter((length) => length < width).length
  return { width, height: rows.length, cells, symbols: [...indexOf.keys()], shortRows }
}

/** Cells parted by commas, semicolons, tabs or runs of spaces, perhaps in the brackets and quotes of a program's list. */
function readSeparated(lines: readonly string[]): Row[] | undefined {
  const filled = lines.map((line) => line.replace(/[[\]{}]+[,;]?/g, '')).filter((line) => line.trim() !== '')
  const separator = [',', ';', '\t'].find((mark) => filled.every((line) => line.includes(mark))) ?? / +/
  const isRegular = (rows: readonly string[][]): boolean =>
    rows.length > 0 && rows.every((row) => row.length === rows[0].length && row.length > 1 && row.every(isOneCell))
  const split = (line: string): string[] => (separator === '\t' ? line : line.trim()).split(separator).map(readCell)
  if (!isRegular(filled.slice(0, 2).map(split))) return undefined
  const rows = filled.map(split)
  // Separators may end each row, as well as part its cells. LDtk leaves one off the last row.
  let width = rows[0].length
  while (width > 1 && rows.every((row) => (row[width - 1] ?? BLANK) === BLANK)) width--
  for (const row of rows) while (row.length > width && row.at(-1) === BLANK) row.pop()
  if (!isRegular(rows)) return undefined
  if (isNumbering(rows[0])) rows.shift()
  return isNumbering(rows.map(([first]) => first)) ? rows.map((row) => row.slice(1)) : rows
}

/** Whether these are a table's row or column numbers: 0, 1, 2, 3 or 1, 2, 3, 4, perhaps after an empty corner. */
function isNumbering(cells: readonly string[]): boolean {
  const numbers = cells[0] === BLANK ? cells.slice(1) : cells
  return (
    numbers.length > 4 &&
    ['0', '1'].includes(numbers[0]) &&
    numbers.every((cell, index) => cell === String(+numbers[0] + index))
  )
}

function readCell(text: string): string {
  const bare = text.trim().replace(/^(["'])(.*)\1$/, '$2')
  // NumPy writes 1 as 1. or 1.000e+00, and a spreadsheet may write 1E+00.
  return /^-?\d+(\.0*|(\.0*)?e\+0+)$/i.test(bare) ? String(Number(bare)) : bare || BLANK
}

function isOneCell(symbol: string): boolean {
  return /^(.|-?\d{1,10})$/u.test(symbol)
}

/** A space after each cell, where a cell may be a space too. */
function readEverySecond(lines: readonly string[]): Row[] | undefined {
  const isSpaced = (line: string): boolean => {
    for (let x = 1; x < line.length; x += 2) if (line[x] !== BLANK) return false
    return true
  }
  return lines.every(isSpaced) ? lines.map((line) => line.replace(/(.) /g, '$1')) : undefined
}

/** Two characters for each cell, which look square in a terminal. A marker may fill only one of its two. */
function readDoubled(lines: readonly string[]): Row[] | undefined {
  const pair = /(.)\1|[ .]([SEGFAB])|([SEGFAB])(?:[ .]|$)/giuy
  // A narrow maze could be in pairs by chance, and one whose rows are in pairs too is only drawn large.
  if (lines[0].length < 10 || lines.every((line, y) => line === lines[y ^ 1])) return undefined
  // A letter that the top wall is made of is no marker.
  const isPaired = !/([SEGFAB])\1\1/i.test(lines[0]) && lines.every((line) => line.replace(pair, '') === '')
  return isPaired ? lines.map((line) => line.replace(pair, '$1$2$3')) : undefined
}

/** Rooms between posts that lines join, as in `+---+---+` or a micromouse file. */
function readPosts(lines: readonly string[]): Row[] | undefined {
  if (![...DASHES].some((dash) => lines[0].includes(dash))) return undefined
  // The corner shows what a post looks like. It may mean something else in a row of rooms.
  const post = DASHES.includes(lines[0][0]) ? '+' : lines[0][0].trim()
  const posts = lines.map((line) => (line.startsWith(post) ? line : ''))
  const across = greatestDivisor(
    spacingOf(lines, UPRIGHTS, (x) => x),
    spacingOf(posts, post + JOINTS, (x) => x),
  )
  const down = greatestDivisor(
    spacingOf(lines, DASHES, (_, y) => y),
    spacingOf(posts, post, (_, y) => y),
  )
  if (across < 2 || down < 2 || (lines.length - 1) % down !== 0) return undefined
  const width = lines.reduce((most, line) => Math.max(most, line.length), 0)
  // One room is only a frame, round a maze of some other kind.
  if (across >= width - 1 && down === lines.length - 1) return undefined
  const columns = spans(Math.ceil((width - 1) / across), across)
  if (columns.length * lines.length > 8 * lines.join('').length) return undefined
  return spans((lines.length - 1) / down, down).map(([top, bottom], y) =>
    columns.map(([left, right], x) => {
      const block = lines.slice(top, bottom).map((line) => line.slice(left, right))
      const drawn = block.join('').trim()
      if (drawn === '') return BLANK
      if ((x % 2 === 0 && y % 2 === 0) || LINE_SYMBOL.test(drawn[0])) return WALL
      return drawn[0]
    }),
  )
}

/** The largest step at whose multiples all these symbols stand, or 0. */
function spacingOf(lines: readonly string[], symbols: string, position: (x: number, y: number) => number): number {
  let spacing = 0
  for (const [y, line] of lines.entries()) {
    for (let x = 0; x < line.length && spacing !== 1; x++) {
      if (symbols.includes(line[x])) spacing = greatestDivisor(spacing, position(x, y))
    }
  }
  return spacing
}

export function greatestDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestDivisor(other, one % other)
}

/** Where the posts, and the rooms between them, start and end along one side. */
function spans(rooms: number, spacing: number): [from: number, to: number][] {
  return Array.from({ length: 2 * rooms + 1 }, (_, index) => {
    const post = (index >> 1) * spacing
    return index % 2 === 0 ? [post, post + 1] : [post + 1, post + spacing]
  })
}

/** Rooms whose floors are underscores, as in `|_ _|`. Each line is a row of rooms and the walls under them. */
function readUnderscores(lines: readonly string[]): Row[] | undefined {
  if (!/^[ .]{0,4}_[ ._]*$/.test(lines[0]) || lines.some((line) => /[^ ._|]/.test(line))) return undefined
  const across = spacingOf(lines, UPRIGHTS, (x) => x)
  if (across < 2) return undefined
  const columns = spans(Math.ceil((lines[lines.length - 1].length - 1) / across), across)
  if (columns.length * lines.length > 8 * lines.join('').length) return undefined
  const row = (line: string, wall: string): string[] =>
    columns.map(([left], x) => ((wall === '_' && x % 2 === 0) || line[left] === wall ? WALL : BLANK))
  return lines.flatMap((line, y) => (y === 0 ? [row(line, '_')] : [row(line, '|'), row(line, '_')]))
}

/** A list of rooms with their open sides, as pyamaze saves it: `"(row, column)",E,W,N,S`, counted from 1. */
function readRoomList(lines: readonly string[]): Row[] | undefined {
  if (!ROOM_LIST.test(lines[0])) return undefined
  const rooms = lines.slice(1).map((line) => (line.match(/\d+/g) ?? []).map(Number))
  const [down, across] = [0, 1].map((axis) => rooms.reduce((most, room) => Math.max(most, room[axis]), 0))
  if (down * across !== rooms.length || rooms.some((room) => room.length !== 6 || !room[0] || !room[1]))
    return undefined
  const rows = Array.from({ length: 2 * down + 1 }, () => Array<string>(2 * across + 1).fill(WALL))
  for (const [row, column, east, west, north, south] of rooms) {
    const [x, y] = [2 * column - 1, 2 * row - 1]
    for (const dx of [0, east && 1, west && -1]) rows[y][x + dx] = BLANK
    for (const dy of [north && -1, south && 1]) rows[y + dy][x] = BLANK
  }
  return rows
}
