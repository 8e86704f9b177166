import { Random, type Settings } from 'myriad-arcade/engine'
import { KINDS, TILE } from '../kinds.ts'
import { DECKS, type Stencil } from './stencils.ts'

const HALF = 7
export const RUN_WALL = { columns: 2 * HALF - 1, rows: 10 }
export const WALLS_IN_RUN = DECKS.reduce((count, { walls }) => count + walls, 0)

const RAINBOW = [TILE.red, TILE.orange, TILE.yellow, TILE.green, TILE.cyan, TILE.blue, TILE.purple]
const GIFTS = [TILE.multiBall, TILE.widePaddle, TILE.stickyPaddle, TILE.slowBall]
const GIFTS_IN_WALL = 2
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

/** Both hold the same walls. The wide one suits a laptop, and the tall one an upright phone. */
// biome-ignore format: a table, one shape to a row
const SHAPES: Record<string, Settings> = {
  wide: { width: 840, brickAspectRatio: 3.05, brickToBallRatio: 4.4, brickToPaddleRatio: 0.48, paddleThickness: 0.38, edgeSlope: 1.8, initialYVelocity: 3.3, maxSpeed: 4 },
  tall: { width: 420, brickAspectRatio: 1.58, brickToBallRatio: 2.6, brickToPaddleRatio: 0.4, paddleThickness: 0.28, edgeSlope: 1.4, initialYVelocity: 2.8, maxSpeed: 3.4 },
}

/** The sizes that `run.shape` stands for. The player's own settings win over them. */
export function fieldSettings(settings: Settings): Settings {
  return settings['run.enabled'] ? SHAPES[String(settings['run.shape'] ?? 'wide')] : {}
}
