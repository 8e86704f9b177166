import { addComponent, removeComponent } from 'bitecs'
import { emit, grid } from 'myriad-arcade/engine'
import { contentsAt, playersOf } from '../board.ts'
import { type MonsterWorld, WALL } from '../components.ts'

/** The player makes the move that they intend. One who intends none, or a step into a wall, is `idle`. */
export function movement(world: MonsterWorld): void {
  const { position, facing, intent, idle } = world.components
  for (const player of playersOf(world)) {
    const turn = intent.turn[player]
    const direction = (facing.direction[player] + turn) & 3
    const x = position.x[player] + grid.STEP_X[direction]
    const y = position.y[player] + grid.STEP_Y[direction]
    const isStepping = intent.step[player] !== 0 && !(contentsAt(world, x, y) & WALL)
    intent.turn[player] = 0
    intent.step[player] = 0
    if (turn === 0 && !isStepping) {
      addComponent(world, player, idle)
      continue
    }
    removeComponent(world, player, idle)
    facing.direction[player] = direction
    if (isStepping) {
      position.x[player] = x
      position.y[player] = y
    }
    world.values.playerMoves++
    emit(world, isStepping ? 'step' : 'turn', position.x[player], position.y[player], direction)
  }
}
