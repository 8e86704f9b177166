import { Or } from 'bitecs'
import { despawn, emitUrgent, query } from 'myriad-arcade/engine'
import { setUpServe } from '../balls.ts'
import type { BreakoutWorld } from '../components.ts'
import { TIMED_POWER_UPS } from '../kinds.ts'
import { paddleX } from '../paddle.ts'
import { ballsOf } from '../queries.ts'
import { finishWall } from '../run/progress.ts'
import { isBetweenWalls, wallEntity } from '../run/state.ts'
import { setTimeLeft } from './power-ups.ts'

/** Clearing the wall wins, even with the last ball on its way out. A life ends with its last ball. */
export function referee(world: BreakoutWorld): void {
  if (world.config.endless || isBetweenWalls(world)) return
  if (world.grid.standing === 0) clearWall(world)
  else if (ballsOf(world).length === 0) loseLife(world)
}

function clearWall(world: BreakoutWorld): void {
  const { config } = world
  const wall = wallEntity(world)
  emitUrgent(world, 'cleared', config.width / 2, config.height / 2, world.stage)
  if (wall === undefined || !finishWall(world, wall)) {
    world.status = 'won'
    return
  }
  for (const id of ballsOf(world)) despawn(world, id)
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
  else setUpServe(world)
}

function endRally(world: BreakoutWorld): void {
  const { powerUp, bolt } = world.components
  for (const id of query(world, [Or(powerUp, bolt)])) despawn(world, id)
  for (const name of TIMED_POWER_UPS) setTimeLeft(world, name, 0)
  world.values.combo = 0
}
