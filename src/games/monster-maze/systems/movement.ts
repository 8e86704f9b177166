import { addComponent, removeComponent } from 'bitecs'
import { emit, grid } from 'myriad-arcade/engine'
import { cellOf, contentsAt, playersOf } from '../board.ts'
import { FULL_TURN, type MonsterWorld, WALL } from '../components.ts'
import { raiseScene } from '../scenes.ts'
import { pointsForLevel } from '../score.ts'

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
    emit(
      world,
      isStepping ? 'step' : turn === FULL_TURN ? 'wait' : 'turn',
      position.x[player],
      position.y[player],
      direction,
    )
  }
}

/** On the exit the level is passed, which ends the tick before any monster acts. */
export function reachExit(world: MonsterWorld): void {
  if (!playersOf(world).some((player) => cellOf(world, player) === world.exit)) return
  world.status = 'won'
  world.values.score += pointsForLevel(world.values.playerMoves)
  raiseScene(world, 'levelPassed')
}
