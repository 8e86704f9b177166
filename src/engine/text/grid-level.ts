import type * as z from 'zod'
import { readSetting } from '../config/settings.ts'
import { atPlace, InputError, type Place } from '../errors.ts'
import { checkBoardSize } from '../limits.ts'
import type { Level, LevelSource } from '../simulation/level.ts'
import { xOf, yOf } from '../space/grid.ts'
import { linesOf, normalizeText } from './lines.ts'
import { printable, quote } from './wording.ts'

export interface LegendEntry {
  symbol: string
  /** An identifier, which is also the name of its sprite. */
  name: string
  label: string
}

/** The symbols of a game's text levels. The first entry is the empty cell, written `.` or as a space. */
export interface Legend {
  entries: readonly LegendEntry[]
  maxSide: number
  caseMatters?: boolean
  /** Header keys, in lower case, that the game reads itself. Each may stand on many lines. */
  annotationKeys?: readonly string[]
}

export interface Annotation {
  key: string
  value: string
  place?: Place
}

/** An object of a Tiled map. All its measures are in cells. */
export interface LevelObject {
  id: number
  class: string
  name: string
  /** Its top left corner, before any rotation. */
  x: number
  y: number
  width: number
  height: number
  /** In degrees, clockwise. */
  rotation: number
  /** The corners of a polygon or a line, from `x` and `y`. */
  points: { x: number; y: number }[]
  properties: Record<string, unknown>
}

export interface GridLevel extends Level {
  width: number
  height: number
  /** Indexes into the legend, row by row. */
  cells: Uint8Array
  /** The line of the file that each row came from. */
  rowLines: number[]
  annotations: Annotation[]
  /** A text level has none. */
  objects: LevelObject[]
}

type Header = Level & Pick<GridLevel, 'annotations'>

interface Row {
  text: string
  line: number
}

export const HEADER_FIELDS = ['title', 'plot', 'author'] as const
export const HEADER_LINE = /^(\s*;[;\s]*)([A-Za-z][\w.]*) *:(?!\/\/)(.*)$/s
export const NOT_A_SYMBOL = 255
const GAME_LINE = /^[ \t]*;[; \t]*game *:[ \t]*(\S*).*\n?/im
const SEARCHED_FOR_GAME = 16_384

/** The id on a level's `; game:` line. Whoever opens the file heeds it, and the game's own reader passes over it. */
export function namedGame(text: string): string | undefined {
  return GAME_LINE.exec(text.slice(0, SEARCHED_FOR_GAME))?.[1].toLowerCase()
}

/** A level as it is saved to a file: many grids suit more than one game, so it names its own. */
export function withGameName(text: string, id: string): string {
  return namedGame(text) === id ? text : `; game: ${id}\n${text.replace(GAME_LINE, '')}`
}

/** Reads a text grid and its `; key: value` header. A level with no rows is 0×0: each game judges that. */
export function readGridLevel(source: LevelSource, legend: Legend, schema: z.ZodType): GridLevel {
  const level: Header = { source, title: '', plot: '', author: '', settings: {}, annotations: [] }
  const rows: Row[] = []
  let width = 0
  let blankRows = 0
  let height = 0
  let overLimit: Place | undefined
  let line = (source.firstLine ?? 1) - 1
  for (const untrimmed of linesOf(normalizeText(source.text))) {
    line++
    const text = untrimmed.trimEnd()
    if (text === '') {
      // Blank lines are rows of floor only between other rows.
      if (height > 0) blankRows++
    } else if (text.trimStart().startsWith(';')) {
      readHeaderLine(level, { text, line }, legend, schema)
    } else {
      width = Math.max(width, text.length)
      height += blankRows + 1
      // Rows past the limit are only counted, so that the refusal can give the true size.
      if (width > legend.maxSide || height > legend.maxSide) overLimit ??= { file: source.name, line }
      else {
        for (let above = blankRows; above > 0; above--) rows.push({ text: '', line: line - above })
        rows.push({ text, line })
      }
      blankRows = 0
    }
  }
  atPlace(overLimit, () => checkBoardSize(width, height, legend.maxSide))
  const cells = readCells(rows, width, legend, source.name)
  return { ...level, width, height, cells, objects: [], rowLines: rows.map((row) => row.line) }
}

function readHeaderLine(level: Header, { text, line }: Row, legend: Legend, schema: z.ZodType): void {
  const match = HEADER_LINE.exec(text)
  if (!match) return
  const [, lead, key, rest] = match
  if (key.toLowerCase() === 'game') return
  const value = rest.trim()
  const field = HEADER_FIELDS.find((name) => name === key.toLowerCase())
  if (field) {
    // A long plot runs over several lines.
    level[field] += (level[field] && ' ') + printable(value)
    return
  }
  const place = { file: level.source.name, line, column: lead.length + 1 }
  if (legend.annotationKeys?.includes(key.toLowerCase())) {
    level.annotations.push({ key: key.toLowerCase(), value, place })
    return
  }
  const setting = atPlace(place, () => readSetting(schema, key, value, HEADER_FIELDS))
  level.settings[setting.key] = setting.value
}

function readCells(rows: Row[], width: number, legend: Legend, file: string): Uint8Array {
  const indexOfCode = symbolTable(legend)
  const cells = new Uint8Array(width * rows.length)
  rows.forEach(({ text, line }, y) => {
    const x = translateRow(text, indexOfCode, cells.subarray(y * width))
    if (x < text.length) throw new InputError(explainSymbol(text, x, legend), { file, line, column: x + 1 })
  })
  return cells
}

/** Writes the table's entry for each character, and gives how many it wrote: it stops at one that is no symbol. */
export function translateRow(text: string, table: Uint8Array, cells: Uint8Array): number {
  const { length } = text
  for (let x = 0; x < length; x++) {
    const code = text.charCodeAt(x)
    const index = code < 128 ? table[code] : NOT_A_SYMBOL
    if (index === NOT_A_SYMBOL) return x
    cells[x] = index
  }
  return length
}

/** The place in the legend of each ASCII code. */
export function symbolTable({ entries, caseMatters }: Legend): Uint8Array {
  const table = new Uint8Array(128).fill(NOT_A_SYMBOL)
  table[' '.charCodeAt(0)] = 0
  entries.forEach(({ symbol }, index) => {
    for (const form of caseMatters ? [symbol] : [symbol.toLowerCase(), symbol.toUpperCase()]) {
      table[form.charCodeAt(0)] = index
    }
  })
  return table
}

function explainSymbol(row: string, x: number, legend: Legend): string {
  const symbol = String.fromCodePoint(row.codePointAt(x) ?? 0)
  if (symbol === '\t') return 'A tab has no fixed width. Use spaces or "." instead.'
  const known = legend.entries.map((entry) => `${entry.symbol} ${entry.label.toLowerCase()}`).join(', ')
  const hint = /\p{L}{3}/u.test(row) ? ' If this line is a title or a comment, start it with ";".' : ''
  return `Unknown symbol ${quote(symbol)}.${hint} The symbols are: ${known}.`
}

/** Where a cell of a level stands in its file. */
export function placeOfCell(level: GridLevel, cell: number): Place {
  return { file: level.source.name, line: level.rowLines[yOf(level, cell)], column: xOf(level, cell) + 1 }
}
