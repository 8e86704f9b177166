import { activeCell, piecesIn } from '../cast.ts'
import { DIRECTIONS, idleLine, selectLine } from '../commands.ts'
import type { MazeWorld } from '../components.ts'
import { isPuzzle } from '../pieces.ts'
import { dodge } from './dodge.ts'
import { Forecast, type Haunting } from './forecast.ts'
import { type Action, type Puzzle, PuzzleRules, puzzleOf } from './puzzle.ts'
import { type Hazard, shortestWin, type Verdict } from './shortest.ts'

/** Ten times what a par may take to prove. */
const BUDGET = 8_000_000
/** Among drifters a situation may be deadly now and safe later, so each search tries it at more moments. */
const MOMENTS = [1, 8, 64]
/** Bounds the copies of the drifters, at four bytes each. */
const MAX_DRIFTERS_HELD = 200_000_000

/** Input lines that win from here. In a puzzle with no drifters, there are none shorter. */
export function solve(world: MazeWorld): string[] | undefined {
  if (world.status !== 'playing') return world.status === 'won' ? [] : undefined
  const pieces = piecesIn(world)
  if (pieces.clones.length === 0) return undefined
  if (!isPuzzle(pieces)) return dodge(world)
  const puzzle = puzzleOf(world, world.layers.terrain, pieces, activeCell(world), world.values.stepsSinceTick)
  const verdict = search(world, puzzle)
  return typeof verdict === 'string' ? undefined : verdict.map((action) => lineOf(world, action))
}

function search(world: MazeWorld, puzzle: Puzzle): Verdict {
  const { mode, stepsPerTick, endless } = world.config
  const pace = { stepsPerTick: mode === 'realtime' ? stepsPerTick : undefined, isHarmless: endless }
  const rules = new PuzzleRules(puzzle, pace)
  const forecast = new Forecast(world)
  const verdict = shortestWin(puzzle, rules, BUDGET)
  if (endless || forecast.drifters === 0 || typeof verdict === 'string') return verdict
  for (const moments of MOMENTS) {
    const budget = Math.min(BUDGET / 4, MAX_DRIFTERS_HELD / forecast.drifters)
    const dodged = shortestWin(puzzle, rules, budget, driftersAsHazard(forecast, rules, moments))
    if (dodged !== 'impossible') return dodged
  }
  return 'unknown'
}

interface Moment {
  haunting: Haunting
  tick: number
}

function driftersAsHazard(forecast: Forecast, rules: PuzzleRules, moments: number): Hazard<Moment> {
  return {
    start: { haunting: forecast.now, tick: 0 },
    after(state, before, { after, ghostsMoved }): Moment | undefined {
      if (rules.isWon(after)) return state
      if (forecast.isHaunted(state.haunting, after.active)) return undefined
      if (!ghostsMoved) return state
      const haunting = forecast.after(state.haunting, after.passive, rules.shutDoors(before))
      return forecast.isHaunted(haunting, after.active) ? undefined : { haunting, tick: state.tick + 1 }
    },
    variant: ({ tick }) => tick % moments,
  }
}

function lineOf(world: MazeWorld, action: Action): string {
  if (action.kind === 'step') return DIRECTIONS[action.direction]
  return action.kind === 'select' ? selectLine(world, action.cell) : idleLine(world)
}
