import type { EntityReport, Stats } from '../../engine/simulation/game.ts'
import { countOf, formatCount } from '../../engine/text/wording.ts'
import { drawGrid } from '../../engine/text/write-grid.ts'
import type { BreakoutWorld } from './components.ts'
import { EMPTY, isBreakable, KINDS, POWER_UPS } from './kinds.ts'
import { LEGEND } from './level.ts'
import { paddleWidth, paddleX } from './paddle.ts'

const LARGEST_DRAWN_SIDE = 100

export function stats({ values: { lives, score, serving }, stage, grid, pools }: BreakoutWorld): Stats {
  return { lives, score, level: stage, bricks: grid.standing, balls: pools.balls.count, serving }
}

export function text(world: BreakoutWorld): string {
  const { columns, rows } = world.layout
  if (Math.max(columns, rows) > LARGEST_DRAWN_SIDE) return `A ${columns}×${rows} wall.\n${describeState(world)}`
  const { tiles, ids } = world.grid
  const cells = tiles.map((tile, cell) => (tile === EMPTY ? EMPTY : world.components.brick.kind[ids[cell]]))
  return drawGrid({ width: columns, height: rows, cells }, LEGEND) + describeState(world)
}

function describeState({ status, values, stage, grid, pools }: BreakoutWorld): string {
  const points = countOf(values.score, 'point')
  if (status === 'won') return `You cleared the wall, with ${points}.`
  if (status === 'lost') return `You lost your last life on level ${formatCount(stage)}, with ${points}.`
  const counts = [
    countOf(grid.standing, 'brick'),
    countOf(pools.balls.count, 'ball'),
    countOf(values.lives, 'life', 'lives'),
  ]
  return `Level ${stage}: ${counts.join(', ')}, ${points}.${values.serving ? ' Serve with "launch".' : ''}`
}

export function entities(world: BreakoutWorld): EntityReport[] {
  const { layout, pools } = world
  const { position, velocity, ball, brick, powerUp } = world.components
  const width = paddleWidth(world)
  const brickSize = { width: layout.brickWidth, height: layout.brickHeight }
  const describeBall = (id: number): EntityReport => {
    const held = ball.heldFor[id] > 0
    const [vx, vy] = held ? [0, 0] : [velocity.x[id], velocity.y[id]].map((part) => part * world.config.ballSpeed)
    return { kind: 'ball', x: position.x[id], y: position.y[id], vx, vy, diameter: 2 * layout.radius }
  }
  const describeBrick = (id: number): EntityReport => ({
    kind: 'brick',
    x: layout.left + (brick.cell[id] % layout.columns) * layout.pitchX,
    y: layout.top + Math.floor(brick.cell[id] / layout.columns) * layout.pitchY,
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
  const standing = pools.bricks.list().filter((id) => brick.hitsLeft[id] > 0)
  return [
    { kind: 'paddle', x: paddleX(world) - width / 2, y: layout.paddleTop, width, height: layout.paddleHeight },
    ...pools.balls.list().map(describeBall),
    ...standing.map(describeBrick),
    ...pools.powerUps.list().map(describePowerUp),
  ]
}
