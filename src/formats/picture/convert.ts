import { InputError } from '../../engine/errors.ts'
import { checkBoardSize } from '../../engine/limits.ts'
import { cellsHolding, countCells, distancesFrom } from '../../engine/space/grid.ts'
import { asked, type Job } from '../foreign.ts'
import { CELL, type ForeignMaze, translate } from '../maze.ts'
import { openBestReading, PENALTY, type Reading } from '../readings.ts'
import {
  borderShare,
  type Cells,
  CLOSED_SHARE,
  cutToWalls,
  hasOuterWall,
  largestRegion,
  withoutMargin,
} from '../regions.ts'
import type { Report } from '../report.ts'
import { findGrids, type Grid } from './cells.ts'
import { findShades, readColours, type Shade } from './colours.ts'
import { readPng } from './png.ts'

/** In a maze drawn cell by cell, wall meets floor at more than this share of the cells. */
const FEWEST_EDGES_SHARE = 0.15
/** A picture with more cells than this along a side may be a drawing or a page, so more is asked of it. */
const SMALL_SIDE = 64
/** A caption is at most this high, as a share of the maze. */
const CAPTION_SHARE = 0.3
/** With no outer wall, walls are lines or specks: fewer than this share of them start a solid square of four. */
const SOLID_SHARE = 0.12
/** In a maze with broad corridors, the longest walk is at least this many times its width and height together. */
const WINDING = 1.2

export function convert(bytes: Uint8Array, job: Job): string {
  const picture = readColours(readPng(bytes))
  const shades = findShades(picture.cells)
  const wanted = asked(job, 'wallShade')
  const cellPixels = Number(asked(job, 'cellPixels'))
  const isForced = wanted !== '' || cellPixels > 0
  const views = shades
    .filter(({ name }) => !wanted || name === wanted)
    .map((shade, index, all) => {
      // The last is written over the colours, which nothing needs after it.
      const cells = translate(picture.cells, shade.things, index === all.length - 1 ? picture.cells : undefined)
      const pixels = cutOutMaze({ ...picture, cells })
      return { shade, pixels, grids: findGrids(pixels, cellPixels) }
    })
  // A margin of one cell could be the outer wall itself. A wider one, round a dark wall with no gap, is only the page.
  const onPage = views.filter(
    ({ shade, pixels, grids }) =>
      shade.penalty === PENALTY.none &&
      picture.width - pixels.width > 2 * grids[0].cellPixels &&
      borderShare(pixels) === 1,
  )
  const readings = (onPage.length > 0 ? onPage : views).flatMap(({ shade, pixels, grids }) =>
    grids.map(
      (grid, index): Reading => ({
        label: `${shade.name} walls${grids.length > 1 ? `, ${grid.label}` : ''}`,
        settings: { wallShade: shade.name, cellPixels: String(grid.cellPixels) },
        penalty: shade.penalty + (index > 0 ? PENALTY.unlikely : 0),
        isReversible: !isForced,
        check(maze): void {
          if (!isForced && !looksLikeMaze(maze)) throw noMaze()
        },
        draw(report): ForeignMaze {
          reportGuesses(shade, shades, grid, grids, report)
          const hadMargin = pixels.cells.length < picture.cells.length
          if (hadMargin) report.note('Left out the margin round the maze, and any caption in it.')
          checkBoardSize(grid.columns.length, grid.rows.length, job.legend.maxSide)
          const maze = sample(pixels, grid)
          keepLoneMarkers(maze, report)
          return { ...maze, hadMargin, isDrawing: true, isDoubtful: !isForced && !hasOuterWall(maze) }
        },
      }),
    ),
  )
  if (readings.length === 0) throw noMaze()
  return openBestReading(readings, job, 'Which of these is the maze?')
}

function noMaze(): InputError {
  return new InputError('This is not a level: it is a picture, but no maze of walls and floor in plain colours.')
}

/** Leaves out the margin round an outer wall, and lines of print above and below it. */
function cutOutMaze(whole: Cells): Cells {
  const { width, height, cells } = whole
  const bands: { top: number; height: number }[] = []
  for (let y = 0, top = 0; y <= height; y++) {
    if (cells.subarray(y * width, (y + 1) * width).includes(CELL.wall)) continue
    if (y > top) bands.push({ top, height: y - top })
    top = y + 1
  }
  const [{ top, height: tallest }, next] = bands.sort((one, other) => other.height - one.height)
  const band = { width, height: tallest, cells: cells.subarray(top * width, (top + tallest) * width) }
  const maze = withoutMargin(next?.height > CAPTION_SHARE * tallest ? whole : band)
  return borderShare(maze) >= CLOSED_SHARE ? maze : whole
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

function sample({ width, height, cells: pixels }: Cells, { columns, rows }: Grid): Cells {
  if (columns.length === width && rows.length === height) return { width, height, cells: pixels }
  const cells = new Uint8Array(columns.length * rows.length)
  let cell = 0
  for (const y of rows) for (let x = 0; x < columns.length; x++) cells[cell++] = pixels[y * width + columns[x]]
  return { width: columns.length, height: rows.length, cells }
}

/** Tells a maze from a logo, a page of text or a QR code, which have two colours too. */
function looksLikeMaze(maze: ForeignMaze): boolean {
  const { width, height, cells } = maze
  const isWall = (cell: number): boolean => cells[cell] === CELL.wall
  const walls = countCells(cells, CELL.wall)
  const [isClosed, isSmall] = [hasOuterWall(maze), Math.max(width, height) <= SMALL_SIDE]
  if (Math.min(width, height) < 3 || walls === 0 || 8 * walls > 7 * cells.length) return false
  let [edges, solids] = [0, 0]
  for (let cell = width + 1; cell < cells.length; cell++) {
    if (isWall(cell) !== isWall(cell - 1) || isWall(cell) !== isWall(cell - width)) edges++
    else if (isWall(cell) && isWall(cell - width - 1)) solids++
  }
  if (!isClosed && (borderShare(maze) === 0 || solids > SOLID_SHARE * walls)) return false
  const { size, splitShare, farEnd = 0 } = largestRegion(maze)
  if (size < 3 || splitShare > (borderShare(maze) >= CLOSED_SHARE ? 0.4 : isSmall || isClosed ? 0.2 : 0)) return false
  // Print is busy too, but leaves more blank than a large maze does.
  if (edges >= (isSmall ? 1 : 2) * FEWEST_EDGES_SHARE * cells.length && !(isSmall && isFigure(maze))) return true
  const steps = distancesFrom(maze, [farEnd], (cell) => !isWall(cell))
  return isClosed && steps.some((walk) => walk >= WINDING * (width + height))
}

/** Whether the walls are only the background of a shape. The floor of a maze runs along most of its outer wall. */
function isFigure(maze: ForeignMaze): boolean {
  const floor = { ...maze, cells: maze.cells.map((cell) => (cell === CELL.wall ? CELL.floor : CELL.wall)) }
  return borderShare(maze) === 1 && !hasOuterWall(cutToWalls(floor))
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
