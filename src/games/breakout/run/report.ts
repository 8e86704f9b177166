import { countEntities } from 'myriad-arcade/engine'
import type { BreakoutWorld } from '../components.ts'
import { bonusesOf, multiplierOf } from './scoring.ts'
import { isBetweenWalls, perksHeld, perksOffered, wallEntity } from './state.ts'
import { stencilOf, WALLS_IN_RUN } from './walls.ts'

export interface Tally {
  points: number
  best: number
  seconds: number
  timeBonus: number
  cleanBonus: number
}

/** A run as the page and the terminal show it. Perks are places in `PERKS`. */
export interface RunReport {
  wall: number
  walls: number
  title: string
  multiplier: number
  /** What this wall's bricks have scored. */
  points: number
  /** Until overtime. */
  secondsLeft: number
  perks: number[]
  offers: number[]
  nets: number
  /** Present once the wall is cleared. */
  tally?: Tally
}

export function reportRun(world: BreakoutWorld): RunReport | undefined {
  const id = wallEntity(world)
  if (id === undefined) return undefined
  const { config } = world
  const { wall, net } = world.components
  const bonuses = bonusesOf(world, id)
  const seconds = Math.round((wall.ticks[id] * config.timeStep) / 1000)
  const points = wall.points[id]
  return {
    wall: wall.number[id],
    walls: WALLS_IN_RUN,
    title: stencilOf(wall.dice[id], wall.number[id]).title,
    multiplier: multiplierOf(world, id),
    points,
    secondsLeft: Math.max(0, Math.ceil(((config.run.wallTicks - wall.ticks[id]) * config.timeStep) / 1000)),
    perks: perksHeld(world),
    offers: perksOffered(world),
    nets: countEntities(world, [net]),
    ...(isBetweenWalls(world) && { tally: { points, best: wall.bestMultiplier[id], seconds, ...bonuses } }),
  }
}
