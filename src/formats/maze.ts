import { InputError } from '../engine/errors.ts'
import { baseName } from '../engine/simulation/level.ts'
import { cellsHolding, countCells, type GridSize, neighbour, xOf, yOf } from '../engine/space/grid.ts'
import { pluralize } from '../engine/text/wording.ts'
import { writeGridLevel } from '../engine/text/write-grid.ts'
import { cleanLabel, entryIndex, type Job } from './foreign.ts'
import { Regions } from './regions.ts'
import type { Report } from './report.ts'

/** What a cell of a foreign maze may hold, under the names that legends use. */
export const CELL = { floor: 0, wall: 1, exit: 2, player: 3, ghost: 4 } as const

export interface ForeignMaze extends GridSize {
  cells: Uint8Array
  /** The file's name, unless given. */
  title?: string
}

/** Adds what the game needs and the map lacks, takes out what the game has no use for, and writes the level. */
export function writeMaze(maze: ForeignMaze, { legend, report, file }: Job): string {
  if (maze.cells.every((cell) => cell === CELL.wall)) throw new InputError('The map has no floor: it is all walls.')
  if (entryIndex(legend, 'player') >= 0) placeStartAndExit(maze, report)
  else prepareForAnyStart(maze, report)
  // A legend in the order of `CELL` spares a pass over the cells.
  const entries = Object.keys(CELL).map((name) => legend.entries[Math.max(0, entryIndex(legend, name))])
  return writeGridLevel({ ...maze, title: cleanLabel(maze.title ?? baseName(file)) }, { ...legend, entries })
}

/** The cells round the edge, clockwise from the top left. */
export function borderCells({ width, height }: GridSize): number[] {
  const run = (from: number, step: number, length: number): number[] =>
    Array.from({ length }, (_, index) => from + index * step)
  if (width === 1 || height === 1) return run(0, 1, width * height)
  return [
    ...run(0, 1, width - 1),
    ...run(width - 1, width, height - 1),
    ...run(width * height - 1, -1, width - 1),
    ...run(width * (height - 1), -width, height - 1),
  ]
}

/** The stretches of the edge that hold no wall, in reading order. */
export function gapsInBorder(maze: ForeignMaze): number[][] {
  const border = borderCells(maze)
  const firstWall = border.findIndex((cell) => maze.cells[cell] === CELL.wall)
  const gaps: number[][] = []
  let isInGap = false
  for (const cell of [...border.slice(firstWall), ...border.slice(0, firstWall)]) {
    const isOpen = maze.cells[cell] !== CELL.wall
    if (isOpen && !isInGap) gaps.push([])
    if (isOpen) gaps[gaps.length - 1].push(cell)
    isInGap = isOpen
  }
  return gaps.sort(([one], [other]) => one - other)
}

/** A maze drawn for the eye shows its way in and out as gaps in the outer wall. */
export function markGaps(maze: ForeignMaze, report: Report): void {
  const { cells } = maze
  const border = new Set(borderCells(maze))
  const leadsIn = (cell: number): boolean =>
    [0, 1, 2, 3]
      .map((direction) => neighbour(maze, cell, direction))
      .some((next) => next >= 0 && !border.has(next) && cells[next] !== CELL.wall)
  const gaps = gapsInBorder(maze).filter((gap) => gap.some(leadsIn))
  if (gaps.length > 2 || gaps.flat().length * 3 > border.size) return
  const unmarked = gaps.filter((gap) => gap.every((cell) => cells[cell] === CELL.floor))
  const wanted = [CELL.player, CELL.exit].filter((thing) => !cells.includes(thing))
  // A lone gap is the way out. Of two, with one end marked, the first is taken for the way in.
  if (unmarked.length < wanted.length) wanted.shift()
  for (const thing of wanted) {
    const gap = thing === CELL.player ? unmarked.shift() : unmarked.pop()
    if (!gap) return
    const cell = gap[gap.length >> 1]
    cells[cell] = thing
    const role = thing === CELL.player ? 'start' : 'exit'
    report.note(`The gap in the outer wall at ${coordinates(maze, cell)} is the ${role}.`)
  }
}

function placeStartAndExit(maze: ForeignMaze, report: Report): void {
  const starts = cellsHolding(maze.cells, CELL.player)
  const exits = cellsHolding(maze.cells, CELL.exit)
  if (starts.length > 0 && exits.length > 0) return
  const regions = new Regions(maze)
  const placeFarFrom = (sources: number[], thing: number): string =>
    coordinates(maze, placeFarthest(maze, regions.from(sources), thing))
  if (starts.length > 0) {
    report.note(
      `The map has no exit: one was put at ${placeFarFrom(starts, CELL.exit)}, the longest walk from the start.`,
    )
  } else if (exits.length > 0) {
    report.note(
      `The map has no start: one was put at ${placeFarFrom(exits, CELL.player)}, the longest walk from an exit.`,
    )
  } else {
    const start = placeFarthest(maze, regions.largest(), CELL.player)
    const where = `${coordinates(maze, start)} and ${placeFarFrom([start], CELL.exit)}`
    report.note(`The map has no start or exit: they were put far apart in its largest open region, at ${where}.`)
  }
}

/** A game that drops its player anywhere needs one exit, and a way to it from every open cell. */
function prepareForAnyStart(maze: ForeignMaze, report: Report): void {
  const { cells } = maze
  const figures = cellsHolding(cells, CELL.player).length + cellsHolding(cells, CELL.ghost).length
  if (figures > 0) {
    report.note(`Left out ${pluralize(figures, 'start or ghost', 'starts and ghosts')}: this game places its own.`)
  }
  const exits = cellsHolding(cells, CELL.exit)
  const region = new Regions(maze).largest(exits.length > 0 ? exits : undefined)
  if (region.length === 1) throw noRoom()
  const exit = region[exits.length > 0 ? 0 : region.length - 1]
  const walled = cells.length - countCells(cells, CELL.wall) - region.length
  if (walled + figures > 0 || exits.length > 1) {
    cells.fill(CELL.wall)
    for (const cell of region) cells[cell] = CELL.floor
  }
  cells[exit] = CELL.exit
  const where = coordinates(maze, exit)
  if (exits.length === 0) {
    report.note(`The map has no exit: one was put at ${where}, at a far end of its largest open region.`)
  }
  if (exits.length > 1)
    report.note(`This game has one exit: of ${pluralize(exits.length, 'exit')}, kept that at ${where}.`)
  if (walled > 0) report.note(`Walled off ${pluralize(walled, 'cell')} with no way to the exit.`)
}

function placeFarthest({ cells }: ForeignMaze, nearestFirst: Int32Array, thing: number): number {
  const cell = nearestFirst.findLast((reached) => cells[reached] === CELL.floor)
  if (cell === undefined) throw noRoom()
  cells[cell] = thing
  return cell
}

function noRoom(): InputError {
  return new InputError('The map has no floor to walk on: a start and an exit need open cells that are joined.')
}

function coordinates(grid: GridSize, cell: number): string {
  return `(${xOf(grid, cell)}, ${yOf(grid, cell)})`
}
