// Tells what the symbols of a drawing stand for.

import { borderCells, CELL } from '../maze.ts'
import { Regions } from '../regions.ts'
import { BLANK, LINE_SYMBOL, type SymbolGrid } from './layout.ts'

/** A symbol that takes this much of the border is the outer wall. */
const FRAME_SHARE = 0.6
const MATRIX_FRAME_SHARE = 0.8
const CLEARLY_BETTER = 0.15
/** With no outer wall, a maze is known by its wall and its floor taking this much of it. */
const TWO_SYMBOL_SHARE = 0.8
const FLOORS = [BLANK, '.', '·']
/** In order of likelihood, for a maze with no outer wall. */
const USUAL_WALLS = ['#', '█', '⬛', '■', '%', '@', '*', '1', '0']
/** In order of likelihood: the first that the maze has is taken. */
const STARTS = 'SPA@🟢🟩'
const EXITS = 'EGFXBT$🔴🟥🏁'
/** A micromouse maze has four goals. */
const FEW = 4

export class Census {
  readonly counts: Map<string, number>
  readonly onBorder: Map<string, number>
  private readonly borderLength: number

  constructor(readonly grid: SymbolGrid) {
    const border = Uint8Array.from(borderCells(grid), (cell) => grid.cells[cell])
    this.counts = tally(grid.symbols, grid.cells)
    this.onBorder = tally(grid.symbols, border)
    this.borderLength = border.length
  }

  /** The commonest first. */
  get symbols(): string[] {
    return [...this.counts.keys()]
  }

  count(symbols: readonly string[]): number {
    return symbols.reduce((sum, symbol) => sum + (this.counts.get(symbol) ?? 0), 0)
  }

  borderShare(symbols: readonly string[]): number {
    return symbols.reduce((sum, symbol) => sum + (this.onBorder.get(symbol) ?? 0), 0) / this.borderLength
  }

  /** The letters that the maze has of these, in either case. */
  among(letters: string): string[] {
    return this.symbols.filter((symbol) => [...letters].includes(symbol.toUpperCase()))
  }

  /** How much of the floor would hang together, if this were the wall. */
  connectedShare(wall: string): number {
    const index = this.grid.symbols.indexOf(wall)
    const cells = this.grid.cells.map((cell) => (cell === index ? CELL.wall : CELL.floor))
    return new Regions({ ...this.grid, cells }).largest().length / (cells.length - this.count([wall]))
  }
}

function tally(symbols: readonly string[], cells: Uint8Array): Map<string, number> {
  const counts = new Int32Array(symbols.length)
  for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]]++
  const found = symbols.map((symbol, index) => [symbol, counts[index]] as const).filter(([, count]) => count > 0)
  return new Map(found.sort(([, one], [, other]) => other - one))
}

/** None, if the drawing does not look like a maze. */
export function guessWalls(census: Census): string[] {
  const { symbols, grid } = census
  if (symbols.length < 2) return []
  const [edge] = census.onBorder.keys()
  const main = symbols.slice(0, 2)
  const isTwoSymbols = census.count(main) >= TWO_SYMBOL_SHARE * grid.cells.length
  const frame = LINE_SYMBOL.test(edge) ? symbols.filter((symbol) => LINE_SYMBOL.test(symbol)) : [edge]
  const isFramed = !FLOORS.includes(edge) && census.borderShare(frame) >= FRAME_SHARE
  if (main.every((symbol) => symbol === '0' || symbol === '1') && (isFramed || isTwoSymbols)) return [wallDigit(census)]
  // A frame of lines may hold walls of another kind.
  if (isFramed && frame.length > 1) return symbols.filter((symbol) => frame.includes(symbol) || symbol === '#')
  // Beside #, any one other symbol is floor, however much of the border it takes.
  if (isFramed && !main.includes('#')) return frame
  if (isFramed || isTwoSymbols) return USUAL_WALLS.filter((symbol) => main.includes(symbol)).slice(0, 1)
  // A floor of many symbols, such as costs, is known for a maze by its ends.
  const hasEnds = ['S', 'EGF'].every((letters) => census.count(census.among(letters)) === 1)
  return hasEnds && main.includes('#') ? ['#'] : []
}

/** Some matrices write the wall as 1, and some the path. */
function wallDigit(census: Census): string {
  const edge = ['0', '1'].find((digit) => census.borderShare([digit]) >= MATRIX_FRAME_SHARE)
  if (!edge) return census.connectedShare('0') > census.connectedShare('1') + CLEARLY_BETTER ? '0' : '1'
  // A field of scattered obstacles may have a clear border. Taken for a wall, it would leave the floor in crumbs.
  const other = edge === '0' ? '1' : '0'
  const isField = census.count([edge]) > 2 * census.count([other]) && census.connectedShare(edge) < 0.5
  return isField && census.connectedShare(other) > 0.9 ? other : edge
}

interface Markers {
  starts: string[]
  exits: string[]
  ghosts: string[]
}

/** `taken` are the symbols that already have a meaning. */
export function guessMarkers(census: Census, walls: readonly string[], taken: readonly string[]): Markers {
  const free = (symbols: string[]): string[] => symbols.filter((symbol) => ![...walls, ...taken].includes(symbol))
  const floor = free(census.symbols)[0]
  const most = Math.max(FEW, census.grid.cells.length / 100)
  const firstOf = (letters: string): string[] =>
    [...letters]
      .map((letter) => free(census.among(letter)))
      .find((found) => found.length > 0 && census.count(found) <= (found.includes(floor) ? 1 : most)) ?? []
  // In a Pac-Man layout G is a ghost, and a lone dot of food is the goal.
  const isPacMan = walls.includes('%') && census.among('P').length > 0
  const starts = firstOf(STARTS)
  const exits = firstOf(isPacMan ? EXITS.replace('G', '') : EXITS)
  const ghosts = free(census.among(isPacMan ? 'GN' : 'N')).filter((symbol) => symbol !== floor)
  if (exits.length === 0 && floor === BLANK && census.count(free(['.'])) === 1) exits.push('.')
  // Two symbols that occur once each, such as 2 and 3 in a matrix, can only be the ends.
  const lone = free(census.symbols).filter((symbol) => census.count([symbol]) === 1 && !FLOORS.includes(symbol))
  if (starts.length + exits.length + ghosts.length > 0 || lone.length !== 2) return { starts, exits, ghosts }
  lone.sort()
  return { starts: [lone[0]], exits: [lone[1]], ghosts }
}

export function isPlainFloor(symbol: string): boolean {
  return FLOORS.includes(symbol)
}
