// Tells what the symbols of a drawing stand for.

import { PENALTY } from '../readings.ts'
import { borderCells, OUTER_WALL_SHARE } from '../regions.ts'
import { BLANK, LINE_SYMBOL, type SymbolGrid } from './layout.ts'

/** With no outer wall, a maze is known by its wall and its floor taking this much of it. */
const TWO_SYMBOL_SHARE = 0.8
/** Tiled writes -1 for a cell with no tile. */
const FLOORS = [BLANK, '.', '·', '⬜', '-1']
const USUAL_WALLS = [...'#█⬛■%@*1XxWw']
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
}

function tally(symbols: readonly string[], cells: Uint8Array): Map<string, number> {
  const counts = new Int32Array(symbols.length)
  for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]]++
  const found = symbols.map((symbol, index) => [symbol, counts[index]] as const).filter(([, count]) => count > 0)
  return new Map(found.sort(([, one], [, other]) => other - one))
}

export interface WallSymbols {
  walls: string[]
  penalty: number
}

/** The symbols that could be the walls, the likeliest first. None, if the drawing does not look like a maze. */
export function possibleWalls(census: Census): WallSymbols[] {
  const { symbols, grid } = census
  if (symbols.length < 2) return []
  const [edge] = census.onBorder.keys()
  const main = symbols.slice(0, 2)
  // A frame of lines may hold walls of another kind.
  const lines = LINE_SYMBOL.test(edge) ? symbols.filter((symbol) => LINE_SYMBOL.test(symbol)) : []
  if (lines.length > 1 && census.borderShare(lines) >= OUTER_WALL_SHARE) {
    return [{ walls: symbols.filter((symbol) => lines.includes(symbol) || symbol === '#'), penalty: PENALTY.none }]
  }
  const isFramed = !isPlainFloor(edge) && census.borderShare([edge]) >= OUTER_WALL_SHARE
  const isTwoSymbols = census.count(main) >= TWO_SYMBOL_SHARE * grid.cells.length
  const isTileExport =
    symbols.includes('-1') && symbols.every((symbol) => isNumber(symbol) || census.count([symbol]) <= FEW)
  // A floor of many symbols, such as costs, is known for a maze by its ends.
  const hasEnds = ['S', 'EGF'].every((letters) => census.count(census.among(letters)) === 1)
  const isKnown = main.some((symbol) => USUAL_WALLS.includes(symbol) || symbol === '0')
  if (!isFramed && !isTileExport && !(isTwoSymbols && isKnown) && !(hasEnds && main.includes('#'))) return []
  // Beside #, any one other symbol is floor, however much of the border it takes.
  const singles = main.includes('#') ? ['#'] : [...new Set([...(isFramed ? [edge] : []), ...main])]
  return singles
    .filter(
      (symbol) =>
        !isPlainFloor(symbol) && (symbol === edge || census.count([symbol]) > 1 || USUAL_WALLS.includes(symbol)),
    )
    .flatMap((symbol) => {
      const penalty = USUAL_WALLS.includes(symbol) ? PENALTY.none : PENALTY.unusual
      const { starts, exits, ghosts } = guessMarkers(census, [symbol], [])
      const floor = symbols.find((other) => other !== symbol)
      const taken = [floor, '0', ...starts, ...exits, ...ghosts].filter((other) => other !== symbol)
      const all = symbols.filter((other) => !isPlainFloor(other) && !taken.includes(other))
      if (isTileExport) {
        const ends = [...starts, ...exits]
        return { walls: symbols.filter((other) => other !== '-1' && !ends.includes(other)), penalty: PENALTY.none }
      }
      if (all.length < 2) return { walls: [symbol], penalty }
      // Other numbers may be walls of other kinds. Other letters are more often things to pick up.
      const hasMoreWalls = all.every(isNumber) && census.count(all) - census.count([symbol]) > FEW
      return [
        { walls: [symbol], penalty },
        { walls: all, penalty: penalty + (hasMoreWalls ? PENALTY.unusual : 2 * PENALTY.unlikely) },
      ]
    })
    .sort((one, other) => one.penalty - other.penalty)
    .slice(0, isTileExport ? 1 : undefined)
}

function isNumber(symbol: string): boolean {
  return /^-?\d+$/.test(symbol)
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
