import { addComponent, Not, Or } from 'bitecs'
import { checkEntityCount, type GridLevel, grid, InputError, type Origin, query, spawn } from 'myriad-arcade/engine'
import { scatterBalls, setUpServe } from './balls.ts'
import type { BreakoutResources, BreakoutWorld } from './components.ts'
import type { BreakoutConfig } from './config.ts'
import { indexBricks, layBricks } from './grid.ts'
import { isBreakable } from './kinds.ts'
import { layOut } from './layout.ts'
import { countBricks, isRun, kindAt, wallOf } from './level.ts'
import { movePaddle, paddleX } from './paddle.ts'
import { NO_TRAITS } from './run/perks.ts'
import { fitLayout, startRun, traitsOf } from './run/progress.ts'
import { fitPaddle } from './steer.ts'

export function size(config: BreakoutConfig, level: GridLevel | undefined): { entities: number; cells: number } {
  const wall = wallOf(config, level)
  return { entities: 1 + config.balls + countBricks(wall), cells: wall.columns * wall.rows }
}

export function requireFit(level: GridLevel, config: BreakoutConfig): void {
  checkEntityCount(size(config, level).entities)
  const wall = wallOf(config, level)
  layOut(config, wall)
  // A repeated pattern may be cut short of its first breakable brick.
  const { pattern } = wall
  if (
    !pattern.cells.some(
      (kind, cell) =>
        isBreakable(kind) &&
        grid.isInside({ width: wall.columns, height: wall.rows }, grid.xOf(pattern, cell), grid.yOf(pattern, cell)),
    )
  )
    throw new InputError('The wall has nothing to break. Raise rows or columns.')
}

export function resources({ config, level }: Origin<BreakoutConfig, GridLevel>): BreakoutResources {
  const layout = layOut(config, wallOf(config, level))
  const cells = layout.columns * layout.rows
  return {
    values: {
      lives: config.lives,
      score: 0,
      serving: false,
      combo: 0,
      returns: 0,
      ticksWithoutHit: 0,
      ballsJustLost: 0,
      widePaddle: 0,
      stickyPaddle: 0,
      slowBall: 0,
    },
    title: level?.title ?? '',
    isRun: isRun(config, level),
    traits: NO_TRAITS,
    layout,
    paddle: 0,
    grid: { tiles: new Uint8Array(cells), ids: new Int32Array(cells), standing: 0, total: 0 },
    leg: { ticks: 0, endsAt: 'nothing' },
    regrowing: { ids: new Int32Array(config.endless ? cells : 0), head: 0, count: 0 },
  }
}

export function setup(world: BreakoutWorld, { config, level }: Origin<BreakoutConfig, GridLevel>): void {
  const { paddleTop, paddleWidth, paddleHeight } = world.layout
  world.paddle = spawn(world, {
    position: { y: paddleTop + paddleHeight / 2 },
    previous: {},
    paddle: { width: paddleWidth },
  })
  startPaddleAt(world, config.width / 2)
  if (world.isRun) {
    startRun(world)
    return
  }
  if (config.endless) scatterBalls(world)
  else setUpServe(world)
  const wall = wallOf(config, level)
  layBricks(world, (cell) => kindAt(wall, cell))
}

function startPaddleAt(world: BreakoutWorld, x: number): void {
  const { previous, paddle } = world.components
  movePaddle(world, x)
  previous.x[world.paddle] = paddle.settledX[world.paddle] = paddleX(world)
}

export function reindex(world: BreakoutWorld): void {
  const { position, previous, paddle, ball, powerUp, bolt } = world.components
  // Whoever adds something that moves need not know that its last place is kept.
  for (const id of query(world, [position, Or(paddle, ball, powerUp, bolt), Not(previous)])) {
    addComponent(world, id, previous)
    previous.x[id] = position.x[id]
    previous.y[id] = position.y[id]
  }
  world.paddle = query(world, [position, paddle])[0] ?? 0
  fitLayout(world)
  indexBricks(world)
  world.traits = traitsOf(world)
  fitPaddle(world)
}

export function carry(from: BreakoutWorld, to: BreakoutWorld): void {
  to.values.lives = from.values.lives
  to.values.score = from.values.score
  startPaddleAt(to, paddleX(from))
}
