import { InputError } from '../../engine/errors.ts'
import { checkBoardSize } from '../../engine/limits.ts'
import { cellAt, isInside } from '../../engine/space/grid.ts'
import { type Legend, NOT_A_SYMBOL, symbolTable, translateRow } from '../../engine/text/grid-level.ts'
import type { ImportKey } from '../../engine/text/import-keys.ts'
import { linesOf } from '../../engine/text/lines.ts'
import { pluralize, quote } from '../../engine/text/wording.ts'
import { asked, type Job } from '../foreign.ts'
import { CELL, type ForeignMaze, markGaps, writeMaze } from '../maze.ts'
import { listNames, type Report } from '../report.ts'
import { BLANK, LAYOUTS, type Layout, type SymbolGrid, toSymbolGrid } from './layout.ts'
import { Census, guessMarkers, guessWalls, isPlainFloor } from './symbols.ts'

const KEYS: readonly ImportKey[] = ['textLayout', 'wallSymbols', 'startSymbols', 'exitSymbols']
const OWN_HEADER = /^[ \t]*;[; \t]*[A-Za-z][\w.]* *:/m
const SIZE_LINE = /^\s*(\d+)(?:(?:\s*[,x×]\s*|\s+)(\d+))?[\s,;]*$/i
/** Three different letters in a row, which no wall has. */
const WORD = /(\p{L})(?!\1)(\p{Ll})(?!\1|\2)\p{Ll}/u
const MOST_CAPTION_LINES = 5
const SMALLEST_SIDE = 3
/** A drawing takes up to this many characters for a cell, each way. */
const MOST_CHARACTERS_A_CELL = 4
const LAYOUT_NOTES = {
  plain: 'Each character is a cell.',
  spaced: 'The spaces or commas only part the cells.',
  posts: 'This is a drawing of posts and lines: each post, line and room is a cell.',
}

interface Drawing {
  lines: string[]
  /** The lines above and below that are not part of the maze. */
  captions: string[]
}

/**
 * A maze in somebody else's symbols, as the game's own text. Nothing for a text that is no maze, or that is meant to
 * be in the game's own symbols: its reader can then name the line and column of a slip, where this would guess.
 */
export function convertTextMaze(text: string, job: Job): string | undefined {
  const isAskedFor = KEYS.some((key) => asked(job, key) !== '')
  const hasHeader = text.includes(';') && OWN_HEADER.test(text)
  if (!isAskedFor && (hasHeader || isPlainlyOwn(text, job.legend))) return undefined
  const drawing = findDrawing(text, job.legend.maxSide)
  const found = drawing && findCells(drawing.lines, job)
  if (!found) return undefined
  const { census, layout, layouts, walls } = found
  const hasSizeLine = drawing.captions.some((line) => SIZE_LINE.test(line))
  const isLaidOutAsOwn = layout === 'plain' && !hasSizeLine
  if (!isAskedFor && isLaidOutAsOwn && looksOwn(census, walls, job.legend)) return undefined

  const { report } = job
  const { grid } = census
  checkBoardSize(grid.width, grid.height, job.legend.maxSide)
  checkDeclaredSize(drawing.captions, grid, layout)
  if (layouts.length > 1) {
    report.guess(LAYOUT_NOTES[layout], {
      key: 'textLayout',
      chosen: layout,
      question: 'How is it laid out?',
      choices: layouts,
    })
  }
  const things = assignSymbols(census, walls, job)
  if (drawing.captions.length > 0)
    report.note(`These lines are not rows of the maze: ${drawing.captions.map(quote).join(', ')}.`)
  if (looksCutShort(census, walls)) report.note('The maze has no wall along the bottom: the file may be cut short.')
  if (grid.shortRows > 0) report.note(`Filled out ${pluralize(grid.shortRows, 'short row')} with floor.`)
  const maze = { width: grid.width, height: grid.height, cells: grid.cells.map((index) => things[index]) }
  markDeclaredEnds(maze, drawing.captions, report)
  markGaps(maze, report)
  const header = hasHeader ? (text.match(/^[ \t]*;.*\n/gm) ?? []).join('') : ''
  return header + writeMaze({ ...maze, title: /;\s*title *:/i.test(header) ? '' : undefined }, job)
}

/** Settles the common case in one quick pass, however large the level. */
function isPlainlyOwn(text: string, legend: Legend): boolean {
  if (!/#[^ ]|[^ ]#/.test(text.slice(0, 4 * legend.maxSide).replaceAll('\n', ' ')) || !/[PX]/i.test(text)) return false
  const table = symbolTable(legend)
  const scratch = new Uint8Array(legend.maxSide)
  for (const line of linesOf(text)) if (translateRow(line, table, scratch) < line.length) return false
  return !SIZE_LINE.test(text.trimStart().split('\n', 1)[0])
}

/** Whether a plain drawing is the game's own, with at most a slip or a missing marker. */
function looksOwn(census: Census, walls: readonly string[], legend: Legend): boolean {
  const has = (letters: string): boolean => census.among(letters).length > 0
  // A ring of exits round an empty room is no maze.
  if (walls[0].toUpperCase() === 'X') return has('#') || census.count(walls) === census.onBorder.get(walls[0])
  const table = symbolTable(legend)
  const isOwn = (symbol: string): boolean => (table[symbol.charCodeAt(0)] ?? NOT_A_SYMBOL) !== NOT_A_SYMBOL
  const slips = census.count(census.symbols.filter((symbol) => !isOwn(symbol)))
  if (!has('PX')) return slips === 0 && looksCutShort(census, walls)
  if (slips <= 1) return true
  const hasOtherEnds = !has('P') && ((has('S') && has('EGF')) || (has('A') && has('B')))
  return walls[0] === '#' && has('X') && !hasOtherEnds
}

/** The outer wall has a top and no bottom. */
function looksCutShort({ grid }: Census, walls: readonly string[]): boolean {
  const { width, cells, symbols } = grid
  const openIn = (row: Uint8Array): number => row.filter((index) => !walls.includes(symbols[index])).length
  const [top, bottom] = [openIn(cells.subarray(0, width)), openIn(cells.subarray(-width))]
  return top <= width / 5 && bottom > top + Math.max(2, width / 4)
}

/** A program's list of rows, all on one line or each in quotes, with a row on each line. */
function unwrapList(text: string): string {
  const body = text.trim().replace(/^[^"'[\n]*\[/, '')
  if (/^\s*\[[^\n]*$/.test(body)) return body.replace(/\] ?, ?\[/g, '\n')
  const quoted = /"([^"\n]{3,})"|'([^'\n]{3,})'/g
  if (!/^\s*["']/.test(body) || /[^\s,;\]]/.test(body.replace(quoted, ''))) return text
  return Array.from(body.matchAll(quoted), ([, double, single]) => double ?? single).join('\n')
}

function findDrawing(text: string, maxSide: number): Drawing | undefined {
  const lines: string[] = []
  for (const line of linesOf(unwrapList(text).trimEnd())) {
    if (/^\s*;(?!.;|;)/.test(line) || (lines.length === 0 && line.trim() === '')) continue
    if (lines.push(line.replaceAll('\ufe0f', '')) > MOST_CHARACTERS_A_CELL * maxSide) return undefined
  }
  // A line of 0s and 1s is a row if it is as long as the others.
  const middle = lines[lines.length >> 1]?.trim() ?? ''
  const isSize = (line: string): boolean => SIZE_LINE.test(line) && line.trim().length < middle.length
  const isCaption = (line = 'end'): boolean => line.trim() === '' || WORD.test(line) || isSize(line)
  const captions: string[] = []
  for (const [at, take] of [
    [0, 'shift'],
    [-1, 'pop'],
  ] as const) {
    for (let taken = 0; taken < MOST_CAPTION_LINES && lines.length > 0 && isCaption(lines.at(at)); taken++) {
      // A short last row of digits is a matrix cut short.
      if (take === 'pop' && /^[01]+$/.test(lines[lines.length - 1].trim())) break
      captions.push((lines[take]() as string).trim())
    }
  }
  if (lines.length < SMALLEST_SIDE) return undefined
  const indent = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/[^ ]/)) : least), Infinity)
  // Among cells that tabs part, a tab at the end of a row is an empty cell.
  const trim = (line: string): string => (/\S\t/.test(line.trimEnd()) ? line : line.trimEnd()).slice(indent)
  return { lines: lines.map(trim), captions: captions.filter(Boolean) }
}

interface Cells {
  census: Census
  walls: string[]
  layout: Layout
  /** Every layout that the lines could be read in. */
  layouts: Layout[]
}

function findCells(lines: readonly string[], job: Job): Cells | undefined {
  const wanted = asked(job, 'textLayout')
  const readings = Object.entries(LAYOUTS).flatMap(([layout, read]) => {
    const rows = read(lines)
    return rows ? [{ layout: layout as Layout, rows }] : []
  })
  const layouts = readings.map(({ layout }) => layout)
  if (wanted && !layouts.includes(wanted as Layout)) {
    throw new InputError(`textLayout is ${wanted}, but the text can only be read as ${listNames(layouts)}.`)
  }
  for (const { layout, rows } of readings) {
    const grid = wanted && layout !== wanted ? undefined : toSymbolGrid(rows)
    if (!grid || Math.min(grid.width, grid.height) < SMALLEST_SIDE || grid.symbols.includes('\t')) continue
    const census = new Census(grid)
    const walls = symbolsAskedFor(census, job, 'wallSymbols') ?? guessWalls(census)
    // Pillars with floor between them are spaced too, but make no outer wall.
    const isDoubtful = layout === 'spaced' && !wanted && census.count([BLANK]) > 0 && census.borderShare(walls) < 0.6
    if (walls.length > 0 && !isDoubtful) return { census, walls, layout, layouts }
  }
  return undefined
}

function symbolsAskedFor(census: Census, job: Job, key: ImportKey): string[] | undefined {
  const text = asked(job, key)
  if (text === '') return undefined
  const listed = census.symbols.some((symbol) => /\d\d|-\d/.test(symbol)) ? text.split(/[\s,]+/) : [...text]
  const drawn = census.symbols.filter((symbol) => symbol !== BLANK)
  const found = drawn.filter((symbol) => listed.includes(symbol))
  if (found.length > 0) return found
  throw new InputError(`${key} is ${quote(text)}, but the maze has only the symbols ${listNames(drawn)}.`)
}

function numbersOn(line: string): number[] {
  return (SIZE_LINE.exec(line) ?? []).slice(1).map(Number)
}

/** Under the size, two more lines may give the start and the exit: column first if the width came first. */
function markDeclaredEnds(maze: ForeignMaze, captions: readonly string[], report: Report): void {
  const [size, ...ends] = captions.map(numbersOn).filter((pair) => pair[1] >= 0)
  if (ends.length !== 2 || maze.cells.includes(CELL.player) || maze.cells.includes(CELL.exit)) return
  const isFloor = ([x, y]: number[]): boolean => isInside(maze, x, y) && maze.cells[cellAt(maze, x, y)] === CELL.floor
  const orders = [ends, ends.map((pair) => pair.toReversed())]
  const [start, exit] = (size[0] === maze.width ? orders : orders.reverse()).find((pairs) => pairs.every(isFloor)) ?? []
  if (!start || String(start) === String(exit)) return
  maze.cells[cellAt(maze, start[0], start[1])] = CELL.player
  maze.cells[cellAt(maze, exit[0], exit[1])] = CELL.exit
  report.note(`Took the lines under the size for the start, (${start.join(', ')}), and the exit, (${exit.join(', ')}).`)
}

/** A maze with a size line may have lost its last rows, and would then open with no sign of it. */
function checkDeclaredSize(captions: readonly string[], { width, height }: SymbolGrid, layout: Layout): void {
  const sides = numbersOn(captions[0] ?? '')
  const rows = sides[0] === width ? sides[1] : sides[1] === width ? sides[0] : 0
  if (layout === 'posts' || !(rows > height)) return
  throw new InputError(
    `The maze is cut short: it has ${height} of the ${pluralize(rows, 'row')} that its first line gives.`,
  )
}

/** What each of the grid's symbols puts in a cell. */
function assignSymbols(census: Census, walls: string[], job: Job): number[] {
  const [askedStarts, askedExits] = (['startSymbols', 'exitSymbols'] as const).map((key) =>
    symbolsAskedFor(census, job, key),
  )
  const guessed = guessMarkers(census, walls, [...(askedStarts ?? []), ...(askedExits ?? [])])
  const [starts, exits] = [askedStarts ?? guessed.starts, askedExits ?? guessed.exits]
  const meanings: [string[], number][] = [
    [starts, CELL.player],
    [exits, CELL.exit],
    [walls, CELL.wall],
    [guessed.ghosts, CELL.ghost],
  ]
  const thingOf = (symbol: string): number => meanings.find(([symbols]) => symbols.includes(symbol))?.[1] ?? CELL.floor

  const drawn = census.symbols.filter((symbol) => symbol !== BLANK)
  const floors = drawn.filter((symbol) => thingOf(symbol) === CELL.floor && !isPlainFloor(symbol))
  const joint = drawn.some((symbol) => /\d\d|-\d/.test(symbol)) ? ',' : ''
  const alsoFloor = floors.length > 0 ? `, and ${listNames(floors)} for floor` : ''
  job.report.guess(`Took ${listNames(walls)} for walls${alsoFloor}.`, {
    key: 'wallSymbols',
    chosen: walls.join(joint),
    question: 'Which symbols are walls?',
    choices: [
      ...new Set([walls.join(joint), ...drawn.slice(0, 2), ...floors.map((more) => [...walls, more].join(joint))]),
    ],
  })
  const rare = drawn
    .slice(1)
    .filter((symbol) => !walls.includes(symbol) && census.count([symbol]) * 10 < census.grid.cells.length)
  for (const [key, role, symbols] of [
    ['startSymbols', 'start', starts],
    ['exitSymbols', 'exit', exits],
  ] as const) {
    if (symbols.length === 0 && rare.every((symbol) => thingOf(symbol) !== CELL.floor)) continue
    const note = `Took ${symbols.length > 0 ? listNames(symbols) : 'no symbol'} for the ${role}.`
    job.report.guess(note, {
      key,
      question: `Which symbol is the ${role}?`,
      chosen: symbols[0],
      choices: [...new Set([...symbols, ...rare])],
    })
  }
  if (guessed.ghosts.length > 0) job.report.note(`Took ${listNames(guessed.ghosts)} for ghosts.`)
  return census.grid.symbols.map(thingOf)
}
