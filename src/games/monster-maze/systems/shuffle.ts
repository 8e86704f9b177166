import { isNear, markMonsters, moveTo, playerOf, pointOf } from '../board.ts'
import { FACINGS, FLOOR, GHOST, type MonsterWorld, ZOMBIE, ZOMBIES } from '../components.ts'
import { cellsWhere, drawFreeCell, listIfCrowded } from '../placement.ts'
import { forget, remember } from './remember.ts'

const DRAWS_PER_DISTANCE = 32

/** The player lands far from the exit, and then each monster on a cell of its own far from the player. */
export function shuffle(world: MonsterWorld): void {
  const { board, random, pools } = world
  const { monsterClearance } = world.config
  markMonsters(world, -1)
  land(world, random.pick(world.landings))

  const player = playerOf(world)
  const listed = listIfCrowded(world, player, monsterClearance)
  if (listed) random.shuffle(listed, pools.ghosts.count + pools.zombies.count)
  let placed = 0
  for (const [{ ids, count }, mark] of [[pools.ghosts, GHOST] as const, [pools.zombies, ZOMBIE] as const]) {
    for (let index = 0; index < count; index++) {
      const cell = listed ? listed[placed++] : drawFreeCell(world, player, monsterClearance)
      board[cell] = mark
      moveTo(world, ids[index], cell)
    }
  }
}

/** The shuffle of an endless game, in which the monsters stay where they are. */
export function shufflePlayer(world: MonsterWorld): void {
  land(world, quietLanding(world))
}

/** As clear of the monsters as a few draws can find, so that the cost does not grow with the maze. */
function quietLanding(world: MonsterWorld): number {
  const { board, landings, random, config } = world
  for (const distance of [config.monsterClearance, config.ghostReach, 0]) {
    for (let draw = 0; draw < DRAWS_PER_DISTANCE; draw++) {
      const cell = random.pick(landings)
      if (!isNear(world, GHOST | ZOMBIES, pointOf(world, cell), distance)) return cell
    }
  }
  const free = cellsWhere(landings, (cell) => board[cell] === FLOOR)
  return random.pick(free.length > 0 ? free : landings)
}

function land(world: MonsterWorld, cell: number): void {
  const player = world.pools.players.ids[0]
  moveTo(world, player, cell)
  world.components.facing.direction[player] = world.random.below(FACINGS.length)
  world.values.shuffles++
  forget(world)
  remember(world)
}
