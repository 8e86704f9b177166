import type { GridLevel } from 'myriad-arcade/engine'
import { NO_CELL } from '../board.ts'
import type { MazeConfig } from '../config.ts'
import { isPuzzle, piecesOf, terrainOf } from '../pieces.ts'
import { PuzzleRules, puzzleOf } from './puzzle.ts'
import { shortestWin } from './shortest.ts'

/** Small enough that opening a level never waits much over a second. */
const BUDGET = 800_000
const PROOFS_KEPT = 32

type Proof = number | 'impossible' | 'unknown'

/** By the level's text, because every restart and every seed of a sweep reads the level afresh. */
const proofs = new Map<string, Proof>()

/** The fewest moves that win a level played in turns, leaving its drifters out. */
export function fewestMoves(level: GridLevel): Proof {
  const known = proofs.get(level.source.text)
  if (known !== undefined) return known
  const pieces = piecesOf(level)
  const isChosen = pieces.clones.length === 1
  const puzzle = puzzleOf(level, terrainOf(level), pieces, isChosen ? pieces.clones[0] : NO_CELL)
  const verdict = shortestWin(puzzle, new PuzzleRules(puzzle, {}), BUDGET)
  // The opening choice is free.
  const proof = typeof verdict === 'string' ? verdict : verdict.length - (isChosen ? 0 : 1)
  if (proofs.size === PROOFS_KEPT) proofs.clear()
  proofs.set(level.source.text, proof)
  return proof
}

/** Only a puzzle with no chance in it, played in turns, has a par. */
export function parOf(level: GridLevel, { mode, extraGhosts }: MazeConfig): number | undefined {
  const pieces = piecesOf(level)
  if (mode !== 'turns' || extraGhosts + pieces.drifters.length > 0 || !isPuzzle(pieces)) return undefined
  const proof = fewestMoves(level)
  return typeof proof === 'number' ? proof : undefined
}
