// Monster Maze's endless rules on bare typed arrays: no entities, events, view or engine. It draws the same random
// numbers as the game, so the benchmark can check that both did the same work.
import { query } from 'myriad-arcade/engine'
import { Random } from '../../src/engine/random.ts'
import { playerOf } from '../../src/games/monster-maze/board.ts'
import { GHOST, type MonsterWorld, ZOMBIE, ZOMBIES } from '../../src/games/monster-maze/components.ts'

/** A copy of a roomy world in which every monster acts on every move. */
export function bareCopyOf(world: MonsterWorld) {
  const { width, height, corridors, landings } = world
  const board = world.board.slice()
  const random = new Random('')
  random.state.set(world.random.state)
  const { position } = world.components
  const ghosts = Int32Array.from(
    query(world, [world.components.ghost]),
    (id) => position.y[id] * width + position.x[id],
  )
  const zombieX = Int16Array.from(query(world, [world.components.zombie]), (id) => position.x[id])
  const zombieY = Int16Array.from(query(world, [world.components.zombie]), (id) => position.y[id])
  const player = playerOf(world)

  function jump(x: number, y: number) {
    for (let ghost = 0; ghost < ghosts.length; ghost++) {
      let to: number
      do to = corridors[random.below(corridors.length)]
      while (board[to] !== 0 || Math.abs((to % width) - x) + Math.abs(((to / width) | 0) - y) <= 1)
      board[ghosts[ghost]] -= GHOST
      board[to] = GHOST
      ghosts[ghost] = to
    }
  }

  function chase(x: number, y: number) {
    const prey = y * width + x
    const isOpen = (cell: number) => board[cell] === 0 || cell === prey
    for (let zombie = 0; zombie < zombieX.length; zombie++) {
      const cell = zombieY[zombie] * width + zombieX[zombie]
      let dx = Math.sign(x - zombieX[zombie])
      let dy = Math.sign(y - zombieY[zombie])
      const across = dx !== 0 && isOpen(cell + dx)
      const along = dy !== 0 && isOpen(cell + dy * width)
      const diagonal = dx !== 0 && dy !== 0 && isOpen(cell + dy * width + dx)
      if (!across && !along && !diagonal) continue
      // The order NW, W, SW, N, S, NE, E, SE, for the three neighbours that can be nearer.
      if (along && (dx >= 0 || !(across || diagonal))) dx = 0
      else if (across && !(diagonal && dy < 0)) dy = 0
      zombieX[zombie] += dx
      zombieY[zombie] += dy
      board[cell] -= ZOMBIE
      board[cell + dy * width + dx] += ZOMBIE
    }
  }

  function isNear(monsters: number, x: number, y: number, distance: number) {
    for (let row = Math.max(0, y - distance); row <= Math.min(height - 1, y + distance); row++) {
      const reach = distance - Math.abs(row - y)
      for (let column = Math.max(0, x - reach); column <= Math.min(width - 1, x + reach); column++) {
        if (board[row * width + column] & monsters) return true
      }
    }
    return false
  }

  function land() {
    for (let draw = 0; ; draw++) {
      const cell = random.pick(landings)
      player.x = cell % width
      player.y = (cell / width) | 0
      if (!isNear(GHOST | ZOMBIES, player.x, player.y, draw < 32 ? 4 : draw < 64 ? 1 : 0)) break
    }
    player.facing = random.below(4)
  }

  function turnLeft() {
    player.facing = (player.facing + 3) & 3
    jump(player.x, player.y)
    chase(player.x, player.y)
    if (isNear(GHOST, player.x, player.y, 1) || isNear(ZOMBIES, player.x, player.y, 0)) land()
  }

  return { board, turnLeft }
}
