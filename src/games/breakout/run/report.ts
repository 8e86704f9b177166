import { countEntities, query } from 'myriad-arcade/engine'
import type { BreakoutWorld } from '../components.ts'
import { bonusesOf, bricksToGo, isOvertime, multiplierOf } from './scoring.ts'
import { isBetweenWalls, perksHeld, perksOffered, wallEntity } from './state.ts'
import { stencilOf, WALLS_IN_RUN } from './walls.ts'

export interface Tally {
  points: number
  best: number
  seconds: number
  timeBonus: number
  cleanBonus: number
  /** The wall fell because its time was up. */
  isLate: boolean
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
  /** How often each perk with a trigger has fired in this wall. */
  fired: Record<number, number>
  offers: number[]
  /** Until the wall falls. */
  bricksToGo: number
  nets: number
  /** Present once the wall is cleared. */
  tally?: Tally
}

export function reportRun(world: BreakoutWorld): RunReport | undefined {
  const id = wallEntity(world)
  if (id === undefined) return undefined
  const { config } = world
  const { wall, net, perk, trigger } = world.components
  const bonuses = bonusesOf(world, id)
  const seconds = Math.round((wall.ticks[id] * config.timeStep) / 1000)
  const points = wall.points[id]
  const isLate = config.run.overtime === 'life' && isOvertime(world, id)
  return {
    wall: wall.number[id],
    walls: WALLS_IN_RUN,
    title: stencilOf(wall.dice[id], wall.number[id]).title,
    multiplier: multiplierOf(world, id),
    points,
    secondsLeft: Math.max(0, Math.ceil(((config.run.wallTicks - wall.ticks[id]) * config.timeStep) / 1000)),
    perks: perksHeld(world),
    fired: Object.fromEntries(query(world, [perk, trigger]).map((held) => [perk.kind[held], trigger.fired[held]])),
    bricksToGo: bricksToGo(world),
    offers: perksOffered(world),
    nets: countEntities(world, [net]),
    ...(isBetweenWalls(world) && { tally: { points, best: wall.bestMultiplier[id], seconds, isLate, ...bonuses } }),
  }
}
