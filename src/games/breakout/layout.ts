import { type GridSize, grid, InputError } from 'myriad-arcade/engine'
import type { BreakoutConfig } from './config.ts'

/** Every size and place that follows from the config and the wall, in pixels. */
export interface Layout {
  columns: number
  rows: number
  /** The same, as the engine's grid functions take it. */
  wall: GridSize
  /** The top left corner of the first brick, and the lower edge of the last row. */
  left: number
  top: number
  bottom: number
  brickWidth: number
  brickHeight: number
  /** From one brick to the next. */
  pitchX: number
  pitchY: number
  radius: number
  paddleWidth: number
  paddleHeight: number
  paddleTop: number
  serveY: number
  /** How many times finer its bricks are than those that the config gives. */
  scale: number
  capsuleWidth: number
  capsuleHeight: number
}

export interface WallShape {
  columns: number
  rows: number
  /** It has the shape that its level drew, rather than the one that `rows` and `columns` ask for. */
  drawn: boolean
}

const SMALLEST_PART = 0.01
const FLATTEST_DRAWN_BRICK = 1
/** Balls' heights left free under a drawn wall that had to be flattened. */
const HEADROOM = 4

/** Throws an `InputError` that names the keys to change if the parts do not fit. */
export function layOut(config: BreakoutConfig, { columns, rows, drawn }: WallShape): Layout {
  const { width, height, brickSeparation: gap } = config
  const across = Math.max(columns, config.columns)
  const brickWidth = (width - (across + 1) * gap) / across
  const fullHeight = brickWidth / config.brickAspectRatio
  const diameter = brickWidth / config.brickToBallRatio
  const paddleWidth = brickWidth / config.brickToPaddleRatio
  const paddleHeight = (fullHeight / config.brickToPaddleRatio) * config.paddleThickness
  const paddleTop = (1 - config.bottomFraction) * height - paddleHeight
  const top = config.topFraction * height
  // A field that suits the first level must not end a campaign at a taller one.
  const heightThatFits = Math.max((paddleTop - HEADROOM * diameter - top) / rows - gap, FLATTEST_DRAWN_BRICK)
  const brickHeight = drawn ? Math.min(fullHeight, heightThatFits) : fullHeight
  const bottom = top + rows * (brickHeight + gap) - gap

  demand(
    brickWidth >= SMALLEST_PART,
    `${across} bricks across leave a brick no width. Lower columns or brickSeparation, or raise width.`,
  )
  demand(
    Math.min(brickHeight, diameter, paddleHeight, paddleWidth) >= SMALLEST_PART,
    'A brick, the ball or the paddle is too small to hit. Lower columns, brickAspectRatio, brickToBallRatio or brickToPaddleRatio, or raise width.',
  )
  demand(paddleWidth <= width, 'The paddle is wider than the field. Raise brickToPaddleRatio or columns.')
  demand(diameter < width, 'The ball is as wide as the field. Raise brickToBallRatio or columns.')
  demand(
    bottom + diameter < paddleTop,
    `${rows} rows of bricks reach the paddle, or leave the ball no room above it. Lower rows, topFraction, bottomFraction or brickSeparation, or raise height, columns, brickAspectRatio, brickToBallRatio or brickToPaddleRatio.`,
  )

  const radius = diameter / 2
  const isCentreFree = bottom < height / 2 - radius && height / 2 + radius < paddleTop
  return {
    columns,
    rows,
    wall: { width: columns, height: rows },
    left: gap + ((across - columns) * (brickWidth + gap)) / 2,
    top,
    bottom,
    brickWidth,
    brickHeight,
    pitchX: brickWidth + gap,
    pitchY: brickHeight + gap,
    radius,
    paddleWidth,
    paddleHeight,
    paddleTop,
    serveY: isCentreFree ? height / 2 : (bottom + paddleTop) / 2,
    scale: 1,
    capsuleWidth: brickWidth,
    capsuleHeight: brickHeight,
  }
}

/** The same wall in smaller bricks, with a middle column still. The ball shrinks by less, and the paddle not at all. */
export function subdivide(layout: Layout, scale: number): Layout {
  if (scale === 1) return layout
  const columns = 2 * Math.round((layout.columns * scale - 1) / 2) + 1
  const rows = Math.round(layout.rows * scale)
  const gap = (layout.pitchX - layout.brickWidth) / scale
  const pitchX = ((layout.columns - 1) * layout.pitchX + layout.brickWidth + gap) / columns
  const pitchY = (layout.bottom - layout.top + gap) / rows
  return {
    ...layout,
    columns,
    rows,
    wall: { width: columns, height: rows },
    brickWidth: pitchX - gap,
    brickHeight: pitchY - gap,
    pitchX,
    pitchY,
    radius: layout.radius / Math.sqrt(Math.sqrt(scale)),
    scale,
  }
}

function demand(holds: boolean, reason: string): void {
  if (!holds) throw new InputError(reason)
}

// The bricks that a span of pixels touches. The last comes before the first when there are none.

export function firstColumn({ left, brickWidth, pitchX }: Layout, x: number): number {
  return Math.max(0, Math.ceil((x - left - brickWidth) / pitchX)) | 0
}

export function lastColumn({ left, pitchX, columns }: Layout, x: number): number {
  return Math.min(columns - 1, Math.floor((x - left) / pitchX)) | 0
}

export function firstRow({ top, brickHeight, pitchY }: Layout, y: number): number {
  return Math.max(0, Math.ceil((y - top - brickHeight) / pitchY)) | 0
}

export function lastRow({ top, pitchY, rows }: Layout, y: number): number {
  return Math.min(rows - 1, Math.floor((y - top) / pitchY)) | 0
}

export function centreX({ left, pitchX, brickWidth }: Layout, column: number): number {
  return left + column * pitchX + brickWidth / 2
}

export function centreY({ top, pitchY, brickHeight }: Layout, row: number): number {
  return top + row * pitchY + brickHeight / 2
}

export function centreOf(layout: Layout, cell: number): { x: number; y: number } {
  return { x: centreX(layout, grid.xOf(layout.wall, cell)), y: centreY(layout, grid.yOf(layout.wall, cell)) }
}

/** The cells within `reach` of one, itself included. */
export function cellsAround({ wall, columns, rows }: Layout, cell: number, reach: number): number[] {
  const [column, row] = [grid.xOf(wall, cell), grid.yOf(wall, cell)]
  const cells: number[] = []
  for (let y = Math.max(0, row - reach); y <= Math.min(rows - 1, row + reach); y++) {
    for (let x = Math.max(0, column - reach); x <= Math.min(columns - 1, column + reach); x++) {
      cells.push(y * columns + x)
    }
  }
  return cells
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max)
}
