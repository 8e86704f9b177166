import { Or } from 'bitecs'
import { despawn, emitUrgent, query } from 'myriad-arcade/engine'
import { setUpServe } from '../balls.ts'
import type { BreakoutWorld } from '../components.ts'
import { layBricks } from '../grid.ts'
import { EMPTY, TIMED_POWER_UPS } from '../kinds.ts'
import { paddleX } from '../paddle.ts'
import { countBalls, hasMarkedBall, markedBall } from '../queries.ts'
import { finishWall } from '../run/progress.ts'
import { bricksToGo, isOvertime } from '../run/scoring.ts'
import { isBetweenWalls, wallEntity } from '../run/state.ts'
import { setTimeLeft } from './power-ups.ts'

/** Clearing the wall wins, even with the last ball on its way out. A life ends with its last ball, or its marked one. */
export function referee(world: BreakoutWorld): void {
  if (world.config.endless || isBetweenWalls(world)) return
  const wall = wallEntity(world)
  if (bricksToGo(world) === 0) {
    clearWall(world)
  } else if (wall !== undefined && world.config.run.overtime === 'life' && isOvertime(world, wall)) {
    // A dropped ball takes the crowd with it, and so often leads here. One mistake should not cost two lives.
    if (world.components.wall.livesLost[wall] === 0) loseLife(world)
    if (world.status === 'playing') clearWall(world)
  } else if (hasMarkedBall(world) ? markedBall(world) === undefined : countBalls(world) === 0) {
    loseLife(world)
    if (world.status === 'playing') setUpServe(world)
  }
}

function clearWall(world: BreakoutWorld): void {
  const { config } = world
  const wall = wallEntity(world)
  if (world.grid.standing > 0) layBricks(world, () => EMPTY)
  emitUrgent(world, 'cleared', config.width / 2, config.height / 2, world.stage)
  if (wall === undefined || !finishWall(world, wall)) {
    world.status = 'won'
    return
  }
  world.values.serving = false
  endRally(world)
}

function loseLife(world: BreakoutWorld): void {
  const { values } = world
  const wall = wallEntity(world)
  endRally(world)
  values.lives--
  if (wall !== undefined) world.components.wall.livesLost[wall]++
  emitUrgent(world, 'lifeLost', paddleX(world), world.layout.paddleTop, values.lives)
  if (values.lives === 0) world.status = 'lost'
}

function endRally(world: BreakoutWorld): void {
  const { ball, powerUp, bolt, trigger } = world.components
  for (const id of query(world, [Or(ball, powerUp, bolt)])) despawn(world, id)
  for (const id of query(world, [trigger])) trigger.charge[id] = 0
  for (const name of TIMED_POWER_UPS) setTimeLeft(world, name, 0)
  world.values.combo = 0
}
