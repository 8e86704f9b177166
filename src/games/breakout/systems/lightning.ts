import { query } from 'myriad-arcade/engine'
import { breakBrick, emitAtBrick } from '../bricks.ts'
import type { BreakoutWorld } from '../components.ts'
import { isBreakable, POWER_UPS } from '../kinds.ts'
import { powerUpsOf } from '../queries.ts'
import { sealedCells } from '../reach.ts'

/** Ends a dull hunt: when the last few bricks have gone unhit for a while, lightning breaks the highest. */
export function lightning(world: BreakoutWorld): void {
  const { values, grid } = world
  if (!isLightningNear(world) || ++values.ticksWithoutHit < world.config.lightning.ticks) return
  values.ticksWithoutHit = 0
  strike(world, grid.tiles.findIndex(isBreakable))
}

function strike(world: BreakoutWorld, cell: number): void {
  emitAtBrick(world, 'lightning', cell)
  breakBrick(world, cell)
}

export function isLightningNear({ config, values, grid }: BreakoutWorld): boolean {
  return !config.endless && !values.serving && grid.standing > 0 && grid.standing <= config.lightning.bricks
}

/** Each strike that a combo or overtime has called breaks a brick at random, one to a tick. */
export function thunder(world: BreakoutWorld): void {
  if (!world.isRun) return
  const { wall } = world.components
  const { tiles } = world.grid
  for (const id of query(world, [wall])) {
    if (wall.strikesDue[id] === 0 || world.grid.standing === 0) continue
    wall.strikesDue[id]--
    strike(world, world.random.pick([...tiles.keys()].filter((cell) => isBreakable(tiles[cell]))))
  }
}

/** A search costs a pass over the wall, and a ball that is hitting bricks needs none. */
const TICKS_BETWEEN_SEARCHES = 100
/** A way in may be too narrow or too winding for any player. After this long without a hit, lightning sets in. */
const PATIENCE_TICKS = 2000
const TICKS_BETWEEN_STRIKES = 25

/** With `rescue`, no wall strands a player: lightning breaks the bricks that the ball cannot or does not reach. */
export function rescue(world: BreakoutWorld): void {
  const { config, values, grid } = world
  if (!config.rescue || config.endless || values.serving || grid.standing === 0) return
  // Near the end of a wall, `lightning` does the counting.
  const waited = isLightningNear(world) ? values.ticksWithoutHit : ++values.ticksWithoutHit
  if (waited > 0 && waited % TICKS_BETWEEN_SEARCHES === 0 && isHopeless(world)) {
    for (let cell = 0; cell < grid.tiles.length; cell++) if (isBreakable(grid.tiles[cell])) strike(world, cell)
  } else if (waited >= PATIENCE_TICKS && waited % TICKS_BETWEEN_STRIKES === 0) {
    strike(world, grid.tiles.findIndex(isBreakable))
  }
}

function isHopeless(world: BreakoutWorld): boolean {
  const { config, layout, grid } = world
  const { powerUp, energized } = world.components
  if (query(world, [energized]).length > 0) return false
  if (powerUpsOf(world).some((id) => POWER_UPS[powerUp.kind[id]] === 'energyBall')) return false
  return sealedCells(layout, grid.tiles, config.blastRadius + world.traits.blastRadius).length === grid.standing
}
