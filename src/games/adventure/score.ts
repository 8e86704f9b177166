import { pluralize } from 'myriad-arcade/engine'
import type { AdventureConfig } from './config.ts'

type Scoring = Pick<AdventureConfig, 'startingScore' | 'puzzleValue'>

interface Progress {
  roomsVisited: number
  puzzlesSolved: number
}

export function scoreOf({ startingScore, puzzleValue }: Scoring, { roomsVisited, puzzlesSolved }: Progress): number {
  return startingScore - roomsVisited + puzzleValue * puzzlesSolved
}

export function explainScore(scoring: Scoring, progress: Progress): string {
  const rooms = pluralize(progress.roomsVisited, 'room')
  const puzzles = pluralize(progress.puzzlesSolved, 'puzzle')
  return (
    `SCORE: ${scoreOf(scoring, progress).toFixed(1)}\n` +
    `${scoring.startingScore} to start, less ${rooms} visited, plus ${scoring.puzzleValue} each for ${puzzles} solved.`
  )
}
