import { InputError } from '../engine/errors.ts'
import { baseName } from '../engine/simulation/level.ts'
import { cellAt, cellsHolding, countCells, type GridSize, isInside, neighbour, xOf, yOf } from '../engine/space/grid.ts'
import { pluralize, quote } from '../engine/text/wording.ts'
import { writeGridLevel } from '../engine/text/write-grid.ts'
import { asked, cleanLabel, entryIndex, type Job } from './foreign.ts'
import { borderCells, type Cells, cellsJoinedTo, cellsOfLargest, largestRegion, withoutMargin } from './regions.ts'
import { listNames, type NamedPlace, type Report } from './report.ts'

/** What a cell of a foreign maze may hold, under the names that legends use. */
export const CELL = { floor: 0, wall: 1, exit: 2, player: 3, ghost: 4 } as const

export interface ForeignMaze extends Cells {
  /** The file's name, unless given. */
  title?: string
  places?: readonly NamedPlace[]
  /** How many walls gave way to a start, an exit or a ghost. */
  wallsOpened?: number
  /** It was drawn for the eye, so gaps in its outer wall are its ends. */
  isDrawing?: boolean
  /** Its reader has cut off a margin. */
  hadMargin?: boolean
  /** It may be no maze at all, so it never opens unasked. */
  isDoubtful?: boolean
}

/** Adds what the game needs and the map lacks, takes out what the game has no use for, and writes the level. */
export function writeMaze(maze: ForeignMaze, job: Job): string {
  const { legend, report, file } = job
  if (maze.cells.every((cell) => cell === CELL.wall)) throw new InputError('The map has no floor: it is all walls.')
  report.places = maze.places ?? []
  moveEnds(maze, job)
  if (maze.isDrawing) markGaps(maze, report)
  if (entryIndex(legend, 'player') >= 0) placeStartAndExit(maze, report)
  else prepareForAnyStart(maze, report)
  // A legend in the order of `CELL` spares a pass over the cells.
  const entries = Object.keys(CELL).map((name) => legend.entries[Math.max(0, entryIndex(legend, name))])
  return writeGridLevel({ ...maze, title: cleanLabel(maze.title ?? baseName(file)) }, { ...legend, entries })
}

/** What each symbol or colour puts in its cell. */
export function translate(
  symbols: Uint8Array,
  things: ArrayLike<number>,
  cells: Uint8Array = new Uint8Array(symbols.length),
): Uint8Array {
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = things[symbols[cell]]
  return cells
}

/** Puts the start and the exit where `startAt` and `exitAt` say, in place of the map's own. */
function moveEnds(maze: ForeignMaze, job: Job): void {
  const { cells, places = [] } = maze
  const ends = [
    { key: 'startAt', thing: CELL.player, role: 'start' },
    { key: 'exitAt', thing: CELL.exit, role: 'exit' },
  ] as const
  let taken = -1
  for (const { key, thing, role } of ends) {
    const text = asked(job, key).trim()
    if (text === '') continue
    const [, left, top] = /^\(?(\d+)[\s,]+(\d+)\)?$/.exec(text) ?? []
    const place = left ? { x: +left, y: +top } : places.find(({ name }) => name.toLowerCase() === text.toLowerCase())
    if (!place || !isInside(maze, place.x, place.y)) {
      const names = places.length > 0 ? `, or one of ${listNames([...new Set(places.map(({ name }) => name))])}` : ''
      throw new InputError(
        `${key} is ${quote(text)}. Give x,y from 0,0 to ${maze.width - 1},${maze.height - 1}${names}.`,
      )
    }
    const cell = cellAt(maze, place.x, place.y)
    if (cells[cell] === CELL.wall) throw new InputError(`The ${role} cannot be at ${coordinates(maze, cell)}, a wall.`)
    if (cell === taken) throw new InputError('The start and the exit cannot share a cell.')
    for (const old of cellsHolding(cells, thing)) cells[old] = CELL.floor
    cells[cell] = thing
    taken = cell
  }
}

/** A far end of the largest open region, of those inside the outer wall if the maze has a margin. */
function farEndOf(maze: ForeignMaze): number {
  const inner = withoutMargin(maze)
  const { farEnd } = largestRegion(inner)
  if (farEnd === undefined) throw noRoom()
  return cellAt(maze, inner.x + xOf(inner, farEnd), inner.y + yOf(inner, farEnd))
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
function markGaps(maze: ForeignMaze, report: Report): void {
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
  const placeFarFrom = (sources: number[], thing: number): string =>
    coordinates(maze, placeFarthest(maze, cellsJoinedTo(maze, sources), thing))
  if (starts.length > 0) {
    report.note(
      `The map has no exit: one was put at ${placeFarFrom(starts, CELL.exit)}, the longest walk from the start.`,
    )
  } else if (exits.length > 0) {
    report.note(
      `The map has no start: one was put at ${placeFarFrom(exits, CELL.player)}, the longest walk from an exit.`,
    )
  } else {
    const start = farEndOf(maze)
    maze.cells[start] = CELL.player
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
  const region = cellsOfLargest(maze, exits.length > 0 ? exits : [farEndOf(maze)])
  if (region.length === 1) throw noRoom()
  const exit = region[0]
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
