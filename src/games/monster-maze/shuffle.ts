import {
  cellOf,
  countMonsters,
  ghostsOf,
  isNear,
  markMonsters,
  moveTo,
  playerOf,
  playersOf,
  pointOf,
  zombiesOf,
} from './board.ts'
import { FACINGS, FLOOR, GHOST, type MonsterWorld, TERRAIN, ZOMBIE, ZOMBIES } from './components.ts'
import { cellsWhere, drawFreeCell, listIfCrowded } from './placement.ts'
import { forget, remember } from './systems/remember.ts'

const DRAWS_PER_DISTANCE = 32

/** The player lands far from the exit, and then each monster on a cell of its own far from the player. */
export function shuffle(world: MonsterWorld): void {
  const { board, random } = world
  const { monsterClearance } = world.config
  const kinds = [[ghostsOf(world), GHOST] as const, [zombiesOf(world), ZOMBIE] as const]
  for (const [monsters] of kinds) for (const id of monsters) board[cellOf(world, id)] &= TERRAIN
  land(world, random.pick(world.landings))

  const player = playerOf(world)
  const listed = listIfCrowded(world, player, monsterClearance)
  if (listed) random.shuffle(listed, Math.min(listed.length, countMonsters(world)))
  let placed = 0
  for (const [monsters, mark] of kinds) {
    for (const id of monsters) {
      // The level has room for its own monsters. Any that were added to those may have to stay where they are.
      const cell = listed ? listed[placed++] : drawFreeCell(world, player, monsterClearance)
      if (cell === undefined) continue
      board[cell] = mark
      moveTo(world, id, cell)
    }
  }
  if (placed > (listed?.length ?? 0)) world.areGhostsApart = markMonsters(world)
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
  for (const player of playersOf(world)) {
    moveTo(world, player, cell)
    world.components.facing.direction[player] = world.random.below(FACINGS.length)
  }
  world.values.shuffles++
  forget(world)
  remember(world)
}
