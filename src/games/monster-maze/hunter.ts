// Where the hunter is, and what the player hears of it. Unlike the other monsters, it goes by walking distance.
import { grid, query } from 'myriad-arcade/engine'
import { cellOf, playerOf } from './board.ts'
import { FLOOR, type MonsterWorld, WALL } from './components.ts'

/** The most steps at which the hunter sounds close, and near. Beyond those it sounds far. */
const CLOSE_STEPS = 3
const NEAR_STEPS = 7

export const RANGE_WORDS = { far: 'far off', near: 'near', close: 'very close' }

/** In quarter turns clockwise from the way that the player faces. */
export const SIDES = ['ahead', 'right', 'behind', 'left'] as const

export interface Sound {
  /** The corridor that it comes along. */
  side: (typeof SIDES)[number]
  range: keyof typeof RANGE_WORDS
  gait: 'running' | 'prowling' | 'fleeing'
}

/** A game without the hunter asks no query, which a horde would have to pay for. */
export function huntersOf(world: MonsterWorld): readonly number[] {
  const { position, hunter } = world.components
  return world.config.hunter ? query(world, [position, hunter]).filter((id) => cellOf(world, id) >= 0) : []
}

/** Those that still lie in the maze. */
export function flaresOf(world: MonsterWorld): readonly number[] {
  const { position, flare } = world.components
  return world.config.hunter ? query(world, [position, flare]) : []
}

export function playerCell(world: MonsterWorld): number {
  const { x, y } = playerOf(world)
  return grid.cellAt(world, x, y)
}

/** Each cell's steps from one cell, along corridors. No way leads through the exit. */
export function stepsFrom(world: MonsterWorld, cell: number): Int32Array {
  const { terrain } = world.layers
  return grid.distancesFrom(world, [cell], (next) => terrain[next] === FLOOR)
}

/** The first of the cells with the most steps. */
export function furthest(cells: Int32Array, steps: Int32Array): number {
  return cells.reduce((best, cell) => (steps[cell] > steps[best] ? cell : best))
}

export function isDeadEnd(world: MonsterWorld, cell: number): boolean {
  const neighbours = grid.STEP_X.map((_, direction) => grid.neighbour(world, cell, direction))
  return neighbours.filter((next) => next >= 0 && world.layers.terrain[next] !== WALL).length === 1
}

/** How many steps away the hunter can hear the player breathe. The first half of fear makes no noise. */
export function breathOf({ values, config }: MonsterWorld): number {
  const panic = Math.max(0, Math.min(1, (2 * values.fear) / config.panicMoves - 1))
  return Math.floor(config.panicNoise * panic)
}

/** What the player hears of the nearest hunter, if it is within `hearing`. */
export function soundOf(world: MonsterWorld): Sound | undefined {
  const here = playerCell(world)
  const [nearest] = huntersOf(world)
    .map((id) => ({ id, steps: stepsFrom(world, cellOf(world, id)) }))
    .filter(({ steps }) => steps[here] >= 0 && steps[here] <= world.config.hearing)
    .sort((one, other) => one.steps[here] - other.steps[here])
  if (!nearest) return undefined
  const { id, steps } = nearest
  const direction = grid.downhill(world, steps, here)
  return {
    side: direction < 0 ? 'ahead' : SIDES[(direction - playerOf(world).facing) & 3],
    range: steps[here] <= CLOSE_STEPS ? 'close' : steps[here] <= NEAR_STEPS ? 'near' : 'far',
    gait: world.values.flareMovesLeft > 0 ? 'fleeing' : world.components.hunter.isRunning[id] ? 'running' : 'prowling',
  }
}

export function describeSound({ side, range, gait }: Sound): string {
  const where = side === 'left' || side === 'right' ? `to your ${side}` : side === 'behind' ? 'behind you' : side
  return `It is ${gait}, ${RANGE_WORDS[range]}, ${where}.`
}
