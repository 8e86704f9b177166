import { emit, grid } from 'myriad-arcade/engine'
import { cellOf, hasPlayerMoved, moveTo, playerOf } from '../board.ts'
import type { MonsterWorld } from '../components.ts'
import { breathOf, furthest, huntersOf, isDeadEnd, playerCell, stepsFrom } from '../hunter.ts'
import { cellsWhere } from '../placement.ts'

const FLEEING_PACE = 2
/** However deep the level, it takes no more steps than this for each move. */
const MAX_PACE = 3
/** Part of a step is counted in whole hundredths, which add up exactly. */
const STEP = 100
/** With no more room than this behind it, a hunter flees past the player instead. */
const CORNERED_STEPS = 7

/** The hunter runs to where it last saw the lamp or heard the player. From there it prowls. */
export function hunt(world: MonsterWorld): void {
  const hunters = huntersOf(world)
  if (hunters.length === 0 || !hasPlayerMoved(world)) return
  const { config, values, random } = world
  const { hunter } = world.components
  const prey = playerCell(world)
  const isFleeing = values.flareMovesLeft > 0
  const noise = breathOf(world) + (world.events.some(({ type }) => type === 'step') ? config.stepNoise : 0)
  const fromPrey = stepsFrom(world, prey)
  for (const id of hunters) {
    const steps = fromPrey[cellOf(world, id)]
    if (!isFleeing && (!values.isDark || (steps >= 0 && steps <= noise))) alert(world, id)
    const pace = hunter.isRunning[id] ? config.hunterPace + config.hunterGain * (values.level - 1) : config.prowlPace
    hunter.stride[id] += Math.round(STEP * (isFleeing ? FLEEING_PACE : Math.min(MAX_PACE, pace)))
    const toGoal = stepsFrom(world, hunter.goal[id])
    for (; hunter.stride[id] >= STEP; hunter.stride[id] -= STEP) {
      const cell = cellOf(world, id)
      const direction = grid.downhill(world, toGoal, cell)
      if (direction >= 0 && (isFleeing || cell !== prey)) moveTo(world, id, grid.neighbour(world, cell, direction))
    }
    if (isFleeing || toGoal[cellOf(world, id)] > 0) continue
    // It never prowls into a dead end, which makes one a place to hide.
    const goal = random.chance(config.scent) ? prey : random.pick(world.corridors)
    hunter.goal[id] = isDeadEnd(world, goal) ? cellOf(world, id) : goal
    hunter.isRunning[id] = 0
  }
}

/** The hunter learns where the player is now. */
export function alert(world: MonsterWorld, id: number): void {
  const { hunter } = world.components
  // The event is at the player's place, so that it does not give the hunter's away.
  const { x, y } = playerOf(world)
  if (!hunter.isRunning[id]) emit(world, 'howl', x, y)
  hunter.goal[id] = playerCell(world)
  hunter.isRunning[id] = 1
}

/** Sends the hunter as far as it can go with every step leading away from the player. */
export function scare(world: MonsterWorld, id: number): void {
  const { hunter } = world.components
  const steps = stepsFrom(world, playerCell(world))
  const fromHunter = stepsFrom(world, cellOf(world, id))
  const start = steps[cellOf(world, id)]
  const away = cellsWhere(world.corridors, (cell) => steps[cell] === start + fromHunter[cell])
  const hasRoom = away.some((cell) => steps[cell] > CORNERED_STEPS)
  hunter.goal[id] = furthest(hasRoom ? away : world.corridors, steps)
  hunter.isRunning[id] = 0
}

/** After a shuffle, the hunter starts from the cell that is the longest walk from the player. */
export function placeHunters(world: MonsterWorld): void {
  const { hunter } = world.components
  for (const id of huntersOf(world)) {
    const cell = furthest(world.corridors, stepsFrom(world, playerCell(world)))
    moveTo(world, id, cell)
    hunter.goal[id] = cell
    hunter.isRunning[id] = hunter.stride[id] = 0
  }
}
