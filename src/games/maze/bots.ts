import { type Bot, grid } from 'myriad-arcade/engine'
import { activePlace, cellOf, cloneCells, ghostsOf, NO_CLONE } from './cast.ts'
import { idleLine, isOutOfSteps } from './commands.ts'
import type { MazeWorld } from './components.ts'
import {
  compareScores,
  type ExitDistance,
  leaderOf,
  type Move,
  measureExits,
  type Party,
  stepsOf,
  switchesOf,
  switchTo,
} from './routes.ts'

type Strategy = (world: MazeWorld, party: Party, toExit: ExitDistance) => string | undefined

/** Takes the clone nearest an exit and walks the shortest path, whatever is in the way. */
export function blindBot(): Bot<MazeWorld> {
  return botFrom((world, party, toExit) => {
    const leader = leaderOf(party, toExit)
    if (toExit(party.cells[leader]) < toExit(party.cells[party.active])) return switchTo(world, party, leader).line
    const steps = stepsOf(world, party)
    return steps.length === 0 ? undefined : bestOf(steps, ({ cells, active }) => [toExit(cells[active])])
  })
}

/**
 * Follows the shortest path, but waits, retreats or switches clones to stay out of a ghost's reach.
 * It looks one move ahead, takes every ghost for a drifter, and knows nothing of plates.
 */
export function carefulBot({ switches = true } = {}): Bot<MazeWorld> {
  let ghostsAt: Uint8Array | undefined
  return botFrom((world, party, toExit) => {
    ghostsAt ??= new Uint8Array(world.width * world.height)
    const counts = countGhosts(world, ghostsAt)
    const moves = [
      ...stepsOf(world, party),
      { line: idleLine(world), party },
      ...(switches ? switchesOf(world, party) : []),
    ]
    const leadBefore = toExit(party.cells[leaderOf(party, toExit)])
    return bestOf(moves, (after) => {
      const cell = after.cells[after.active]
      // A clone left behind keeps its place, so a switch gives up no ground, and a retreat does.
      const lead = after.cells === party.cells ? leadBefore : toExit(after.cells[leaderOf(after, toExit)])
      return [toExit(cell) === 0 ? 0 : dangerAt(world, counts, cell), switches ? lead : 0, toExit(cell)]
    })
  })
}

/** Adds what every bot does alike: the opening choice, waiting for the clock, and giving up when walled in. */
function botFrom(strategy: Strategy): Bot<MazeWorld> {
  let toExit: ExitDistance | undefined
  return (world) => {
    toExit ??= measureExits(world)
    const party = { cells: cloneCells(world), active: activePlace(world) }
    const leader = leaderOf(party, toExit)
    if (toExit(party.cells[leader]) === Infinity) return undefined
    if (party.active === NO_CLONE) return switchTo(world, party, leader).line
    return isOutOfSteps(world) ? idleLine(world) : strategy(world, party, toExit)
  }
}

function bestOf(moves: Move[], score: (party: Party) => number[]): string {
  const scored = moves.map(({ line, party }) => ({ line, scores: score(party) }))
  return scored.reduce((best, move) => (compareScores(move.scores, best.scores) < 0 ? move : best)).line
}

const MOST_IN_A_BYTE = 255

function countGhosts(world: MazeWorld, counts: Uint8Array): Uint8Array {
  const ghosts = ghostsOf(world)
  counts.fill(0)
  for (let index = 0; index < ghosts.length; index++) {
    const cell = cellOf(world, ghosts[index])
    if (counts[cell] < MOST_IN_A_BYTE) counts[cell]++
  }
  return counts
}

/** How many ghosts could drift onto a cell. Standing on one is worse than any number of them. */
function dangerAt(world: MazeWorld, counts: Uint8Array, cell: number): number {
  if (counts[cell] > 0) return Infinity
  const { width, height } = world
  const x = grid.xOf(world, cell)
  const y = grid.yOf(world, cell)
  let ghosts = 0
  for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
    for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
      ghosts += counts[row * width + column]
    }
  }
  return ghosts
}
