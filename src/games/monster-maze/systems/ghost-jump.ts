import { emit, grid } from 'myriad-arcade/engine'
import { cellOf, distanceTo, ghostsOf, hasPlayerMoved, markMonsters, moveTo, type Point, playerOf } from '../board.ts'
import { FLOOR, GHOST, type MonsterWorld } from '../components.ts'
import { listIfCrowded } from '../placement.ts'
import { isInView, type View, viewOf } from '../vision.ts'

/** Scratch: cells drawn at random, a batch at a time, so that a big maze's cache misses overlap. */
const drawn = new Int32Array(1024)

/** When due, each ghost in turn leaves for a random free corridor cell out of reach of the player, if there is one. */
export function ghostJump(world: MonsterWorld): void {
  const { values, config } = world
  if (!hasPlayerMoved(world) || ++values.movesSinceGhosts < config.ghostSpeed) return
  values.movesSinceGhosts = 0
  values.ghostMoves++
  const player = playerOf(world)
  const free = listIfCrowded(world, player, config.ghostReach)
  if (free) jumpToListed(world, player, viewOf(world), free)
  else jumpAtRandom(world, player, viewOf(world))
  if (!world.areGhostsApart) world.areGhostsApart = markMonsters(world)
}

/** Each cell that is drawn goes to the next ghost if it will do, as at least every second one does. */
function jumpAtRandom(world: MonsterWorld, { x: playerX, y: playerY }: Point, view: View): void {
  const { board, corridors, random, width } = world
  const { ghostReach } = world.config
  const { x, y } = world.components.position
  const ghosts = ghostsOf(world)
  for (let jumped = 0; jumped < ghosts.length; ) {
    // Every ghost needs a draw at least, so none of these is thrown in vain.
    const batch = drawn.subarray(0, ghosts.length - jumped)
    for (let draw = 0; draw < batch.length; draw++) batch[draw] = corridors[random.below(corridors.length)]
    for (let draw = 0; draw < batch.length; draw++) {
      const to = batch[draw]
      const toX = grid.xOf(world, to)
      const toY = grid.yOf(world, to)
      if (board[to] !== FLOOR || Math.abs(toX - playerX) + Math.abs(toY - playerY) <= ghostReach) continue
      const ghost = ghosts[jumped++]
      board[y[ghost] * width + x[ghost]] &= ~GHOST
      board[to] = GHOST
      if (isInView(view, x[ghost], y[ghost])) emit(world, 'vanish', x[ghost], y[ghost])
      if (isInView(view, toX, toY)) emit(world, 'appear', toX, toY)
      x[ghost] = toX
      y[ghost] = toY
    }
  }
}

/** The cell that a ghost leaves takes the place in the list of the one that it fills. */
function jumpToListed(world: MonsterWorld, player: Point, view: View, free: Int32Array): void {
  const { board, random, config } = world
  const { x, y } = world.components.position
  let count = free.length
  for (const ghost of ghostsOf(world)) {
    if (count === 0) return
    const from = cellOf(world, ghost)
    const slot = random.below(count)
    const to = free[slot]
    board[from] &= ~GHOST
    board[to] = GHOST
    free[slot] = board[from] === FLOOR && distanceTo(world, from, player) > config.ghostReach ? from : free[--count]
    if (isInView(view, x[ghost], y[ghost])) emit(world, 'vanish', x[ghost], y[ghost])
    moveTo(world, ghost, to)
    if (isInView(view, x[ghost], y[ghost])) emit(world, 'appear', x[ghost], y[ghost])
  }
}
