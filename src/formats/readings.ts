// A reader lists the ways in which a file can be read. This step weighs them as mazes, and opens one or asks.
import { InputError } from '../engine/errors.ts'
import { hashBytes } from '../engine/persistence/hash.ts'
import { cellsHolding, countCells } from '../engine/space/grid.ts'
import { pluralize } from '../engine/text/wording.ts'
import type { Job } from './foreign.ts'
import { CELL, type ForeignMaze, gapsInBorder, translate, writeMaze } from './maze.ts'
import {
  borderCells,
  borderShare,
  type Cells,
  CLOSED_SHARE,
  cellsJoinedTo,
  largestRegion,
  withoutMargin,
} from './regions.ts'
import { type Choice, ChoiceNeeded, Report } from './report.ts'

export interface Reading extends Choice {
  /** What the file itself says against it, from `PENALTY`. The maze's own faults are added to this. */
  penalty: number
  /** The file does not say which of its two symbols, colours or tiles is the wall. */
  isReversible?: boolean
  /** Throws an `InputError` if this reading gives no maze. */
  draw(report: Report): ForeignMaze
  /** Throws likewise. It is for a costly check, which is skipped once another reading has beaten this one. */
  check?(maze: ForeignMaze): void
}

/** A reading opens with no question if every other scores at least this much worse. */
const CLEAR_LEAD = 1
/** A reading overrules a likelier one unasked only if it scores under this, as a sound maze does. */
const SOUND = 1.5

export const PENALTY = {
  none: 0,
  /** The file hints otherwise, but not enough to settle it. */
  unusual: 0.5,
  /** It is a rival only if it makes the better maze. */
  unlikely: 1.25,
  /** It is offered when there is a question anyway, and never opens unasked. */
  lastResort: 10,
}

/** The most that each fault of a maze adds to its score. */
const FAULT = {
  splitFloor: 4,
  noOuterWall: 2,
  nearlySolid: 2,
  endsApart: 1.5,
  emptyRoom: 1,
  endInWall: 1,
  reversedRoom: 1.5,
}
/** Each reading takes a pass over the map. */
const MOST_READINGS = 24
/** Scattered obstacles may shut off this much of an open field. */
const POCKETS_SHARE = 0.1
const REVERSED = [CELL.wall, CELL.floor, CELL.exit, CELL.player, CELL.ghost]

interface Drawn {
  maze: ForeignMaze
  report: Report
}

interface Ranking {
  /** The readings that work, the best first. */
  ranked: { reading: Reading; score: number; summary: string }[]
  winner?: Drawn
  /** Why the first that failed did so. */
  problem?: InputError
}

/** The level of the one clear winner. Otherwise it throws the question, with the readings that work. */
export function openBestReading(readings: readonly Reading[], job: Job, question: string): string {
  const { maze, report } = findWinner(readings, job, question)
  job.report.add(report)
  return writeMaze(maze, job)
}

function findWinner(readings: readonly Reading[], job: Job, question: string): Drawn {
  const isSure = ({ penalty, isReversible }: Reading, { maze }: Drawn): boolean =>
    penalty < PENALTY.lastResort && !maze.isDoubtful && (!isReversible || isRightWayRound(maze))
  const only = readings.length === 1 && !readings[0].check ? draw(readings[0]) : undefined
  if (only && isSure(readings[0], only)) return only
  const { ranked, winner, problem } = rank(readings, CLEAR_LEAD)
  if (!winner) throw problem ?? new InputError('The map has no floor to walk on.')
  const [best, next] = ranked
  const isLikeliest = ranked.every(({ reading }) => reading.penalty >= best.reading.penalty)
  const leads = !next || next.score - best.score >= CLEAR_LEAD
  if (leads && (isLikeliest || best.score < SOUND) && isSure(best.reading, winner)) return winner
  throw askWhich(readings, job, question)
}

/** The question, with every reading that works, the best first. */
export function askWhich(readings: readonly Reading[], job: Job, question: string, problem = ''): ChoiceNeeded {
  const choices = new Map<string, Choice>()
  for (const { reading, summary } of rank(readings, Infinity).ranked) {
    const { label, settings } = reading
    // Layers of one name are picked together, so neither's summary holds.
    const key = JSON.stringify(settings)
    choices.set(key, { label, settings, summary: choices.has(key) ? undefined : summary })
  }
  return new ChoiceNeeded(question, [...choices.values()], job.file, problem)
}

function draw(reading: Reading): Drawn {
  const report = new Report()
  return { maze: reading.draw(report), report }
}

/** Only the best maze is kept, and a reading that cannot come within `reach` of it is not drawn: maps may be huge. */
function rank(readings: readonly Reading[], reach: number): Ranking {
  const result: Ranking = { ranked: [] }
  const seen = new Set<string>()
  let best = Infinity
  for (const reading of readings.toSorted((one, other) => one.penalty - other.penalty).slice(0, MOST_READINGS)) {
    const { penalty } = reading
    if (penalty >= best + reach) break
    try {
      const drawn = draw(reading)
      const { width, height, cells } = drawn.maze
      const walls = countCells(cells, CELL.wall)
      const score = penalty + faultsOf(reading, drawn.maze, walls, best + reach - penalty)
      const hasLost = score >= best + reach
      if (!hasLost || !result.winner) reading.check?.(drawn.maze)
      if (hasLost) continue
      const key = `${width} ${hashBytes([cells])}`
      // A second way to the same maze is no rival.
      if (seen.has(key)) continue
      seen.add(key)
      const summary = `${width}×${height}, ${pluralize(walls, 'wall')}`
      result.ranked.push({ reading, score, summary })
      if (score < best) [best, result.winner] = [score, drawn]
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      result.problem ??= error
    }
  }
  result.ranked.sort((one, other) => one.score - other.score)
  return result
}

/** How unlike a maze it is: 0 for a sound one, and Infinity if it cannot be played. It stops counting at `enough`. */
function faultsOf({ isReversible }: Reading, whole: ForeignMaze, walls: number, enough: number): number {
  const maze = withoutMargin(whole)
  const { cells } = maze
  const share = borderShare(maze)
  const innerWalls = walls - Math.round(share * borderCells(maze).length)
  const faults =
    FAULT.noOuterWall * progress(share, 0.85, 0.5) +
    FAULT.nearlySolid * progress(walls / cells.length, 0.8, 1) +
    (innerWalls === 0 ? FAULT.emptyRoom : 0) +
    (whole.wallsOpened ? FAULT.endInWall : 0) +
    (whole.hadMargin || cells.length < whole.cells.length ? marginFault(maze, cells.length - walls, isReversible) : 0)
  if (faults >= enough) return faults
  const { size, splitShare } = largestRegion(maze)
  if (size < 2) return Infinity
  return faults + FAULT.splitFloor * splitShare + (splitShare > 0 && areEndsApart(maze) ? FAULT.endsApart : 0)
}

/**
 * A score cannot tell a maze from its reverse, in which walls and floor change places: the floor along the edge of a
 * maze with no outer wall makes a fine outer wall, and outweighs a few cut-off paths. So the reverse must be no maze.
 */
function isRightWayRound(maze: ForeignMaze): boolean {
  const { splitShare } = largestRegion(maze)
  const isClosed = borderShare(maze) >= CLOSED_SHARE
  if (isClosed && splitShare === 0) return true
  const reverse = { ...maze, cells: translate(maze.cells, REVERSED) }
  if (areEndsApart(reverse) && !areEndsApart(maze)) return true
  const rival = largestRegion(reverse)
  if (isClosed) return splitShare <= rival.splitShare
  return splitShare <= POCKETS_SHARE && rival.size < Math.min(maze.width, maze.height)
}

function areEndsApart(maze: Cells): boolean {
  const { cells } = maze
  const starts = cells.includes(CELL.exit) ? cellsHolding(cells, CELL.player) : []
  return starts.length > 0 && !cellsJoinedTo(maze, starts).some((cell) => cells[cell] === CELL.exit)
}

/** The paths of any maze look like the walls of a room in a margin, but of one that is small or has many gaps. */
function marginFault(inner: ForeignMaze, floor: number, isReversible = false): number {
  const gaps = gapsInBorder(inner).length
  // Each gap is then a wall of the real maze, and leads to a part of its own.
  const isReverse = isReversible && (gaps > 4 || (gaps > 1 && largestRegion(inner).splitShare > 0))
  return isReverse ? FAULT.reversedRoom : Math.max(0.25, progress(floor, 40, 10), progress(gaps, 2, 5))
}

/** How far a value has gone from one figure to another, between 0 and 1. */
function progress(value: number, from: number, to: number): number {
  return Math.min(1, Math.max(0, (value - from) / (to - from)))
}
