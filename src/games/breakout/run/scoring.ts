import type { BreakoutWorld } from '../components.ts'

const TIME_BONUS = 5000
const CLEAN_BONUS = 500
const BONUS_STEP = 10

/** What the next brick's points are multiplied by. Smaller bricks raise it by less. */
export function multiplierOf(world: BreakoutWorld, id: number): number {
  return isOvertime(world, id)
    ? 1
    : 1 + Math.floor((world.values.combo * (1 + world.traits.multiplierStep)) / world.layout.scale)
}

/** The wall's time is up. The multiplier is off, and `run.overtime` says what else follows. */
export function isOvertime({ components, config }: BreakoutWorld, id: number): boolean {
  return components.wall.ticks[id] >= config.run.wallTicks
}

/** The bricks that must still be broken for the wall to fall. */
export function bricksToGo({ grid, config, isRun }: BreakoutWorld): number {
  return Math.max(0, grid.standing - (isRun ? grid.total - Math.ceil(grid.total * config.run.clearShare) : 0))
}

/** Scores a brick of a run, before it is counted in the combo. */
export function scoreBrick(world: BreakoutWorld, id: number, basePoints: number): void {
  const { values, traits } = world
  const { wall } = world.components
  const multiplier = multiplierOf(world, id)
  const points = Math.round(basePoints * multiplier * traits.points)
  values.score += points
  wall.points[id] += points
  wall.bestMultiplier[id] = Math.max(wall.bestMultiplier[id], multiplier)
  if (traits.bricksPerStrike > 0 && (values.combo + 1) % traits.bricksPerStrike === 0) wall.strikesDue[id]++
}

/** What clearing the wall now would add. Later walls pay more. */
export function bonusesOf(world: BreakoutWorld, id: number): { timeBonus: number; cleanBonus: number } {
  const { wall } = world.components
  const { scale } = world.layout
  const scaled = (points: number): number =>
    BONUS_STEP * Math.round((points * wall.number[id] * world.traits.points * scale * scale) / BONUS_STEP)
  return {
    timeBonus: scaled(TIME_BONUS * Math.max(0, 1 - wall.ticks[id] / world.config.run.wallTicks)),
    cleanBonus: wall.livesLost[id] === 0 ? scaled(CLEAN_BONUS) : 0,
  }
}
