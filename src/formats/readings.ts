// A reader lists the ways in which a file can be read. This step weighs them as mazes, and opens one or asks.
import { InputError } from '../engine/errors.ts'
import { hashBytes } from '../engine/persistence/hash.ts'
import { cellsHolding, countCells } from '../engine/space/grid.ts'
import { pluralize } from '../engine/text/wording.ts'
import type { Job } from './foreign.ts'
import { CELL, type ForeignMaze, gapsInBorder, writeMaze } from './maze.ts'
import { borderCells, borderShare, largestRegion, Regions, withoutMargin } from './regions.ts'
import { type Choice, ChoiceNeeded, Report } from './report.ts'

export interface Reading extends Choice {
  /** What the file itself says against it, from `PENALTY`. The maze's own faults are added to this. */
  penalty: number
  /** Throws an `InputError` if this reading gives no maze. */
  draw(report: Report): ForeignMaze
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
const FAULT = { splitFloor: 4, noOuterWall: 2, nearlySolid: 2, endsApart: 1.5, emptyRoom: 1, endInWall: 1, margin: 1 }
/** Each reading takes a pass over the map. */
const MOST_READINGS = 24

interface Drawn {
  maze: ForeignMaze
  report: Report
}

interface Ranking {
  /** The readings that work, the best first. */
  ranked: { reading: Reading; score: number; summary: string }[]
  winner?: Drawn
  /** The likeliest that works, by the file's own hints. */
  likeliest?: Reading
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
  const [first, second] = readings
  if (!second && first.penalty < PENALTY.lastResort) {
    const drawn = draw(first)
    if (!drawn.maze.isDoubtful) return drawn
  }
  const { ranked, winner, likeliest, problem } = rank(readings, CLEAR_LEAD)
  if (!winner) throw problem ?? new InputError('The map has no floor to walk on.')
  const [best, next] = ranked
  const { penalty } = best.reading
  const isSure =
    !winner.maze.isDoubtful && penalty < PENALTY.lastResort && (penalty === likeliest?.penalty || best.score < SOUND)
  if (isSure && (!next || next.score - best.score >= CLEAR_LEAD)) return winner
  throw askWhich(readings, job, question)
}

/** The question, with every reading that works, the best first. */
export function askWhich(readings: readonly Reading[], job: Job, question: string, problem = ''): ChoiceNeeded {
  const choices = rank(readings, Infinity).ranked.map(({ reading: { label, settings }, summary }) => ({
    label,
    settings,
    summary,
  }))
  return new ChoiceNeeded(question, choices, job.file, problem)
}

function draw(reading: Reading): Drawn {
  const report = new Report()
  return { maze: reading.draw(report), report }
}

/** Only the best maze is kept, and a reading that cannot come within `reach` of it is not drawn: maps may be huge. */
function rank(readings: readonly Reading[], reach: number): Ranking {
  const result: Ranking = { ranked: [] }
  const penaltyOfMaze = new Map<string, number>()
  let best = Infinity
  for (const reading of readings.toSorted((one, other) => one.penalty - other.penalty).slice(0, MOST_READINGS)) {
    const { penalty } = reading
    if (penalty >= best + reach) break
    try {
      const drawn = draw(reading)
      const { width, height, cells } = drawn.maze
      const score = penalty + faultsOf(drawn.maze, best + reach - penalty)
      const key = `${width} ${hashBytes([cells])}`
      // A less likely way to the same maze is no rival.
      if (score >= best + reach || penalty > (penaltyOfMaze.get(key) ?? Infinity)) continue
      penaltyOfMaze.set(key, penalty)
      const summary = `${width}×${height}, ${pluralize(countCells(cells, CELL.wall), 'wall')}`
      result.likeliest ??= reading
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
function faultsOf(whole: ForeignMaze, enough: number): number {
  const maze = withoutMargin(whole)
  const { cells } = maze
  const walls = countCells(cells, CELL.wall)
  const share = borderShare(maze)
  const innerWalls = walls - Math.round(share * borderCells(maze).length)
  let faults =
    FAULT.noOuterWall * progress(share, 0.85, 0.5) +
    FAULT.nearlySolid * progress(walls / cells.length, 0.8, 1) +
    (innerWalls === 0 ? FAULT.emptyRoom : 0) +
    (whole.wallsOpened ? FAULT.endInWall : 0) +
    (cells.length < whole.cells.length ? marginFault(maze, cells.length - walls) : 0)
  if (faults >= enough) return faults
  const { size } = largestRegion(maze)
  if (size < 2) return Infinity
  const splitShare = 1 - size / (cells.length - walls)
  const starts = splitShare > 0 && cells.includes(CELL.exit) ? cellsHolding(cells, CELL.player) : []
  if (starts.length > 0 && !new Regions(maze).from(starts).some((cell) => cells[cell] === CELL.exit))
    faults += FAULT.endsApart
  return faults + FAULT.splitFloor * splitShare
}

/** The paths of any maze look like the walls of a room in a margin, but of one that is small or has many gaps. */
function marginFault(inner: ForeignMaze, floor: number): number {
  return FAULT.margin * Math.max(0.25, progress(floor, 40, 10), progress(gapsInBorder(inner).length, 2, 5))
}

/** How far a value has gone from one figure to another, between 0 and 1. */
function progress(value: number, from: number, to: number): number {
  return Math.min(1, Math.max(0, (value - from) / (to - from)))
}
