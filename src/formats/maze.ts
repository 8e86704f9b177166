import { InputError } from '../engine/errors.ts'
import { baseName } from '../engine/simulation/level.ts'
import { cellsHolding, countCells, type GridSize } from '../engine/space/grid.ts'
import type { Legend } from '../engine/text/grid-level.ts'
import { countOf } from '../engine/text/wording.ts'
import { writeGridLevel } from '../engine/text/write-grid.ts'
import { Flood } from './flood.ts'
import { type Conversion, cleanLabel, entryIndex } from './foreign.ts'

/** What a cell of a foreign maze may hold, under the names that legends use. */
export const CELL = { floor: 0, wall: 1, exit: 2, player: 3, ghost: 4 } as const

export interface ForeignMaze extends GridSize {
  cells: Uint8Array
  notes: string[]
}

/** Adds what the game needs and the map lacks, takes out what the game has no use for, and writes the level. */
export function writeMaze(maze: ForeignMaze, legend: Legend, file: string): Conversion {
  if (maze.cells.every((cell) => cell === CELL.wall)) throw new InputError('The map has no floor: it is all walls.')
  const flood = new Flood(maze, (cell) => maze.cells[cell] !== CELL.wall)
  if (entryIndex(legend, 'player') >= 0) placeStartAndExit(maze, flood)
  else prepareForAnyStart(maze, flood)
  const indexes = Object.keys(CELL).map((name) => entryIndex(legend, name))
  const cells = maze.cells.map((cell) => indexes[cell])
  return { text: writeGridLevel({ ...maze, cells, title: cleanLabel(baseName(file)) }, legend), notes: maze.notes }
}

function placeStartAndExit(maze: ForeignMaze, flood: Flood): void {
  const starts = cellsHolding(maze.cells, CELL.player)
  const exits = cellsHolding(maze.cells, CELL.exit)
  const placeFarFrom = (sources: number[], thing: number): number => placeFarthest(maze, flood.from(sources), thing)
  if (starts.length === 0 && exits.length === 0) {
    const start = placeFarthest(maze, flood.largestRegion(), CELL.player)
    const exit = placeFarFrom([start], CELL.exit)
    const where = `${coordinates(maze, start)} and ${coordinates(maze, exit)}`
    maze.notes.push(`The map has no start or exit: they were put far apart in its largest open region, at ${where}.`)
  } else if (exits.length === 0) {
    const exit = placeFarFrom(starts, CELL.exit)
    maze.notes.push(`The map has no exit: one was put at ${coordinates(maze, exit)}, the longest walk from the start.`)
  } else if (starts.length === 0) {
    const start = placeFarFrom(exits, CELL.player)
    maze.notes.push(`The map has no start: one was put at ${coordinates(maze, start)}, the longest walk from an exit.`)
  }
}

/** A game that drops its player anywhere needs one exit, and a way to it from every open cell. */
function prepareForAnyStart(maze: ForeignMaze, flood: Flood): void {
  const { cells, notes } = maze
  const figures = countCells(cells, CELL.player) + countCells(cells, CELL.ghost)
  if (figures > 0) {
    notes.push(`Left out ${countOf(figures, 'start or ghost', 'starts and ghosts')}: this game places its own.`)
  }
  const exits = cellsHolding(cells, CELL.exit)
  const region = flood.largestRegion(exits.length > 0 ? exits : undefined)
  if (region.length === 1) throw noRoom()
  const exit = region[exits.length > 0 ? 0 : region.length - 1]
  const walled = cells.length - countCells(cells, CELL.wall) - region.length
  cells.fill(CELL.wall)
  for (const cell of region) cells[cell] = CELL.floor
  cells[exit] = CELL.exit
  const where = coordinates(maze, exit)
  if (exits.length === 0) {
    notes.push(`The map has no exit: one was put at ${where}, at a far end of its largest open region.`)
  }
  if (exits.length > 1)
    notes.push(`This game has one exit: of ${countOf(exits.length, 'exit')}, kept that at ${where}.`)
  if (walled > 0) notes.push(`Walled off ${countOf(walled, 'cell')} with no way to the exit.`)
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

function coordinates({ width }: GridSize, cell: number): string {
  return `(${cell % width}, ${Math.floor(cell / width)})`
}
