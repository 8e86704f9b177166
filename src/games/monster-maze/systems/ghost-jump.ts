import { emit } from '../../../engine/simulation/events.ts'
import { cellOf, distanceTo, moveTo, playerOf } from '../board.ts'
import { FLOOR, GHOST, type MonsterWorld } from '../components.ts'
import { drawFreeCell, listIfCrowded } from '../placement.ts'
import { isInView, viewOf } from './view.ts'

/** When due, each ghost in turn leaves for a random free corridor cell out of reach of the player, if there is one. */
export function ghostJump(world: MonsterWorld): void {
  const { values, config, board, random } = world
  if (!world.playerMoved || ++values.movesSinceGhosts < config.ghostSpeed) return
  values.movesSinceGhosts = 0
  values.ghostMoves++

  const { x, y } = world.components.position
  const { ids, count } = world.pools.ghosts
  const { ghostReach } = config
  const player = playerOf(world)
  const view = viewOf(world)
  const listed = listIfCrowded(world, player, ghostReach)
  let free = listed?.length ?? Infinity
  for (let index = 0; index < count && free > 0; index++) {
    const ghost = ids[index]
    const from = cellOf(world, ghost)
    board[from] -= GHOST
    let to: number
    if (listed) {
      // The cell that a ghost leaves takes the place in the list of the one that it fills.
      const slot = random.below(free)
      to = listed[slot]
      listed[slot] = board[from] === FLOOR && distanceTo(world, from, player) > ghostReach ? from : listed[--free]
    } else {
      do to = drawFreeCell(world, player, ghostReach)
      while (to === from)
    }
    board[to] = GHOST
    if (isInView(view, x[ghost], y[ghost])) emit(world, 'vanish', x[ghost], y[ghost])
    moveTo(world, ghost, to)
    if (isInView(view, x[ghost], y[ghost])) emit(world, 'appear', x[ghost], y[ghost])
  }
}
