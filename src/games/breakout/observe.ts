import { hasComponent } from 'bitecs'
import {
  type EntityReport,
  formatCount,
  grid,
  pluralize,
  query,
  type Stats,
  writeGridLevel,
} from 'myriad-arcade/engine'
import { flightPerTick } from './balls.ts'
import type { BreakoutWorld } from './components.ts'
import { isWellFormed } from './grid.ts'
import { EMPTY, isBreakable, KINDS, POWER_UPS } from './kinds.ts'
import { centreOf } from './layout.ts'
import { LEGEND } from './level.ts'
import { paddleWidth, paddleX } from './paddle.ts'
import { ballsOf, countBalls, powerUpsOf } from './queries.ts'
import { PERKS } from './run/perks.ts'
import { multiplierOf } from './run/scoring.ts'
import { perksHeld, perksOffered, wallEntity } from './run/state.ts'

const LARGEST_DRAWN_SIDE = 100

export function stats(world: BreakoutWorld): Stats {
  const { lives, score, serving } = world.values
  const common = {
    lives,
    score,
    level: levelOf(world),
    bricks: world.grid.standing,
    balls: countBalls(world),
    serving,
  }
  const wall = wallEntity(world)
  if (wall === undefined) return common
  const names = (kinds: number[]): string => kinds.map((kind) => PERKS[kind].name + (PERKS[kind].rank ?? '')).join(' ')
  return {
    ...common,
    multiplier: multiplierOf(world, wall),
    perks: names(perksHeld(world)),
    offers: names(perksOffered(world)),
  }
}

function levelOf(world: BreakoutWorld): number {
  const id = wallEntity(world)
  return id === undefined ? world.stage : world.components.wall.number[id]
}

export function text(world: BreakoutWorld): string {
  const { columns, rows } = world.layout
  if (Math.max(columns, rows) > LARGEST_DRAWN_SIDE) return `A ${columns}×${rows} wall.\n${describeState(world)}`
  const { tiles, ids } = world.grid
  const cells = tiles.map((tile, cell) => (tile === EMPTY ? EMPTY : world.components.brick.kind[ids[cell]]))
  return writeGridLevel({ width: columns, height: rows, cells }, LEGEND) + describeState(world)
}

function describeState(world: BreakoutWorld): string {
  const { status, values, grid } = world
  const stage = levelOf(world)
  const points = pluralize(values.score, 'point')
  if (status === 'won') return `You cleared the wall, with ${points}.`
  if (status === 'lost') return `You lost your last life on level ${formatCount(stage)}, with ${points}.`
  const offers = perksOffered(world).map((kind, place) => {
    const { label, gift, price } = PERKS[kind]
    return `\n  pick ${place + 1}: ${label}. ${gift}${price ? ` Price: ${price}` : ''}`
  })
  if (offers.length > 0) return `Wall ${stage} is cleared, and you have ${points}. Choose a perk:${offers.join('')}`
  const counts = [
    pluralize(grid.standing, 'brick'),
    pluralize(countBalls(world), 'ball'),
    pluralize(values.lives, 'life', 'lives'),
  ]
  return `Level ${stage}: ${counts.join(', ')}, ${points}.${values.serving ? ' Serve with "launch".' : ''}`
}

export function entities(world: BreakoutWorld): EntityReport[] {
  const { layout } = world
  const { position, velocity, ball, brick, powerUp, bolt, energized, marked } = world.components
  const width = paddleWidth(world)
  const paddle = {
    kind: 'paddle',
    x: paddleX(world) - width / 2,
    y: layout.paddleTop,
    width,
    height: layout.paddleHeight,
  }
  const brickSize = { width: layout.brickWidth, height: layout.brickHeight }
  const describeBall = (id: number): EntityReport => {
    const held = ball.heldFor[id] > 0
    const [vx, vy] = held ? [0, 0] : [velocity.x[id], velocity.y[id]].map((part) => part * flightPerTick(world))
    const energy = hasComponent(world, id, energized) && { energy: energized.ticksLeft[id] }
    const mark = hasComponent(world, id, marked) && { marked: true }
    return {
      kind: 'ball',
      x: position.x[id],
      y: position.y[id],
      vx,
      vy,
      diameter: 2 * layout.radius,
      ...energy,
      ...mark,
    }
  }
  const describeBrick = (id: number): EntityReport => ({
    kind: 'brick',
    x: layout.left + grid.xOf(layout.wall, brick.cell[id]) * layout.pitchX,
    y: layout.top + grid.yOf(layout.wall, brick.cell[id]) * layout.pitchY,
    ...brickSize,
    color: KINDS[brick.kind[id]].color,
    type: KINDS[brick.kind[id]].name,
    ...(isBreakable(brick.kind[id]) && { hits: brick.hitsLeft[id] }),
  })
  const describePowerUp = (id: number): EntityReport => ({
    kind: 'powerUp',
    x: position.x[id],
    y: position.y[id],
    type: POWER_UPS[powerUp.kind[id]],
  })
  const standing = query(world, [brick]).filter((id) => brick.hitsLeft[id] > 0 && isWellFormed(world, id))
  return [
    ...(world.paddle === 0 ? [] : [paddle]),
    ...Array.from(ballsOf(world), describeBall),
    ...standing.map(describeBrick),
    ...powerUpsOf(world).map(describePowerUp),
    ...query(world, [position, bolt]).map((id) => ({ kind: 'bolt', x: position.x[id], y: position.y[id] })),
  ]
}

/** A brick has a cell instead of a position. */
export function locate(world: BreakoutWorld, id: number): { x: number; y: number } | undefined {
  const { brick, position, broken } = world.components
  if (hasComponent(world, id, position)) return { x: position.x[id], y: position.y[id] }
  const isStanding = hasComponent(world, id, brick) && !hasComponent(world, id, broken)
  return isStanding ? centreOf(world.layout, brick.cell[id]) : undefined
}
