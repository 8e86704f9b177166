import { InputError } from '../../engine/errors.ts'
import { checkBoardSize } from '../../engine/limits.ts'
import { cellAt, isInside } from '../../engine/space/grid.ts'
import { type Legend, NOT_A_SYMBOL, symbolTable, translateRow } from '../../engine/text/grid-level.ts'
import type { ImportKey } from '../../engine/text/import-keys.ts'
import { linesOf } from '../../engine/text/lines.ts'
import { pluralize, quote } from '../../engine/text/wording.ts'
import { asked, type Job } from '../foreign.ts'
import { CELL, type ForeignMaze, translate } from '../maze.ts'
import { openBestReading, PENALTY, type Reading } from '../readings.ts'
import { OUTER_WALL_SHARE } from '../regions.ts'
import { listNames, type Report } from '../report.ts'
import { BLANK, LAYOUTS, type Layout, ROOM_LIST, type SymbolGrid, toSymbolGrid } from './layout.ts'
import { Census, guessMarkers, isPlainFloor, possibleWalls, type WallSymbols } from './symbols.ts'

const KEYS: readonly ImportKey[] = ['textLayout', 'wallSymbols', 'startSymbols', 'exitSymbols']
const OWN_HEADER = /^[ \t]*;[; \t]*[A-Za-z][\w.]* *:/m
const SIZE_LINE = /^\s*(0|[1-9]\d{0,3})(?:(?:\s*[,x×]\s*|\s+)(\d+))?[\s,;]*$/i
/** Three different letters in a row. */
const WORD = /(\p{L})(?!\1)(\p{L})(?!\1|\2)\p{L}/u
const SAMPLED_CHARACTERS = 65_536
const MOST_CAPTION_LINES = 5
const SMALLEST_SIDE = 3
/** A drawing takes up to this many characters for a cell, each way. */
const MOST_CHARACTERS_A_CELL = 4
const LAYOUT_NOTES = {
  plain: 'Each character is a cell.',
  spaced: 'The spaces or commas only part the cells.',
  doubled: 'Each cell is two characters wide.',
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
  const found = drawing ? findCells(drawing.lines, job) : []
  if (!drawing || found.length === 0) return undefined
  const plain = found.find(({ layout }) => layout === 'plain')
  const hasSizeLine = drawing.captions.some((line) => SIZE_LINE.test(line))
  if (!isAskedFor && plain && !hasSizeLine && looksOwn(plain.census, plain.options[0].walls, job.legend))
    return undefined

  const { lines } = drawing
  if (
    !isAskedFor &&
    lines.some((line, y) => line === '' && isSolid(lines[y - 1]) && isSolid(lines.slice(y).find(Boolean)))
  ) {
    throw new InputError('The file holds several mazes, with empty lines between them. Give each a file of its own.')
  }

  const header = hasHeader ? (text.match(/^[ \t]*;.*\n/gm) ?? []).join('') : ''
  const title = /;\s*title *:/i.test(header) ? '' : undefined
  const readings = found.flatMap((cells) =>
    cells.options.map(({ walls, penalty }): Reading => {
      const wallSymbols = writeSymbols(walls, cells.census)
      return {
        label: found.length > 1 ? `${wallSymbols}, ${cells.layout}` : wallSymbols,
        settings: { wallSymbols, ...(found.length > 1 && { textLayout: cells.layout }) },
        penalty,
        isReversible: cells.options.some((other) => !other.walls.some((wall) => walls.includes(wall))),
        draw: (report) => ({ ...drawMaze(cells, walls, drawing.captions, { ...job, report }), title }),
      }
    }),
  )
  return header + openBestReading(readings, job, 'Which symbols are walls?')
}

function drawMaze({ census, layout, layouts }: Cells, walls: string[], captions: string[], job: Job): ForeignMaze {
  const { report } = job
  const { grid } = census
  checkBoardSize(grid.width, grid.height, job.legend.maxSide)
  checkDeclaredSize(captions, grid, layout)
  if (layouts.length > 1) {
    const question = 'How is it laid out?'
    report.guess(LAYOUT_NOTES[layout], { key: 'textLayout', chosen: layout, question, choices: layouts })
  }
  const things = assignSymbols(census, walls, job)
  if (captions.length > 0) report.note(`These lines are not rows of the maze: ${captions.map(quote).join(', ')}.`)
  if (looksCutShort(census, walls)) report.note('The maze has no wall along the bottom: the file may be cut short.')
  if (grid.shortRows > 0) report.note(`Filled out ${pluralize(grid.shortRows, 'short row')} with floor.`)
  const maze = { width: grid.width, height: grid.height, cells: translate(grid.cells, things), isDrawing: true }
  markDeclaredEnds(maze, captions, report)
  return maze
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
  if (walls[0].toUpperCase() === 'X' && census.borderShare(walls) >= OUTER_WALL_SHARE) {
    return has('#') || census.count(walls) === census.onBorder.get(walls[0])
  }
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

/** A program's list of lists or of strings, with a row on each line and without the code round it. */
function unwrapList(text: string): string {
  const code = /[[{]/.test(text.slice(0, SAMPLED_CHARACTERS)) ? text.replace(/(?<=^|[ \t,])(\/\/|# ).*/gm, '') : ''
  const nested = code.slice(code.search(/[[{]\s*[[{(]|$/))
  const end = nested.search(/[\]})][\s,]*[\]}]/)
  const rows = nested.slice(0, end + 1).match(/[[{(][^[\]{}()]+[\]})]/g) ?? []
  if (rows.length >= SMALLEST_SIDE) return rows.map((row) => row.slice(1, -1).replaceAll('\n', ' ').trim()).join('\n')
  const body = text.trim().replace(/^[^"'\n]*[[{]/, '')
  const quoted = /"([^"\n]{3,})"|'([^'\n]{3,})'/g
  if (!/^\s*["']/.test(body) || /[^\s,;\]})]/.test(body.replace(quoted, ''))) return text
  return Array.from(body.matchAll(quoted), ([, double, single]) => double ?? single).join('\n')
}

function findDrawing(text: string, maxSide: number): Drawing | undefined {
  // An East Asian keyboard types full-width digits.
  const plain = text.replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
  const lines: string[] = []
  for (const line of linesOf(unwrapList(plain).trimEnd())) {
    if (/^\s*;(?!.;|;)/.test(line) || (lines.length === 0 && line.trim() === '')) continue
    if (lines.push(line.replaceAll('\ufe0f', '')) > MOST_CHARACTERS_A_CELL * maxSide) return undefined
  }
  const middle = lines[lines.length >> 1]?.trim() ?? ''
  const reach = lines.length > SMALLEST_SIDE + 1 ? 1 : 0
  const common = commonestSymbols(lines.slice((lines.length >> 1) - reach, (lines.length >> 1) + reach + 1).join(''))
  const isCaption = (line: string, inner = ''): boolean => {
    const drawn = symbolsOn(line)
    const familiar = drawn.filter((symbol) => common.includes(symbol)).length
    // A spreadsheet writes an empty line as separators alone, which are floor only if the maze has empty cells too.
    if (drawn.length === 0) return line.trim() === '' || !/[,;] ?[,;] ?[^,;\s]/.test(middle)
    // A line that is mostly in the maze's own symbols is a row, however much it looks like a title or a size.
    if (WORD.test(line)) return 2 * familiar < drawn.length && !ROOM_LIST.test(line)
    if (familiar === 0 && drawn.length >= SMALLEST_SIDE && isSolid(inner)) return true
    const isRowLike = familiar === drawn.length && /^\s*\d+$/.test(line) && 2 * drawn.length > middle.length
    return SIZE_LINE.test(line) && line.trim().length < middle.length && !isRowLike
  }
  const captions: string[] = []
  for (const end of ['top', 'bottom']) {
    for (let taken = 0; taken < MOST_CAPTION_LINES; taken++) {
      const [line, inner] = end === 'top' ? lines : lines.slice(-2).reverse()
      // A short last row of digits is a matrix cut short.
      if (line === undefined || !isCaption(line, inner) || (end === 'bottom' && /^[01]+$/.test(line.trim()))) break
      captions.push(lines.splice(end === 'top' ? 0 : -1, 1)[0].trim())
    }
  }
  if (lines.length < SMALLEST_SIDE) return undefined
  const indent = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/[^ ]/)) : least), Infinity)
  // Among cells that tabs part, a tab at the end of a row is an empty cell.
  const trim = (line: string): string => (/\S\t/.test(line.trimEnd()) ? line : line.trimEnd()).slice(indent)
  return { lines: lines.map(trim), captions: captions.filter((line) => symbolsOn(line).length > 0) }
}

function symbolsOn(line: string): string[] {
  return [...line.slice(0, SAMPLED_CHARACTERS).replace(/[\s,;]/g, '')]
}

/** Whether a line is nearly all one wall, as the top and bottom of a maze are. */
function isSolid(line = ''): boolean {
  const [wall] = commonestSymbols(line)
  const drawn = symbolsOn(line)
  const count = drawn.filter((symbol) => symbol === wall).length
  return count >= Math.max(SMALLEST_SIDE, 0.8 * drawn.length, 0.4 * line.length) && !isPlainFloor(wall) && wall !== '|'
}

function commonestSymbols(text: string): string[] {
  const counts = new Map<string, number>()
  for (const symbol of symbolsOn(text)) counts.set(symbol, (counts.get(symbol) ?? 0) + 1)
  return [...counts]
    .sort(([, one], [, other]) => other - one)
    .slice(0, 2)
    .map(([symbol]) => symbol)
}

interface Cells {
  census: Census
  options: WallSymbols[]
  layout: Layout
  /** Every layout that the lines could be read in. */
  layouts: Layout[]
}

function findCells(lines: readonly string[], job: Job): Cells[] {
  const wanted = asked(job, 'textLayout')
  const readings = Object.entries(LAYOUTS).flatMap(([layout, read]) => {
    const rows = read(lines)
    return rows ? [{ layout: layout as Layout, rows }] : []
  })
  const layouts = readings.map(({ layout }) => layout)
  if (wanted && !layouts.includes(wanted as Layout)) {
    throw new InputError(`textLayout is ${wanted}, but the text can only be read as ${listNames(layouts)}.`)
  }
  const found: Cells[] = []
  for (const { layout, rows } of readings) {
    const grid = wanted && layout !== wanted ? undefined : toSymbolGrid(rows)
    if (!grid || Math.min(grid.width, grid.height) < SMALLEST_SIDE || grid.symbols.includes('\t')) continue
    const census = new Census(grid)
    const walls = symbolsAskedFor(census, job, 'wallSymbols')
    const options = walls ? [{ walls, penalty: PENALTY.none }] : possibleWalls(census)
    if (options.length === 0) continue
    found.push({ census, options, layout, layouts })
    // Pillars with floor between them look like spaced cells, but make no outer wall.
    const mayBePillars = layout === 'spaced' && census.count([BLANK]) > 0 && !/[,;\t]/.test(lines[0])
    if (!mayBePillars || census.borderShare(options[0].walls) >= OUTER_WALL_SHARE) break
  }
  return found
}

/** Symbols as the keys take them: run together, unless some are numbers of several characters. */
function writeSymbols(symbols: readonly string[], census: Census): string {
  return symbols.join(hasLongSymbols(census) ? ',' : '')
}

function hasLongSymbols({ symbols }: Census): boolean {
  return symbols.some((symbol) => /\d\d|-\d/.test(symbol))
}

function symbolsAskedFor(census: Census, job: Job, key: ImportKey): string[] | undefined {
  const text = asked(job, key)
  if (text === '') return undefined
  const listed = hasLongSymbols(census) ? text.split(/[\s,]+/) : [...text]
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
  const alsoFloor = floors.length > 0 ? `, and ${listNames(floors)} for floor` : ''
  job.report.guess(`Took ${listNames(walls)} for walls${alsoFloor}.`, {
    key: 'wallSymbols',
    chosen: writeSymbols(walls, census),
    question: 'Which symbols are walls?',
    choices: [
      ...new Set([
        writeSymbols(walls, census),
        ...drawn.slice(0, 2),
        ...floors.map((more) => writeSymbols([...walls, more], census)),
      ]),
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
