import type { SetupOptions } from '../../engine/simulation/setup.ts'
import { storedValue } from '../../view-kit/storage/stored-value.ts'

/** All but `cleared` and `best` may be missing, and the menu reads them without loading the game. */
interface GameRecords {
  /** The names of the shipped levels that have been won. */
  cleared: string[]
  /** How many there are to win. */
  levelCount?: number
  /** The level to go on from. */
  reached?: string
  /** The most stars earned in each level. */
  stars?: Record<string, number>
  /** The game that Next last opened, and when. */
  next?: { options: SetupOptions; at: number }
  /** Continue passes over every save from before this time. Only earlier releases wrote it. */
  finishedAt?: number
  /** The best scores of each table, best first. A table is named `PRESET` or `PRESET/LEVEL`. */
  best: Record<string, number[]>
  /** What each table counts, such as "Fewest moves". */
  measures?: Record<string, string>
  /** The table that was last added to. */
  lastTable?: string
  /** The best result of each daily game finished, by its date. */
  days?: Record<string, DailyResult>
  /** The best score in the last daily game played, which was another kind of game. Only earlier releases wrote it. */
  daily?: { seed: string; score: number }
}

export interface DailyResult {
  score: number
  /** Such as "24 moves (par 24)". */
  words: string
  hasUndone: boolean
  /** The game was finished, on some try, on its own day. */
  isOnTime: boolean
}

export interface Measure {
  label: string
  better: 'lower' | 'higher'
}

const SCORES_KEPT = 5
const NONE: GameRecords = { cleared: [], best: {} }

const stored = storedValue<Record<string, GameRecords>>({
  name: 'records',
  version: 1,
  empty: {},
  isValid: (games) =>
    Object.values(games).every(
      ({ cleared, best }) =>
        Array.isArray(cleared) && Object.values(best).every((scores) => scores.every(Number.isFinite)),
    ),
})

export function recordsOf(game: string): GameRecords {
  return stored.current.value[game] ?? NONE
}

/** Progress only moves forward: past the furthest level won in this one's chapter, while any level is left. */
export function recordCleared(game: string, level: string, levels: string[], chapterStarts: string[] = []): void {
  change(game, (records) => {
    const cleared = [...new Set([...records.cleared, level])]
    const nextChapter = levels.findIndex((name, index) => index > levels.indexOf(level) && chapterStarts.includes(name))
    const furthest = levels
      .slice(0, nextChapter < 0 ? undefined : nextChapter)
      .findLastIndex((name) => cleared.includes(name))
    const reached = levels.slice(furthest).find((name) => !cleared.includes(name))
    return { cleared, levelCount: levels.length, reached }
  })
}

export function recordStars(game: string, level: string, count: number): void {
  change(game, ({ stars }) => ({ stars: { ...stars, [level]: Math.max(count, stars?.[level] ?? 0) } }))
}

export function recordNext(game: string, options: SetupOptions | undefined): void {
  change(game, () => ({ next: options && { options, at: Date.now() } }))
}

/** Returns whether the score beats every earlier one. */
export function recordScore(game: string, table: string, score: number, measure: Measure): boolean {
  let isBest = false
  change(game, ({ best, measures }) => {
    const earlier = best[table] ?? []
    isBest = earlier.every((other) => beats(measure, score, other))
    const scores = [...earlier, score].sort((one, other) => (measure.better === 'lower' ? one - other : other - one))
    return {
      best: { ...best, [table]: scores.slice(0, SCORES_KEPT) },
      measures: { ...measures, [table]: measure.label },
      lastTable: table,
    }
  })
  return isBest
}

/** Keeps the better score, and of two that are equal, the one without undo. */
export function recordDaily(game: string, day: string, result: DailyResult, measure: Measure): void {
  change(game, ({ days }) => {
    const earlier = days?.[day] ?? result
    const isBetter = result.score === earlier.score ? !result.hasUndone : beats(measure, result.score, earlier.score)
    const isOnTime = result.isOnTime || earlier.isOnTime
    return { days: { ...days, [day]: { ...(isBetter ? result : earlier), isOnTime } } }
  })
}

function beats({ better }: Measure, score: number, other: number): boolean {
  return better === 'lower' ? score < other : score > other
}

function change(game: string, edit: (records: GameRecords) => Partial<GameRecords>): void {
  stored.change((games) => {
    const records = games[game] ?? NONE
    return { ...games, [game]: { ...records, ...edit(records) } }
  })
}
