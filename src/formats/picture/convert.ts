import { InputError } from '../../engine/errors.ts'
import { checkBoardSize } from '../../engine/limits.ts'
import { cellsHolding, countCells, distancesFrom } from '../../engine/space/grid.ts'
import { asked, type Job } from '../foreign.ts'
import { CELL, type ForeignMaze, translate } from '../maze.ts'
import { openBestReading, PENALTY, type Reading } from '../readings.ts'
import { hasOuterWall, largestRegion, withoutMargin } from '../regions.ts'
import type { Report } from '../report.ts'
import { findGrids, type Grid } from './cells.ts'
import { findShades, readColours, type Shade } from './colours.ts'
import { readPng } from './png.ts'

/** In a maze drawn cell by cell, wall meets floor at more than this share of the cells. */
const FEWEST_EDGES_SHARE = 0.15
/** A picture with no outer wall and more cells than this along a side is a drawing or a page. */
const LARGEST_OPEN_SIDE = 64
/** In a maze with broad corridors, the longest walk is at least this many times its width and height together. */
const WINDING = 1.2

export function convert(bytes: Uint8Array, job: Job): string {
  const picture = readColours(readPng(bytes))
  const shades = findShades(picture.cells)
  const wanted = asked(job, 'wallShade')
  const cellPixels = Number(asked(job, 'cellPixels'))
  const isForced = wanted !== '' || cellPixels > 0
  const readings = shades
    .filter(({ name }) => !wanted || name === wanted)
    .flatMap((shade) => {
      const whole = { ...picture, cells: translate(picture.cells, shade.things) }
      const pixels = withoutMargin(whole)
      const hasMargin = pixels.cells !== whole.cells
      const grids = findGrids(pixels, cellPixels)
      return grids.map(
        (grid, index): Reading => ({
          label: `${shade.name} walls${grids.length > 1 ? `, ${grid.label}` : ''}`,
          settings: { wallShade: shade.name, cellPixels: String(grid.cellPixels) },
          penalty: shade.penalty + (index > 0 ? PENALTY.unlikely : 0),
          draw(report): ForeignMaze {
            reportGuesses(shade, shades, grid, grids, report)
            if (hasMargin) report.note('Left out the margin round the maze.')
            checkBoardSize(grid.columns.length, grid.rows.length, job.legend.maxSide)
            const maze = sample(pixels, grid)
            keepLoneMarkers(maze, report)
            if (!isForced && !looksLikeMaze(maze)) throw noMaze()
            return { ...maze, isDrawing: true, isDoubtful: !isForced && !hasOuterWall(maze) }
          },
        }),
      )
    })
  if (readings.length === 0) throw noMaze()
  return openBestReading(readings, job, 'Which of these is the maze?')
}

function noMaze(): InputError {
  return new InputError('This is not a level: it is a picture, but no maze of walls and floor in plain colours.')
}

function reportGuesses(shade: Shade, shades: Shade[], grid: Grid, grids: Grid[], report: Report): void {
  report.guess(`Took the ${shade.name} pixels for walls.`, {
    key: 'wallShade',
    chosen: shade.name,
    question: 'Which pixels are walls?',
    choices: shades.map(({ name }) => name),
  })
  report.guess(grid.note, {
    key: 'cellPixels',
    chosen: String(grid.cellPixels),
    question: 'How many pixels wide is a cell? 0 measures it.',
    choices: [...new Set([0, 1, ...grids.map(({ cellPixels }) => cellPixels)])].map(String),
  })
}

function sample({ width, cells: pixels }: ForeignMaze, { columns, rows }: Grid): ForeignMaze {
  const cells = new Uint8Array(columns.length * rows.length)
  let cell = 0
  for (const y of rows) for (let x = 0; x < columns.length; x++) cells[cell++] = pixels[y * width + columns[x]]
  return { width: columns.length, height: rows.length, cells }
}

/** Tells a maze from a logo, a page of text or a bar code, which have two colours too. */
function looksLikeMaze(maze: ForeignMaze): boolean {
  const { width, height, cells } = maze
  const isWall = (cell: number): boolean => cells[cell] === CELL.wall
  const floor = cells.length - countCells(cells, CELL.wall)
  const isClosed = hasOuterWall(maze)
  if (Math.min(width, height) < 3 || floor === cells.length || 8 * floor < cells.length) return false
  if (!isClosed && Math.max(width, height) > LARGEST_OPEN_SIDE) return false
  const { size, farEnd = 0 } = largestRegion(maze)
  if (size < 3 || size < floor * (isClosed ? 0.4 : 0.8)) return false
  let edges = 0
  for (let cell = width; cell < cells.length; cell++) {
    if (isWall(cell) !== isWall(cell - 1) || isWall(cell) !== isWall(cell - width)) edges++
  }
  // Print is busy too, but leaves more blank than a large maze does.
  const isSmall = Math.max(width, height) <= LARGEST_OPEN_SIDE
  if (edges >= (isSmall ? 1 : 2) * FEWEST_EDGES_SHARE * cells.length) return true
  const steps = distancesFrom(maze, [farEnd], (cell) => !isWall(cell))
  return isClosed && steps.some((walk) => walk >= WINDING * (width + height))
}

function keepLoneMarkers({ cells }: ForeignMaze, report: Report): void {
  for (const [thing, colour, role] of [
    [CELL.player, 'green', 'start'],
    [CELL.exit, 'red', 'exit'],
  ] as const) {
    const marked = cellsHolding(cells, thing)
    if (marked.length === 1) report.note(`Took the ${colour} cell for the ${role}.`)
    // Many are a solution drawn in.
    else for (const cell of marked) cells[cell] = CELL.floor
  }
}
