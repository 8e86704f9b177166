import { InputError } from '../../engine/errors.ts'
import { checkBoardSize } from '../../engine/limits.ts'
import { cellsHolding, countCells, type GridSize } from '../../engine/space/grid.ts'
import { pluralize } from '../../engine/text/wording.ts'
import { asked, type Job } from '../foreign.ts'
import { borderCells, CELL, type ForeignMaze, gapsInBorder, markGaps, writeMaze } from '../maze.ts'
import { greatestDivisor } from '../text-maze/layout.ts'
import { type Picture, readPng } from './png.ts'

const SHADE = { light: 0, dark: 1, red: 2, green: 3, other: 4 } as const
type WallShade = 'dark' | 'light'

/** A picture with more than this in mid grey or in colours that mark nothing is no drawing of a maze. */
const MOST_OTHER_SHARE = 0.25
/** Walls that take this much of the border frame the maze, and what lies outside them is margin. */
const FRAME_SHARE = 0.6
/** Fewer rooms than this in a row could look like thin walls by chance. */
const FEWEST_ROOMS = 3

interface Shades extends GridSize {
  cells: Uint8Array
}

export function convert(bytes: Uint8Array, job: Job): string {
  const { report } = job
  const shades = readShades(readPng(bytes))
  const shade = (asked(job, 'wallShade') as WallShade) || guessShade(shades)
  const pixels = withoutMargin(shades, shade)
  report.guess(`Took the ${shade} pixels for walls.`, {
    key: 'wallShade',
    chosen: shade,
    question: 'Which pixels are walls?',
    choices: ['dark', 'light'],
  })
  if (pixels.cells.length < shades.cells.length) report.note('Left out the margin round the maze.')
  const [columns, rows] = findCells(pixels, job)
  checkBoardSize(columns.length, rows.length, job.legend.maxSide)
  const maze = sample(pixels, columns, rows)
  for (const [thing, colour, role] of [
    [CELL.player, 'green', 'start'],
    [CELL.exit, 'red', 'exit'],
  ] as const) {
    const marked = cellsHolding(maze.cells, thing)
    if (marked.length === 1) report.note(`Took the ${colour} cell for the ${role}.`)
    // Many are a solution drawn in.
    else for (const cell of marked) maze.cells[cell] = CELL.floor
  }
  markGaps(maze, report)
  return writeMaze(maze, job)
}

function readShades({ width, height, readRow }: Picture): Shades {
  const cells = new Uint8Array(width * height)
  const colours = new Uint8Array(3 * width)
  let others = 0
  for (let y = 0; y < height; y++) {
    readRow(y, colours)
    for (let x = 0; x < width; x++) {
      const shade = shadeOf(colours[3 * x], colours[3 * x + 1], colours[3 * x + 2])
      if (shade === SHADE.other || (shade <= SHADE.dark && Math.abs(colours[3 * x + 1] - 128) < 32)) others++
      cells[y * width + x] = shade
    }
  }
  if (others > MOST_OTHER_SHARE * cells.length || !cells.includes(SHADE.dark) || !cells.includes(SHADE.light)) {
    throw new InputError('This is not a level: it is a picture, but no maze in black and white.')
  }
  return { width, height, cells }
}

function shadeOf(red: number, green: number, blue: number): number {
  const [least, most] = [Math.min(red, green, blue), Math.max(red, green, blue)]
  if (most - least < 96) return most + least < 256 ? SHADE.dark : SHADE.light
  if (red === most && red > 2 * green) return SHADE.red
  return green === most && green > red + 48 ? SHADE.green : SHADE.other
}

/** Walls are dark, unless only the light pixels make an outer wall. */
function guessShade(shades: Shades): WallShade {
  const dark = withoutMargin(shades, 'dark')
  if (borderShare(dark) >= FRAME_SHARE && gapsInBorder(dark).length <= 2) return 'dark'
  const light = withoutMargin(shades, 'light')
  // Specks on a white field are obstacles, and no floor.
  const isField = countCells(light.cells, CELL.wall) > 0.75 * light.cells.length
  return !isField && borderShare(light) > Math.max(FRAME_SHARE, borderShare(dark)) ? 'light' : 'dark'
}

function borderShare(maze: ForeignMaze): number {
  const border = borderCells(maze)
  return border.filter((cell) => maze.cells[cell] === CELL.wall).length / border.length
}

/** The pixels as cells of a maze, cut down to its outer wall if it has one. */
function withoutMargin({ width, height, cells: shades }: Shades, shade: WallShade): ForeignMaze {
  const things = [CELL.floor, CELL.floor, CELL.exit, CELL.player, CELL.floor] as number[]
  things[SHADE[shade]] = CELL.wall
  const whole = { width, height, cells: shades.map((pixel) => things[pixel]) }
  const top = Math.floor(whole.cells.indexOf(CELL.wall) / width)
  const bottom = Math.floor(whole.cells.lastIndexOf(CELL.wall) / width)
  let [left, right] = [width, 0]
  for (let y = top; y <= bottom; y++) {
    const row = whole.cells.subarray(y * width, (y + 1) * width)
    if (row.includes(CELL.wall)) left = Math.min(left, row.indexOf(CELL.wall))
    right = Math.max(right, row.lastIndexOf(CELL.wall))
  }
  if ((right - left + 1) * (bottom - top + 1) === shades.length) return whole
  const cut = sample(whole, steps(left, right + 1, 1), steps(top, bottom + 1, 1))
  return borderShare(cut) >= FRAME_SHARE && cut.cells.includes(CELL.floor) ? cut : whole
}

function steps(from: number, to: number, step: number): Int32Array {
  return Int32Array.from({ length: Math.ceil((to - from) / step) }, (_, index) => from + index * step)
}

function sample({ width, cells: pixels }: ForeignMaze, columns: Int32Array, rows: Int32Array): ForeignMaze {
  const cells = new Uint8Array(columns.length * rows.length)
  let cell = 0
  for (const y of rows) for (const x of columns) cells[cell++] = pixels[y * width + x]
  return { width: columns.length, height: rows.length, cells }
}

/** The pixel column and row at the middle of each cell. */
function findCells(pixels: ForeignMaze, job: Job): Int32Array[] {
  const edges = edgesOf(pixels)
  const measured = edges.flat().reduce(greatestDivisor)
  const wanted = Number(asked(job, 'cellPixels'))
  const sides = [pixels.width, pixels.height]
  const [thin, pitch] = [
    edges[0][0],
    edges.flatMap((along) => along[1] ?? []).reduce((a, b) => Math.min(a, b), Infinity),
  ]
  const doubt = {
    key: 'cellPixels',
    chosen: String(wanted),
    question: 'How many pixels wide is a cell? 0 measures it.',
  } as const
  const choices = [...new Set([0, 1, measured, wanted])].map(String)
  const hasThinWalls =
    pitch > 2 * thin &&
    Math.max(...sides) > FEWEST_ROOMS * pitch &&
    sides.every((side) => side % pitch === thin) &&
    edges.flat().every((edge) => edge % pitch === 0 || edge % pitch === thin)
  if (!wanted && hasThinWalls) {
    const note = `The walls are ${pluralize(thin, 'pixel')} wide and the rooms ${pitch - thin}: each is one cell.`
    job.report.guess(note, { ...doubt, choices })
    const middle = (index: number): number => (index >> 1) * pitch + (index % 2 === 0 ? thin >> 1 : (thin + pitch) >> 1)
    return sides.map((side) => steps(0, (2 * (side - thin)) / pitch + 1, 1).map(middle))
  }
  const scale = Math.min(wanted || measured, ...sides)
  job.report.guess(`Each cell is ${scale}×${scale} pixels.`, { ...doubt, choices })
  return sides.map((side) => steps(scale >> 1, side, scale))
}

/** The columns, and the rows, at which a wall starts or stops anywhere. The far side of the picture is the last. */
function edgesOf({ width, height, cells }: ForeignMaze): number[][] {
  const [across, down] = [new Uint8Array(width + 1), new Uint8Array(height + 1)]
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      const isWall = cells[cell] === CELL.wall
      if (x > 0 && isWall !== (cells[cell - 1] === CELL.wall)) across[x] = 1
      if (y > 0 && isWall !== (cells[cell - width] === CELL.wall)) down[y] = 1
    }
  }
  across[width] = down[height] = 1
  return [cellsHolding(across, 1), cellsHolding(down, 1)]
}
