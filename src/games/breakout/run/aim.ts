import type { BreakoutWorld } from '../components.ts'
import { EMPTY, isBreakable, KINDS, TILE } from '../kinds.ts'
import { cellsAround } from '../layout.ts'

const SHOTS_TRIED = 13
/** A shot is followed in steps of the ball's radius, and its errors grow with each bounce. */
const MAX_STEPS = 500
const WORTH_OF_A_CRACK = 0.5
const WORTH_OF_A_GIFT = 2

/** The place on the paddle, within `widest` of its middle, that sends a ball at `x` through the most bricks. */
export function bestShot(world: BreakoutWorld, x: number, widest: number): number | undefined {
  let best: number | undefined
  let most = 0
  for (let shot = 0; shot < SHOTS_TRIED; shot++) {
    const offset = widest * ((2 * shot) / (SHOTS_TRIED - 1) - 1)
    const worth = worthOfShot(world, x, offset * world.config.edgeSlope)
    if (worth <= most) continue
    most = worth
    best = offset
  }
  return best
}

/** Follows a shot roughly, on a copy of the wall, until it is on its way back. */
function worthOfShot(world: BreakoutWorld, startX: number, slope: number): number {
  const { layout, config } = world
  const { radius, left, top, pitchX, pitchY, columns, rows, bottom } = layout
  const tiles = world.grid.tiles.slice()
  let dy = -radius / Math.sqrt(1 + slope * slope)
  let dx = -slope * dy
  let [x, y, worth] = [startX, layout.paddleTop - radius, 0]
  const isBlockedAt = (atX: number, atY: number): boolean => {
    const [column, row] = [Math.floor((atX - left) / pitchX), Math.floor((atY - top) / pitchY)]
    const cell = row * columns + column
    if (column < 0 || column >= columns || row < 0 || row >= rows || tiles[cell] === EMPTY) return false
    worth += worthOfHit(world, tiles, cell)
    return true
  }
  for (let step = 0; step < MAX_STEPS && (dy < 0 || y < bottom + radius); step++) {
    const [noseX, noseY] = [x + dx + Math.sign(dx) * radius, y + dy + Math.sign(dy) * radius]
    if (noseX < 0 || noseX > config.width || isBlockedAt(noseX, y)) dx = -dx
    else x += dx
    if (noseY < 0 || isBlockedAt(x, noseY)) dy = -dy
    else y += dy
  }
  return worth
}

function worthOfHit({ layout, config, traits }: BreakoutWorld, tiles: Uint8Array, cell: number): number {
  const tile = tiles[cell]
  if (!isBreakable(tile)) return 0
  if (KINDS[tile]?.hits > 1 + traits.damage) {
    tiles[cell] = tile === TILE.twoHits ? TILE.cracked : tile - 1
    return WORTH_OF_A_CRACK
  }
  const reach = tile === TILE.explosive ? config.blastRadius + traits.blastRadius : 0
  const broken = cellsAround(layout, cell, reach).filter((near) => isBreakable(tiles[near]))
  for (const near of broken) tiles[near] = EMPTY
  return broken.length + (KINDS[tile]?.drops ? WORTH_OF_A_GIFT : 0)
}
