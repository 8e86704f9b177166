import { grid } from 'myriad-arcade/engine'
import {
  cellOf,
  contentsAt,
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
import { FACINGS, FLOOR, GHOST, type MonsterWorld, TERRAIN, WALL, ZOMBIE, ZOMBIES } from './components.ts'
import { furthest, stepsFrom } from './hunter.ts'
import { cellsWhere, drawFreeCell, listIfCrowded } from './placement.ts'
import { placeHunters } from './systems/hunt.ts'
import { forget, remember } from './systems/remember.ts'

const DRAWS_PER_DISTANCE = 32
const LONG_CORRIDOR = 3

/** The player lands far from the exit, and then each monster on a cell of its own far from the player. */
export function shuffle(world: MonsterWorld): void {
  const { board, random } = world
  const { monsterClearance } = world.config
  const kinds = [[ghostsOf(world), GHOST] as const, [zombiesOf(world), ZOMBIE] as const]
  for (const [monsters] of kinds) for (const id of monsters) board[cellOf(world, id)] &= TERRAIN
  land(world, random.pick(world.config.corridorStart ? corridorLandings(world) : world.landings))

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

/** The shuffle of an endless game, in which ghosts and zombies stay where they are. */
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

/** The landings in the furthest third of the walk from the exit, with a long corridor to look down if any has one. */
function corridorLandings(world: MonsterWorld): Int32Array {
  const steps = stepsFrom(world, world.exit)
  const longestWalk = steps[furthest(world.landings, steps)]
  const far = cellsWhere(world.landings, (cell) => 3 * steps[cell] >= 2 * longestWalk)
  const open = cellsWhere(far, (cell) => longestView(world, cell).length >= LONG_CORRIDOR)
  return open.length > 0 ? open : far
}

/** The direction in which a corridor runs furthest from a cell, and for how many cells. */
function longestView(world: MonsterWorld, cell: number): { direction: number; length: number } {
  const { x, y } = pointOf(world, cell)
  const lengths = FACINGS.map((_, direction) => {
    let ahead = 1
    while (!(contentsAt(world, x + ahead * grid.STEP_X[direction], y + ahead * grid.STEP_Y[direction]) & WALL)) ahead++
    return ahead - 1
  })
  const length = Math.max(...lengths)
  return { direction: lengths.indexOf(length), length }
}

function land(world: MonsterWorld, cell: number): void {
  for (const player of playersOf(world)) {
    moveTo(world, player, cell)
    world.components.facing.direction[player] = world.config.corridorStart
      ? longestView(world, cell).direction
      : world.random.below(FACINGS.length)
  }
  placeHunters(world)
  world.values.fear = 0
  world.values.shuffles++
  forget(world)
  remember(world)
}
