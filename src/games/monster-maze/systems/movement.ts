import { emit } from '../../../engine/simulation/events.ts'
import { STEP_X, STEP_Y } from '../../../engine/space/grid.ts'
import type { MonsterWorld } from '../components.ts'

/** The player makes the move that they intend. A tick in which they intend none is no move. */
export function movement(world: MonsterWorld): void {
  const { position, facing, intent } = world.components
  const player = world.pools.players.ids[0]
  const turn = intent.turn[player]
  const step = intent.step[player]
  world.playerMoved = turn !== 0 || step !== 0
  if (!world.playerMoved) return
  intent.turn[player] = 0
  intent.step[player] = 0
  const direction = (facing.direction[player] + turn) & 3
  facing.direction[player] = direction
  position.x[player] += step * STEP_X[direction]
  position.y[player] += step * STEP_Y[direction]
  world.values.playerMoves++
  emit(world, step ? 'step' : 'turn', position.x[player], position.y[player], direction)
}
