import { type GridSize, pow, Random, type Settings } from 'myriad-arcade/engine'
import { KINDS, RAINBOW, TILE } from '../kinds.ts'
import { clamp } from '../layout.ts'
import { DECKS, type Stencil } from './stencils.ts'

const HALF = 7
export const RUN_WALL = { columns: 2 * HALF - 1, rows: 10 }
export const WALLS_IN_RUN = DECKS.reduce((count, { walls }) => count + walls, 0)

const GIFTS = [TILE.multiBall, TILE.widePaddle, TILE.stickyPaddle, TILE.slowBall]
const GIFTS_IN_WALL = 2
const LAYERS_SHED = 0.6
const WALLS_PER_EXTRA_HIT = 4
const WALLS_PER_HARDENED_ROW = 4
const WALLS_PER_EXTRA_LIFE = 3

/** The stencil of a run's wall, counted from 1. */
export function stencilOf(dice: number, wall: number): Stencil {
  const random = new Random(`${dice}/stencils`)
  const dealt = DECKS.flatMap(({ walls, stencils }) => {
    const deck = [...stencils]
    random.shuffle(deck)
    return deck.slice(0, walls)
  })
  return dealt[wall - 1]
}

/** The kind of brick in each cell. It has dice of its own, so one seed gives two players the same walls. */
export function drawWall(dice: number, wall: number, extraExplosives: number): Uint8Array {
  const { columns, rows } = RUN_WALL
  const random = new Random(`${dice}/${wall}`)
  const stencil = stencilOf(dice, wall).rows.split(' ')
  const tough = Math.min(TILE.twoHits + Math.floor((wall - 1) / WALLS_PER_EXTRA_HIT), TILE.fourHits)
  const [firstColour, slant] = [random.below(RAINBOW.length), random.below(3) - 1]
  const hardenedRows = [...stencil.keys()]
  random.shuffle(hardenedRows)
  hardenedRows.length = Math.floor(wall / WALLS_PER_HARDENED_ROW)
  const plainCells: number[] = []
  const cells = new Uint8Array(columns * rows).map((_, cell) => {
    const row = Math.floor(cell / columns)
    const fromMiddle = Math.abs(cell - row * columns - (HALF - 1))
    const symbol = stencil[row]?.[HALF - 1 - fromMiddle] ?? '.'
    if (symbol === 't') return tough
    if (symbol !== 'o') return KINDS.findIndex((kind) => kind.symbol === symbol)
    plainCells.push(cell)
    if (hardenedRows.includes(row)) return TILE.twoHits
    return RAINBOW[(firstColour + row + HALF + slant * fromMiddle) % RAINBOW.length]
  })
  const scattered = [
    ...Array.from({ length: GIFTS_IN_WALL }, () => random.pick(GIFTS)),
    ...(wall % WALLS_PER_EXTRA_LIFE === 0 ? [TILE.extraLife] : []),
    ...Array<number>(extraExplosives).fill(TILE.explosive),
  ]
  random.shuffle(plainCells)
  for (const [index, cell] of plainCells.slice(0, scattered.length).entries()) cells[cell] = scattered[index]
  return cells
}

/** How many times finer than the first a wall is. Each grows by the same factor. */
export function scaleOf(lastScale: number, wall: number): number {
  return pow(lastScale, clamp((wall - 1) / (WALLS_IN_RUN - 1), 0, 1))
}

/** A drawn wall in more and smaller bricks. A gift stays one brick, and a shield, which could seal in hundreds, turns tough. */
export function enlargeWall(kinds: Uint8Array, { width, height }: GridSize): Uint8Array {
  const { columns, rows } = RUN_WALL
  const given = new Set<number>()
  return new Uint8Array(width * height).map((_, cell) => {
    const column = Math.floor((((cell % width) + 0.5) * columns) / width)
    const source = Math.floor(((Math.floor(cell / width) + 0.5) * rows) / height) * columns + column
    const kind = kinds[source]
    if (kind === TILE.shield) return TILE.fourHits
    if (given.has(source)) return TILE.yellow
    if (KINDS[kind].drops) given.add(source)
    return kind
  })
}

/** The hits that a plain brick takes. The top row's grow from 2 to `lastHits` over a run, and lower rows have fewer. */
export function layersOf(lastHits: number, wall: number, { width, height }: GridSize, cell: number): number {
  const most = 2 + ((lastHits - 2) * (wall - 1)) / (WALLS_IN_RUN - 1)
  const depth = Math.floor(cell / width) / height
  return clamp(Math.round(most * (1 - LAYERS_SHED * Math.sqrt(depth))), 1, lastHits)
}

/** All hold the same walls. The wide one suits a laptop, the tall one an upright phone, and the medium one both. */
// biome-ignore format: a table, one shape to a row
const SHAPES: Record<string, Settings> = {
  wide: { width: 840, brickAspectRatio: 3.05, brickToBallRatio: 4.4, brickToPaddleRatio: 0.48, paddleThickness: 0.38, edgeSlope: 1.8, initialYVelocity: 3.3, maxSpeed: 4 },
  medium: { width: 500, brickAspectRatio: 1.65, brickToBallRatio: 3, brickToPaddleRatio: 0.38, paddleThickness: 0.25, edgeSlope: 1.4, initialYVelocity: 3, maxSpeed: 3.6 },
  tall: { width: 420, brickAspectRatio: 1.58, brickToBallRatio: 2.6, brickToPaddleRatio: 0.4, paddleThickness: 0.28, edgeSlope: 1.4, initialYVelocity: 2.8, maxSpeed: 3.4 },
}

/** The sizes that `run.shape` stands for. The player's own settings win over them. */
export function fieldSettings(settings: Settings): Settings {
  return settings['run.enabled'] ? SHAPES[String(settings['run.shape'] ?? 'wide')] : {}
}
