import { type Commands, emit, grid, type Outcome } from 'myriad-arcade/engine'
import { contentsAt, playerOf, playersOf } from './board.ts'
import { type MonsterWorld, WALL } from './components.ts'

export const MOVES = ['left', 'right', 'forward'] as const
export type Move = (typeof MOVES)[number]

/** Quarter turns clockwise. */
export const TURN: Record<Move, number> = { left: -1, right: 1, forward: 0 }

export const commands: Commands<MonsterWorld> = {
  left: { run: (world) => act(world, 'left') },
  right: { run: (world) => act(world, 'right') },
  forward: { run: (world) => act(world, 'forward') },
}

function act(world: MonsterWorld, move: Move): Outcome {
  const { x, y, facing } = playerOf(world)
  if (move === 'forward' && contentsAt(world, x + grid.STEP_X[facing], y + grid.STEP_Y[facing]) & WALL) {
    emit(world, 'bump', x, y, facing)
    return 'none'
  }
  const { intent } = world.components
  for (const player of playersOf(world)) {
    intent.turn[player] = TURN[move]
    intent.step[player] = move === 'forward' ? 1 : 0
  }
  return 'turn'
}

/** The move that starts a step in `direction`. */
export function moveToward(facing: number, direction: number): Move {
  const turns = (direction - facing) & 3
  return turns === 0 ? 'forward' : turns === 3 ? 'left' : 'right'
}
