import type { Random } from 'myriad-arcade/engine'
import { distanceTo, pointOf } from '../board.ts'
import { MOVES, type Move, TURN } from '../commands.ts'
import { EXIT, FLOOR } from '../components.ts'
import { chooseLurch, LURCH_X, LURCH_Y } from '../systems/zombie-chase.ts'
import type { KnownMap } from './known-map.ts'

/** How many moves ahead the bot thinks. */
const HORIZON = 7

interface Future {
  cell: number
  facing: number
  zombies: readonly number[]
  moves: number
}

/** The move wished for if it is safe from the monsters in sight, or else the safest other. */
export function safestMove(known: KnownMap, wish: Move, random: Random, shunsGhosts: boolean): Move {
  const turns: Move[] = random.chance(0.5) ? ['left', 'right'] : ['right', 'left']
  let best = wish
  let bestScore = -Infinity
  for (const move of new Set<Move>([wish, 'forward', ...turns])) {
    const survived = movesSurvived(known, move)
    // A ghost costs no life, so meeting one is worse only than being safe.
    const score = survived >= 0 && meetsGhost(known, move) ? HORIZON - (shunsGhosts ? 0.5 : 0) : survived
    if (score === HORIZON) return move
    if (score > bestScore) [best, bestScore] = [move, score]
  }
  return best
}

/** How many moves, up to `HORIZON`, the player can outlast the zombies in sight after this one. -1 if it is no move. */
function movesSurvived(known: KnownMap, move: Move): number {
  return explore(known, { cell: known.playerCell, facing: known.player.facing, zombies: known.zombies, moves: 0 }, move)
}

/** Whether a move ends within reach of a ghost in sight, before the ghosts jump. */
function meetsGhost(known: KnownMap, move: Move): boolean {
  const { config, values } = known.world
  const place = pointOf(known, known.playerCell + (move === 'forward' ? known.steps[known.player.facing] : 0))
  if (values.movesSinceGhosts + 1 >= config.ghostSpeed) return false
  return known.ghosts.some((ghost) => distanceTo(known, ghost, place) <= config.ghostReach)
}

function explore(known: KnownMap, now: Future, move: Move): number {
  const { config, values } = known.world
  const cell = now.cell + (move === 'forward' ? known.steps[now.facing] : 0)
  if (known.cells[cell] === EXIT) return HORIZON
  if (known.cells[cell] !== FLOOR) return -1
  const moves = now.moves + 1
  const areDue = (values.movesSinceZombies + moves) % config.zombieSpeed === 0
  const zombies = areDue ? now.zombies.map((zombie) => chase(known, zombie, cell)) : now.zombies
  if (zombies.includes(cell)) return now.moves
  const future = { cell, facing: (now.facing + TURN[move]) & 3, zombies, moves }
  let longest = moves
  for (const next of MOVES) if (longest < HORIZON) longest = Math.max(longest, explore(known, future, next))
  return longest
}

function chase(known: KnownMap, zombie: number, prey: number): number {
  const from = pointOf(known, zombie)
  const to = pointOf(known, prey)
  const lurch = chooseLurch(known.cells, known.width, zombie, to.x - from.x, to.y - from.y)
  return lurch < 0 ? zombie : zombie + LURCH_Y[lurch] * known.width + LURCH_X[lurch]
}
