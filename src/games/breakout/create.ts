import { createWorld, type Origin } from '../../engine/ecs/world.ts'
import { InputError } from '../../engine/errors.ts'
import { checkEntityCount } from '../../engine/limits.ts'
import type { GridLevel } from '../../engine/text/grid-level.ts'
import { scatterBalls, setUpServe } from './balls.ts'
import { type BreakoutWorld, COMPONENTS, MAX_EXTRA_BALLS, MAX_POWER_UPS, POOLS } from './components.ts'
import type { BreakoutConfig } from './config.ts'
import { EMPTY, isBreakable, KINDS, tileOf } from './kinds.ts'
import { layOut } from './layout.ts'
import { countBricks, kindAt, wallOf } from './level.ts'
import { movePaddle, paddleOf, paddleX } from './paddle.ts'

export function size(config: BreakoutConfig, level: GridLevel | undefined): { entities: number; cells: number } {
  const wall = wallOf(config, level)
  return { entities: 1 + config.balls + countBricks(wall), cells: wall.columns * wall.rows }
}

export function requireFit(level: GridLevel, config: BreakoutConfig): void {
  checkEntityCount(size(config, level).entities)
  const wall = wallOf(config, level)
  layOut(config, wall)
  // A repeated pattern may be cut short of its first breakable brick.
  const { width, cells } = wall.pattern
  if (!cells.some((kind, cell) => isBreakable(kind) && cell % width < wall.columns && cell < width * wall.rows))
    throw new InputError('The wall has nothing to break. Raise rows or columns.')
}

export function create(origin: Origin<BreakoutConfig, GridLevel>): BreakoutWorld {
  const { config, level } = origin
  const wall = wallOf(config, level)
  const layout = layOut(config, wall)
  const { entities, cells } = size(config, level)
  const world: BreakoutWorld = createWorld(
    origin,
    { capacity: entities + MAX_EXTRA_BALLS + MAX_POWER_UPS, components: COMPONENTS, pools: POOLS },
    {
      layers: {},
      values: {
        lives: config.lives,
        score: 0,
        serving: false,
        combo: 0,
        returns: 0,
        ticksWithoutHit: 0,
        widePaddle: 0,
        stickyPaddle: 0,
        slowBall: 0,
      },
      title: level?.title ?? '',
      layout,
      grid: { tiles: new Uint8Array(cells), ids: new Int32Array(cells), standing: 0, total: 0 },
      leg: { ticks: 0, endsAt: 'nothing' as const },
      regrowing: { ids: new Int32Array(config.endless ? cells : 0), head: 0, count: 0 },
    },
  )
  addPaddle(world)
  if (config.endless) scatterBalls(world)
  else setUpServe(world)
  for (let cell = 0; cell < cells; cell++) addBrick(world, cell, kindAt(wall, cell))
  reindex(world)
  return world
}

function addPaddle(world: BreakoutWorld): void {
  const { position, paddle } = world.components
  const { paddleTop, paddleWidth, paddleHeight } = world.layout
  const id = world.pools.paddles.spawn()
  position.y[id] = paddleTop + paddleHeight / 2
  paddle.width[id] = paddleWidth
  startPaddleAt(world, world.config.width / 2)
}

function startPaddleAt(world: BreakoutWorld, x: number): void {
  const { previous, paddle } = world.components
  movePaddle(world, x)
  previous.x[paddleOf(world)] = paddle.settledX[paddleOf(world)] = paddleX(world)
}

function addBrick({ pools, components: { brick } }: BreakoutWorld, cell: number, kind: number): void {
  if (kind === EMPTY) return
  const id = pools.bricks.spawn()
  brick.cell[id] = cell
  brick.kind[id] = kind
  brick.hitsLeft[id] = KINDS[kind].hits
}

export function reindex({ config, components: { brick }, pools, grid, regrowing }: BreakoutWorld): void {
  grid.tiles.fill(EMPTY)
  grid.standing = grid.total = regrowing.head = regrowing.count = 0
  for (let index = 0; index < pools.bricks.count; index++) {
    const id = pools.bricks.ids[index]
    grid.ids[brick.cell[id]] = id
    grid.tiles[brick.cell[id]] = tileOf(brick.kind[id], brick.hitsLeft[id])
    if (!isBreakable(brick.kind[id])) continue
    grid.total++
    if (brick.hitsLeft[id] > 0) grid.standing++
    else if (config.endless) regrowing.ids[regrowing.count++] = id
  }
  // Bricks that are due together grow independently, so their order among themselves changes nothing.
  regrowing.ids.subarray(0, regrowing.count).sort((one, other) => brick.regrowsAt[one] - brick.regrowsAt[other])
}

export function carry(from: BreakoutWorld, to: BreakoutWorld): void {
  to.values.lives = from.values.lives
  to.values.score = from.values.score
  startPaddleAt(to, paddleX(from))
}
