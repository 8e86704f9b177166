import { addComponent } from 'bitecs'
import { countEntities, emit, grid, MAX_EVENTS_PER_TICK, spawn } from 'myriad-arcade/engine'
import { type BreakoutWorld, MAX_POWER_UPS } from './components.ts'
import { EMPTY, isBreakable, KINDS, POWER_UPS, type PowerUp, TILE, tileOf } from './kinds.ts'
import { cellsAround, centreOf } from './layout.ts'
import { chargeAtBrick } from './run/charge.ts'
import { scoreBrick } from './run/scoring.ts'
import { wallEntity } from './run/state.ts'

const COMMON_DROPS = ['multiBall', 'widePaddle', 'stickyPaddle', 'slowBall'] as const

/** A blow to the brick in a cell. False if it did no damage. */
export function hitBrick(world: BreakoutWorld, cell: number, damage = 1): boolean {
  const { brick } = world.components
  const { tiles, ids } = world.grid
  if (!isBreakable(tiles[cell])) {
    emitAtBrick(world, 'clank', cell)
    return false
  }
  const id = ids[cell]
  world.values.ticksWithoutHit = 0
  if (brick.hitsLeft[id] <= damage) {
    breakBrick(world, cell)
  } else {
    brick.hitsLeft[id] -= damage
    tiles[cell] = tileOf(brick.kind[id], brick.hitsLeft[id])
    emitAtBrick(world, 'hit', cell)
  }
  return true
}

/** Breaks a brick however tough it is, and all that its explosion sets off. */
export function breakBrick(world: BreakoutWorld, cell: number): void {
  if (removeBrick(world, cell) !== TILE.explosive) return
  // A list rather than recursion, because a whole wall may be explosive.
  const blasts = [cell]
  for (const blast of blasts) {
    emitAtBrick(world, 'explosion', blast)
    if (world.isRun) chargeAtBrick(world, 'blast', blast)
    for (const near of cellsAround(world.layout, blast, world.config.blastRadius + world.traits.blastRadius)) {
      if (isBreakable(world.grid.tiles[near]) && removeBrick(world, near) === TILE.explosive) blasts.push(near)
    }
  }
}

/** Gives the kind of the brick removed. */
function removeBrick(world: BreakoutWorld, cell: number): number {
  const { config, values, layout } = world
  const { brick } = world.components
  const id = world.grid.ids[cell]
  brick.hitsLeft[id] = 0
  addComponent(world, id, world.components.broken)
  world.grid.tiles[cell] = EMPTY
  if (brick.kind[id] !== TILE.shield) world.grid.standing--
  const points = config.brickPoints + config.rowPoints * (layout.rows - 1 - grid.yOf(layout.wall, cell))
  const wall = wallEntity(world)
  if (wall === undefined) values.score += points
  else scoreBrick(world, wall, points)
  values.combo++
  emitAtBrick(world, 'break', cell)
  // Power-ups would unsettle the steady load that an endless game is for.
  if (!config.endless) drop(world, cell, KINDS[brick.kind[id]].drops ?? luckyDrop(world))
  else if (brick.kind[id] !== TILE.shield) queueRegrowth(world, id)
  return brick.kind[id]
}

export function queueRegrowth({ regrowing, components, tick, config }: BreakoutWorld, id: number): void {
  components.brick.regrowsAt[id] = tick + config.regrowTicks
  regrowing.ids[(regrowing.head + regrowing.count++) % regrowing.ids.length] = id
}

function luckyDrop({ random, traits, layout: { scale }, config: { powerUps } }: BreakoutWorld): PowerUp | undefined {
  if (!random.chance((powerUps.chance + traits.dropChance) / (scale * scale))) return undefined
  return random.chance(powerUps.lifeShare) ? 'extraLife' : random.pick(COMMON_DROPS)
}

function drop(world: BreakoutWorld, cell: number, name: PowerUp | undefined): void {
  if (name === undefined || countEntities(world, [world.components.powerUp]) >= MAX_POWER_UPS) return
  const { x, y } = centreOf(world.layout, cell)
  spawn(world, { position: { x, y }, previous: { x, y }, powerUp: { kind: POWER_UPS.indexOf(name) } })
  emit(world, 'drop', x, y, name)
}

/** Reports an event at a brick's centre, with its colour and the combo so far. */
export function emitAtBrick(world: BreakoutWorld, type: string, cell: number): void {
  if (world.events.length >= MAX_EVENTS_PER_TICK) return
  const { x, y } = centreOf(world.layout, cell)
  emit(world, type, x, y, KINDS[world.components.brick.kind[world.grid.ids[cell]]].color, world.values.combo)
}
